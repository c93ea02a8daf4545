//! A step in progress.

use super::notice::Notice;
use crate::board::Pos;

/// `S` is a game's state, and `W` whatever else the game needs while it makes a step.
pub struct Turn<S, W> {
    /// A copy, so that a step that is refused or fails changes nothing.
    pub state: S,
    pub work: W,
    /// `move.direction`: the name of the direction or of the action, if the step is a move.
    pub direction: Option<&'static str>,
    /// `move.cells`, if an action is the move.
    pub picked: Option<Vec<Pos>>,
    /// How many beats have ended.
    pub beat: usize,
    /// Events and notices are gathered only for a caller that reads them.
    pub is_watched: bool,
    pub notices: Vec<Notice>,
}

impl<S, W: Default> Turn<S, W> {
    /// A step that nobody watches.
    pub fn new(state: S) -> Self {
        Self {
            state,
            work: W::default(),
            direction: None,
            picked: None,
            beat: 0,
            is_watched: false,
            notices: Vec::new(),
        }
    }
}
