//! What both games share: the shape of a game's rules, and undo, redo and records on top of it.

pub mod data;
mod history;
pub mod hooks;
pub mod record;

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use history::History;

use crate::board::Step;
pub use hooks::{
    Action, Failure, Hooks, HudItem, Memory, NoMods, Notice, Standing, Verdict, check_tick_ms,
};

/// A game as a pure function from a state and a step to the next state.
pub trait Rules {
    type State: Position;
    /// What a step did, in enough detail to animate it.
    type Events: Default + Clone;

    /// Events and notices are gathered only when `watched`.
    fn apply(&self, state: &Self::State, step: &Step, watched: bool) -> Applied<Self>;

    /// Whether a state that came from a file can be played under these rules.
    fn check(&self, state: &Self::State) -> Result<(), String>;

    fn allows_undo(&self) -> bool;

    /// 0 when the game has no clock.
    fn tick_ms(&self) -> u64;

    fn actions(&self) -> &[Action];

    fn is_enabled(&self, state: &Self::State, action: usize) -> Result<bool, Failure>;

    fn hud(&self, state: &Self::State) -> Result<Vec<HudItem>, Failure>;
}

/// The whole state of a game, random streams and mods' memory included.
pub trait Position:
    Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
    fn standing(&self) -> &Standing;

    /// One for each mod, in load order.
    fn memories(&self) -> &[Memory];

    fn memories_mut(&mut self) -> &mut Vec<Memory>;

    fn size(&self) -> (usize, usize);
}

pub type Applied<R> = Result<Outcome<<R as Rules>::State, <R as Rules>::Events>, Failure>;

#[derive(Debug)]
pub enum Outcome<S, E> {
    Stepped {
        state: S,
        events: E,
        notices: Vec<Notice>,
    },
    Refused {
        why: Refusal,
        notices: Vec<Notice>,
    },
}

impl<S, E> Outcome<S, E> {
    pub fn refused(why: Refusal) -> Self {
        Self::Refused {
            why,
            notices: Vec::new(),
        }
    }

    pub fn into_state(self) -> Option<S> {
        match self {
            Self::Stepped { state, .. } => Some(state),
            Self::Refused { .. } => None,
        }
    }
}

/// Why a step was impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("nothing can slide that way")]
    NothingSlides,
    #[error("a wall is in the way")]
    Wall,
    #[error("there is a wall behind the box")]
    WallBehindBox,
    #[error("there is another box behind the box")]
    BoxBehindBox,
    #[error("a mod forbids that move")]
    Vetoed,
    #[error("that action is not available")]
    ActionUnavailable,
    #[error("that action does not work there")]
    ActionRefused,
    #[error("there is nothing to undo or redo")]
    NothingThere,
    #[error("this game has no clock")]
    NoClock,
    #[error("the game has reached the limit of 10 million steps")]
    TooLong,
}
