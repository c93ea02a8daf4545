//! The steps that a player takes.

use std::fmt;
use std::sync::Arc;

use super::direction::Direction;
use super::pos::Pos;

/// What advances a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Move(Direction),
    Tick,
    Action(Arc<ActionCall>),
}

/// A mod's action, with the cells that the player picked for it.
#[derive(Debug, PartialEq, Eq)]
pub struct ActionCall {
    pub name: String,
    pub cells: Vec<Pos>,
}

impl Step {
    pub fn action(name: &str, cells: Vec<Pos>) -> Self {
        Self::Action(Arc::new(ActionCall {
            name: name.to_owned(),
            cells,
        }))
    }

    /// The direction of a move.
    pub fn direction(&self) -> Option<Direction> {
        match self {
            Self::Move(direction) => Some(*direction),
            Self::Tick | Self::Action(_) => None,
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Move(direction) => write!(f, "{}", direction.letter()),
            Self::Tick => f.write_str("tick"),
            Self::Action(call) => {
                f.write_str(&call.name)?;
                call.cells.iter().try_for_each(|cell| write!(f, "@{cell}"))
            }
        }
    }
}
