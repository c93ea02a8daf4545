//! The search below the first step, and the account of its work.

use super::plans::Plan;
use crate::ai::appraisal::Appraiser;
use crate::ai::chance::reseed_evenly;
use crate::ai::position::Position;
use crate::ai::price::Prices;
use crate::ai::thinking_time::ThinkingTime;
use crate::ai::twins::Twins;
use crate::board::Step;
use crate::engine::{Engine, Failure, Role};
use crate::games::tiles::{State, Tiles};
use crate::random::{Random, mix};

/// How many of a network's favourite directions are followed.
pub const FAVOURITES: usize = 2;
/// A direction that looks worse than the best by this share is almost never the best.
const MARGIN: f32 = 0.05;

pub struct Tree<'a> {
    pub engine: &'a Engine<Tiles>,
    pub appraiser: Appraiser<'a>,
    pub twins: &'a Twins,
    pub time: ThinkingTime,
    pub prices: Prices,
    /// Whether only a network's favourite directions are followed.
    pub is_narrow: bool,
}

/// An outcome of chance that has been searched.
struct Met {
    outcome: u64,
    worth: f64,
}

/// A search ran out of time, or a mod failed in a position that may never arise.
pub struct Stopped;

impl From<Failure> for Stopped {
    fn from(_: Failure) -> Self {
        Self
    }
}

impl Tree<'_> {
    /// The mean worth of taking `step` and then the best moves. `None` if it is refused.
    pub fn expected(
        &mut self,
        state: &mut State,
        step: &Step,
        samples: u64,
        deeper: Plan,
        first_future: u64,
    ) -> Result<Option<f64>, Stopped> {
        let mut met: Vec<Met> = Vec::new();
        let mut total = 0.0;
        for sample in 0..samples {
            if !self.time.affords(0) || self.time.is_late() {
                return Err(Stopped);
            }
            let future = first_future.wrapping_add(sample);
            reseed_evenly(state, future);
            let Some(mut next) = self.after(state, step)? else {
                return Ok((sample > 0).then(|| total / sample as f64));
            };
            // A step that leaves nothing to chance needs only one sample.
            if sample == 0 && next.luck() == state.luck() {
                return self.outlook(&mut next, deeper, mix(future, 0)).map(Some);
            }
            if deeper.is_empty() {
                total += self.worth(&next)?;
                continue;
            }
            let outcome = next.outcome();
            let worth = match met.iter().find(|it| it.outcome == outcome) {
                Some(known) => known.worth,
                None => self.outlook(&mut next, deeper, mix(future, 0))?,
            };
            met.push(Met { outcome, worth });
            total += worth;
        }
        Ok(Some(total / samples as f64))
    }

    fn outlook(&mut self, state: &mut State, plan: Plan, future: u64) -> Result<f64, Stopped> {
        let Some((&samples, deeper)) = plan.split_first().filter(|_| !state.standing.over) else {
            return Ok(self.worth(state)?);
        };
        let mut best: Option<f64> = None;
        for step in &self.moves_in(state, future)? {
            if let Some(worth) = self.expected(state, step, samples, deeper, future)? {
                best = Some(best.map_or(worth, |best| best.max(worth)));
            }
        }
        match best {
            Some(best) => Ok(best),
            None => Ok(self.worth(state)?),
        }
    }

    fn moves_in(&mut self, state: &State, seed: u64) -> Result<Vec<Step>, Failure> {
        let mut moves = Vec::new();
        if self.is_narrow {
            self.time.spend(self.prices.glance);
            let previews = self.appraiser.previews(state)?;
            let floor = previews
                .first()
                .map_or(0.0, |best| best.worth - MARGIN * best.worth.abs());
            let favourites = previews
                .iter()
                .take(FAVOURITES)
                .filter(|it| it.worth >= floor);
            moves.extend(favourites.map(|it| Step::toward(it.heading)));
        }
        if moves.is_empty() {
            moves = self.engine.plain_steps(state);
        }
        let mut random = Random::new(seed);
        let mut picked = self.engine.action_steps(state, Role::Move, &mut random)?;
        if !picked.is_empty() {
            self.time.spend(self.prices.picking);
            self.twins.set_aside(&mut picked);
        }
        moves.extend(picked);
        Ok(moves)
    }

    pub fn after(&mut self, state: &State, step: &Step) -> Result<Option<State>, Failure> {
        let next = self.engine.after(state, step)?;
        self.time.spend(match next {
            Some(_) => self.prices.step,
            None => self.prices.refusal,
        });
        Ok(next)
    }

    pub fn worth(&mut self, state: &State) -> Result<f64, Failure> {
        self.time.spend(self.prices.glance);
        self.appraiser.worth(state)
    }

    /// The position's own worth, if it has no move.
    pub fn worth_after_best_move(&mut self, state: &State) -> Result<f64, Failure> {
        let mut best: Option<f64> = None;
        for step in self.moves_in(state, state.moves)? {
            if let Some(next) = self.after(state, &step)? {
                let worth = self.worth(&next)?;
                best = Some(best.map_or(worth, |best| best.max(worth)));
            }
        }
        best.map_or_else(|| self.worth(state), Ok)
    }
}
