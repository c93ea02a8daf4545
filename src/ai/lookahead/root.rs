//! Which steps are weighed, and how the time is shared out among them.

use super::choice::{Choice, keep_best};
use super::plans::{self, Plan};
use super::tree::{FAVOURITES, Stopped, Tree};
use crate::ai::appraisal::Appraiser;
use crate::ai::chance::imagined;
use crate::ai::knowledge::Knowledge;
use crate::ai::position::Position;
use crate::ai::thinking_time::ThinkingTime;
use crate::board::Step;
use crate::engine::{Engine, Failure, Game, Hook, Role};
use crate::games::tiles::{State, Tiles};
use crate::random::{Random, mix};

/// How many steps are looked into beyond their first result.
const MOVES_FOLLOWED: usize = 6;
const AIDS_FOLLOWED: usize = 3;
const PREVIEWS_FOLLOWED: usize = 3;

/// When to stop trying steps.
#[derive(Clone, Copy)]
enum Patience {
    /// Only the clock keeps a move from being tried, so that the AI sees all that greedy play does.
    Endless,
    /// When one part in so many of the time has gone.
    OnePartIn(u64),
}

pub struct Lookahead<'a> {
    tree: Tree<'a>,
    /// The position as it is imagined. Where mods hide something, further guesses follow.
    guesses: Vec<State>,
    plans: &'static [Plan],
    /// How many moves a position is expected to have.
    breadth: u64,
    has_choice: bool,
}

impl<'a> Lookahead<'a> {
    /// `root` has been through [`imagined`].
    pub fn new(
        engine: &'a Engine<Tiles>,
        knowledge: &'a Knowledge,
        root: State,
        time: ThinkingTime,
    ) -> Result<Self, Failure> {
        let survey = &knowledge.survey;
        let tree = Tree {
            engine,
            appraiser: Appraiser::new(engine, knowledge, &root)?,
            twins: &survey.twins,
            time,
            prices: knowledge.prices(engine, &root),
            is_narrow: false,
        };
        Ok(Self {
            tree,
            plans: if survey.is_predictable {
                plans::DEEP
            } else {
                plans::BROAD
            },
            breadth: engine.game().headings(&root).len() as u64,
            guesses: vec![root],
            has_choice: false,
        })
    }

    pub fn best_step(mut self) -> Result<Option<Step>, Failure> {
        let root = self.guesses[0].clone();
        let mut choices = self.first_look(&root)?;
        if self.is_own_game() {
            // In a deeper search an aid takes a move's place, so a free one could put off any trouble for ever.
            let best = choices.iter().max_by(|a, b| a.worth.total_cmp(&b.worth));
            if let Some(aid) = best.filter(|best| best.role == Role::Aid) {
                return Ok(Some(aid.step.clone()));
            }
            choices.retain(|choice| choice.role == Role::Move);
            // Of equals the last is taken. A fixed order would walk to and fro, and put off what it can have now.
            Random::new(root.moves ^ root.score as u64).shuffle(&mut choices);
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

    /// Or as good as one.
    fn is_own_game(&self) -> bool {
        let engine = self.tree.engine;
        !engine.game().setup().is_2048() || engine.first_rules().headings().is_empty()
    }

    /// The most promising steps of each sort, each with the worth of one result.
    fn first_look(&mut self, root: &State) -> Result<Vec<Choice>, Failure> {
        let engine = self.tree.engine;
        let mut random = Random::new(root.moves);
        let mut choices = self.try_plain_steps(root)?;

        let mut steps = engine.action_steps(root, Role::Move, &mut random)?;
        let spare = self.tree.twins.set_aside(&mut steps);
        if !steps.is_empty() {
            self.tree.time.spend(self.tree.prices.picking);
            self.plans = plans::WIDE;
            self.breadth += steps.len() as u64;
        }
        let mut moves = self.try_steps(root, steps, Role::Move, Patience::Endless)?;
        // Twins may part ways in a position such as was never surveyed.
        moves.extend(self.try_steps(root, spare, Role::Move, Patience::OnePartIn(4))?);
        keep_best(&mut moves, MOVES_FOLLOWED);
        choices.extend(moves);

        let steps = engine.action_steps(root, Role::Aid, &mut random)?;
        let mut aids = self.try_steps(root, steps, Role::Aid, Patience::OnePartIn(2))?;
        keep_best(&mut aids, AIDS_FOLLOWED);
        choices.extend(aids);
        Ok(choices)
    }

    fn try_plain_steps(&mut self, root: &State) -> Result<Vec<Choice>, Failure> {
        let steps = self.tree.engine.plain_steps(root);
        let mut choices = self.try_steps(root, steps, Role::Move, Patience::Endless)?;
        let previews = self.tree.appraiser.previews(root)?;
        if previews.is_empty() {
            return Ok(choices);
        }
        for choice in &mut choices {
            let preview = previews
                .iter()
                .find(|it| Step::toward(it.heading) == choice.step);
            choice.prior = preview.map(|it| it.worth.into());
            choice.revalue(choice.worth, 1);
        }
        keep_best(&mut choices, PREVIEWS_FOLLOWED);
        self.tree.is_narrow = true;
        self.breadth = FAVOURITES as u64;
        Ok(choices)
    }

    /// However late it is, it goes on until some step is possible.
    fn try_steps(
        &mut self,
        root: &State,
        steps: Vec<Step>,
        role: Role,
        patience: Patience,
    ) -> Result<Vec<Choice>, Failure> {
        let mut choices = Vec::new();
        for step in steps {
            let time = self.tree.time;
            let has_time = match patience {
                Patience::Endless => true,
                Patience::OnePartIn(parts) => time.affords((parts - 1) * time.spent()),
            };
            if self.has_choice && (!has_time || time.is_late()) {
                break;
            }
            choices.extend(self.try_step(root, step, role)?);
            self.has_choice |= !choices.is_empty();
        }
        Ok(choices)
    }

    fn try_step(
        &mut self,
        root: &State,
        step: Step,
        role: Role,
    ) -> Result<Option<Choice>, Failure> {
        let Some(next) = self.tree.after(root, &step)? else {
            return Ok(None);
        };
        let price = match role {
            Role::Move => 0.0,
            Role::Aid => self.tree.appraiser.aid_price(&next)?,
        };
        let worth = match role {
            Role::Aid if self.is_own_game() => self.tree.worth_after_best_move(&next)?,
            Role::Aid | Role::Move => self.tree.worth(&next)?,
        };
        Ok(Some(Choice {
            step,
            role,
            worth: worth - price,
            price,
            prior: None,
            outcome: next.outcome(),
        }))
    }

    /// Leaves in `choices` the worths from the largest plan that there was time for.
    fn look_deeper(&mut self, choices: &mut Vec<Choice>) {
        let mut last_size = 1;
        let mut cost_of_each = self.tree.prices.step + self.tree.prices.glance;
        let mut plans = self.plans;
        // A cheap plan comes first. It is a safety net, and tells what the largest affordable one will cost.
        let mut furthest = if self.tree.is_narrow { 2 } else { 1 };
        loop {
            let cost = cost_of_each * choices.len() as u64;
            let fits = |plan: &&Plan| {
                let size = plans::size(plan, self.breadth);
                self.tree
                    .time
                    .affords(cost.saturating_mul(size) / last_size)
            };
            let affordable = plans.iter().take(furthest).take_while(fits).count();
            let Some(plan) = plans[..affordable].last() else {
                return;
            };
            let spent = self.tree.time.spent();
            let Ok(worths) = self.compare(choices, plan) else {
                return;
            };
            for (choice, worth) in choices.iter_mut().zip(worths) {
                choice.revalue(worth, plan[0] * plan.len() as u64);
            }
            last_size = plans::size(plan, self.breadth);
            cost_of_each = (self.tree.time.spent() - spent) / choices.len() as u64;
            if self.tree.is_narrow {
                keep_best(choices, FAVOURITES);
            }
            plans = &plans[affordable..];
            furthest = plans.len();
        }
    }

    /// A choice that is refused in these futures is worth less than any other.
    fn compare(&mut self, choices: &[Choice], plan: Plan) -> Result<Vec<f64>, Stopped> {
        let Some((&samples, deeper)) = plan.split_first() else {
            return Err(Stopped);
        };
        // Where something is hidden, each sample is another guess at it.
        let (guesses, samples) = if self.tree.engine.defines(Hook::Imagine) {
            (samples, 1)
        } else {
            (1, samples)
        };
        let mut totals = vec![0.0; choices.len()];
        for number in 0..guesses {
            let mut root = self.guess(number as usize)?;
            let future = mix(root.moves, 0).wrapping_add(number);
            for (total, choice) in totals.iter_mut().zip(choices) {
                let worth = self
                    .tree
                    .expected(&mut root, &choice.step, samples, deeper, future)?;
                *total += worth.map_or(f64::NEG_INFINITY, |worth| worth - choice.price);
            }
        }
        Ok(totals
            .into_iter()
            .map(|total| total / guesses as f64)
            .collect())
    }

    fn guess(&mut self, number: usize) -> Result<State, Stopped> {
        if number == self.guesses.len() {
            let first = &self.guesses[0];
            self.tree.time.spend(self.tree.prices.step);
            let guess = imagined(self.tree.engine, first, mix(first.moves, number as u64))?;
            self.guesses.push(guess.ok_or(Stopped)?);
        }
        Ok(self.guesses[number].clone())
    }
}
