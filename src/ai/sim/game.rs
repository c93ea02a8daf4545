//! One simulated game, in the real engine.

use super::answers::Answers;
use crate::ai::chance::imagined;
use crate::ai::thinker::Advice;
use crate::board::Step;
use crate::engine::{Attempt, Engine, Failure, Role};
use crate::games::tiles::{State, Tiles};
use crate::random::Random;

pub struct SimulatedGame<'a> {
    engine: &'a Engine<Tiles>,
    pub state: State,
    /// Every step taken, and last the one being tried, which is the one to blame for a failure.
    pub steps: Vec<Step>,
    pub answers: Answers,
    /// The player's own stream.
    random: Random,
}

impl<'a> SimulatedGame<'a> {
    pub fn new(engine: &'a Engine<Tiles>, state: State, seed: u64) -> Self {
        Self {
            engine,
            state,
            steps: Vec::new(),
            answers: Answers::default(),
            random: Random::stream(seed, "the player"),
        }
    }

    /// False when the step is refused.
    #[inline]
    pub fn take(&mut self, step: &Step) -> Result<bool, Failure> {
        self.steps.push(step.clone());
        if let Step::Answer(number) = *step
            && let Some(question) = self.state.standing.question()
        {
            self.answers.note(question, number);
        }
        let is_made = self.engine.advance(&mut self.state, step)? == Attempt::Made;
        if !is_made {
            self.steps.pop();
        }
        Ok(is_made)
    }

    /// Takes the first of `steps` that is possible, if any is.
    #[inline]
    pub fn take_first(&mut self, steps: &[Step]) -> Result<bool, Failure> {
        for step in steps {
            if self.take(step)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Fills `moves` with the answers, or else each direction and one step of each action that is a move.
    #[inline]
    pub fn shuffle_moves(&mut self, moves: &mut Vec<Step>) -> Result<(), Failure> {
        let Self {
            engine,
            state,
            random,
            ..
        } = self;
        moves.clear();
        engine.add_plain_steps(state, moves);
        for action in engine.actions_in_role(state, Role::Move) {
            moves.extend(engine.random_action_step(state, action, random)?);
        }
        random.shuffle(moves);
        Ok(())
    }

    pub fn shuffled_actions(&mut self, role: Role) -> Result<Vec<Step>, Failure> {
        self.engine
            .action_steps(&self.state, role, &mut self.random)
    }

    /// The move with the most points, in an imagined future. `moves` need not have every step of an action.
    pub fn greediest(&mut self, moves: &[Step]) -> Result<Advice, Failure> {
        let picked = self.shuffled_actions(Role::Move)?;
        let Some(imagined) = imagined(self.engine, &self.state, self.random.next_u64())? else {
            return Ok(Advice::Withheld);
        };
        let mut best_step = None;
        let mut best_score = None;
        for step in moves.iter().chain(&picked) {
            let score = self.engine.after(&imagined, step)?.map(|next| next.score);
            if score > best_score {
                best_score = score;
                best_step = Some(step.clone());
            }
        }
        Ok(best_step.map_or(Advice::Stuck, Advice::Play))
    }

    /// A move or an action at which a mod fails in this game's own future.
    pub fn failing_step(&mut self, moves: &[Step]) -> Result<Option<Step>, Failure> {
        let mut actions = self.shuffled_actions(Role::Move)?;
        actions.extend(self.shuffled_actions(Role::Aid)?);
        let fails = |step: &&Step| self.engine.after(&self.state, step).is_err();
        Ok(moves.iter().chain(&actions).find(fails).cloned())
    }
}
