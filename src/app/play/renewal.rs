//! The changes to a match that no step explains: a restart and the console.

use std::mem;
use std::sync::Arc;

use super::game::Match;
use super::undo::UndoLimit;
use crate::app::playable::Playable;
use crate::app::rule_set::StoredGame;
use crate::engine::{Failure, History};

impl<G: Playable> Match<G> {
    /// Starts a new game of the same rule set. [`Self::undo_restart`] brings this one back.
    pub fn restart(&mut self, seed: u64) -> Result<(), Failure> {
        self.save();
        let rules = match &self.postponed {
            Some(offer) => self.rules.load_instead(&offer.setup, &offer.mods)?,
            None => self.rules.load_instead(self.setup(), self.mods())?,
        };
        let mut next = Self::deal(rules, seed)?;
        let label = self.postponed.take().map(|offer| offer.label);
        if self.is_worth_keeping() {
            self.save_anyway();
            next.about.replaces = self.autosave.as_ref().map(|autosave| autosave.id.clone());
            self.give_way_to(next);
        } else {
            self.overwrite_with(next);
        }
        if let Some(label) = label {
            self.relabel(label);
        }
        Ok(())
    }

    /// Goes back to the game that this one replaced. If that cannot be opened, `warnings` says why.
    pub fn undo_restart(&mut self, warnings: &mut Vec<String>) {
        if self.undo_limit() != Some(UndoLimit::Restart) {
            return;
        }
        self.save();
        self.clock.wait_for_move();
        let (Some(autosave), Some(id)) = (&self.autosave, &self.about.replaces) else {
            return;
        };
        let stored = StoredGame::of::<G>(&autosave.set.key, id);
        let label = |_: &Self| autosave.set.label.clone();
        let Some(earlier) = Self::reopen(&autosave.store, &stored, label, warnings) else {
            return;
        };
        if !self.is_worth_keeping() {
            autosave
                .store
                .remove_record(&autosave.set.key, &autosave.id);
        }
        self.replace_with(earlier);
    }

    /// Runs a line from the console. Returns whether it changed the game.
    pub fn evaluate(&mut self, code: &str) -> Result<bool, Failure> {
        self.save();
        let reached = self.engine().evaluate(self.state(), code)?;
        self.notices.extend(reached.notices);
        let has_changed = reached.state != **self.state();
        if has_changed {
            self.start_segment(reached.state);
        }
        Ok(has_changed)
    }

    pub(super) fn is_worth_keeping(&self) -> bool {
        self.has_begun() || self.is_assisted()
    }

    pub(super) fn start_segment(&mut self, state: G::State) {
        self.history.drop_future();
        // A segment without steps has nothing to replay, and a modder saves many times between moves.
        if !self.history.steps().is_empty() {
            self.earlier
                .push(Arc::new(self.rules.segment(&self.history)));
        }
        self.history = History::new(state);
        self.about.assist();
        self.clock.wait_for_move();
        self.mark_dirty();
    }

    /// `next` gets a record of its own, and this game stays among the past ones.
    pub(super) fn give_way_to(&mut self, mut next: Self) {
        if let Some(autosave) = &self.autosave {
            // The player heard what is wrong with the scores when this game opened.
            next.keep_in(&autosave.store, autosave.set.clone(), &mut Vec::new());
        }
        self.replace_with(next);
    }

    /// `next` takes over this game's record.
    pub(super) fn overwrite_with(&mut self, mut next: Self) {
        next.about.replaces = self.about.replaces.take();
        next.autosave = self.autosave.take();
        next.save_anyway();
        self.replace_with(next);
    }

    fn replace_with(&mut self, mut next: Self) {
        next.clock = mem::take(&mut self.clock);
        next.clock.wait_for_move();
        *self = next;
    }
}
