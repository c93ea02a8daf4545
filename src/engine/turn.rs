//! A step in progress.

use super::notice::Notice;
use crate::board::Direction;

/// `S` is a game's state, and `W` whatever else the game needs while it makes a step.
pub struct Turn<S, W> {
    /// A copy, so that a step that is refused or fails changes nothing.
    pub state: S,
    pub work: W,
    /// Which way the move went, once it is made.
    pub direction: Option<Direction>,
    /// Events and notices are gathered only for a caller that reads them.
    pub is_watched: bool,
    pub notices: Vec<Notice>,
}
