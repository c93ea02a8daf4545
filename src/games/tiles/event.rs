//! What a step reports, for the picture and for `--trace`.

use std::fmt;

use super::board::Board;
use crate::board::Pos;
use crate::engine::Tile;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// All tiles of a merge or a join slide to its cell.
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
    /// A mod changed a cell's data.
    Marked {
        at: Pos,
    },
    /// The board has another size or map. Its phase has no other events than the tiles that vanish with it,
    /// whose places are no cells any more.
    Reshaped,
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Slid { from, to } => write!(f, "slid {from} -> {to}"),
            Self::Merged { at, tile } => write!(f, "merged into {tile} at {at}"),
            Self::Appeared { at, tile } => write!(f, "{tile} appeared at {at}"),
            Self::Vanished { at, tile } => write!(f, "{tile} vanished at {at}"),
            Self::Changed { at, tile } => write!(f, "changed to {tile} at {at}"),
            Self::Marked { at } => write!(f, "marked the cell {at}"),
            Self::Reshaped => f.write_str("the board changed its shape"),
        }
    }
}

/// Events that happen together, and the board after them.
#[derive(Clone, Debug, PartialEq)]
pub struct Phase {
    pub events: Vec<Event>,
    pub board: Board,
    /// How many beats of its step came before it.
    pub beat: usize,
}
