//! The changes to a match that no step explains: a restart, a mod's new code and the console.

use std::mem;
use std::sync::Arc;

use super::game::Match;
use super::rules::LoadedRules;
use super::undo::UndoLimit;
use crate::app::playable::Playable;
use crate::engine::record::Script;
use crate::engine::{Failure, GameState, History, Memory};

/// What came of moving on to the mods' current code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reload {
    /// The code is the same.
    Needless,
    Done,
    /// The position does not fit the new rules, so a new game began and the old one stays in the store.
    NewGame,
}

impl<G: Playable> Match<G> {
    /// Starts a new game under the same rules. [`Self::undo_restart`] brings this one back.
    pub fn restart(&mut self, seed: u64) -> Result<(), Failure> {
        self.save();
        let mut next = Self::deal(self.rules.with_mods(self.mods().to_vec())?, seed)?;
        if self.is_worth_keeping() {
            self.save_anyway();
            next.about.replaces = self.autosave.as_ref().map(|autosave| autosave.id.clone());
            self.give_way_to(next);
        } else {
            self.overwrite_with(next);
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
        let stored = autosave.sibling(G::KIND, id);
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

    /// Moves on to the mods' current code. After a failure the old code stays.
    pub fn reload(&mut self, mods: &[Script]) -> Result<Reload, Failure> {
        self.save();
        if mods == self.mods() {
            return Ok(Reload::Needless);
        }
        let rules = self.rules.with_mods(mods.to_vec())?;
        if !self.is_worth_keeping() {
            self.overwrite_with(Self::deal(rules, self.about.seed)?);
            return Ok(Reload::Done);
        }
        let Some(state) = self.position_under(&rules)? else {
            self.give_way_to(Self::deal(rules, self.about.seed)?);
            return Ok(Reload::NewGame);
        };
        self.start_segment(state);
        self.rules = rules;
        self.save();
        Ok(Reload::Done)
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

    fn is_worth_keeping(&self) -> bool {
        self.has_begun() || self.is_assisted()
    }

    /// The position as other rules see it, or `None` when it does not fit them.
    fn position_under(&self, rules: &LoadedRules<G>) -> Result<Option<G::State>, Failure> {
        let engine = &rules.loaded.engine;
        let mut state = G::State::clone(self.state());
        *state.memories_mut() = self.memories_under(rules);
        if engine.size() != state.size() || engine.check(&state).is_err() {
            return Ok(None);
        }
        // The new rules judge the position afresh: they may have a move where the old ones had none.
        match engine.evaluate(&state, "") {
            Ok(judged) => Ok(Some(judged.state)),
            Err(failure) => Err(rules.loaded.log.attach_to(failure)),
        }
    }

    /// A mod keeps what it remembers, and gains the fields that only its new code starts with.
    fn memories_under(&self, rules: &LoadedRules<G>) -> Vec<Memory> {
        let mut memories = rules.loaded.engine.fresh_memories(self.about.seed);
        for (memory, script) in memories.iter_mut().zip(&rules.mods) {
            let index = self.mods().iter().position(|old| old.id == script.id);
            if let Some(old) = index.and_then(|index| self.state().memories().get(index)) {
                memory.state = old.state.with_defaults(&memory.state);
                memory.random = old.random;
            }
        }
        memories
    }

    fn start_segment(&mut self, state: G::State) {
        self.history.drop_future();
        // A segment without steps has nothing to replay, and a modder saves many times between moves.
        if !self.history.steps().is_empty() {
            self.earlier
                .push(Arc::new(self.rules.segment(&self.history)));
        }
        self.history = History::new(state);
        self.about.assisted = true;
        self.clock.wait_for_move();
        self.mark_dirty();
    }

    /// `next` gets a record of its own, and this game stays among the past ones.
    fn give_way_to(&mut self, mut next: Self) {
        if let Some(autosave) = &self.autosave {
            // The player heard what is wrong with the scores when this game opened.
            next.keep_in(&autosave.store, autosave.set.clone(), &mut Vec::new());
        }
        self.replace_with(next);
    }

    /// `next` takes over this game's record.
    fn overwrite_with(&mut self, mut next: Self) {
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
