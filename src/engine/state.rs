//! What every game's state has.

use std::fmt::Debug;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::data::Table;
use super::question::Question;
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

    /// The size that the rules gave the board, before any mod changed it in play.
    fn dealt_size(&self) -> (usize, usize) {
        self.size()
    }

    /// Whether the game began on a board that was given, and not dealt.
    fn is_given(&self) -> bool {
        false
    }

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

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub won: bool,
    pub over: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message: Option<Arc<str>>,
    /// Whether `message` is that of a loss which came in a later step than the win.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lost_after_winning: bool,
    /// The first is open, and the others wait their turn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub questions: Vec<Arc<Question>>,
}

impl Clone for Standing {
    fn clone(&self) -> Self {
        Self {
            message: self.message.clone(),
            questions: self.questions.clone(),
            ..*self
        }
    }

    /// Every step starts with this, and few have a question to copy.
    #[inline]
    fn clone_from(&mut self, source: &Self) {
        let Self {
            won,
            over,
            message,
            lost_after_winning,
            questions,
        } = source;
        self.won = *won;
        self.over = *over;
        self.message.clone_from(message);
        self.lost_after_winning = *lost_after_winning;
        if !(self.questions.is_empty() && questions.is_empty()) {
            self.questions.clone_from(questions);
        }
    }
}

impl Standing {
    /// The one that is open.
    #[inline]
    pub fn question(&self) -> Option<&Arc<Question>> {
        self.questions.first()
    }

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
