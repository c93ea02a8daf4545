//! Moving a match on to the installed mods' code.
//!
//! Code that plays the game so far as it was played takes over for free. Other code takes over from the
//! position if it is edited while the game is open, and otherwise waits for the next game: an update must
//! not cost a player anything.

use super::game::Match;
use super::rules::{LoadedRules, Offer};
use crate::app::playable::Playable;
use crate::engine::record::Script;
use crate::engine::{Failure, GameState, History, Memory};

/// What came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reload {
    /// There is nothing new.
    Needless,
    /// The game has changed, but the player has edited nothing.
    Silent,
    Done,
    /// The game goes on under its own rules, and the next one gets the new code.
    Postponed,
    /// The position does not fit the new rules, so a new game began and the old one stays in the store.
    NewGame,
}

impl<G: Playable> Match<G> {
    /// `offer` is of this game's rule set. After a failure the old code stays.
    pub fn reload(&mut self, offer: &Offer<G>) -> Result<Reload, Failure> {
        let is_watched = std::mem::replace(&mut self.has_met_mods, true);
        let offer = self.with_own_level(offer);
        if offer.has(self.setup(), self.mods()) {
            self.postponed = None;
            return Ok(Reload::Needless);
        }
        let postponed = self.postponed.as_ref();
        if postponed.is_some_and(|it| offer.has(&it.setup, &it.mods)) {
            return Ok(Reload::Needless);
        }
        self.save_news();
        let rules = self.rules.load_instead(&offer.setup, &offer.mods)?;
        let offered_before = postponed_or_own(self);
        let edited = edited_scripts(offered_before, &offer.mods);
        let done = if is_watched && !edited.is_empty() {
            Reload::Done
        } else {
            Reload::Silent
        };
        let has_new_rules =
            |script: &&Script| rules.makes_rules(script) || self.rules.makes_rules(script);
        let is_rule_edit = is_watched && edited.iter().any(has_new_rules);

        let outcome = if !self.is_worth_keeping() {
            self.overwrite_with(Self::deal(rules, self.about.seed)?);
            done
        } else if rules.plays_like(&self.rules) {
            self.change_looks(rules)?;
            done
        } else if let Some(history) = self.replayed_under(&rules) {
            self.take_over(rules, history);
            done
        } else if !is_rule_edit && !self.history.steps().is_empty() {
            return self.postpone(offer, &rules);
        } else if let Some(state) = self.position_under(&rules)? {
            self.start_segment(state);
            self.rules = rules;
            self.save();
            done
        } else {
            self.give_way_to(Self::deal(rules, self.about.seed)?);
            Reload::NewGame
        };
        self.postponed = None;
        self.relabel(offer.label);
        Ok(outcome)
    }

    /// The installed code does not load, so what comes next is an edit that the modder is watching.
    pub fn note_broken_mods(&mut self) {
        self.has_met_mods = true;
    }

    /// A game of its own that goes on from this position under `offer`, which is of another rule set.
    pub fn copy_under(&self, offer: &Offer<G>) -> Result<Self, Failure> {
        let mut copy = Self::resume(&self.record(), self.rules.options)
            .map_err(|why| Failure::new(why.to_string()))?;
        copy.about.replaces = None;
        copy.has_met_mods = true;
        copy.reload(offer)?;
        Ok(copy)
    }

    /// The same level can have another title or margin in another pack, and the game keeps its own.
    fn with_own_level(&self, offer: &Offer<G>) -> Offer<G> {
        let is_same = G::HAS_LEVELS && G::identity(&offer.setup) == G::identity(self.setup());
        let setup = if is_same { self.setup() } else { &offer.setup };
        Offer {
            setup: setup.clone(),
            mods: offer.mods.clone(),
            label: offer.label.clone(),
        }
    }

    /// `rules` play like the game's own.
    fn change_looks(&mut self, mut rules: LoadedRules<G>) -> Result<(), Failure> {
        let size = self.state().dealt_size();
        if rules.loaded.engine.size() != size {
            // The game began from a given board.
            rules = LoadedRules::load(rules.setup, Some(size), rules.mods, rules.options)?;
        }
        let history = self.history_for(&rules);
        self.take_over(rules, history);
        Ok(())
    }

    /// Only the looks of `offer` come into force. `rules` are all of it.
    fn postpone(&mut self, offer: Offer<G>, rules: &LoadedRules<G>) -> Result<Reload, Failure> {
        let mut mods = Vec::new();
        for script in &offer.mods {
            if rules.makes_rules(script) || self.rules.makes_rules(script) {
                mods.extend(self.mods().iter().find(|own| own.id == script.id).cloned());
            } else {
                mods.push(script.clone());
            }
        }
        if mods != self.mods() {
            let restyled = self.rules.load_instead(self.setup(), &mods)?;
            if restyled.plays_like(&self.rules) {
                self.change_looks(restyled)?;
            }
        }
        Ok(match self.postponed.replace(offer) {
            Some(_) => Reload::Silent,
            None => Reload::Postponed,
        })
    }

    fn take_over(&mut self, rules: LoadedRules<G>, history: History<G::State>) {
        self.rules = rules;
        self.history = history;
        self.save_anyway();
    }

    /// The history for other mods' list. A mod that is new to it, or shows something else, starts afresh.
    fn history_for(&self, rules: &LoadedRules<G>) -> History<G::State> {
        let fresh = rules.loaded.engine.fresh_memories(self.about.seed);
        let own_index = |script: &Script| {
            let is_continued_by = |own: &Script| {
                own == script || (own.id == script.id && self.rules.makes_rules(own))
            };
            self.mods().iter().position(is_continued_by)
        };
        let own_indices: Vec<Option<usize>> = rules.mods.iter().map(own_index).collect();
        self.history.with_states(|old| {
            let mut memories = fresh.clone();
            for (memory, own_index) in memories.iter_mut().zip(&own_indices) {
                if let Some(index) = own_index {
                    memory.clone_from(&old.memories()[*index]);
                }
            }
            let mut state = old.clone();
            *state.memories_mut() = memories;
            state
        })
    }

    /// The history under other rules, if they would have played all of it alike.
    fn replayed_under(&mut self, rules: &LoadedRules<G>) -> Option<History<G::State>> {
        if self.history.steps().is_empty() || self.gains_state_under(rules) {
            return None;
        }
        let history = self.history_for(rules);
        if rules.loaded.engine.size() != self.state().dealt_size()
            || rules.check(history.start()).is_err()
        {
            return None;
        }
        self.notices.extend(rules.loaded.log.take());
        let is_alike = history.is_reproduced_by(&rules.loaded.engine);
        // What mods printed in those steps has been seen.
        rules.loaded.log.take();
        is_alike.then_some(history)
    }

    /// Whether a mod's new code starts with a field of `mod.state` that its old code did not.
    fn gains_state_under(&self, rules: &LoadedRules<G>) -> bool {
        let own = self.engine().fresh_memories(self.about.seed);
        let gains = |(script, new): (&Script, Memory)| {
            let index = self.mods().iter().position(|old| old.id == script.id);
            index.is_some_and(|index| {
                let old = &own[index].state;
                self.rules.makes_rules(script) && old.with_defaults(&new.state).len() > old.len()
            })
        };
        let fresh = rules.loaded.engine.fresh_memories(self.about.seed);
        rules.mods.iter().zip(fresh).any(gains)
    }

    /// The position as other rules see it, or `None` when it does not fit them.
    fn position_under(&self, rules: &LoadedRules<G>) -> Result<Option<G::State>, Failure> {
        let engine = &rules.loaded.engine;
        let mut state = G::State::clone(self.state());
        *state.memories_mut() = self.memories_under(rules);
        if engine.size() != state.dealt_size() || engine.check(&state).is_err() {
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
}

/// The code that was offered last.
fn postponed_or_own<G: Playable>(game: &Match<G>) -> &[Script] {
    game.postponed.as_ref().map_or(game.mods(), |it| &it.mods)
}

/// Those of `now` that `before` has another version of.
fn edited_scripts<'a>(before: &[Script], now: &'a [Script]) -> Vec<&'a Script> {
    let is_edited = |new: &&Script| before.iter().any(|old| old.id == new.id && old != *new);
    now.iter().filter(is_edited).collect()
}
