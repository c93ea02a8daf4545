//! What a board is worth when nothing has been learnt about the rules. Each row and column is judged
//! alone: it should have room, tiles that can merge, and its heavy tiles in order towards one end.

use crate::engine::Failure;
use crate::games::tiles::{Board, Engine, MAX_SIDE, Setup, Tile};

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

    fn heft(&self, tile: &Tile) -> f32 {
        let known = usize::try_from(tile.value)
            .ok()
            .and_then(|value| self.hefts.get(value));
        known
            .copied()
            .unwrap_or_else(|| heft(tile.value, self.unit))
    }

    pub fn board(&self, engine: &Engine, board: &Board) -> Result<f32, Failure> {
        let (cells, width) = (board.cells(), board.width());
        let mut worth = 0.0;
        for row in board.rows() {
            worth += self.line(engine, row.iter().map(Option::as_ref))?;
        }
        for column in 0..width {
            worth += self.line(
                engine,
                cells[column..].iter().step_by(width).map(Option::as_ref),
            )?;
        }
        Ok(worth)
    }

    pub fn line<'a>(
        &self,
        engine: &Engine,
        cells: impl Iterator<Item = Option<&'a Tile>>,
    ) -> Result<f32, Failure> {
        static NO_TILE: std::sync::LazyLock<Tile> = std::sync::LazyLock::new(Tile::default);
        let (mut tiles, mut count) = ([&*NO_TILE; MAX_SIDE], 0);
        let (mut worth, mut rises, mut falls) = (0.0, 0.0, 0.0);
        let mut previous: Option<f32> = None;
        for cell in cells {
            let heft = cell.map_or(0.0, |tile| self.heft(tile));
            match cell {
                Some(tile) => (tiles[count], count) = (tile, count + 1),
                None => worth += 1.0,
            }
            if cell
                .and_then(|tile| tile.kind.as_ref())
                .is_some_and(|kind| engine.hooks().is_fixed(kind))
            {
                // A fixed tile is as good as an edge, so the line starts afresh behind it.
                worth -= shape_cost(rises, falls);
                (rises, falls, previous) = (0.0, 0.0, None);
                continue;
            }
            let step = heft - previous.unwrap_or(heft);
            (rises, falls, previous) = (rises + step.max(0.0), falls - step.min(0.0), Some(heft));
            worth -= BULK * heft;
        }
        for group in tiles[..count].windows(engine.setup().merge_count) {
            if engine.slider().merge(group)?.is_some() {
                worth += MERGEABLE;
            }
        }
        Ok(worth - shape_cost(rises, falls))
    }
}

fn heft(value: i64, unit: f32) -> f32 {
    (value.unsigned_abs() as f32 / unit).powf(HEFT_EXPONENT)
}

fn shape_cost(rises: f32, falls: f32) -> f32 {
    DISORDER * rises.min(falls) + ROUGHNESS * (rises + falls)
}
