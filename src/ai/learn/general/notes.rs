//! What the network sees besides the tiles' values: the data that mods keep, as hashed features.

use super::codes::{EMPTY, bucket_of};
use super::layout::Layout;
use crate::board::CellIndex;
use crate::engine::data::{Data, Table};
use crate::games::tiles::{Cell, State};
use crate::random::mix;

/// Of `mod.state`, only small tables near the top are looked into.
const LARGEST_TABLE: usize = 24;
const DEEPEST: usize = 2;
const MOST_VALUES: usize = 16;
/// Where nothing slides, so many of the values are seen beside each cell, as the tile in hand must be.
const MOST_BESIDE_CELLS: usize = 3;

/// When more tiles than this have data, each is seen beside its neighbours only.
const MOST_SEEN_FROM_AFAR: usize = 3;

/// Keeps features of different sorts apart.
#[derive(Clone, Copy)]
enum Sort {
    TileData = 1,
    TileDataBeside,
    CellData,
    Value,
    ValueBesideCell,
    Move,
    Counter,
}

impl Sort {
    #[inline]
    fn feature(self, content: u64, detail: u64) -> u64 {
        mix(content, detail << 3 | self as u64)
    }
}

/// A board as the network sees it.
pub struct Sight<'a> {
    pub state: &'a State,
    /// Those of `state`, perhaps after a slide.
    pub cells: &'a [Cell],
    /// For each place of the layout.
    pub codes: &'a [u8],
    pub slide: Option<Slide>,
}

#[derive(Clone, Copy)]
pub struct Slide {
    /// Its direction's place among the player's.
    pub way: usize,
    pub points: i64,
}

/// For a board of the layout's size. A tile's data is seen beside each tile around it, wherever on the board they are.
pub fn of_board(sight: &Sight, layout: &Layout, tell: &mut impl FnMut(u64)) {
    let board = &sight.state.board;
    let code_at = |index: CellIndex| u64::from(sight.codes[usize::from(index)]);
    let is_crowded = sight.cells.iter().filter(|it| it.has_data()).count() > MOST_SEEN_FROM_AFAR;
    for (index, &cell) in (0..).zip(sight.cells) {
        let Some(data) = board.data(cell) else {
            continue;
        };
        let content = data.digest().wrapping_add(code_at(index));
        tell(Sort::TileData.feature(content, index.into()));
        for near in &layout.surroundings[usize::from(index)] {
            if near.distance == 1 || !is_crowded && code_at(near.cell) != u64::from(EMPTY) {
                let relation = u64::from(near.distance) << 1 | u64::from(near.is_in_line);
                tell(Sort::TileDataBeside.feature(content, relation << 8 | code_at(near.cell)));
            }
        }
    }
    for (pos, data) in board.cell_data().iter() {
        if let Some(index) = board.index_of(pos) {
            tell(Sort::CellData.feature(data.digest(), code_at(index)));
        }
    }
}

/// The move, and `values`, which are those of [`values_in`].
pub fn of_game(sight: &Sight, values: &[u64], tell: &mut impl FnMut(u64)) {
    let merged = sight.slide.map_or(0, |it| 1 + rough(it.points));
    tell(Sort::Move.feature(merged, 0));
    if let Some(slide) = sight.slide {
        tell(Sort::Move.feature(merged, 1 + slide.way as u64));
    }
    for &value in values {
        tell(Sort::Value.feature(value, merged));
    }
    if sight.slide.is_none() {
        for &value in values.iter().take(MOST_BESIDE_CELLS) {
            let tiles = (0..).zip(sight.codes).filter(|&(_, &code)| code != EMPTY);
            for (index, &code) in tiles {
                tell(Sort::ValueBesideCell.feature(value, index << 8 | u64::from(code)));
            }
        }
    }
}

/// A hash of each simple value that the mods remember, with its key. The counters follow if they matter.
pub fn values_in(state: &State, has_counters: bool, values: &mut Vec<u64>) {
    values.clear();
    for memory in &state.mods {
        gather(&memory.state, 0, 1, values);
    }
    values.truncate(MOST_VALUES);
    if has_counters {
        values.push(Sort::Counter.feature(bucket_of(state.moves) as u64, 0));
        values.push(Sort::Counter.feature(rough(state.score), 1));
    }
}

fn gather(table: &Table, path: u64, depth: usize, values: &mut Vec<u64>) {
    if depth > DEEPEST || table.len() > LARGEST_TABLE {
        return;
    }
    for entry in table.entries() {
        let path = mix(path, entry.key.borrowed().digest());
        match &entry.value {
            Data::Table(inner) => gather(inner, path, depth + 1, values),
            Data::Integer(number) => values.push(mix(path, rough(*number))),
            Data::Float(number) => values.push(mix(path, rough(*number as i64))),
            other => values.push(mix(path, other.digest())),
        }
    }
}

/// Large numbers that are close together look alike.
fn rough(number: i64) -> u64 {
    (bucket_of(number.unsigned_abs()) as u64) << 1 | u64::from(number < 0)
}
