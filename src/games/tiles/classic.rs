//! The slide under the original rules, with hardly a branch that depends on the tiles. A processor cannot
//! guess those, and the general slide spends much of its time on wrong guesses.

use std::hint::select_unpredictable;
use std::mem;

use super::cell::Cell;
use super::moves::Slid;
use crate::board::{CellIndex, Line};

pub(super) fn slide(cells: &mut [Cell], lines: &[Line]) -> Slid {
    let mut slid = Slid::default();
    for line in lines.iter().map(Line::cells) {
        let closed = close_gaps(cells, line);
        slid.has_moved |= closed.has_moved;
        if closed.may_merge {
            merge_pairs(cells, line, &mut slid);
        }
    }
    slid
}

/// Whether tiles can slide along any of `lines`, in one direction or the other.
#[inline]
pub(super) fn can_slide_either_way(cells: &[Cell], lines: &[Line]) -> bool {
    lines.iter().map(Line::cells).any(|line| {
        let mut can_slide = false;
        for pair in line.windows(2) {
            let [a, b] = [pair[0], pair[1]].map(|index| cells[usize::from(index)]);
            let can_merge = is_pair(a, b) & a.value.checked_mul(2).is_some();
            can_slide |= (a.is_empty() != b.is_empty()) | can_merge;
        }
        can_slide
    })
}

#[inline(always)]
fn is_pair(a: Cell, b: Cell) -> bool {
    a.is_plain() & b.is_plain() & (a.value == b.value)
}

struct Closed {
    has_moved: bool,
    /// False when no two neighbours have the same value, as in most lines.
    may_merge: bool,
}

#[inline(always)]
fn close_gaps(cells: &mut [Cell], line: &[CellIndex]) -> Closed {
    let mut count = 0;
    // How far the tiles reached before.
    let mut extent = 0;
    let mut may_merge = false;
    // No tile can merge with this, since their sum would overflow.
    let mut last_value = i64::MAX;
    for (place, &from) in line.iter().enumerate() {
        let cell = mem::replace(&mut cells[usize::from(from)], Cell::EMPTY);
        // An empty cell lands on the first free one, which changes nothing.
        cells[usize::from(line[count])] = cell;
        let is_tile = !cell.is_empty();
        count += usize::from(is_tile);
        extent = select_unpredictable(is_tile, place + 1, extent);
        may_merge |= cell.value == last_value;
        last_value = select_unpredictable(is_tile, cell.value, last_value);
    }
    Closed {
        has_moved: extent != count,
        may_merge,
    }
}

/// The line has no gaps before, and none after.
fn merge_pairs(cells: &mut [Cell], line: &[CellIndex], slid: &mut Slid) {
    let mut pairs = 0_u64;
    for (place, pair) in line.windows(2).enumerate() {
        let [leader, follower] = [pair[0], pair[1]].map(|index| cells[usize::from(index)]);
        pairs |= u64::from(is_pair(leader, follower)) << place;
    }
    while pairs != 0 {
        let place = pairs.trailing_zeros() as usize;
        pairs &= !(0b11 << place);
        let leader = &mut cells[usize::from(line[place])];
        if let Some(sum) = leader.value.checked_mul(2) {
            *leader = Cell::plain(sum);
            cells[usize::from(line[place + 1])] = Cell::EMPTY;
            slid.points = slid.points.saturating_add(sum);
            slid.has_moved = true;
        }
    }
    close_gaps(cells, line);
}
