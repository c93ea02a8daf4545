//! Saving a match, and opening it again. Each rule set has one game in play, and keeps those before it.

use std::rc::Rc;

use super::autosave::{Autosave, FileOf};
use super::game::Match;
use crate::app::playable::Playable;
use crate::app::rule_set::{RuleSet, SetScores, StoredGame};
use crate::engine::Failure;
use crate::engine::record::Sequel;
use crate::lua;
use crate::platform::time::Instant;
use crate::store::{Extent, RecordFile, Scores, Store};

/// A stored game that does not save itself yet.
pub struct Opened<G: Playable> {
    pub game: Match<G>,
    file: FileOf<G>,
    /// Whether steps came from a sequel, or else why they could not.
    has_caught_up: Result<bool, String>,
}

impl<G: Playable> Match<G> {
    /// Makes this the game of `set`, which saves itself from now on.
    pub fn keep_in(&mut self, store: &Rc<Store>, set: RuleSet, warnings: &mut Vec<String>) {
        let autosave = Autosave::fresh(store, set, warnings);
        self.autosave = Some(autosave);
        self.save_anyway();
        self.make_current();
    }

    /// The error names the file.
    pub fn of_stored(store: &Store, stored: &StoredGame) -> Result<Opened<G>, String> {
        let found = store
            .read_record(&stored.set, &stored.id)
            .map_err(|error| error.to_string())?;
        let record = stored.parse::<G>(store, &found.text)?;
        let mut game = Self::resume(&record, lua::Options::default())
            .map_err(|why| stored.cannot_open(store, why))?;
        let has_caught_up = found.sequel.and_then(|sequel| match sequel {
            Some(sequel) => game
                .catch_up(sequel)
                .map_err(|why| why.to_string())
                .map(|()| true),
            None => Ok(false),
        });
        let file = match found.stamp {
            Some(stamp) => RecordFile::holding(record, stamp),
            None => RecordFile::unwritten(),
        };
        Ok(Opened {
            game,
            file,
            has_caught_up,
        })
    }

    /// After a failure it is as it was.
    fn catch_up(&mut self, sequel: Sequel) -> Result<(), Failure> {
        let mut history = self.history.clone();
        history.replace_steps(sequel.kept, sequel.steps);
        self.notices = self.take_log();
        let arrived = history.seek(self.engine(), sequel.cursor);
        // What mods printed in those steps has been seen.
        self.take_log();
        arrived?;
        self.history = history;
        self.about = sequel.about;
        Ok(())
    }

    /// Makes a stored game that of its rule set again. If it cannot be opened, `warnings` says why.
    pub fn reopen(
        store: &Rc<Store>,
        stored: &StoredGame,
        label_of: impl FnOnce(&Self) -> String,
        warnings: &mut Vec<String>,
    ) -> Option<Self> {
        let claim = store.claim(&stored.set, &stored.id);
        let opened = match Self::of_stored(store, stored) {
            Ok(opened) => opened,
            Err(why) => {
                warnings.push(format!("{why}. The file was left as it is."));
                return None;
            }
        };
        let mut game = opened.game;
        if let Err(why) = &opened.has_caught_up {
            warnings.push(format!("The game goes on from an earlier save: {why}"));
        }
        let set = RuleSet {
            key: stored.set.clone(),
            label: label_of(&game),
        };
        if claim.is_none() {
            warnings.push(
                "This game is open in another window, so this window plays on a copy.".into(),
            );
            game.keep_in(store, set, warnings);
            return Some(game);
        }
        let id = stored.id.clone();
        game.autosave = Some(Autosave::at(store, set, id, opened.file, claim, warnings));
        game.make_current();
        if opened.has_caught_up != Ok(false) {
            game.save_anyway();
        }
        Some(game)
    }

    fn make_current(&self) {
        if let Some(autosave) = &self.autosave {
            autosave.make_current();
        }
    }

    /// `None` for a game that is not saved.
    pub fn rule_set(&self) -> Option<&RuleSet> {
        self.autosave.as_ref().map(|autosave| &autosave.set)
    }

    /// Where its record is, if it is saved.
    pub fn stored(&self) -> Option<StoredGame> {
        let autosave = self.autosave.as_ref()?;
        Some(StoredGame::of::<G>(&autosave.set.key, &autosave.id))
    }

    /// New code can change a rule set's label, as when it sets another size.
    pub fn relabel(&mut self, label: String) {
        if let Some(autosave) = &mut self.autosave {
            autosave.set.label = label;
        }
    }

    /// The results of its rule set, its own among them.
    pub fn scores(&self) -> Option<&Scores> {
        self.autosave.as_ref().map(|autosave| &autosave.scores)
    }

    /// [`Self::scores`] under the rule set's key and its label of today.
    pub fn set_scores(&self) -> Option<SetScores> {
        let Autosave { set, scores, .. } = self.autosave.as_ref()?;
        let scores = Scores {
            label: set.label.clone(),
            ..scores.clone()
        };
        Some(SetScores {
            key: set.key.clone(),
            scores,
        })
    }

    /// Saves, unless it has only just done so. Returns when to call it again.
    pub fn save_when_due(&mut self, now: Instant) -> Option<Instant> {
        if self.autosave.as_mut()?.take_turn(now) {
            self.save_news();
        }
        self.autosave.as_ref()?.next_turn()
    }

    pub(super) fn mark_dirty(&mut self) {
        if let Some(autosave) = &mut self.autosave {
            autosave.mark_dirty();
        }
    }

    /// Saves as cheaply as it can, for a game that goes on.
    pub(super) fn save_news(&mut self) {
        self.write(Extent::News);
    }

    /// Brings the record's own file up to date.
    pub(super) fn save(&mut self) {
        self.write(Extent::Whole);
    }

    /// Saves even if nothing has changed.
    pub(super) fn save_anyway(&mut self) {
        self.mark_dirty();
        self.save();
    }

    fn write(&mut self, extent: Extent) {
        if let Some(mut autosave) = self.autosave.take_if(|autosave| autosave.needs(extent)) {
            autosave.write(self.record(), extent);
            self.autosave = Some(autosave);
        }
    }
}

impl<G: Playable> Drop for Match<G> {
    fn drop(&mut self) {
        self.save();
    }
}
