//! Unlimited undo and redo: the steps taken, and sparse checkpoints to replay them from.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::failure::Failure;
use super::game::Game;
use super::outcome::{Attempt, Outcome, Played, Refusal};
use super::pipeline::Engine;
use crate::board::Step;
use crate::board::notation::MAX_STEPS;

/// Steps between checkpoints near the cursor, which bounds the cost of one undo.
const NEAR_SPACING: usize = 16;
/// Steps between checkpoints elsewhere, which bounds the cost of a jump.
const FAR_SPACING: usize = 1024;
/// How far from the cursor a record keeps near checkpoints, so that undo is quick after resuming.
const STORED_REACH: usize = 128;

#[derive(Clone)]
pub struct History<S> {
    steps: Vec<Step>,
    cursor: usize,
    state: Arc<S>,
    /// States by the number of steps before them. Always has 0.
    checkpoints: BTreeMap<usize, Arc<S>>,
}

impl<S: Clone> History<S> {
    pub fn new(start: S) -> Self {
        Self::from_parts(Arc::new(start), Vec::new(), BTreeMap::new())
    }

    /// A history whose cursor is at its start.
    pub fn from_parts(
        start: Arc<S>,
        steps: Vec<Step>,
        mut checkpoints: BTreeMap<usize, Arc<S>>,
    ) -> Self {
        checkpoints.retain(|&at, _| at <= steps.len());
        checkpoints.insert(0, start.clone());
        Self {
            steps,
            cursor: 0,
            state: start,
            checkpoints,
        }
    }

    /// Puts the cursor where the state is already known, without replaying.
    pub fn resume_at(&mut self, cursor: usize, state: Arc<S>) {
        self.cursor = cursor.min(self.steps.len());
        self.state = state;
    }

    pub fn state(&self) -> &Arc<S> {
        &self.state
    }

    pub fn start(&self) -> &Arc<S> {
        &self.checkpoints[&0]
    }

    /// Every step, including those that were undone and can be redone.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn checkpoints_to_store(&self) -> BTreeMap<usize, Arc<S>> {
        let kept = self
            .checkpoints
            .range(1..)
            .filter(|(at, _)| is_kept(**at, self.cursor, STORED_REACH));
        kept.map(|(at, state)| (*at, state.clone())).collect()
    }

    /// The same steps, with `change` made to every state.
    pub fn with_states(&self, change: impl Fn(&S) -> S) -> Self {
        let checkpoints = self.checkpoints.iter();
        Self {
            steps: self.steps.clone(),
            cursor: self.cursor,
            state: Arc::new(change(&self.state)),
            checkpoints: checkpoints
                .map(|(&at, state)| (at, Arc::new(change(state))))
                .collect(),
        }
    }

    /// Whether every step is possible under `engine`, and they lead through the same states.
    pub fn is_reproduced_by<G: Game<State = S>>(&self, engine: &Engine<G>) -> bool
    where
        S: PartialEq,
    {
        let mut state = S::clone(self.start());
        for at in 1..=self.steps.len() {
            if self.replay(engine, &mut state, at - 1) != Ok(Attempt::Made) {
                return false;
            }
            let current = (at == self.cursor).then_some(&self.state);
            let known = current.or(self.checkpoints.get(&at));
            if known.is_some_and(|known| **known != state) {
                return false;
            }
        }
        true
    }

    /// Puts `steps` in place of all but the first `kept`, without playing them. The cursor stays if it can.
    pub fn replace_steps(&mut self, kept: usize, steps: Vec<Step>) {
        let kept = kept.min(self.steps.len());
        if self.cursor > kept {
            self.resume_at(0, self.start().clone());
        }
        self.checkpoints.split_off(&(kept + 1));
        self.steps.truncate(kept);
        self.steps.extend(steps);
    }

    /// Forgets what could be redone.
    pub fn drop_future(&mut self) {
        if self.cursor < self.steps.len() {
            self.replace_steps(self.cursor, Vec::new());
        }
    }

    pub fn play<G: Game<State = S>>(
        &mut self,
        engine: &Engine<G>,
        step: Step,
    ) -> Result<Played<G::Events>, Failure> {
        if self.cursor >= MAX_STEPS {
            return Ok(Played {
                events: Err(Refusal::TooLong),
                notices: Vec::new(),
            });
        }
        Ok(match engine.apply(&self.state, &step)? {
            Outcome::Refused { why, notices } => Played {
                events: Err(why),
                notices,
            },
            Outcome::Stepped {
                state,
                events,
                notices,
            } => {
                self.push(step, state);
                Played {
                    events: Ok(events),
                    notices,
                }
            }
        })
    }

    fn push(&mut self, step: Step, state: S) {
        self.drop_future();
        self.steps.push(step);
        self.cursor += 1;
        self.state = Arc::new(state);
        if self.cursor.is_multiple_of(NEAR_SPACING) {
            self.checkpoints.insert(self.cursor, self.state.clone());
            self.thin();
        }
    }

    /// Where undo leads: just before the last move or action.
    pub fn undo_target(&self) -> Option<usize> {
        self.steps[..self.cursor]
            .iter()
            .rposition(|step| *step != Step::Tick)
    }

    /// Where redo leads: past the next step and the ticks that follow it.
    pub fn redo_target(&self) -> Option<usize> {
        let later = self.steps.get(self.cursor + 1..)?;
        Some(self.cursor + 1 + later.iter().take_while(|step| **step == Step::Tick).count())
    }

    /// Moves the cursor. After a failure it is where it was.
    pub fn seek<G: Game<State = S>>(
        &mut self,
        engine: &Engine<G>,
        target: usize,
    ) -> Result<(), Failure> {
        let target = target.min(self.steps.len());
        let (mut at, mut state) = match self.checkpoints.range(..=target).next_back() {
            Some((&at, state)) if !(at..=target).contains(&self.cursor) => (at, state.clone()),
            _ => (self.cursor, self.state.clone()),
        };
        while at < target {
            let attempt = self.replay(engine, Arc::make_mut(&mut state), at)?;
            at += 1;
            if attempt != Attempt::Made {
                return Err(Failure::new(format!(
                    "step {at} of the record is impossible"
                )));
            }
            if at.is_multiple_of(NEAR_SPACING) && is_kept(at, target, FAR_SPACING) {
                self.checkpoints.insert(at, state.clone());
            }
        }
        self.cursor = target;
        self.state = state;
        self.thin();
        Ok(())
    }

    /// Plays the step with this index again.
    fn replay<G: Game<State = S>>(
        &self,
        engine: &Engine<G>,
        state: &mut S,
        index: usize,
    ) -> Result<Attempt, Failure> {
        let attempt = engine.advance(state, &self.steps[index])?;
        if index + 1 < self.steps.len() {
            engine.take_back_final_win(state);
        }
        Ok(attempt)
    }

    /// Drops the checkpoints that the cursor has left behind, once there are many.
    fn thin(&mut self) {
        let wanted = self.steps.len() / FAR_SPACING + 3 * FAR_SPACING / NEAR_SPACING;
        if self.checkpoints.len() > wanted {
            self.checkpoints
                .retain(|&at, _| is_kept(at, self.cursor, FAR_SPACING));
        }
    }
}

fn is_kept(at: usize, cursor: usize, reach: usize) -> bool {
    at.is_multiple_of(FAR_SPACING) || at.abs_diff(cursor) <= reach
}
