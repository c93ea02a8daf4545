//! What a position is worth to a search that began at another.

use std::sync::Arc;

use super::heuristic::{self, Heuristic};
use super::learn::Network;
use super::packed::Tables;
use crate::board::Heading;
use crate::engine::{Engine, Failure, Hook, Role};
use crate::games::tiles::{Best, Cell, RuleChanges, RulesInForce, State, Tiles};

/// What winning adds and losing takes away, for each smallest tile that the board holds.
const STAKE: f64 = 20.0;
/// For each smallest tile's worth on the board. Without it, destroying heavy tiles would look like tidying.
const MATERIAL: f64 = 5.0;
const POINT: f64 = 0.1;
/// Where nothing slides, tiles need not be numbers, and points are the one sign of progress.
const STILL_POINT: f64 = 1.0;
/// The share of the stake that an aid must gain, since what it uses up cannot be seen.
const AID_PRICE: f64 = 0.02;
/// Beside a mod's `estimate`, the AI's own opinion only breaks ties.
const TIE_BREAK: f64 = 1e-7;
/// An estimate has a scale of its own, and a win or a loss must outweigh any.
const ESTIMATED_STAKE: f64 = 1e7;

/// A trained network, and the tables that it was trained on.
#[derive(Clone, Copy)]
pub struct Learnt<'a> {
    pub tables: &'a Tables,
    pub network: &'a Network,
}

pub struct Appraiser<'a> {
    engine: &'a Engine<Tiles>,
    heuristic: &'a Heuristic,
    learnt: Option<Learnt<'a>>,
    root: Root,
    stake: f64,
    /// Whether a win is worth more the sooner it comes.
    is_in_a_hurry: bool,
    /// Whether the player is stuck when the built-in slide moves nothing.
    only_slides: bool,
    axes: Axes,
    scratch: Vec<Cell>,
}

/// Where the search began.
struct Root {
    score: i64,
    moves: u64,
    won: bool,
    estimate: Option<f64>,
}

/// Those of the rules that were met last.
struct Axes {
    changes: Option<Arc<RuleChanges>>,
    headings: Vec<Heading>,
}

impl<'a> Appraiser<'a> {
    pub fn new(
        engine: &'a Engine<Tiles>,
        heuristic: &'a Heuristic,
        learnt: Option<Learnt<'a>>,
        root: &State,
    ) -> Result<Self, Failure> {
        let estimate = estimate(engine, root)?;
        let rules = engine.rules_in(root)?;
        let has_move_actions = engine.actions_in_role(root, Role::Move).next().is_some();
        let cells = root.board.cells();
        Ok(Self {
            engine,
            heuristic,
            learnt,
            root: Root {
                score: root.score,
                moves: root.moves,
                won: root.standing.won,
                estimate,
            },
            stake: STAKE * (material(heuristic, root) + cells.len() as f64),
            is_in_a_hurry: rules.setup().best == Best::Moves
                || has_move_actions
                || estimate.is_some(),
            only_slides: !has_move_actions && !engine.defines(Hook::Slide),
            axes: Axes {
                changes: root.changes.clone(),
                headings: heuristic::axes(&rules),
            },
            scratch: cells.to_vec(),
        })
    }

    /// What is taken off the worth of using an aid, which leads to `next`.
    pub fn aid_price(&self, next: &State) -> Result<f64, Failure> {
        Ok(match self.root.estimate {
            None => AID_PRICE * self.stake,
            // One that does nothing for the estimate could be used for ever, as a way not to move.
            Some(before) if estimate(self.engine, next)? == Some(before) => {
                AID_PRICE * self.estimated_stake()
            }
            Some(_) => TIE_BREAK * AID_PRICE * self.stake,
        })
    }

    fn estimated_stake(&self) -> f64 {
        ESTIMATED_STAKE * (1.0 + self.root.estimate.unwrap_or_default().abs())
    }

    pub fn worth(&mut self, state: &State) -> Result<f64, Failure> {
        let own = self.own_opinion(state)?;
        let (position, stake) = match estimate(self.engine, state)? {
            Some(estimate) => (estimate + TIE_BREAK * own, self.estimated_stake()),
            None if self.root.estimate.is_some() => (own, self.estimated_stake()),
            None => (own, self.stake),
        };
        if state.standing.won && !self.root.won {
            Ok(position + stake + self.haste(state) * stake)
        } else if state.standing.over {
            Ok(position - stake)
        } else {
            Ok(position)
        }
    }

    /// Without it, a win that is always one move away can be put off for ever.
    fn haste(&self, state: &State) -> f64 {
        if self.is_in_a_hurry {
            8.0 / (1 + state.moves.saturating_sub(self.root.moves)) as f64
        } else {
            0.0
        }
    }

    fn own_opinion(&mut self, state: &State) -> Result<f64, Failure> {
        let heuristic = self.heuristic;
        let points = heuristic.in_units(state.score.saturating_sub(self.root.score));
        if let Some(to_come) = self.points_to_come(state) {
            return Ok(points + heuristic.in_units(to_come as i64));
        }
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

    /// `None` when no network can judge this board.
    fn points_to_come(&self, state: &State) -> Option<f32> {
        let Learnt { tables, network } = self.learnt?;
        let best = network.best_move(tables, tables.pack_position(state)?);
        Some(best.map_or(0.0, |best| best.worth))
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

fn estimate(engine: &Engine<Tiles>, state: &State) -> Result<Option<f64>, Failure> {
    if engine.defines(Hook::Estimate) {
        engine.estimate(state)
    } else {
        Ok(None)
    }
}

fn material(heuristic: &Heuristic, state: &State) -> f64 {
    let plain = state.board.cells().iter().filter(|cell| cell.is_plain());
    heuristic.in_units(plain.fold(0, |sum: i64, tile| {
        sum.saturating_add(tile.value.saturating_abs())
    }))
}
