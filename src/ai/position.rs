//! What searches need to know of a state, in any game: when two are the same, and where chance comes in.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::board::Pos;
use crate::engine::data::Table;
use crate::engine::{CellData, GameState};
use crate::games::{sokoban, tiles};
use crate::random::{Random, mix};
use crate::text::fingerprint;

/// What a state takes besides its fields and its mods' data.
const BOOKKEEPING_BYTES: usize = 96;
const MAP_ENTRY_BYTES: usize = 32;
const RULE_CHANGES_BYTES: usize = 1500;

/// Keeps facts of different sorts apart.
#[derive(Clone, Copy)]
enum Sort {
    Piece = 1,
    Player,
    Wall,
    CellData,
    PieceData,
    Rules,
    Standing,
    Question,
    Memory,
}

impl Sort {
    #[inline]
    fn fact(self, subject: u64, content: u64) -> u64 {
        mix(subject << 4 | self as u64, content)
    }

    #[inline]
    fn fact_at(self, pos: Pos, content: u64) -> u64 {
        self.fact((pos.y as u64) << 16 | pos.x as u64, content)
    }
}

pub trait Position: GameState {
    /// Tells a hash of each thing that is true of the board.
    fn board_facts(&self, tell: &mut impl FnMut(u64));

    /// A hash of the counters, which matter only to mods that read them.
    fn counters(&self) -> u64;

    /// The stream that the game itself draws from, if it has one.
    fn stream(&self) -> Option<Random> {
        None
    }

    fn set_stream(&mut self, _stream: Random) {}

    /// See [`Self::own_bytes`].
    fn board_bytes(&self) -> usize;

    /// The tables that mods keep on the board.
    fn board_data(&self) -> impl Iterator<Item = &Table>;

    /// Everything but the counters and the random streams.
    fn facts(&self, tell: &mut impl FnMut(u64)) {
        self.board_facts(tell);
        let standing = self.standing();
        tell(Sort::Standing.fact(standing.won.into(), standing.over.into()));
        for (place, question) in (0..).zip(&standing.questions) {
            let words = question.labels().chain([&*question.mod_id, &question.name]);
            let content = words.map(|word| fingerprint(word.as_bytes())).fold(0, mix);
            tell(Sort::Question.fact(place, content));
        }
        for (owner, memory) in (0..).zip(self.memories()) {
            // This marks the table as one that has been met.
            memory.state.digest();
            for entry in memory.state.entries() {
                tell(Sort::Memory.fact(owner, entry.digest()));
            }
        }
    }

    /// A hash of all [`Self::facts`]. It holds within one process only.
    fn digest(&self) -> u64 {
        let mut sum: u64 = 0;
        self.facts(&mut |fact| sum = sum.wrapping_add(fact));
        sum
    }

    /// Like [`Self::digest`], with the counters.
    fn outcome(&self) -> u64 {
        mix(self.digest(), self.counters())
    }

    /// A hash of the random streams. A step that leaves it as it was has left nothing to chance.
    fn luck(&self) -> u64 {
        let streams = self.memories().iter().map(|memory| memory.random);
        let next_draw = |mut stream: Random| stream.next_u64();
        streams.chain(self.stream()).map(next_draw).fold(0, mix)
    }

    /// About the memory that it shares with no other state.
    fn own_bytes(&self) -> usize {
        let cards = self
            .standing()
            .questions
            .iter()
            .map(|it| size_of_val(&it.options[..]));
        size_of::<Self>()
            + BOOKKEEPING_BYTES
            + size_of_val(self.memories())
            + cards.sum::<usize>()
            + self.board_bytes()
    }

    /// About the memory of the mods' data in it, less what is in states whose facts have been asked for.
    fn new_data_bytes(&self) -> usize {
        let tables = self
            .memories()
            .iter()
            .map(|it| &it.state)
            .chain(self.board_data());
        tables.map(Table::undigested_bytes).sum()
    }
}

fn data_facts(sort: Sort, data: &CellData, tell: &mut impl FnMut(u64)) {
    for (pos, table) in data.iter() {
        tell(sort.fact_at(pos, table.digest()));
    }
}

fn tables_in(data: &CellData) -> impl Iterator<Item = &Table> {
    data.iter().map(|(_, table)| table)
}

impl Position for tiles::State {
    fn board_facts(&self, tell: &mut impl FnMut(u64)) {
        let board = &self.board;
        for (index, &cell) in (0..).zip(board.cells()) {
            if !cell.is_empty() {
                let kind = cell.kind().map_or(0, |kind| kind.0.get());
                let data = board.data(cell).map_or(0, Table::digest);
                tell(Sort::Piece.fact(u64::from(kind) << 16 | index, cell.value as u64 ^ data));
            }
        }
        data_facts(Sort::CellData, board.cell_data(), tell);
        if let Some(changes) = &self.changes {
            tell(Sort::Rules.fact(0, FxBuildHasher.hash_one(changes)));
        }
    }

    fn counters(&self) -> u64 {
        mix(self.moves, self.score as u64)
    }

    fn stream(&self) -> Option<Random> {
        Some(self.random)
    }

    fn set_stream(&mut self, stream: Random) {
        self.random = stream;
    }

    fn board_bytes(&self) -> usize {
        let changes = self.changes.as_ref().map_or(0, |_| RULE_CHANGES_BYTES);
        size_of_val(self.board.cells()) + self.board_data().count() * MAP_ENTRY_BYTES + changes
    }

    fn board_data(&self) -> impl Iterator<Item = &Table> {
        let board = &self.board;
        let of_tiles = board.cells().iter().filter_map(|&cell| board.data(cell));
        of_tiles.chain(tables_in(board.cell_data()))
    }
}

impl Position for sokoban::State {
    fn board_facts(&self, tell: &mut impl FnMut(u64)) {
        tell(Sort::Player.fact_at(self.player, 0));
        for &pos in self.boxes.iter() {
            tell(Sort::Piece.fact_at(pos, 0));
        }
        for &pos in &self.changed_walls {
            tell(Sort::Wall.fact_at(pos, 0));
        }
        data_facts(Sort::PieceData, &self.box_data, tell);
        data_facts(Sort::CellData, &self.cells, tell);
        // A level that starts solved is won only after a push.
        tell(Sort::Rules.fact(0, (self.pushes > 0).into()));
    }

    fn counters(&self) -> u64 {
        mix(self.moves, self.pushes)
    }

    fn board_bytes(&self) -> usize {
        let entries = self.changed_walls.len() + self.board_data().count();
        size_of_val(&self.boxes[..]) + entries * MAP_ENTRY_BYTES
    }

    fn board_data(&self) -> impl Iterator<Item = &Table> {
        tables_in(&self.box_data).chain(tables_in(&self.cells))
    }
}
