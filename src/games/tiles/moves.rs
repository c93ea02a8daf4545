//! What a slide did.

use super::cell::{Cell, Placed};
use crate::board::CellIndex;

#[derive(Clone, Copy, Debug)]
pub struct Slide {
    pub from: CellIndex,
    pub to: CellIndex,
}

/// Its details, for hooks and events.
#[derive(Debug, Default)]
pub struct Move {
    pub slides: Vec<Slide>,
    pub(super) merges: Vec<Placed>,
    /// The tiles that went into `merges`, `merge_count` for each.
    consumed: Vec<Cell>,
}

impl Move {
    /// Each merged tile, with those that went into it.
    pub fn merges(&self) -> impl Iterator<Item = (Placed, &[Cell])> + Clone {
        let count = self
            .consumed
            .len()
            .checked_div(self.merges.len())
            .unwrap_or(1);
        self.merges.iter().copied().zip(self.consumed.chunks(count))
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        self.slides.clear();
        self.merges.clear();
        self.consumed.clear();
    }

    pub(super) fn absorb(&mut self, later: Self) {
        self.slides.extend(later.slides);
        self.merges.extend(later.merges);
        self.consumed.extend(later.consumed);
    }
}

/// Who hears what a slide does. `()` is nobody, and costs nothing.
pub(super) trait Witness {
    fn slid(&mut self, _slide: Slide) {}

    fn consumed(&mut self, _tile: Cell) {}

    fn merged(&mut self, _merge: Placed) {}
}

impl Witness for () {}

impl Witness for Move {
    #[inline]
    fn slid(&mut self, slide: Slide) {
        if slide.from != slide.to {
            self.slides.push(slide);
        }
    }

    #[inline]
    fn consumed(&mut self, tile: Cell) {
        self.consumed.push(tile);
    }

    #[inline]
    fn merged(&mut self, merge: Placed) {
        self.merges.push(merge);
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Slid {
    pub has_moved: bool,
    /// The sum of the merged tiles.
    pub points: i64,
}
