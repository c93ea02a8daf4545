//! What a board is worth when nothing has been learnt about the rules. Each of its lines is judged
//! alone: it should have room, tiles that can merge, and its heavy tiles in order towards one end.

use crate::board::{CellIndex, Heading, Line};
use crate::engine::Failure;
use crate::games::tiles::{Cell, RulesInForce, Setup};

/// The unit of worth is one empty cell in one line.
const MERGEABLE: f32 = 2.5;
const DISORDER: f32 = 0.7;
const ROUGHNESS: f32 = 0.22;
const BULK: f32 = 0.75;
/// Below 1, so that a merged tile weighs less than its parts did.
const HEFT_EXPONENT: f32 = 0.75;

/// Where nothing slides. A pair is met twice, once from each side.
const ROOM: f32 = 2.0;
const ALIKE: f32 = 0.5;

/// Heft is looked up for tiles up to this value.
const TABULATED: i64 = 4096;

pub struct Heuristic {
    /// The smallest tile that spawns. Measuring in it makes the weights fit any scale of values.
    unit: f32,
    hefts: Vec<f32>,
}

impl Heuristic {
    pub fn new(setup: &Setup) -> Self {
        let spawned = setup
            .spawn
            .iter()
            .filter(|chance| chance.kind.is_none() && chance.value != 0);
        let unit = spawned
            .map(|chance| chance.value.unsigned_abs())
            .min()
            .unwrap_or(1) as f32;
        Self {
            unit,
            hefts: (0..=TABULATED).map(|value| heft(value, unit)).collect(),
        }
    }

    /// A number of points, or a tile's value, in smallest tiles.
    pub fn in_units(&self, value: i64) -> f64 {
        value as f64 / f64::from(self.unit)
    }

    fn heft(&self, tile: Cell) -> f32 {
        let known = usize::try_from(tile.value)
            .ok()
            .and_then(|value| self.hefts.get(value));
        known
            .copied()
            .unwrap_or_else(|| heft(tile.value, self.unit))
    }

    /// `axes` are those of `rules`.
    pub fn board(
        &self,
        rules: &RulesInForce,
        axes: &[Heading],
        cells: &[Cell],
    ) -> Result<f32, Failure> {
        let mut worth = 0.0;
        for line in axes.iter().flat_map(|&axis| rules.shape().lines(axis)) {
            let along = line.cells().iter().map(|&index| cells[usize::from(index)]);
            worth += self.line(rules, along)?;
        }
        Ok(worth)
    }

    pub fn line(
        &self,
        rules: &RulesInForce,
        cells: impl Iterator<Item = Cell>,
    ) -> Result<f32, Failure> {
        let slider = rules.slider();
        let mut tiles = [Cell::EMPTY; Line::MAX_LENGTH];
        let mut count = 0;
        let mut worth = 0.0;
        let mut slope = Slope::default();
        for cell in cells {
            if cell.is_empty() {
                worth += 1.0;
            } else {
                tiles[count] = cell;
                count += 1;
            }
            if slider.is_fixed(cell) {
                // A fixed tile is as good as an edge, so the line starts afresh behind it.
                worth -= std::mem::take(&mut slope).cost();
            } else {
                let heft = self.heft(cell);
                slope.extend_to(heft);
                worth -= BULK * heft;
            }
        }
        for group in tiles[..count].windows(rules.setup().merge_count) {
            if slider.merge(group)?.is_some() {
                worth += MERGEABLE;
            }
        }
        Ok(worth - slope.cost())
    }
}

/// The player's directions, less each that only goes back along the lines of an earlier one.
pub fn axes(rules: &RulesInForce) -> Vec<Heading> {
    let lines = |heading: Heading| rules.shape().lines(heading);
    let retraces = |back: &Line, forth: &Line| back.cells().iter().rev().eq(forth.cells());
    let mut axes: Vec<Heading> = Vec::new();
    for &heading in rules.headings() {
        let is_opposite = |&axis: &Heading| {
            let is_known = |back| lines(axis).iter().any(|forth| retraces(back, forth));
            lines(heading).iter().all(is_known)
        };
        if !axes.iter().any(is_opposite) {
            axes.push(heading);
        }
    }
    axes
}

/// For a game in which nothing slides: its room, and its neighbours that are alike, as most such games join those.
pub fn still_board(rules: &RulesInForce, cells: &[Cell]) -> f32 {
    let shape = rules.shape();
    let at = |index: CellIndex| cells[usize::from(index)].without_data();
    let room = shape.cells().iter().filter(|&&index| at(index).is_empty());
    let headings = rules.setup().grid.own_headings().iter();
    let lines = headings.flat_map(|&heading| shape.lines(heading));
    let pairs = lines.flat_map(|line| line.cells().windows(2));
    let alike = pairs.filter(|pair| !at(pair[0]).is_empty() && at(pair[0]) == at(pair[1]));
    ROOM * room.count() as f32 + ALIKE * alike.count() as f32
}

fn heft(value: i64, unit: f32) -> f32 {
    (value.unsigned_abs() as f32 / unit).powf(HEFT_EXPONENT)
}

/// How heft goes up and down along a line.
#[derive(Default)]
struct Slope {
    rises: f32,
    falls: f32,
    last: Option<f32>,
}

impl Slope {
    fn extend_to(&mut self, heft: f32) {
        let step = heft - self.last.unwrap_or(heft);
        self.rises += step.max(0.0);
        self.falls -= step.min(0.0);
        self.last = Some(heft);
    }

    fn cost(&self) -> f32 {
        DISORDER * self.rises.min(self.falls) + ROUGHNESS * (self.rises + self.falls)
    }
}
