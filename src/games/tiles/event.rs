//! What a step reports, for the picture and for `--trace`.

use std::fmt;

use super::board::Board;
use super::tile::Tile;
use crate::board::Pos;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Both tiles of a merge slide to its cell.
    Slid {
        from: Pos,
        to: Pos,
    },
    Merged {
        at: Pos,
        tile: Tile,
    },
    Appeared {
        at: Pos,
        tile: Tile,
    },
    Vanished {
        at: Pos,
        tile: Tile,
    },
    /// A mod gave a tile another value or kind.
    Changed {
        at: Pos,
        tile: Tile,
    },
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Slid { from, to } => write!(f, "slid {from} -> {to}"),
            Self::Merged { at, tile } => write!(f, "merged into {tile} at {at}"),
            Self::Appeared { at, tile } => write!(f, "{tile} appeared at {at}"),
            Self::Vanished { at, tile } => write!(f, "{tile} vanished at {at}"),
            Self::Changed { at, tile } => write!(f, "changed to {tile} at {at}"),
        }
    }
}

/// Events that happen together, and the board after them.
#[derive(Clone, Debug, PartialEq)]
pub struct Phase {
    pub events: Vec<Event>,
    pub board: Board,
}
