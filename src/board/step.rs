//! The steps that a player takes.

use std::fmt;
use std::sync::Arc;

use super::direction::Direction;
use super::heading::Heading;
use super::pos::Pos;

/// What advances a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Move(Direction),
    Tick,
    /// The option of the open question with this number, from 1.
    Answer(usize),
    Named(Arc<NamedStep>),
}

/// A mod's action with the cells that the player picked for it, or else a direction that has no letter.
/// Only the game's mods tell which.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct NamedStep {
    pub name: String,
    pub cells: Vec<Pos>,
}

impl Step {
    #[inline(never)]
    pub fn action(name: &str, cells: Vec<Pos>) -> Self {
        Self::Named(Arc::new(NamedStep {
            name: name.to_owned(),
            cells,
        }))
    }

    #[inline]
    pub fn toward(heading: Heading) -> Self {
        match heading.straight() {
            Some(direction) => Self::Move(direction),
            None => Self::action(heading.name(), Vec::new()),
        }
    }

    /// The direction of a move that has a letter.
    pub fn direction(&self) -> Option<Direction> {
        match self {
            Self::Move(direction) => Some(*direction),
            Self::Tick | Self::Answer(_) | Self::Named(_) => None,
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Move(direction) => write!(f, "{}", direction.letter()),
            Self::Tick => f.write_str("tick"),
            Self::Answer(number) => write!(f, "answer:{number}"),
            Self::Named(call) => {
                f.write_str(&call.name)?;
                call.cells.iter().try_for_each(|cell| write!(f, "@{cell}"))
            }
        }
    }
}
