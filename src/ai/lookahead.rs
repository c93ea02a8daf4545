//! Expectimax through the real engine. Mods may draw on chance anywhere, so chance is sampled: each step
//! is played under a few reseedings, the same few for every step that it is compared with.

use super::appraisal::{Appraiser, Learnt};
use super::chance::reseed;
use super::heuristic::Heuristic;
use super::hooks::Price;
use super::thinking_time::ThinkingTime;
use crate::board::Step;
use crate::engine::{Engine, Failure, Game, Role};
use crate::games::tiles::{State, Tiles};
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

/// Where cells are picked for a move there are so many moves that depth is worth more than samples.
const WIDE_PLANS: [&[u64]; 9] = [
    &[2],
    &[4],
    &[1, 1],
    &[2, 1],
    &[4, 1],
    &[8, 1],
    &[2, 1, 1],
    &[6, 1, 1],
    &[6, 1, 1, 1],
];

/// How many steps of actions are looked into beyond their first result.
const MOVES_FOLLOWED: usize = 6;
const AIDS_FOLLOWED: usize = 3;

pub struct Lookahead<'a> {
    engine: &'a Engine<Tiles>,
    appraiser: Appraiser<'a>,
    time: ThinkingTime,
    step_nanos: u64,
    glance_nanos: u64,
    root: State,
    plans: &'static [&'static [u64]],
    /// How many moves a position is expected to have.
    breadth: u64,
}

struct Choice {
    step: Step,
    role: Role,
    /// Less the price.
    worth: f64,
    price: f64,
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
    ) -> Result<Self, Failure> {
        let cells = state.board.cells().len();
        let mut root = state.clone();
        reseed(&mut root, state.moves);
        Ok(Self {
            engine,
            appraiser: Appraiser::new(engine, heuristic, learnt, &root)?,
            time,
            step_nanos: Price::step_nanos(engine, cells),
            glance_nanos: Price::GLANCE.nanos(cells),
            plans: &PLANS,
            breadth: engine.game().headings(state).len() as u64,
            root,
        })
    }

    pub fn best_step(mut self) -> Result<Option<Step>, Failure> {
        let mut choices = self.first_look()?;
        if self.is_own_game() {
            // In a deeper search an aid takes a move's place, so a free one could put off any trouble for ever.
            let best = choices.iter().max_by(|a, b| a.worth.total_cmp(&b.worth));
            if let Some(aid) = best.filter(|best| best.role == Role::Aid) {
                return Ok(Some(aid.step.clone()));
            }
            choices.retain(|choice| choice.role == Role::Move);
            // Of equals the last is taken. A fixed order would walk to and fro, and put off what it can have now.
            Random::new(self.root.moves ^ self.root.score as u64).shuffle(&mut choices);
            choices.sort_by(|a, b| a.worth.total_cmp(&b.worth));
        }
        if choices.len() > 1 {
            self.look_deeper(&mut choices);
        }
        let best = choices
            .into_iter()
            .max_by(|a, b| a.worth.total_cmp(&b.worth));
        Ok(best.map(|choice| choice.step))
    }

    fn is_own_game(&self) -> bool {
        !self.engine.game().setup().is_2048()
    }

    /// Every slide or answer, and the most promising steps of actions, each with the worth of one result.
    fn first_look(&mut self) -> Result<Vec<Choice>, Failure> {
        let mut random = Random::new(self.root.moves);
        let mut choices = self.try_moves(self.engine.plain_steps(&self.root))?;

        let steps = self
            .engine
            .action_steps(&self.root, Role::Move, &mut random)?;
        if !steps.is_empty() {
            self.plans = &WIDE_PLANS;
            self.breadth += steps.len() as u64;
        }
        choices.extend(best_few(self.try_moves(steps)?, MOVES_FOLLOWED));

        let mut aids = Vec::new();
        for step in self
            .engine
            .action_steps(&self.root, Role::Aid, &mut random)?
        {
            // Half of the time is kept for looking deeper.
            let is_enough = !self.time.affords(self.time.spent()) || self.time.is_late();
            if is_enough && choices.len() + aids.len() > 0 {
                break;
            }
            aids.extend(self.try_at_root(step, Role::Aid)?);
        }
        choices.extend(best_few(aids, AIDS_FOLLOWED));
        Ok(choices)
    }

    /// Only the clock keeps a move from being tried, so that the AI sees all that greedy play does.
    fn try_moves(&mut self, steps: Vec<Step>) -> Result<Vec<Choice>, Failure> {
        let mut choices = Vec::new();
        for step in steps {
            if choices.is_empty() || !self.time.is_late() {
                choices.extend(self.try_at_root(step, Role::Move)?);
            }
        }
        Ok(choices)
    }

    fn try_at_root(&mut self, step: Step, role: Role) -> Result<Option<Choice>, Failure> {
        self.time.spend(self.step_nanos);
        let Some(next) = self.engine.after(&self.root, &step)? else {
            return Ok(None);
        };
        let price = match role {
            Role::Move => 0.0,
            Role::Aid => self.appraiser.aid_price(&next)?,
        };
        let worth = match role {
            Role::Aid if self.is_own_game() => self.worth_after_best_move(&next)?,
            Role::Aid | Role::Move => self.worth(&next)?,
        };
        Ok(Some(Choice {
            step,
            role,
            worth: worth - price,
            price,
        }))
    }

    /// The position's own worth, if it has no move.
    fn worth_after_best_move(&mut self, state: &State) -> Result<f64, Failure> {
        let mut best: Option<f64> = None;
        for step in self.moves_in(state, state.moves)? {
            self.time.spend(self.step_nanos);
            if let Some(next) = self.engine.after(state, &step)? {
                let worth = self.worth(&next)?;
                best = Some(best.map_or(worth, |best| best.max(worth)));
            }
        }
        best.map_or_else(|| self.worth(state), Ok)
    }

    /// Leaves in `choices` the worths from the largest plan that there was time for.
    fn look_deeper(&mut self, choices: &mut [Choice]) {
        let mut last_size = 1;
        let mut last_cost = (self.step_nanos + self.glance_nanos) * choices.len() as u64;
        let mut plans = self.plans;
        loop {
            let fits = |plan: &&&[u64]| {
                self.time
                    .affords(last_cost.saturating_mul(self.size(plan)) / last_size)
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
            last_size = self.size(plan);
            last_cost = self.time.spent() - spent;
            plans = &plans[affordable..];
        }
    }

    /// How many steps a plan takes for each choice, when every move is possible.
    fn size(&self, plan: &[u64]) -> u64 {
        let levels = plan.iter().rev();
        levels.fold(0, |deeper, samples| samples * (1 + self.breadth * deeper))
    }

    /// A choice that is refused in these futures is worth less than any other.
    fn compare(&mut self, choices: &[Choice], plan: &[u64]) -> Result<Vec<f64>, Stopped> {
        let mut root = self.root.clone();
        let seed = root.moves;
        let worth = |Choice { step, price, .. }: &Choice| {
            let worth = self.expected(&mut root, step, plan, seed)?;
            Ok(worth.map_or(f64::NEG_INFINITY, |worth| worth - price))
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
            reseed(state, seed);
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
        for step in &self.moves_in(state, seed)? {
            if let Some(worth) = self.expected(state, step, plan, seed)? {
                best = Some(best.map_or(worth, |best| best.max(worth)));
            }
        }
        match best {
            Some(best) => Ok(best),
            None => Ok(self.worth(state)?),
        }
    }

    fn moves_in(&mut self, state: &State, seed: u64) -> Result<Vec<Step>, Failure> {
        let mut moves = self.engine.plain_steps(state);
        let picked = self
            .engine
            .action_steps(state, Role::Move, &mut Random::new(seed))?;
        if !picked.is_empty() {
            let cells = state.board.cells().len();
            self.time.spend(Price::PICKING.nanos(cells));
        }
        moves.extend(picked);
        Ok(moves)
    }

    fn worth(&mut self, state: &State) -> Result<f64, Failure> {
        self.time.spend(self.glance_nanos);
        self.appraiser.worth(state)
    }
}

fn best_few(mut choices: Vec<Choice>, most: usize) -> Vec<Choice> {
    choices.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    choices.truncate(most);
    choices
}
