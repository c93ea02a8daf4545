//! In a puzzle the AI looks for a whole solution, and then follows it.

use std::ops::Range;

use super::position::Position;
use super::solve::{self, Control, Limits, Verdict};
use crate::board::Step;
use crate::engine::{Engine, Failure, Hook};
use crate::games::tiles::{Best, State, Tiles};

/// After a search that found nothing, so many moves are made without another, and twice as many after the next.
const FIRST_REST: u64 = 10;

/// What is known of the way from one position.
pub enum Bearing {
    Next(Step),
    NoWin,
    Unknown,
}

#[derive(Default)]
pub struct Route {
    stages: Vec<Stage>,
    /// The counts of moves at which there is no search.
    rest: Range<u64>,
}

struct Stage {
    /// Of the position that `step` is taken in.
    outcome: u64,
    step: Step,
}

/// Whether the rules are about reaching a win, and nothing but chance stands in the way of seeing it.
pub fn is_puzzle(engine: &Engine<Tiles>) -> bool {
    let setup = engine.game().setup();
    let has_own_win = !setup.is_2048() && engine.defines(Hook::Win);
    (setup.level.is_some() || setup.best == Best::Moves || has_own_win)
        && engine.tick_ms() == 0
        && !engine.defines(Hook::Imagine)
}

impl Route {
    /// `limits` must avoid chance.
    pub fn bearing(
        &mut self,
        engine: &Engine<Tiles>,
        state: &State,
        limits: &Limits,
    ) -> Result<Bearing, Failure> {
        let outcome = state.outcome();
        if let Some(stage) = self.stages.iter().find(|it| it.outcome == outcome) {
            return Ok(Bearing::Next(stage.step.clone()));
        }
        if state.standing.won || self.rest.contains(&state.moves) {
            return Ok(Bearing::Unknown);
        }
        let report = solve::solve(engine, state, None, limits, &Control::default());
        // A mod's failure in a position that may never arise is no reason to give no advice.
        match report.map_or(Verdict::Undecided, |it| it.verdict) {
            Verdict::Solved(solution) => {
                self.follow(engine, state.clone(), solution.steps)?;
                let first = self.stages.first();
                Ok(first.map_or(Bearing::Unknown, |it| Bearing::Next(it.step.clone())))
            }
            Verdict::Unsolvable => Ok(Bearing::NoWin),
            Verdict::Undecided | Verdict::Timeout | Verdict::Memory => {
                let length = (self.rest.end - self.rest.start)
                    .saturating_mul(2)
                    .max(FIRST_REST);
                self.rest = state.moves..state.moves.saturating_add(length);
                Ok(Bearing::Unknown)
            }
        }
    }

    pub fn search_no_more(&mut self) {
        self.rest = 0..u64::MAX;
    }

    fn follow(
        &mut self,
        engine: &Engine<Tiles>,
        mut state: State,
        steps: Vec<Step>,
    ) -> Result<(), Failure> {
        self.stages.clear();
        for step in steps {
            let outcome = state.outcome();
            let _ = engine.advance(&mut state, &step)?;
            self.stages.push(Stage { outcome, step });
        }
        Ok(())
    }
}
