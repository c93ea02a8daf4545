//! What every game's state has.

use std::fmt::Debug;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::data::Table;
use crate::random::Random;

/// The whole state of a game, random streams and mods' memory included.
pub trait GameState:
    Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
    fn standing(&self) -> &Standing;

    fn standing_mut(&mut self) -> &mut Standing;

    /// One for each mod, in load order.
    fn memories(&self) -> &[Memory];

    fn memories_mut(&mut self) -> &mut Vec<Memory>;

    /// The board's width and height.
    fn size(&self) -> (usize, usize);

    fn moves(&self) -> u64;
}

/// One mod's part of a game's state.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    pub state: Table,
    pub random: Random,
}

impl Clone for Memory {
    fn clone(&self) -> Self {
        Self {
            state: self.state.clone(),
            random: self.random,
        }
    }

    /// Most steps leave most mods' state alone, and counting references is not free.
    #[inline]
    fn clone_from(&mut self, source: &Self) {
        if !self.state.is_clone_of(&source.state) {
            self.state = source.state.clone();
        }
        self.random = source.random;
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub won: bool,
    pub over: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message: Option<Arc<str>>,
    /// Whether `message` is that of a loss which came in a later step than the win.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lost_after_winning: bool,
}

impl Standing {
    /// What a mod said about the win.
    pub fn win_message(&self) -> Option<&str> {
        let is_for_win = self.won && !self.lost_after_winning;
        self.message.as_deref().filter(|_| is_for_win)
    }

    /// What a mod said about the loss.
    pub fn loss_message(&self) -> Option<&str> {
        let is_for_loss = !self.won || self.lost_after_winning;
        self.message.as_deref().filter(|_| is_for_loss)
    }
}
