//! Expectimax through the real engine. Mods may draw on chance anywhere, so chance is sampled: each step
//! is played under a few reseedings, the same few for every step that it is compared with.

use super::heuristic::Heuristic;
use super::learn::Network;
use super::steps::{self, MOVES};
use super::{Budget, Tables};
use crate::board::{Direction, Step};
use crate::engine::Failure;
use crate::games::tiles::{Board, Engine, State, board};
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

/// Nominal prices, as a fixed part and a part for each cell of the board.
type Nanos = (u64, u64);
const STEP: Nanos = (400, 50);
const GLANCE: Nanos = (600, 280);
/// Hooks that run on every move. Those that shape the board usually read all of it.
const HOOKS: [(&str, Nanos); 7] = [
    ("before_move", (4000, 0)),
    ("after_slide", (3000, 1200)),
    ("spawn", (3000, 1200)),
    ("after_move", (3000, 1200)),
    ("score", (5000, 0)),
    ("win", (2000, 0)),
    ("lose", (2000, 0)),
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

pub struct Search<'a> {
    engine: &'a Engine,
    heuristic: &'a Heuristic,
    learnt: Option<(&'a Tables, &'a Network)>,
    budget: Budget,
    step_nanos: u64,
    glance_nanos: u64,
    root: State,
    stake: f64,
    scratch: Board,
}

/// A search ran out of budget, or a mod failed in a position that may never arise.
struct Stopped;

impl From<Failure> for Stopped {
    fn from(_: Failure) -> Self {
        Self
    }
}

impl<'a> Search<'a> {
    pub fn new(
        engine: &'a Engine,
        heuristic: &'a Heuristic,
        learnt: Option<(&'a Tables, &'a Network)>,
        state: &State,
        budget: Budget,
    ) -> Self {
        let price = |(fixed, per_cell): Nanos| fixed + per_cell * state.board.cells().len() as u64;
        let hooks = HOOKS
            .iter()
            .filter(|(hook, _)| engine.hooks().defines(hook));
        let step_nanos = price(STEP) + hooks.map(|&(_, nanos)| price(nanos)).sum::<u64>();
        let (glance_nanos, scratch) = (price(GLANCE), state.board.clone());
        let mut root = state.clone();
        steps::reseed(&mut root, state.moves);
        let stake = STAKE * (material(heuristic, state) + state.board.cells().len() as f64);
        Self {
            engine,
            heuristic,
            learnt,
            budget,
            step_nanos,
            glance_nanos,
            root,
            stake,
            scratch,
        }
    }

    pub fn best_step(mut self) -> Result<Option<Step>, Failure> {
        let mut choices = self.first_look()?;
        let (mut last_size, mut last_cost) = (
            1,
            (self.step_nanos + self.glance_nanos) * choices.len() as u64,
        );
        let mut rest = &PLANS[..];
        while choices.len() > 1 {
            // The cheapest plan is a safety net, and tells what the largest affordable one will cost.
            let fits = |plan: &&[u64]| {
                self.budget
                    .affords(last_cost.saturating_mul(size(plan)) / last_size)
            };
            let affordable = rest.iter().take_while(|plan| fits(plan)).count();
            let next = if last_size == 1 {
                affordable.min(1)
            } else {
                affordable
            };
            let Some(plan) = rest[..next].last() else {
                break;
            };
            let spent = self.budget.spent();
            let Ok(worths) = self.compare(&choices, plan) else {
                break;
            };
            choices
                .iter_mut()
                .zip(worths)
                .for_each(|(choice, worth)| choice.1 = worth);
            (last_size, last_cost, rest) = (size(plan), self.budget.spent() - spent, &rest[next..]);
        }
        Ok(choices
            .into_iter()
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(step, _)| step))
    }

    /// Every possible move and the most promising actions, each with the worth of one result.
    fn first_look(&mut self) -> Result<Vec<(Step, f64)>, Failure> {
        let mut choices = Vec::new();
        for step in MOVES {
            if choices.is_empty() || !self.budget.is_late() {
                choices.extend(self.try_at_root(step)?);
            }
        }
        let mut actions = Vec::new();
        for step in steps::action_calls(self.engine, &self.root, &mut Random::new(self.root.moves))?
        {
            // Half of the budget is kept for looking deeper.
            let enough = !self.budget.affords(self.budget.spent()) || self.budget.is_late();
            if enough && choices.len() + actions.len() > 0 {
                break;
            }
            actions.extend(self.try_at_root(step)?);
        }
        actions.sort_by(|a, b| b.1.total_cmp(&a.1));
        choices.extend(actions.into_iter().take(ACTIONS_FOLLOWED));
        Ok(choices)
    }

    fn try_at_root(&mut self, step: Step) -> Result<Option<(Step, f64)>, Failure> {
        self.budget.spend(self.step_nanos);
        let Some(next) = steps::after(self.engine, &self.root, &step)? else {
            return Ok(None);
        };
        let worth = self.worth(&next)? - self.price(&step);
        Ok(Some((step, worth)))
    }

    fn price(&self, step: &Step) -> f64 {
        if matches!(step, Step::Action(_)) {
            ACTION_PRICE * self.stake
        } else {
            0.0
        }
    }

    fn compare(&mut self, choices: &[(Step, f64)], plan: &[u64]) -> Result<Vec<f64>, Stopped> {
        let mut root = self.root.clone();
        let seed = root.moves;
        let worth = |(step, _): &(Step, f64)| {
            let worth = self.expected(&mut root, step, plan, seed)?;
            Ok(worth.map_or(f64::MIN, |worth| worth - self.price(step)))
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
            if !self.budget.affords(0) || self.budget.is_late() {
                return Err(Stopped);
            }
            let seed = seeds.next_u64();
            steps::reseed(state, seed);
            let Some(mut next) = steps::after(self.engine, state, step)? else {
                self.budget.spend(self.step_nanos / 4);
                return Ok((sample > 0).then(|| total / sample as f64));
            };
            self.budget.spend(self.step_nanos);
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
        best.map_or_else(|| Ok(self.worth(state)?), Ok)
    }

    fn worth(&mut self, state: &State) -> Result<f64, Failure> {
        self.budget.spend(self.glance_nanos);
        let points = self
            .heuristic
            .in_units(state.score.saturating_sub(self.root.score));
        let to_come = self.learnt.and_then(|(tables, network)| {
            Some(
                network
                    .best_move(tables, tables.pack(&state.board)?)
                    .map_or(0.0, |best| best.worth),
            )
        });
        let position = match to_come {
            Some(to_come) => points + self.heuristic.in_units(to_come as i64),
            None => {
                self.glance(state)? + MATERIAL * material(self.heuristic, state) + POINT * points
            }
        };
        Ok(
            match (
                state.standing.won && !self.root.standing.won,
                state.standing.over,
            ) {
                (true, _) => position + self.stake,
                (false, true) => position - self.stake,
                (false, false) => position,
            },
        )
    }

    /// The heuristic after the best slide. That sees one move further without the cost of any hook.
    fn glance(&mut self, state: &State) -> Result<f64, Failure> {
        let mut best: Option<f32> = None;
        for direction in Direction::ALL.into_iter().filter(|_| !state.standing.over) {
            self.scratch
                .cells_mut()
                .clone_from_slice(state.board.cells());
            if !self
                .engine
                .slider()
                .slide(&mut self.scratch, direction)?
                .slides
                .is_empty()
            {
                let worth = self.heuristic.board(self.engine, &self.scratch)?;
                best = Some(best.map_or(worth, |best| best.max(worth)));
            }
        }
        if let Some(best) = best {
            return Ok(best.into());
        }
        let needs_an_action = if state.standing.over {
            0.0
        } else {
            self.stake / 2.0
        };
        Ok(f64::from(self.heuristic.board(self.engine, &state.board)?) - needs_an_action)
    }
}

fn material(heuristic: &Heuristic, state: &State) -> f64 {
    let plain = board::tiles(&state.board).filter(|(_, tile)| tile.kind.is_none());
    heuristic.in_units(plain.fold(0, |sum: i64, (_, tile)| {
        sum.saturating_add(tile.value.saturating_abs())
    }))
}

/// How many steps a plan takes for each choice, when every move is possible.
fn size(plan: &[u64]) -> u64 {
    plan.iter()
        .rev()
        .fold(0, |deeper, samples| samples * (1 + 4 * deeper))
}
