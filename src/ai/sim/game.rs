//! One simulated game, in the real engine.

use crate::ai::steps::{self, MOVES};
use crate::board::Step;
use crate::engine::{Attempt, Engine, Failure};
use crate::games::tiles::{State, Tiles};
use crate::random::Random;

pub struct SimulatedGame<'a> {
    engine: &'a Engine<Tiles>,
    pub state: State,
    /// Every step taken, and last the one being tried, which is the one to blame for a failure.
    pub steps: Vec<Step>,
    /// The player's own stream.
    random: Random,
}

impl<'a> SimulatedGame<'a> {
    pub fn new(engine: &'a Engine<Tiles>, state: State, seed: u64) -> Self {
        Self {
            engine,
            state,
            steps: Vec::new(),
            random: Random::stream(seed, "the player"),
        }
    }

    /// False when the step is refused.
    #[inline]
    pub fn take(&mut self, step: &Step) -> Result<bool, Failure> {
        self.steps.push(step.clone());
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

    #[inline]
    pub fn shuffled_moves(&mut self) -> [Step; 4] {
        let mut moves = MOVES;
        self.random.shuffle(&mut moves);
        moves
    }

    pub fn shuffled_actions(&mut self) -> Result<Vec<Step>, Failure> {
        steps::action_calls(self.engine, &self.state, &mut self.random)
    }

    /// The move with the most points, in an imagined future.
    pub fn greediest(&mut self, moves: &[Step]) -> Result<Option<Step>, Failure> {
        let mut imagined = self.state.clone();
        steps::reseed(&mut imagined, self.random.next_u64());
        let mut best_step = None;
        let mut best_score = None;
        for step in moves {
            let score = self.engine.after(&imagined, step)?.map(|next| next.score);
            if score > best_score {
                best_score = score;
                best_step = Some(step.clone());
            }
        }
        Ok(best_step)
    }

    /// A move or an action at which a mod fails in this game's own future.
    pub fn failing_step(&mut self, moves: &[Step]) -> Result<Option<Step>, Failure> {
        let actions = self.shuffled_actions()?;
        let fails = |step: &&Step| self.engine.after(&self.state, step).is_err();
        Ok(moves.iter().chain(&actions).find(fails).cloned())
    }
}
