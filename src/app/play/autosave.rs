//! A match's place in the store, and when it is written there.

use std::mem;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use crate::app::playable::{Playable, RecordOf};
use crate::app::rule_set::{RuleSet, StoredGame};
use crate::engine::GameState;
use crate::games::GameKind;
use crate::platform::time::{self, Instant};
use crate::random::fresh_seed;
use crate::store::{Claim, Content, Score, Scores, Store};

/// Quick play is saved no more often than this.
const INTERVAL: Duration = Duration::from_millis(50);

pub struct Autosave {
    pub store: Rc<Store>,
    pub set: RuleSet,
    pub id: String,
    /// Of the whole rule set.
    pub scores: Scores,
    pub is_dirty: bool,
    saved_at: Option<Instant>,
    _claim: Option<Claim>,
}

impl Autosave {
    /// The place of a game that is already stored. `warnings` gains what is wrong with the set's scores.
    pub fn at(
        store: &Rc<Store>,
        set: RuleSet,
        id: String,
        claim: Option<Claim>,
        warnings: &mut Vec<String>,
    ) -> Self {
        let scores = store.scores(&set.key);
        warnings.extend(scores.warnings);
        Self {
            store: store.clone(),
            set,
            id,
            scores: scores.value,
            is_dirty: false,
            saved_at: None,
            _claim: claim,
        }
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
        Self::at(store, set, id, claim, warnings)
    }

    /// Makes this the game that its rule set opens with.
    pub fn make_current(&self) {
        self.store.set_current(&self.set.key, &self.id);
    }

    /// Another game of the same rule set.
    pub fn sibling(&self, game: GameKind, id: &str) -> StoredGame {
        StoredGame {
            game,
            set: self.set.key.clone(),
            id: id.to_owned(),
        }
    }

    /// Whether to write now. If so, the next write waits its turn.
    pub fn take_turn(&mut self, now: Instant) -> bool {
        let is_due = self.is_dirty && self.next_turn().is_none_or(|turn| now >= turn);
        if is_due {
            self.saved_at = Some(now);
        }
        is_due
    }

    /// When changes that have to wait can be written.
    pub fn next_turn(&self) -> Option<Instant> {
        let saved_at = self.saved_at.filter(|_| self.is_dirty)?;
        Some(saved_at + INTERVAL)
    }

    /// Writes the record, and its result if it has one.
    pub fn write<G: Playable>(&mut self, record: RecordOf<G>, has_begun: bool) {
        self.is_dirty = false;
        let mut score = self.score_of::<G>(&record);
        let content: Content = Arc::new(move || record.to_bytes());
        self.store
            .write_record(&self.set.key, &self.id, content.clone());

        let is_result = if G::HAS_LEVELS { score.won } else { has_begun };
        if !is_result {
            return;
        }
        if G::HAS_LEVELS {
            // A solution gets a record of its own, which undoing and playing on cannot change.
            score.id = format!("{}-{}-{}", self.id, score.moves, score.pushes);
            self.store.write_record(&self.set.key, &score.id, content);
        }
        let added = Scores {
            game: G::KIND.name().into(),
            label: self.set.label.clone(),
            results: vec![score],
        };
        self.scores = mem::take(&mut self.scores).merged(&added);
        self.store.add_scores(&self.set.key, added);
    }

    fn score_of<G: Playable>(&self, record: &RecordOf<G>) -> Score {
        let standing = record.state.standing();
        Score {
            id: self.id.clone(),
            assisted: record.about.assisted,
            won: standing.won,
            over: standing.over,
            played_ms: record.about.played_ms,
            at: time::since_1970().as_secs(),
            ..G::score(&record.state)
        }
    }
}
