//! Expectimax through the real engine. Mods may draw on chance anywhere, so chance is sampled: each step
//! is played under a few reseedings, the same few for every step that it is compared with.

use super::heuristic::Heuristic;
use super::hooks::Price;
use super::learn::Network;
use super::packed::Tables;
use super::steps::{self, MOVES};
use super::thinking_time::ThinkingTime;
use crate::board::{Direction, Step};
use crate::engine::{Engine, Failure};
use crate::games::tiles::{Cell, State, Tiles};
use crate::random::Random;

/// Ever larger searches. Each number is how many futures are sampled for a move at that depth.
const PLANS: [&[u64]; 16] = [
    &[2],
    &[4],
    &[8],
    &[12],
    &[6, 2],
    &[8, 3],
    &[12, 4],
    &[16, 6],
    &[24, 8],
    &[12, 4, 2],
    &[16, 5, 3],
    &[24, 6, 4],
    &[32, 8, 6],
    &[24, 6, 3, 2],
    &[32, 6, 4, 3],
    &[64, 8, 6, 4],
];

/// What winning adds and losing takes away, for each smallest tile that the board holds.
const STAKE: f64 = 20.0;
/// For each smallest tile's worth on the board. Without it, destroying heavy tiles would look like tidying.
const MATERIAL: f64 = 5.0;
const POINT: f64 = 0.1;
/// The share of the stake that an action must gain, since what it uses up cannot be seen.
const ACTION_PRICE: f64 = 0.02;
/// How many calls of actions are looked into beyond their first result.
const ACTIONS_FOLLOWED: usize = 3;

/// A trained network, and the tables that it was trained on.
#[derive(Clone, Copy)]
pub struct Learnt<'a> {
    pub tables: &'a Tables,
    pub network: &'a Network,
}

pub struct Lookahead<'a> {
    engine: &'a Engine<Tiles>,
    heuristic: &'a Heuristic,
    learnt: Option<Learnt<'a>>,
    time: ThinkingTime,
    step_nanos: u64,
    glance_nanos: u64,
    root: State,
    stake: f64,
    scratch: Vec<Cell>,
}

struct Choice {
    step: Step,
    worth: f64,
}

/// A search ran out of time, or a mod failed in a position that may never arise.
struct Stopped;

impl From<Failure> for Stopped {
    fn from(_: Failure) -> Self {
        Self
    }
}

impl<'a> Lookahead<'a> {
    pub fn new(
        engine: &'a Engine<Tiles>,
        heuristic: &'a Heuristic,
        learnt: Option<Learnt<'a>>,
        state: &State,
        time: ThinkingTime,
    ) -> Self {
        let cells = state.board.cells();
        let mut root = state.clone();
        steps::reseed(&mut root, state.moves);
        Self {
            engine,
            heuristic,
            learnt,
            time,
            step_nanos: Price::step_nanos(engine, cells.len()),
            glance_nanos: Price::GLANCE.nanos(cells.len()),
            root,
            stake: STAKE * (material(heuristic, state) + cells.len() as f64),
            scratch: cells.to_vec(),
        }
    }

    pub fn best_step(mut self) -> Result<Option<Step>, Failure> {
        let mut choices = self.first_look()?;
        if choices.len() > 1 {
            self.look_deeper(&mut choices);
        }
        let best = choices
            .into_iter()
            .max_by(|a, b| a.worth.total_cmp(&b.worth));
        Ok(best.map(|choice| choice.step))
    }

    /// Every possible move and the most promising actions, each with the worth of one result.
    fn first_look(&mut self) -> Result<Vec<Choice>, Failure> {
        let mut choices = Vec::new();
        for step in MOVES {
            if choices.is_empty() || !self.time.is_late() {
                choices.extend(self.try_at_root(step)?);
            }
        }
        let mut actions = Vec::new();
        for step in steps::action_calls(self.engine, &self.root, &mut Random::new(self.root.moves))?
        {
            // Half of the time is kept for looking deeper.
            let is_enough = !self.time.affords(self.time.spent()) || self.time.is_late();
            if is_enough && choices.len() + actions.len() > 0 {
                break;
            }
            actions.extend(self.try_at_root(step)?);
        }
        actions.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        choices.extend(actions.into_iter().take(ACTIONS_FOLLOWED));
        Ok(choices)
    }

    fn try_at_root(&mut self, step: Step) -> Result<Option<Choice>, Failure> {
        self.time.spend(self.step_nanos);
        let Some(next) = self.engine.after(&self.root, &step)? else {
            return Ok(None);
        };
        let worth = self.worth(&next)? - self.price(&step);
        Ok(Some(Choice { step, worth }))
    }

    /// Leaves in `choices` the worths from the largest plan that there was time for.
    fn look_deeper(&mut self, choices: &mut [Choice]) {
        let mut last_size = 1;
        let mut last_cost = (self.step_nanos + self.glance_nanos) * choices.len() as u64;
        let mut plans = &PLANS[..];
        loop {
            let fits = |plan: &&&[u64]| {
                self.time
                    .affords(last_cost.saturating_mul(size(plan)) / last_size)
            };
            let mut affordable = plans.iter().take_while(fits).count();
            if last_size == 1 {
                // The cheapest plan is a safety net, and tells what the largest affordable one will cost.
                affordable = affordable.min(1);
            }
            let Some(plan) = plans[..affordable].last() else {
                return;
            };
            let spent = self.time.spent();
            let Ok(worths) = self.compare(choices, plan) else {
                return;
            };
            for (choice, worth) in choices.iter_mut().zip(worths) {
                choice.worth = worth;
            }
            last_size = size(plan);
            last_cost = self.time.spent() - spent;
            plans = &plans[affordable..];
        }
    }

    fn price(&self, step: &Step) -> f64 {
        match step {
            Step::Named(_) => ACTION_PRICE * self.stake,
            Step::Move(_) | Step::Tick | Step::Answer(_) => 0.0,
        }
    }

    /// A choice that is refused in these futures is worth less than any other.
    fn compare(&mut self, choices: &[Choice], plan: &[u64]) -> Result<Vec<f64>, Stopped> {
        let mut root = self.root.clone();
        let seed = root.moves;
        let worth = |Choice { step, .. }: &Choice| {
            let worth = self.expected(&mut root, step, plan, seed)?;
            Ok(worth.map_or(f64::NEG_INFINITY, |worth| worth - self.price(step)))
        };
        choices.iter().map(worth).collect()
    }

    /// The mean worth of taking `step` and then the best moves. `None` if it is refused.
    fn expected(
        &mut self,
        state: &mut State,
        step: &Step,
        plan: &[u64],
        seed: u64,
    ) -> Result<Option<f64>, Stopped> {
        let Some((&samples, deeper)) = plan.split_first() else {
            return Ok(None);
        };
        let mut seeds = Random::new(seed);
        let mut total = 0.0;
        for sample in 0..samples {
            if !self.time.affords(0) || self.time.is_late() {
                return Err(Stopped);
            }
            let seed = seeds.next_u64();
            steps::reseed(state, seed);
            let Some(mut next) = self.engine.after(state, step)? else {
                self.time.spend(self.step_nanos / 4);
                return Ok((sample > 0).then(|| total / sample as f64));
            };
            self.time.spend(self.step_nanos);
            total += self.outlook(&mut next, deeper, !seed)?;
        }
        Ok(Some(total / samples as f64))
    }

    fn outlook(&mut self, state: &mut State, plan: &[u64], seed: u64) -> Result<f64, Stopped> {
        if plan.is_empty() || state.standing.over {
            return Ok(self.worth(state)?);
        }
        let mut best: Option<f64> = None;
        for step in &MOVES {
            if let Some(worth) = self.expected(state, step, plan, seed)? {
                best = Some(best.map_or(worth, |best| best.max(worth)));
            }
        }
        match best {
            Some(best) => Ok(best),
            None => Ok(self.worth(state)?),
        }
    }

    fn worth(&mut self, state: &State) -> Result<f64, Failure> {
        self.time.spend(self.glance_nanos);
        let points = self
            .heuristic
            .in_units(state.score.saturating_sub(self.root.score));
        let position = match self.points_to_come(state) {
            Some(to_come) => points + self.heuristic.in_units(to_come as i64),
            None => {
                self.glance(state)? + MATERIAL * material(self.heuristic, state) + POINT * points
            }
        };
        if state.standing.won && !self.root.standing.won {
            Ok(position + self.stake)
        } else if state.standing.over {
            Ok(position - self.stake)
        } else {
            Ok(position)
        }
    }

    /// `None` when no network can judge this board.
    fn points_to_come(&self, state: &State) -> Option<f32> {
        let Learnt { tables, network } = self.learnt?;
        let best = network.best_move(tables, tables.pack(&state.board)?);
        Some(best.map_or(0.0, |best| best.worth))
    }

    /// The heuristic after the best slide. That sees one move further without the cost of any hook.
    fn glance(&mut self, state: &State) -> Result<f64, Failure> {
        let cells = state.board.cells();
        if state.standing.over {
            return Ok(self.heuristic.board(self.engine, cells)?.into());
        }
        let mut best: Option<f32> = None;
        for direction in Direction::ALL {
            self.scratch.copy_from_slice(cells);
            if self
                .engine
                .slider()
                .slide(&mut self.scratch, direction)?
                .has_moved
            {
                let worth = self.heuristic.board(self.engine, &self.scratch)?;
                best = Some(best.map_or(worth, |best| best.max(worth)));
            }
        }
        match best {
            Some(best) => Ok(best.into()),
            // Only an action can help.
            None => Ok(f64::from(self.heuristic.board(self.engine, cells)?) - self.stake / 2.0),
        }
    }
}

fn material(heuristic: &Heuristic, state: &State) -> f64 {
    let plain = state.board.cells().iter().filter(|cell| cell.is_plain());
    heuristic.in_units(plain.fold(0, |sum: i64, tile| {
        sum.saturating_add(tile.value.saturating_abs())
    }))
}

/// How many steps a plan takes for each choice, when every move is possible.
fn size(plan: &[u64]) -> u64 {
    plan.iter()
        .rev()
        .fold(0, |deeper, samples| samples * (1 + 4 * deeper))
}
