//! Sliding and merging along a board's lines.

use std::slice;

use super::cell::{Cell, Placed};
use super::classic;
use super::moves::{Move, Slid, Slide, Witness};
use super::setup::{MAX_MERGE_COUNT, Setup};
use crate::board::{CellIndex, Heading, Line, Shape};
use crate::engine::Failure;
use crate::engine::Kind;

/// The mods' `merge`.
pub trait Merger {
    /// What `tiles` become, leading tile first. None of them is fixed.
    fn merge(&self, tiles: &[Cell]) -> Result<Option<Cell>, Failure>;
}

/// Equal plain tiles merge into their sum, unless it overflows.
#[inline]
pub fn default_merge(tiles: &[Cell]) -> Option<Cell> {
    let value = tiles.first()?.value;
    if !tiles
        .iter()
        .all(|tile| tile.value == value && tile.is_plain())
    {
        return None;
    }
    value.checked_mul(tiles.len() as i64).map(Cell::plain)
}

/// The part of the rules that a slide follows.
pub(super) struct SlideRules {
    pub shape: Shape,
    reach: usize,
    merge_count: usize,
    fixed: Vec<Kind>,
    do_equals_merge: bool,
    is_classic: bool,
}

impl SlideRules {
    pub fn new(shape: Shape, setup: &Setup, fixed: Vec<Kind>) -> Self {
        let reach = match setup.slide_distance {
            0 => Line::MAX_LENGTH,
            distance => distance.min(Line::MAX_LENGTH),
        };
        let do_equals_merge = setup.is_2048();
        let is_classic = do_equals_merge
            && reach == Line::MAX_LENGTH
            && setup.merge_count == 2
            && fixed.is_empty();
        Self {
            shape,
            reach,
            merge_count: setup.merge_count,
            fixed,
            do_equals_merge,
            is_classic,
        }
    }
}

/// Slides tiles under one game's rules and mods.
#[derive(Clone, Copy)]
pub struct Slider<'a> {
    pub(super) rules: &'a SlideRules,
    pub(super) merger: Option<&'a dyn Merger>,
}

impl Slider<'_> {
    #[inline]
    pub fn slide(self, cells: &mut [Cell], heading: impl Into<Heading>) -> Result<Slid, Failure> {
        self.slide_lines(cells, self.rules.shape.lines(heading))
    }

    /// Slides along a line that need not be one of the board's.
    pub fn slide_line(self, cells: &mut [Cell], line: &Line) -> Result<Slid, Failure> {
        self.slide_lines(cells, slice::from_ref(line))
    }

    #[inline]
    fn slide_lines(self, cells: &mut [Cell], lines: &[Line]) -> Result<Slid, Failure> {
        if self.is_classic() {
            return Ok(classic::slide(cells, lines));
        }
        slide(self, cells, lines, &mut ())
    }

    /// Like [`Self::slide`], and adds the details to `moved`.
    pub(super) fn slide_noting(
        self,
        cells: &mut [Cell],
        heading: Heading,
        moved: &mut Move,
    ) -> Result<Slid, Failure> {
        slide(self, cells, self.rules.shape.lines(heading), moved)
    }

    pub fn can_slide(self, cells: &[Cell], heading: Heading) -> Result<bool, Failure> {
        for line in self.rules.shape.lines(heading).iter().map(Line::cells) {
            let mut waiting = Places::of_tiles(cells, line);
            let mut first_free = 0;
            while let Some(landing) = next_landing(self, cells, line, &mut waiting, first_free)? {
                if landing.target != landing.place || landing.merged.is_some() {
                    return Ok(true);
                }
                first_free = landing.target + 1;
            }
        }
        Ok(false)
    }

    /// What `tiles` become under all mods.
    #[inline]
    pub fn merge(self, tiles: &[Cell]) -> Result<Option<Cell>, Failure> {
        match self.merger {
            None => Ok(default_merge(tiles).filter(|_| self.rules.do_equals_merge)),
            Some(_) if tiles.iter().any(|&tile| self.is_fixed(tile)) => Ok(None),
            Some(merger) => merger.merge(tiles),
        }
    }

    #[inline]
    pub fn is_fixed(self, tile: Cell) -> bool {
        tile.kind()
            .is_some_and(|kind| self.rules.fixed.contains(&kind))
    }

    /// Whether tiles slide as in the original game, so that no mod is asked.
    #[inline]
    pub(super) fn is_classic(self) -> bool {
        self.rules.is_classic && self.merger.is_none()
    }
}

/// Places along a line, one bit each. As an iterator it gives them from the leading edge.
#[derive(Clone, Copy)]
struct Places(u64);

impl Places {
    #[inline]
    fn of_tiles(cells: &[Cell], line: &[CellIndex]) -> Self {
        let add = |bits: u64, &index: &CellIndex| {
            bits << 1 | u64::from(!cells[usize::from(index)].is_empty())
        };
        Self(line.iter().rev().fold(0, add))
    }
}

impl Iterator for Places {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let place = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some(place)
    }
}

/// Where a line's next tile ends up.
struct Landing {
    place: usize,
    target: usize,
    /// What it becomes together with the tiles behind it, if they merge.
    merged: Option<Cell>,
}

/// Takes the leading tile from `waiting`. It reads only cells that the slide has not changed yet.
#[inline(always)]
fn next_landing(
    slider: Slider,
    cells: &[Cell],
    line: &[CellIndex],
    waiting: &mut Places,
    first_free: usize,
) -> Result<Option<Landing>, Failure> {
    let Some(place) = waiting.next() else {
        return Ok(None);
    };
    let leader = cells[usize::from(line[place])];
    let target = if slider.is_fixed(leader) {
        place
    } else {
        first_free.max(place.saturating_sub(slider.rules.reach))
    };
    let mut landing = Landing {
        place,
        target,
        merged: None,
    };

    let count = slider.rules.merge_count;
    let mut group = [leader; MAX_MERGE_COUNT];
    let mut behind = *waiting;
    let mut last_place = place;
    for tile in &mut group[1..count] {
        let Some(next) = behind.next() else {
            return Ok(Some(landing));
        };
        last_place = next;
        *tile = cells[usize::from(line[next])];
    }
    // Tiles that touch always reach one another, however short the slide.
    if last_place - target <= slider.rules.reach + count - 2 {
        landing.merged = slider.merge(&group[..count])?;
    }
    Ok(Some(landing))
}

fn slide(
    slider: Slider,
    cells: &mut [Cell],
    lines: &[Line],
    witness: &mut impl Witness,
) -> Result<Slid, Failure> {
    let mut slid = Slid::default();
    for line in lines.iter().map(Line::cells) {
        let mut waiting = Places::of_tiles(cells, line);
        let mut first_free = 0;
        while let Some(landing) = next_landing(slider, cells, line, &mut waiting, first_free)? {
            let to = line[landing.target];
            let mut tile = lift(cells, line[landing.place], to, witness);
            if let Some(merged) = landing.merged {
                witness.consumed(tile);
                for place in waiting.by_ref().take(slider.rules.merge_count - 1) {
                    let follower = lift(cells, line[place], to, witness);
                    witness.consumed(follower);
                }
                witness.merged(Placed {
                    at: to,
                    tile: merged,
                });
                tile = merged;
                slid.points = slid.points.saturating_add(merged.value);
                slid.has_moved = true;
            }
            cells[usize::from(to)] = tile;
            slid.has_moved |= landing.target != landing.place;
            first_free = landing.target + 1;
        }
    }
    Ok(slid)
}

/// Takes a tile off the board, on its way to another cell.
#[inline(always)]
fn lift(cells: &mut [Cell], from: CellIndex, to: CellIndex, witness: &mut impl Witness) -> Cell {
    witness.slid(Slide { from, to });
    std::mem::replace(&mut cells[usize::from(from)], Cell::EMPTY)
}
