//! The heuristic, worked out in advance for every line.

use super::board::{LINES, Packed, SIDE, line_table};
use super::lookahead::Judge;
use super::tables::Tables;
use crate::ai::heuristic::Heuristic;
use crate::engine::Engine;
use crate::engine::Failure;
use crate::games::tiles::Tiles;

pub struct LineWorths {
    rows: Box<[f32; LINES]>,
    /// `None` on a square board.
    columns: Option<Box<[f32; LINES]>>,
}

impl LineWorths {
    pub fn new(
        tables: &Tables,
        heuristic: &Heuristic,
        engine: &Engine<Tiles>,
    ) -> Result<Self, Failure> {
        let rules = engine.first_rules();
        let tabulate = |length: usize| {
            let mut worths = line_table();
            for line in tables.alphabet.lines(length) {
                let cells = line[..length]
                    .iter()
                    .map(|&code| tables.alphabet.cell(code));
                worths[Packed::from_row(line).rows()[0]] = heuristic.line(&rules, cells)?;
            }
            Ok::<_, Failure>(worths)
        };
        let (width, height) = (tables.setup.width, tables.setup.height);
        Ok(Self {
            rows: tabulate(width)?,
            columns: (width != height).then(|| tabulate(height)).transpose()?,
        })
    }
}

impl Judge for LineWorths {
    const NANOS: u64 = 32;
    const POINT: f32 = 0.0;

    /// Lines that have outgrown the tables count as 0, which is better than most: making them is progress.
    #[inline]
    fn worth(&self, after: Packed) -> f32 {
        let sum = |worths: &[f32; LINES], lines: [usize; SIDE]| {
            let [a, b, c, d] = lines.map(|line| worths[line % LINES]);
            (a + b) + (c + d)
        };
        let columns = self.columns.as_ref().unwrap_or(&self.rows);
        sum(&self.rows, after.rows()) + sum(columns, after.transposed().rows())
    }

    fn loss(&self, root: Packed) -> f32 {
        -1000.0 - 4.0 * self.worth(root).abs()
    }

    fn margin(&self, _best: f32) -> f32 {
        f32::INFINITY
    }
}
