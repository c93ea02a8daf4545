//! What one cell of a board holds, in sixteen bytes that are copied freely.

use std::num::NonZeroU32;

use crate::board::CellIndex;
use crate::engine::Kind;

const EMPTY: u32 = 0;
const PLAIN: u32 = 1;

/// A tile or nothing. Unlike an `Option`, it can be tested and counted without a branch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    /// 0 for an empty cell.
    pub value: i64,
    /// `EMPTY`, `PLAIN`, or `PLAIN` plus a kind's number.
    tag: u32,
    /// Where the tile's board keeps its data, counted from 1.
    pub(super) data: Option<NonZeroU32>,
}

impl Cell {
    pub const EMPTY: Self = Self {
        value: 0,
        tag: EMPTY,
        data: None,
    };

    #[inline]
    pub fn new(value: i64, kind: Option<Kind>) -> Self {
        Self {
            value,
            tag: PLAIN + kind.map_or(0, |kind| kind.0.get()),
            data: None,
        }
    }

    #[inline]
    pub fn plain(value: i64) -> Self {
        Self::new(value, None)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.tag == EMPTY
    }

    /// Whether it holds a tile without a kind.
    #[inline]
    pub fn is_plain(self) -> bool {
        self.tag == PLAIN
    }

    #[inline]
    pub fn kind(self) -> Option<Kind> {
        NonZeroU32::new(self.tag.saturating_sub(PLAIN)).map(Kind)
    }

    #[inline]
    pub fn has_data(self) -> bool {
        self.data.is_some()
    }

    /// The tile as `merge` sees it.
    #[inline]
    pub fn without_data(self) -> Self {
        Self { data: None, ..self }
    }

    /// The same tile, with the data of `other`, which is from the same board.
    #[inline]
    pub fn with_data_of(self, other: Self) -> Self {
        Self {
            data: other.data,
            ..self
        }
    }
}

/// A tile and its cell.
#[derive(Clone, Copy, Debug)]
pub struct Placed {
    pub at: CellIndex,
    pub tile: Cell,
}
