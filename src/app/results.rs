//! A rule set's results. A record that the files of scores have lost is given its result again.

use std::collections::HashSet;

use super::playable::{Playable, RecordOf};
use super::rule_set::StoredGame;
use crate::engine::GameState;
use crate::engine::record::About;
use crate::store::{Score, Scores, Store};

pub struct Results {
    pub scores: Scores,
    /// Those of them that came from records.
    pub recovered: Vec<Score>,
    /// About files of scores that cannot be used.
    pub warnings: Vec<String>,
}

pub fn all_results<G: Playable>(store: &Store, set: &str) -> Results {
    let found = store.scores(set);
    let mut scores = found.value;
    let known: HashSet<&String> = scores.results.iter().map(|result| &result.id).collect();
    let mut ids = store.ids(set);
    ids.retain(|id| !known.contains(id));
    let recovered: Vec<Score> = ids
        .iter()
        .filter_map(|id| recover::<G>(store, set, id))
        .collect();
    scores.results.extend_from_slice(&recovered);
    Results {
        scores,
        recovered,
        warnings: found.warnings,
    }
}

fn recover<G: Playable>(store: &Store, set: &str, id: &str) -> Option<Score> {
    if G::HAS_LEVELS && !is_solution_id(id) {
        return None;
    }
    let record = StoredGame::of::<G>(set, id).read::<G>(store).ok()?;
    if is_of_level::<G>(&record) && !is_solution_id(id) {
        return None;
    }
    let result = result_of::<G>(&record)?;
    Some(Score {
        id: id.to_owned(),
        at: store.saved_at(set, id).as_secs(),
        ..result
    })
}

/// `None` for a game that has not begun, or a level that is not won. It has no `id` or `at` yet.
pub fn result_of<G: Playable>(record: &RecordOf<G>) -> Option<Score> {
    let standing = record.state.standing();
    let has_begun = record.segments.iter().any(|it| !it.steps.is_empty());
    let is_result = if is_of_level::<G>(record) {
        standing.won
    } else {
        has_begun
    };
    is_result.then(|| result_at::<G>(&record.state, &record.about))
}

pub fn result_at<G: Playable>(state: &G::State, about: &About) -> Score {
    let standing = state.standing();
    Score {
        assisted: about.assisted,
        autoplayed: about.autoplayed.filter(|_| about.assisted),
        won: standing.won,
        won_in: about.won_in.filter(|_| standing.won),
        over: standing.over,
        played_ms: about.played_ms,
        ..G::score(state)
    }
}

pub fn is_of_level<G: Playable>(record: &RecordOf<G>) -> bool {
    let last = record.segments.last();
    last.is_some_and(|segment| G::is_level(&segment.rules))
}

/// A level's solution has a record of its own, which undoing and playing on cannot change.
pub fn solution_id(game_id: &str, result: &Score) -> String {
    format!("{game_id}-{}-{}", result.moves_to_win(), result.pushes)
}

/// A game's own id has two parts.
pub fn is_solution_id(id: &str) -> bool {
    id.split('-').count() == 4
}
