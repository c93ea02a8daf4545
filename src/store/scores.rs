//! The results of one rule set. See `docs/formats.md`.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::versioned::Versioned;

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
    /// The moves that the win took, if play may have gone on after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub won_in: Option<u64>,
    pub over: bool,
    pub played_ms: u64,
    /// When it was last played, in seconds since 1970.
    pub at: u64,
}

impl Score {
    pub fn moves_to_win(&self) -> u64 {
        self.won_in.unwrap_or(self.moves)
    }

    fn is_behind(&self, other: &Self) -> bool {
        match (self.won_in, other.won_in) {
            (Some(own), Some(others)) if own != others => own > others,
            (Some(_), None) => false,
            (None, Some(_)) => true,
            _ => self.score < other.score,
        }
    }

    /// Of two copies of one result, the one that got further is greater.
    fn progress(&self) -> impl Ord {
        let highest = self.assisted.then_some(self.score);
        (highest, self.at, self.played_ms, self.moves)
    }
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
            // Undoing never takes back a score that was reached, or a quicker win.
            Some(old) if new.assisted && new.is_behind(old) => {
                old.played_ms = new.played_ms;
                old.at = new.at;
            }
            Some(old) => *old = new.clone(),
            None => self.results.push(new.clone()),
        }
    }

    /// Takes in results of any age.
    pub(super) fn absorb(&mut self, results: Vec<Score>) {
        let name = |result: &Score| (result.id.clone(), result.assisted);
        let mut places: HashMap<_, usize> = self.results.iter().map(name).zip(0..).collect();
        for result in results {
            let place = *places.entry(name(&result)).or_insert(self.results.len());
            match self.results.get_mut(place) {
                Some(known) if result.progress() > known.progress() => *known = result,
                Some(_) => {}
                None => self.results.push(result),
            }
        }
    }

    /// The latest result of each game, oldest first.
    pub fn games(&self) -> Vec<&Score> {
        let mut seen = HashSet::new();
        let mut games: Vec<&Score> = self.results.iter().collect();
        // A game's assisted result is later than its own.
        games.sort_by_key(|result| !result.assisted);
        games.retain(|result| seen.insert(&result.id));
        games.sort_by_key(|game| (game.at, &game.id));
        games
    }

    /// The highest score that was reached without help.
    pub fn own_best(&self) -> i64 {
        let own = self.results.iter().filter(|result| !result.assisted);
        own.map(|result| result.score).max().unwrap_or(0)
    }

    pub fn best_of_all(&self) -> i64 {
        self.results
            .iter()
            .map(|result| result.score)
            .max()
            .unwrap_or(0)
    }

    /// Wins without help, those with the fewest moves first.
    pub fn wins_by_moves(&self) -> Vec<&Score> {
        let mut wins = self.own_wins();
        wins.sort_by_key(|win| (win.moves_to_win(), win.pushes, win.at));
        wins
    }

    /// Wins without help, those with the fewest pushes first.
    pub fn wins_by_pushes(&self) -> Vec<&Score> {
        let mut wins = self.own_wins();
        wins.sort_by_key(|win| (win.pushes, win.moves, win.at));
        wins
    }

    fn own_wins(&self) -> Vec<&Score> {
        self.results
            .iter()
            .filter(|result| result.won && !result.assisted)
            .collect()
    }
}
