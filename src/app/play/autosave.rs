//! A match's place in the store, and when it is written there.

use std::mem;
use std::rc::Rc;
use std::time::Duration;

use crate::app::playable::{Playable, RecordOf};
use crate::app::results::{all_results, is_of_level, result_of, solution_id};
use crate::app::rule_set::RuleSet;
use crate::engine::Game;
use crate::platform::time::{self, Instant};
use crate::random::fresh_seed;
use crate::store::{Claim, Extent, RecordFile, Score, Scores, Store};

/// Quick play is saved no more often than this.
const INTERVAL: Duration = Duration::from_millis(50);

pub type FileOf<G> = RecordFile<<G as Playable>::Setup, <G as Game>::State>;

/// How far the stored game is behind the one in play.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Lag {
    None,
    /// Nothing would be lost, but the record's file may need its sequel.
    InSequel,
    Unsaved,
}

pub struct Autosave<G: Playable> {
    pub store: Rc<Store>,
    pub set: RuleSet,
    pub id: String,
    /// Of the whole rule set.
    pub scores: Scores,
    file: FileOf<G>,
    lag: Lag,
    saved_at: Option<Instant>,
    _claim: Option<Claim>,
}

impl<G: Playable> Autosave<G> {
    /// The place of a game that is already stored. `warnings` gains what is wrong with the set's scores.
    pub fn at(
        store: &Rc<Store>,
        set: RuleSet,
        id: String,
        file: FileOf<G>,
        claim: Option<Claim>,
        warnings: &mut Vec<String>,
    ) -> Self {
        let results = all_results::<G>(store, &set.key);
        let autosave = Self {
            store: store.clone(),
            set,
            id,
            scores: results.scores,
            file,
            lag: Lag::None,
            saved_at: None,
            _claim: claim,
        };
        let is_damaged = !results.warnings.is_empty();
        if is_damaged || !results.recovered.is_empty() {
            autosave.store_results(results.recovered);
        }
        if is_damaged {
            warnings.push("Your scores were rebuilt from the saved games.".into());
            warnings.extend(results.warnings);
        }
        autosave
    }

    /// A place for a new game.
    pub fn fresh(store: &Rc<Store>, set: RuleSet, warnings: &mut Vec<String>) -> Self {
        // Ids sort by age.
        let id = format!(
            "{}-{:08x}",
            time::since_1970().as_secs(),
            fresh_seed() as u32
        );
        let claim = store.claim(&set.key, &id);
        Self::at(store, set, id, RecordFile::unwritten(), claim, warnings)
    }

    /// Makes this the game that its rule set opens with.
    pub fn make_current(&self) {
        self.store.set_current(&self.set.key, &self.id);
    }

    pub fn mark_dirty(&mut self) {
        self.lag = Lag::Unsaved;
    }

    /// Whether a write of that extent has anything to do.
    pub fn needs(&self, extent: Extent) -> bool {
        self.lag == Lag::Unsaved || (self.lag == Lag::InSequel && extent == Extent::Whole)
    }

    /// Whether to write now. If so, the next write waits its turn.
    pub fn take_turn(&mut self, now: Instant) -> bool {
        let is_due = self.needs(Extent::News) && self.next_turn().is_none_or(|turn| now >= turn);
        if is_due {
            self.saved_at = Some(now);
        }
        is_due
    }

    /// When changes that have to wait can be written.
    pub fn next_turn(&self) -> Option<Instant> {
        let saved_at = self.saved_at.filter(|_| self.needs(Extent::News))?;
        Some(saved_at + INTERVAL)
    }

    /// Writes the record, and its result if that has changed.
    pub fn write(&mut self, record: RecordOf<G>, extent: Extent) {
        if self.lag == Lag::Unsaved {
            self.note_result(&record);
        }
        self.lag = match extent {
            Extent::News => Lag::InSequel,
            Extent::Whole => Lag::None,
        };
        let update = self.file.update(record, extent);
        self.store.write_record(&self.set.key, &self.id, update);
    }

    fn note_result(&mut self, record: &RecordOf<G>) {
        let Some(mut result) = result_of::<G>(record) else {
            return;
        };
        result.id.clone_from(&self.id);
        result.at = time::since_1970().as_secs();
        if is_of_level::<G>(record) {
            result.id = solution_id(&self.id, &result);
            let is_better = |old: &Score| old.id == result.id && old.score > result.score;
            if self.scores.results.iter().any(is_better) {
                return;
            }
            let solution = record.clone();
            self.store
                .write_record(&self.set.key, &result.id, move || solution.to_bytes());
        }
        let added = self.store_results(vec![result]);
        self.scores = mem::take(&mut self.scores).merged(&added);
    }

    /// Returns what it has added.
    fn store_results(&self, results: Vec<Score>) -> Scores {
        let added = Scores {
            game: G::KIND.name().into(),
            label: self.set.label.clone(),
            results,
        };
        self.store.add_scores(&self.set.key, added.clone());
        added
    }
}
