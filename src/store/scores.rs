//! The results of one rule set. See `docs/formats.md`.

use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::versioned::{self, Versioned};
use super::write_atomically;
use crate::platform::files::Lock;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    pub game: String,
    /// The rule set, as players see it.
    pub label: String,
    pub results: Vec<Score>,
}

impl Versioned for Scores {
    const FORMAT: &str = "tilewright-scores";
    const VERSION: u64 = 1;
}

/// How far one game got. A game that became assisted also keeps the result that it had until then.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Score {
    /// Its record's name.
    pub id: String,
    pub assisted: bool,
    pub score: i64,
    pub top_tile: i64,
    pub moves: u64,
    pub pushes: u64,
    pub won: bool,
    pub over: bool,
    pub played_ms: u64,
    /// When it was last played, in seconds since 1970.
    pub at: u64,
}

impl Scores {
    pub fn merged(mut self, later: &Self) -> Self {
        (self.game, self.label) = (later.game.clone(), later.label.clone());
        for new in &later.results {
            match self
                .results
                .iter_mut()
                .rfind(|old| (&old.id, old.assisted) == (&new.id, new.assisted))
            {
                // Undoing never takes back a score that was reached.
                Some(old) if new.assisted && new.score < old.score => {
                    (old.played_ms, old.at) = (new.played_ms, new.at)
                }
                Some(old) => *old = new.clone(),
                None => self.results.push(new.clone()),
            }
        }
        self
    }

    /// One result for each game, oldest first.
    pub fn games(&self) -> Vec<&Score> {
        let mut seen = std::collections::HashSet::new();
        let mut games: Vec<&Score> = self
            .results
            .iter()
            .rev()
            .filter(|it| seen.insert(&it.id))
            .collect();
        games.sort_by_key(|it| (it.at, &it.id));
        games
    }

    /// The highest score, among assisted games too if `assisted`.
    pub fn best(&self, assisted: bool) -> i64 {
        self.results
            .iter()
            .filter(|it| assisted || !it.assisted)
            .map(|it| it.score)
            .max()
            .unwrap_or(0)
    }

    /// Sokoban's unassisted wins: by moves and then pushes, or the other way round.
    pub fn solutions(&self, by_pushes: bool) -> Vec<&Score> {
        let mut wins: Vec<&Score> = self
            .results
            .iter()
            .filter(|it| it.won && !it.assisted)
            .collect();
        wins.sort_by_key(|it| {
            (
                if by_pushes {
                    (it.pushes, it.moves)
                } else {
                    (it.moves, it.pushes)
                },
                it.at,
            )
        });
        wins
    }
}

pub(super) fn add_to_file(path: &Path, added: &Scores) -> io::Result<()> {
    let named = |error: io::Error| {
        io::Error::new(
            error.kind(),
            format!("cannot write {}: {error}", path.display()),
        )
    };
    let lock = Lock::at(&path.with_extension("lock")).map_err(named)?;
    lock.take();
    let found = versioned::find::<Scores>(path);
    write_atomically(
        &found.path,
        &versioned::to_bytes(&found.value.merged(added))?,
    )
}
