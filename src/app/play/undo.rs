//! Undo and redo, and what they cost the player.

use super::game::{Match, Transition};
use crate::app::playable::Playable;
use crate::board::Step;
use crate::engine::{Failure, Notice, Outcome};
use crate::store::is_id;

/// A step with more ticks after it than this is not looked through to their end.
const MOST_TICKS_SCANNED: usize = 100;

/// Why undo can go no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoLimit {
    /// The rules have no undo.
    Forbidden,
    /// The mods or the console changed the game here.
    Changed,
    /// The game began here, in place of one that [`Match::undo_restart`] brings back.
    Restart,
    Opening,
}

impl<G: Playable> Match<G> {
    /// `None` when there is a step to undo.
    pub fn undo_limit(&self) -> Option<UndoLimit> {
        if self.history.undo_target().is_some() {
            return (!self.engine().allows_undo()).then_some(UndoLimit::Forbidden);
        }
        Some(
            if self.earlier.iter().any(|segment| !segment.steps.is_empty()) {
                UndoLimit::Changed
            } else if self.autosave.is_some() && self.about.replaces.as_deref().is_some_and(is_id) {
                UndoLimit::Restart
            } else {
                UndoLimit::Opening
            },
        )
    }

    pub fn can_undo(&self) -> bool {
        self.undo_limit().is_none()
    }

    pub fn can_redo(&self) -> bool {
        self.history.redo_target().is_some()
    }

    /// Takes back the last move or action, if it can. Returns the step to show.
    pub fn undo(&mut self) -> Result<Option<Transition<G>>, Failure> {
        match self.grant_undo() {
            Some(target) => self.travel(target),
            None => Ok(None),
        }
    }

    /// Where undo leads, if it can be had. The game is then assisted, if undo counts as help.
    pub(super) fn grant_undo(&mut self) -> Option<usize> {
        let target = self.history.undo_target().filter(|_| self.can_undo())?;
        if self.does_undo_assist() {
            self.mark_assisted();
        }
        Some(target)
    }

    fn does_undo_assist(&self) -> bool {
        G::UNDO_ASSISTS && !G::is_level(self.setup())
    }

    pub fn redo(&mut self) -> Result<Option<Transition<G>>, Failure> {
        match self.history.redo_target() {
            Some(target) => self.travel(target),
            None => Ok(None),
        }
    }

    /// Undoes until `counter` changes, or as far as it can. Returns the last step to show.
    pub fn undo_by(
        &mut self,
        counter: fn(&G::State) -> u64,
    ) -> Result<Option<Transition<G>>, Failure> {
        self.repeat_by(counter, Self::can_undo, Self::undo)
    }

    pub fn redo_by(
        &mut self,
        counter: fn(&G::State) -> u64,
    ) -> Result<Option<Transition<G>>, Failure> {
        self.repeat_by(counter, Self::can_redo, Self::redo)
    }

    fn repeat_by(
        &mut self,
        counter: fn(&G::State) -> u64,
        can_go: impl Fn(&Self) -> bool,
        go: impl Fn(&mut Self) -> Result<Option<Transition<G>>, Failure>,
    ) -> Result<Option<Transition<G>>, Failure> {
        let count = counter(self.state());
        let mut change = None;
        while can_go(self) && counter(self.state()) == count {
            change = go(self)?;
        }
        Ok(change)
    }

    /// Moves the cursor, whatever the rules say of undo. Returns the step between the two positions, if
    /// there is only one besides ticks.
    pub fn travel(&mut self, target: usize) -> Result<Option<Transition<G>>, Failure> {
        let is_backwards = target < self.cursor();
        let between = self.cursor().min(target)..self.cursor().max(target);
        let mut change = None;
        if self
            .history
            .steps()
            .get(between.clone())
            .is_some_and(is_one_step)
        {
            self.move_cursor(between.start)?;
            let before = self.state().clone();
            change = self.upcoming_events(is_backwards).map(|events| Transition {
                before,
                events,
                is_backwards,
            });
        }
        self.move_cursor(target)?;
        Ok(change)
    }

    /// Makes this a game of its own that goes on from `cursor`.
    pub fn branch_off(&mut self, cursor: usize, has_gone_back: bool) -> Result<(), Failure> {
        self.move_cursor(cursor)?;
        self.history.drop_future();
        self.about.replaces = None;
        // Going back into a game is an undo by other means.
        if has_gone_back && self.does_undo_assist() {
            self.mark_assisted();
        }
        Ok(())
    }

    pub(super) fn move_cursor(&mut self, target: usize) -> Result<(), Failure> {
        self.clock.wait_for_move();
        self.mark_dirty();
        self.history.seek(&self.rules.loaded.engine, target)
    }

    /// What the step after the cursor does. Its sounds and effects are noted again, unless it is being
    /// undone. What mods print or say meanwhile is dropped.
    fn upcoming_events(&mut self, is_undone: bool) -> Option<G::Events> {
        let step = self.history.steps().get(self.cursor())?;
        let printed_before = self.take_log();
        let outcome = self.engine().apply(self.state(), step);
        self.take_log();
        self.notices.extend(printed_before);
        let Ok(Outcome::Stepped {
            events, notices, ..
        }) = outcome
        else {
            return None;
        };
        // Of several steps that are redone at once, only the last is shown.
        self.notices.retain(|notice| !notice.is_cue());
        if !is_undone {
            self.notices
                .extend(notices.into_iter().filter(Notice::is_cue));
        }
        Some(events)
    }
}

fn is_one_step(steps: &[Step]) -> bool {
    let Some((_, rest)) = steps.split_first() else {
        return false;
    };
    rest.iter()
        .take(MOST_TICKS_SCANNED)
        .all(|step| *step == Step::Tick)
}
