//! How a board's cells hang together, along the lines of its directions.

use std::collections::BTreeSet;

use crate::board::{CellIndex, Heading};
use crate::games::tiles::RulesInForce;

/// In steps.
const FARTHEST: u8 = 4;

/// A cell, as seen from another.
#[derive(Clone, Copy)]
pub struct Near {
    pub cell: CellIndex,
    pub distance: u8,
    pub is_in_line: bool,
}

/// For each direction and place, the next cell along its line.
pub struct Links(Vec<Vec<Option<CellIndex>>>);

/// The player's directions, and those through a cell's edges.
pub fn headings_of(rules: &RulesInForce) -> Vec<Heading> {
    let mut headings = rules.headings().to_vec();
    let own = rules.setup().grid.own_headings().iter();
    headings.extend(own.filter(|it| !rules.headings().contains(it)));
    headings
}

impl Links {
    pub fn of(rules: &RulesInForce, places: usize) -> Self {
        let links_of = |heading: Heading| {
            let mut next = vec![None; places];
            let lines = rules.shape().lines(heading).iter();
            for pair in lines.flat_map(|line| line.cells().windows(2)) {
                next[usize::from(pair[0])] = Some(pair[1]);
            }
            next
        };
        Self(headings_of(rules).into_iter().map(links_of).collect())
    }

    /// The nearest first.
    pub fn surroundings(&self, middle: CellIndex) -> Vec<Near> {
        let line_along = |next: &Vec<Option<CellIndex>>| {
            let cells = std::iter::successors(Some(middle), |&at| next[usize::from(at)]);
            cells.collect::<Vec<CellIndex>>()
        };
        let in_line: BTreeSet<CellIndex> = self.0.iter().flat_map(line_along).collect();
        let mut seen = BTreeSet::from([middle]);
        let mut ring = vec![middle];
        let mut surroundings = Vec::new();
        for distance in 1..=FARTHEST {
            let beyond =
                |at: CellIndex| self.0.iter().filter_map(move |next| next[usize::from(at)]);
            ring = ring
                .into_iter()
                .flat_map(beyond)
                .filter(|&it| seen.insert(it))
                .collect();
            surroundings.extend(ring.iter().map(|&cell| Near {
                cell,
                distance,
                is_in_line: in_line.contains(&cell),
            }));
        }
        surroundings
    }

    /// The groups of four that two directions span from a cell.
    pub fn blocks_at(&self, corner: CellIndex) -> impl Iterator<Item = Vec<CellIndex>> {
        let pairs = (0..self.0.len()).flat_map(|one| (0..one).map(move |other| [one, other]));
        pairs.filter_map(move |[one, other]| {
            let along = |way: usize, from: CellIndex| self.0[way][usize::from(from)];
            let beside = along(one, corner)?;
            let below = along(other, corner)?;
            let across = along(other, beside).filter(|&it| along(one, below) == Some(it))?;
            let block = vec![corner, beside, below, across];
            (BTreeSet::from_iter(&block).len() == block.len()).then_some(block)
        })
    }
}
