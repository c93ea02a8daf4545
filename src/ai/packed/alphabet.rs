//! The tiles that a set of rules can make, found by asking the engine, and their codes.

use super::board::SIDE;
use crate::engine::{Engine, Failure};
use crate::games::tiles::{Cell, Kind, Tiles};

const MOST_CODES: usize = 31;
/// The tables hold every line of playable tiles, so each one more makes compiling slower.
const MOST_PLAYABLE: usize = 21;
/// A move makes at most eight merges, and their points must fit in 32 bits.
const LARGEST_VALUE: i64 = 1 << 28;

pub struct Alphabet {
    /// In rising order. The code of a tile is its index plus one.
    tiles: Vec<Cell>,
    /// Bit `code` is set when every merge among such tiles has a code too. An empty cell is playable.
    playable: u32,
    /// Whether no merge can lower the board's top tile.
    pub only_grows: bool,
}

impl Alphabet {
    /// Admits `seeds` and then what they merge into, smallest first, for as long as there are codes.
    pub fn discover(engine: &Engine<Tiles>, seeds: &[Cell]) -> Result<Option<Self>, Failure> {
        let mut tiles = Vec::new();
        if !seeds.iter().all(|&seed| admit(&mut tiles, seed)) {
            return Ok(None);
        }
        let seeds = tiles.clone();
        let mut playable: Vec<Cell> = Vec::new();
        let mut only_grows = true;
        while playable.len() < MOST_PLAYABLE {
            let waiting = tiles.iter().filter(|tile| !playable.contains(tile));
            let Some(&next) = waiting.min_by_key(|tile| (!seeds.contains(tile), tile.value)) else {
                break;
            };
            playable.push(next);
            let mut grown = tiles.clone();
            let mut fits = true;
            for group in groups_with_last(&playable, engine.game().setup().merge_count) {
                if let Some(merged) = engine.slider().merge(&group)? {
                    fits &= admit(&mut grown, merged);
                    let keeps = |part: &Cell| merged.is_plain() && merged.value >= part.value;
                    only_grows &= group.iter().filter(|part| part.is_plain()).all(keeps);
                }
            }
            if !fits {
                playable.pop();
                break;
            }
            tiles = grown;
        }
        if playable.len() < seeds.len() {
            return Ok(None);
        }
        tiles.sort_by_key(|tile| (tile.value, tile.kind().map(Kind::name)));
        let bits = tiles
            .iter()
            .zip(1..)
            .map(|(tile, code)| u32::from(playable.contains(tile)) << code);
        Ok(Some(Self {
            playable: bits.sum::<u32>() | 1,
            tiles,
            only_grows,
        }))
    }

    pub fn tiles(&self) -> &[Cell] {
        &self.tiles
    }

    /// A code that no tile has is an empty cell.
    pub fn cell(&self, code: u8) -> Cell {
        let tile = usize::from(code)
            .checked_sub(1)
            .and_then(|index| self.tiles.get(index));
        tile.copied().unwrap_or(Cell::EMPTY)
    }

    /// A tile's data is left out: no merge can see it.
    pub fn code(&self, cell: Cell) -> Option<u8> {
        if cell.is_empty() {
            return Some(0);
        }
        let index = self
            .tiles
            .iter()
            .position(|&known| known == cell.without_data())?;
        Some(index as u8 + 1)
    }

    /// For the tables' fingerprint. Another wording would orphan every stored network.
    pub fn description(&self) -> String {
        let describe = |tile: &Cell| {
            let kind = tile.kind().map(Kind::name);
            format!(
                "Tile {{ value: {}, kind: {kind:?}, data: None }}",
                tile.value
            )
        };
        let tiles: Vec<String> = self.tiles.iter().map(describe).collect();
        format!("[{}]", tiles.join(", "))
    }

    pub fn is_playable(&self, code: u8) -> bool {
        self.playable >> code & 1 == 1
    }

    /// Every line of `length` playable codes. Cells past its end are 0.
    pub fn lines(&self, length: usize) -> impl Iterator<Item = [u8; SIDE]> + use<> {
        let codes: Vec<u8> = (0..=MOST_CODES as u8)
            .filter(|&code| self.is_playable(code))
            .collect();
        let base = codes.len() as u32;
        (0..base.pow(length as u32)).map(move |mut number| {
            let mut line = [0; SIDE];
            for code in &mut line[..length] {
                *code = codes[(number % base) as usize];
                number /= base;
            }
            line
        })
    }
}

/// False when the tile cannot have a code.
fn admit(tiles: &mut Vec<Cell>, tile: Cell) -> bool {
    let tile = tile.without_data();
    if tiles.contains(&tile) {
        return true;
    }
    let fits = tiles.len() < MOST_CODES && (0..=LARGEST_VALUE).contains(&tile.value);
    if fits {
        tiles.push(tile);
    }
    fits
}

/// Every row of `size` tiles that has the last of `tiles` in it. There are none too long for a line.
fn groups_with_last(tiles: &[Cell], size: usize) -> impl Iterator<Item = Vec<Cell>> {
    let base = tiles.len();
    let count = if size <= SIDE {
        base.pow(size as u32)
    } else {
        0
    };
    let digits =
        move |number: usize| (0..size as u32).map(move |place| number / base.pow(place) % base);
    (0..count)
        .filter(move |&number| digits(number).any(|digit| digit == base - 1))
        .map(move |number| digits(number).map(|digit| tiles[digit]).collect())
}
