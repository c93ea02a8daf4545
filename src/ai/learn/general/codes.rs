//! The small numbers by which the network knows tiles.

use std::collections::BTreeMap;
use std::hint::select_unpredictable;

use crate::engine::{Engine, Failure, Kind};
use crate::games::tiles::{Cell, Tiles};
use crate::text::fingerprint;

pub const EMPTY: u8 = 0;
/// Any tile that has no code of its own.
const OTHER: u8 = 1;
const FIRST_SPECIAL: u8 = 2;

const MOST_SPECIALS: usize = 20;
/// Kinds that have not been seen in play get codes only while there are fewer than this.
const MOST_UNSEEN: usize = 14;
const MOST_RUNGS: usize = 26;
/// The ladder ends at this many times its lowest rung.
const LADDER_HEIGHT: i64 = 1 << 19;
/// The rungs below this always keep their own codes.
const LOWEST_GAP: u32 = 8;
/// Values up to 16 have one each, and the others eight for each doubling.
const BUCKETS: usize = 512;

/// Those of plain tiles rise with their values.
pub struct Codes {
    /// Tiles with a kind, or without a positive value.
    specials: Vec<Cell>,
    rungs: Vec<Rung>,
    by_bucket: [u8; BUCKETS],
    first_rung: u8,
}

#[derive(Clone, Copy)]
struct Rung {
    value: i64,
    /// The points of all the merges that it takes to make one.
    points: f64,
}

#[inline]
pub fn bucket_of(value: u64) -> usize {
    let dropped = (u64::BITS - value.leading_zeros()).saturating_sub(4);
    (8 * u64::from(dropped) + (value >> dropped)) as usize
}

#[inline]
fn is_number(cell: Cell) -> bool {
    cell.is_plain() & (cell.value > 0)
}

impl Codes {
    /// `seen` are tiles from play. What they merge into is asked of the engine.
    pub fn new(engine: &Engine<Tiles>, seen: &[Cell]) -> Result<Self, Failure> {
        let spawns = engine.game().setup().possible_spawns().map(|it| it.tile());
        let (numbers, specials): (Vec<Cell>, _) = spawns
            .chain(seen.iter().copied())
            .partition(|&it| is_number(it));
        let specials = with_unseen_kinds(specials, engine);
        let rungs = ladder(engine, &numbers)?;
        let first_rung = FIRST_SPECIAL + specials.len() as u8;
        let by_bucket = std::array::from_fn(|bucket| {
            let reached = rungs.partition_point(|it| bucket_of(it.value as u64) <= bucket);
            first_rung + reached.saturating_sub(1) as u8
        });
        Ok(Self {
            specials,
            rungs,
            by_bucket,
            first_rung,
        })
    }

    pub fn count(&self) -> u32 {
        u32::from(self.first_rung) + self.rungs.len() as u32
    }

    #[inline]
    pub fn of(&self, cell: Cell) -> u8 {
        // Tiles and empty cells come in no order that a processor could guess, so they share a branch.
        if is_number(cell) | cell.is_empty() {
            let code = self.by_bucket[bucket_of(cell.value as u64) % BUCKETS];
            return select_unpredictable(cell.is_empty(), EMPTY, code);
        }
        self.of_special(cell.without_data())
    }

    fn of_special(&self, tile: Cell) -> u8 {
        let specials = || self.specials.iter();
        let place = specials()
            .position(|&it| it == tile)
            .or_else(|| specials().position(|it| it.kind() == tile.kind()));
        place.map_or(OTHER, |place| FIRST_SPECIAL + place as u8)
    }

    /// Closes the gaps below the highest tiles, so that a late position looks like an earlier one, of which
    /// the network has seen far more. Tiles that could merge before still look as if they could.
    #[inline]
    pub fn close_gaps(&self, codes: &mut [u8]) {
        let floor = u32::from(self.first_rung) + LOWEST_GAP;
        let present = codes.iter().fold(0_u64, |bits, &code| bits | 1 << code);
        // One code stays free above each tile, or it would seem to be next to the one above.
        let kept = present | present << 1 | !(u64::MAX << floor);
        let up_to_top = u64::MAX >> present.leading_zeros().min(63);
        let mut gaps = up_to_top & !kept;
        while gaps != 0 {
            let gap = gaps.ilog2() as u8;
            for code in codes.iter_mut() {
                *code -= u8::from(*code > gap);
            }
            gaps ^= 1 << gap;
        }
    }

    /// The points of all the merges that it takes to make the board's tiles.
    pub fn points_in(&self, cells: &[Cell]) -> f64 {
        let numbers = cells.iter().filter(|&&it| is_number(it));
        let points = |&tile: &Cell| self.rungs[usize::from(self.of(tile) - self.first_rung)].points;
        numbers.map(points).sum()
    }

    pub fn fingerprint(&self) -> u64 {
        let specials: Vec<_> = self.specials.iter().map(sort_key).collect();
        let values: Vec<i64> = self.rungs.iter().map(|it| it.value).collect();
        fingerprint(format!("{specials:?} {values:?}").as_bytes())
    }
}

/// A kind's number differs from one process to the next, so its name stands for it.
fn sort_key(tile: &Cell) -> (Option<&'static str>, i64) {
    (tile.kind().map(Kind::name), tile.value)
}

fn with_unseen_kinds(mut specials: Vec<Cell>, engine: &Engine<Tiles>) -> Vec<Cell> {
    specials.sort_by_key(sort_key);
    specials.dedup();
    if specials.len() > MOST_SPECIALS {
        specials.dedup_by_key(|tile| tile.kind());
        specials.truncate(MOST_SPECIALS);
    }
    for rule in &engine.game().parts().kinds {
        let is_seen = specials.iter().any(|it| it.kind() == Some(rule.kind));
        if !is_seen && specials.len() < MOST_UNSEEN {
            specials.push(Cell::new(0, Some(rule.kind)));
        }
    }
    specials
}

/// The values that `numbers` grow into, in rising order. Where `merge` leads no further they are taken to
/// double, since mods can make tiles in other ways too. It is never empty.
fn ladder(engine: &Engine<Tiles>, numbers: &[Cell]) -> Result<Vec<Rung>, Failure> {
    let found = |value: i64| Rung { value, points: 0.0 };
    let mut waiting: BTreeMap<usize, Rung> = BTreeMap::new();
    for tile in numbers {
        waiting.insert(bucket_of(tile.value as u64), found(tile.value));
    }
    let mut rung = waiting.pop_first().map_or(found(1), |(_, rung)| rung);
    let highest = rung.value.saturating_mul(LADDER_HEIGHT).min(i64::MAX / 2);
    let count = engine.game().setup().merge_count;
    let mut rungs = vec![rung];
    while rungs.len() < MOST_RUNGS && rung.value < highest {
        for partner in &rungs {
            let mut group = vec![Cell::plain(partner.value); count];
            group[0] = Cell::plain(rung.value);
            let merged = engine.slider().merge(&group)?;
            if let Some(Cell { value, .. }) = merged.filter(|&it| is_number(it)) {
                let points = rung.points + partner.points * (count - 1) as f64 + value as f64;
                waiting.insert(bucket_of(value as u64), Rung { value, points });
            }
        }
        waiting.retain(|&bucket, _| bucket > bucket_of(rung.value as u64));
        let doubled = Rung {
            value: 2 * rung.value,
            points: 2.0 * (rung.points + rung.value as f64),
        };
        rung = waiting.pop_first().map_or(doubled, |(_, rung)| rung);
        rungs.push(rung);
    }
    Ok(rungs)
}
