//! The AI's own view of a position, when it has learnt nothing about the rules.

use std::sync::Arc;

use super::heuristic::{self, Heuristic};
use crate::board::Heading;
use crate::engine::{Engine, Failure, Hook, Role};
use crate::games::tiles::{Cell, RuleChanges, RulesInForce, State, Tiles};

/// What winning adds and losing takes away, for each smallest tile that the board holds.
const STAKE: f64 = 20.0;
/// For each smallest tile's worth on the board. Without it, destroying heavy tiles would look like tidying.
const MATERIAL: f64 = 5.0;
const POINT: f64 = 0.1;
/// Where nothing slides, tiles need not be numbers, and points are the one sign of progress.
const STILL_POINT: f64 = 1.0;

pub struct Opinion<'a> {
    engine: &'a Engine<Tiles>,
    heuristic: &'a Heuristic,
    /// Where the search began.
    root_score: i64,
    /// What a win or a loss counts for.
    pub stake: f64,
    /// Whether the player is stuck when the built-in slide moves nothing.
    only_slides: bool,
    axes: Axes,
    scratch: Vec<Cell>,
}

/// Those of the rules that were met last.
struct Axes {
    changes: Option<Arc<RuleChanges>>,
    headings: Vec<Heading>,
}

impl<'a> Opinion<'a> {
    pub fn new(
        engine: &'a Engine<Tiles>,
        heuristic: &'a Heuristic,
        root: &State,
    ) -> Result<Self, Failure> {
        let has_move_actions = engine.actions_in_role(root, Role::Move).next().is_some();
        let cells = root.board.cells();
        Ok(Self {
            engine,
            heuristic,
            root_score: root.score,
            stake: STAKE * (material(heuristic, root) + cells.len() as f64),
            only_slides: !has_move_actions && !engine.defines(Hook::Slide),
            axes: Axes {
                changes: root.changes.clone(),
                headings: heuristic::axes(&engine.rules_in(root)?),
            },
            scratch: cells.to_vec(),
        })
    }

    /// The points since the search began and `more`, in smallest tiles.
    pub fn points(&self, state: &State, more: i64) -> f64 {
        let points = state.score.saturating_sub(self.root_score);
        self.heuristic.in_units(points.saturating_add(more))
    }

    pub fn of(&mut self, state: &State) -> Result<f64, Failure> {
        let heuristic = self.heuristic;
        let points = self.points(state, 0);
        let rules = self.engine.rules_in(state)?;
        if rules.headings().is_empty() {
            let board = heuristic::still_board(&rules, state.board.cells());
            return Ok(f64::from(board) + STILL_POINT * points);
        }
        // Where nothing merges, room and order mean nothing.
        if !rules.setup().is_2048() && !self.engine.defines(Hook::Merge) {
            return Ok(STILL_POINT * points);
        }
        Ok(self.glance(&rules, state)? + MATERIAL * material(heuristic, state) + POINT * points)
    }

    /// The heuristic after the best slide. That sees one move further without the cost of any hook.
    fn glance(&mut self, rules: &RulesInForce, state: &State) -> Result<f64, Failure> {
        if self.axes.changes != state.changes {
            self.axes = Axes {
                changes: state.changes.clone(),
                headings: heuristic::axes(rules),
            };
        }
        let judge = |cells: &[Cell]| self.heuristic.board(rules, &self.axes.headings, cells);
        let cells = state.board.cells();
        if state.standing.over {
            return Ok(judge(cells)?.into());
        }
        let mut best: Option<f32> = None;
        for &heading in rules.headings() {
            cells.clone_into(&mut self.scratch);
            if rules.slider().slide(&mut self.scratch, heading)?.has_moved {
                let worth = judge(&self.scratch)?;
                best = Some(best.map_or(worth, |best| best.max(worth)));
            }
        }
        let needs_an_aid = self.only_slides && state.standing.question().is_none();
        match best {
            Some(best) => Ok(best.into()),
            None if needs_an_aid => Ok(f64::from(judge(cells)?) - self.stake / 2.0),
            None => Ok(judge(cells)?.into()),
        }
    }
}

fn material(heuristic: &Heuristic, state: &State) -> f64 {
    let plain = state.board.cells().iter().filter(|cell| cell.is_plain());
    heuristic.in_units(plain.fold(0, |sum: i64, tile| {
        sum.saturating_add(tile.value.saturating_abs())
    }))
}
