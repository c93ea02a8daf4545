//! The order in which a step's parts and hooks run, for every game.

use super::Engine;
use crate::board::{Heading, NamedStep, Step};
use crate::engine::failure::Failure;
use crate::engine::game::{Game, TurnOf};
use crate::engine::hook::Hook;
use crate::engine::mods::{Mods, Verdict};
use crate::engine::outcome::{Attempt, Refusal};
use crate::engine::state::GameState;

impl<G: Game> Engine<G> {
    /// The direction that a step slides in. `None` for an action, even if it counts as a move.
    pub fn heading_of(&self, step: &Step) -> Option<Heading> {
        match step {
            Step::Move(direction) => Some((*direction).into()),
            Step::Named(named) if self.action_named(&named.name).is_none() => {
                self.heading_named(named)
            }
            Step::Named(_) | Step::Tick | Step::Answer(_) => None,
        }
    }

    fn heading_named(&self, named: &NamedStep) -> Option<Heading> {
        let is_meant = |heading: &Heading| {
            heading.straight().is_none() && heading.name() == named.name && named.cells.is_empty()
        };
        self.game.known_headings().iter().copied().find(is_meant)
    }

    pub(super) fn play(&self, turn: &mut TurnOf<G>, step: &Step) -> Result<Attempt, Failure> {
        let standing = turn.state.standing();
        if standing.over {
            return Ok(Attempt::Refused(Refusal::Over));
        }
        let attempt = match step {
            Step::Answer(number) => self.answer(turn, *number)?,
            _ if standing.question().is_some() => Attempt::Refused(Refusal::QuestionIsOpen),
            Step::Move(direction) => self.slide(turn, (*direction).into())?,
            Step::Tick => self.tick(turn)?,
            Step::Named(named) => self.play_named(turn, named)?,
        };
        if attempt == Attempt::Made {
            if self.mods.defines(Hook::AfterStep) {
                self.game.settle(turn, &self.mods)?;
                self.mods.run(turn, Hook::AfterStep)?;
            }
            self.finish(turn)?;
        }
        Ok(attempt)
    }

    #[inline(never)]
    fn play_named(&self, turn: &mut TurnOf<G>, named: &NamedStep) -> Result<Attempt, Failure> {
        if let Some(action) = self.action_named(&named.name) {
            return self.act(turn, action, &named.cells);
        }
        match self.heading_named(named) {
            Some(heading) => self.slide(turn, heading),
            None => Ok(Attempt::Refused(Refusal::ActionUnavailable)),
        }
    }

    #[inline(always)]
    fn slide(&self, turn: &mut TurnOf<G>, heading: Heading) -> Result<Attempt, Failure> {
        if !self.game.has_heading(turn, heading) {
            return Ok(Attempt::Refused(Refusal::NoSuchDirection));
        }
        if !self.mods.allow_move(turn, heading.name())? {
            return Ok(Attempt::Refused(Refusal::Vetoed));
        }
        turn.direction = Some(heading.name());
        self.game.make_move(turn, &self.mods, heading)
    }

    fn tick(&self, turn: &mut TurnOf<G>) -> Result<Attempt, Failure> {
        if self.rules.tick_ms == 0 {
            return Ok(Attempt::Refused(Refusal::NoClock));
        }
        self.mods.run(turn, Hook::Tick)?;
        Ok(Attempt::Made)
    }

    #[inline(never)]
    fn answer(&self, turn: &mut TurnOf<G>, number: usize) -> Result<Attempt, Failure> {
        let standing = turn.state.standing_mut();
        let options = standing.question().map_or(0, |open| open.options.len());
        if !(1..=options).contains(&number) {
            return Ok(Attempt::Refused(Refusal::NoSuchOption));
        }
        let question = standing.questions.remove(0);
        self.mods.all.answer(turn, &question, number)?;
        Ok(Attempt::Made)
    }

    /// What follows every step, the opening and a line from the console.
    #[inline]
    pub(super) fn finish(&self, turn: &mut TurnOf<G>) -> Result<(), Failure> {
        self.game.settle(turn, &self.mods)?;
        self.judge(turn)?;
        self.mods.all.commit(turn)?;
        let standing = turn.state.standing_mut();
        if standing.over {
            standing.questions.clear();
        } else if standing.question().is_none() && !self.can_go_on(turn)? {
            turn.state.standing_mut().over = true;
        }
        Ok(())
    }

    #[inline]
    fn judge(&self, turn: &mut TurnOf<G>) -> Result<(), Failure> {
        let was_won = turn.state.standing().won;
        let mut win_message = None;
        if !was_won {
            let holds = self.game.is_goal_met(turn);
            let win = match self.mods.having(Hook::Win) {
                Some(mods) => mods.win(turn, holds)?,
                None => Verdict {
                    holds,
                    message: None,
                },
            };
            // `lose` sees what `win` has just decided.
            turn.state.standing_mut().won = win.holds;
            win_message = win.message;
        }
        let loss = match self.mods.having(Hook::Lose) {
            Some(mods) => mods.lose(turn)?,
            None => Verdict::default(),
        };
        let standing = turn.state.standing_mut();
        // Only the console judges a game that is over, and it leaves a win in the last step as it was.
        let is_later_step = !standing.over || standing.lost_after_winning;
        if !was_won {
            standing.message = win_message.or(loss.message);
        } else if is_later_step && (loss.message.is_some() || standing.lost_after_winning) {
            standing.lost_after_winning = loss.message.is_some();
            standing.message = loss.message;
        }
        standing.over = loss.holds || (standing.won && !self.rules.keep_playing);
        Ok(())
    }

    #[inline(always)]
    fn can_go_on(&self, turn: &mut TurnOf<G>) -> Result<bool, Failure> {
        let said_so_far = turn.notices.len();
        let can_go_on = self.game.has_move(turn, &self.mods)? || self.has_action(turn)?;
        // This is the engine's question, so what mods say meanwhile is not for the player.
        turn.notices.truncate(said_so_far);
        Ok(can_go_on)
    }
}
