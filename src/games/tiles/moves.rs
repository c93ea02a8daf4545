//! What a slide did.

use super::cell::{Cell, Placed};
use super::setup::MAX_SIDE;
use crate::board::{CellIndex, Pos};

#[derive(Clone, Copy, Debug)]
pub struct Slide {
    pub from: CellIndex,
    pub to: CellIndex,
}

/// Its details, for hooks and events.
#[derive(Debug, Default)]
pub struct Move {
    /// The length of the rows that its cell indices count in. A board can change its width during a move.
    stride: usize,
    slides: Vec<Slide>,
    merges: Vec<Merge>,
    /// The tiles that went into `merges`, in order.
    consumed: Vec<Cell>,
    spawned: Vec<Placed>,
}

#[derive(Clone, Copy, Debug)]
struct Merge {
    placed: Placed,
    /// Where its tiles end in [`Move::consumed`].
    end: usize,
}

/// A tile that a merge or a join has made.
pub struct Merged<'a> {
    pub at: Pos,
    pub tile: Cell,
    pub from: &'a [Cell],
}

impl Move {
    pub fn merges(&self) -> impl Iterator<Item = Merged<'_>> + Clone {
        self.merges.iter().scan(0, |start, merge| {
            Some(Merged {
                at: self.pos_of(merge.placed.at),
                tile: merge.placed.tile,
                from: &self.consumed[std::mem::replace(start, merge.end)..merge.end],
            })
        })
    }

    /// Each tile that moved: from where, and to where.
    pub fn slides(&self) -> impl Iterator<Item = [Pos; 2]> + Clone {
        let ends = |slide: &Slide| [self.pos_of(slide.from), self.pos_of(slide.to)];
        self.slides.iter().map(ends)
    }

    /// The tiles that have appeared after the slide.
    pub fn spawned(&self) -> impl Iterator<Item = (Pos, Cell)> + Clone {
        let spawned = self.spawned.iter();
        spawned.map(|spawn| (self.pos_of(spawn.at), spawn.tile))
    }

    /// Makes it an empty move on a board of this width.
    #[inline]
    pub(super) fn clear(&mut self, width: usize) {
        self.stride = width;
        self.slides.clear();
        self.merges.clear();
        self.consumed.clear();
        self.spawned.clear();
    }

    pub(super) fn add_slide(&mut self, from: Pos, to: Pos) {
        let slide = Slide {
            from: self.index_of(from),
            to: self.index_of(to),
        };
        self.slid(slide);
    }

    pub(super) fn add_merge(&mut self, Merged { at, tile, from }: Merged) {
        self.consumed.extend(from);
        let at = self.index_of(at);
        self.merged(Placed { at, tile });
    }

    /// Takes `spawns`, whose indices are those of a board of this width, and leaves a list to reuse.
    #[inline]
    pub(super) fn set_spawned(&mut self, spawns: &mut Vec<Placed>, width: usize) {
        std::mem::swap(spawns, &mut self.spawned);
        if width != self.stride {
            for spawn in &mut self.spawned {
                restride(&mut spawn.at, width, self.stride);
            }
        }
    }

    pub(super) fn absorb(&mut self, later: &Self) {
        if later.stride != self.stride {
            self.make_room();
        }
        for [from, to] in later.slides() {
            self.add_slide(from, to);
        }
        for merged in later.merges() {
            self.add_merge(merged);
        }
    }

    /// Lets it hold the cells of a board of any width. It cannot then be the witness of a slide.
    pub(super) fn make_room(&mut self) {
        let ends = self
            .slides
            .iter_mut()
            .flat_map(|it| [&mut it.from, &mut it.to]);
        let merges = self.merges.iter_mut().map(|merge| &mut merge.placed.at);
        let spawns = self.spawned.iter_mut().map(|spawn| &mut spawn.at);
        for index in ends.chain(merges).chain(spawns) {
            restride(index, self.stride, MAX_SIDE);
        }
        self.stride = MAX_SIDE;
    }

    #[inline]
    fn pos_of(&self, index: CellIndex) -> Pos {
        let index = usize::from(index);
        Pos::new((index % self.stride) as i32, (index / self.stride) as i32)
    }

    fn index_of(&self, pos: Pos) -> CellIndex {
        (pos.y as usize * self.stride + pos.x as usize) as CellIndex
    }
}

fn restride(index: &mut CellIndex, old: usize, new: usize) {
    let place = usize::from(*index);
    *index = (place / old * new + place % old) as CellIndex;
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
    fn merged(&mut self, placed: Placed) {
        let end = self.consumed.len();
        self.merges.push(Merge { placed, end });
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Slid {
    pub has_moved: bool,
    /// The sum of the merged tiles.
    pub points: i64,
}
