//! The results of one rule set. See `docs/formats.md`.

use std::collections::HashSet;
use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::atomic::{cannot_write, write_atomically};
use super::versioned::{self, Versioned};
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
        self.game.clone_from(&later.game);
        self.label.clone_from(&later.label);
        for result in &later.results {
            self.add(result);
        }
        self
    }

    fn add(&mut self, new: &Score) {
        let earlier = self
            .results
            .iter_mut()
            .rfind(|old| old.id == new.id && old.assisted == new.assisted);
        match earlier {
            // Undoing never takes back a score that was reached.
            Some(old) if new.assisted && new.score < old.score => {
                old.played_ms = new.played_ms;
                old.at = new.at;
            }
            Some(old) => *old = new.clone(),
            None => self.results.push(new.clone()),
        }
    }

    /// The latest result of each game, oldest first.
    pub fn games(&self) -> Vec<&Score> {
        let mut seen = HashSet::new();
        let mut games = Vec::new();
        for result in self.results.iter().rev() {
            if seen.insert(&result.id) {
                games.push(result);
            }
        }
        games.sort_by_key(|game| (game.at, &game.id));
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
        if by_pushes {
            wins.sort_by_key(|win| (win.pushes, win.moves, win.at));
        } else {
            wins.sort_by_key(|win| (win.moves, win.pushes, win.at));
        }
        wins
    }
}

pub(super) fn add_to_file(path: &Path, added: &Scores) -> io::Result<()> {
    let lock =
        Lock::at(&path.with_extension("lock")).map_err(|error| cannot_write(path, &error))?;
    lock.take();
    let found = versioned::find::<Scores>(path);
    let scores = found.value.merged(added);
    write_atomically(&found.path, &versioned::to_bytes(&scores)?)
}
