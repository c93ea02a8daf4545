//! What a board is worth when nothing has been learnt about the rules. Each row and column is judged
//! alone: it should have room, tiles that can merge, and its heavy tiles in order towards one end.

use crate::board::Direction;
use crate::engine::{Engine, Failure};
use crate::games::tiles::{Cell, MAX_SIDE, Setup, Tiles};

/// The unit of worth is one empty cell in one line.
const MERGEABLE: f32 = 2.5;
const DISORDER: f32 = 0.7;
const ROUGHNESS: f32 = 0.22;
const BULK: f32 = 0.75;
/// Below 1, so that a merged tile weighs less than its parts did.
const HEFT_EXPONENT: f32 = 0.75;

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

    pub fn board(&self, engine: &Engine<Tiles>, cells: &[Cell]) -> Result<f32, Failure> {
        let shape = engine.game().shape();
        let mut worth = 0.0;
        for line in shape
            .lines(Direction::Left)
            .iter()
            .chain(shape.lines(Direction::Up))
        {
            worth += self.line(
                engine,
                line.cells().iter().map(|&index| cells[usize::from(index)]),
            )?;
        }
        Ok(worth)
    }

    pub fn line(
        &self,
        engine: &Engine<Tiles>,
        cells: impl Iterator<Item = Cell>,
    ) -> Result<f32, Failure> {
        let slider = engine.slider();
        let mut tiles = [Cell::EMPTY; MAX_SIDE];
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
        for group in tiles[..count].windows(engine.game().setup().merge_count) {
            if slider.merge(group)?.is_some() {
                worth += MERGEABLE;
            }
        }
        Ok(worth - slope.cost())
    }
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
