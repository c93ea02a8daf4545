//! The results of one rule set. See `docs/formats.md`.

use std::cmp::Reverse;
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
    /// Of an assisted result, whether the AI made moves in it. Release 1 does not tell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub autoplayed: Option<bool>,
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

/// In the order in which a game goes through them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Stage {
    Unaided,
    Assisted,
    Autoplayed,
}

impl Score {
    pub fn moves_to_win(&self) -> u64 {
        self.won_in.unwrap_or(self.moves)
    }

    /// Whether the player is known to have made every move, with or without undo and hints.
    pub fn is_players(&self) -> bool {
        !self.assisted || self.autoplayed == Some(false)
    }

    /// Whether the AI is known to have made any.
    pub fn is_ais(&self) -> bool {
        self.autoplayed == Some(true)
    }

    pub fn is_finished(&self) -> bool {
        self.won || self.over
    }

    /// When its game began, in seconds since 1970.
    pub fn started(&self) -> u64 {
        let time = self.id.split('-').next().and_then(|time| time.parse().ok());
        time.unwrap_or(self.at)
    }

    /// A game has one result at most of each: without help, with help, and with the AI's moves.
    fn stage(&self) -> Stage {
        match (self.assisted, self.is_players()) {
            (false, _) => Stage::Unaided,
            (true, true) => Stage::Assisted,
            (true, false) => Stage::Autoplayed,
        }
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
            .rfind(|old| old.id == new.id && old.stage() == new.stage());
        match earlier {
            // Undoing never takes back a score or an end that was reached, or a quicker win.
            Some(old) if new.assisted && new.is_behind(old) => {
                old.won |= new.won;
                old.over |= new.over;
                old.played_ms = new.played_ms;
                old.at = new.at;
            }
            Some(old) => *old = new.clone(),
            None => self.results.push(new.clone()),
        }
    }

    /// Takes in results of any age.
    pub(super) fn absorb(&mut self, results: Vec<Score>) {
        let name = |result: &Score| (result.id.clone(), result.stage());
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
        latest_of_each(self.results.iter())
    }

    /// The games that the player's statistics count, oldest first. One that the AI took over counts only if it
    /// was won or over by then. One whose help is unknown counts, as it always has.
    pub fn players_games(&self) -> Vec<&Score> {
        let ais = self.results.iter().filter(|result| result.is_ais());
        let taken_over: HashSet<&String> = ais.map(|result| &result.id).collect();
        let mut games = latest_of_each(self.results.iter().filter(|result| !result.is_ais()));
        games.retain(|game| game.is_finished() || !taken_over.contains(&game.id));
        games
    }

    /// What a new result is measured against: each game, as far as the player is known to have played it.
    pub fn rivals(&self) -> Vec<&Score> {
        latest_of_each(self.players_results())
    }

    pub fn players_results(&self) -> impl Iterator<Item = &Score> {
        self.results.iter().filter(|result| result.is_players())
    }

    /// The highest score that was reached without help.
    pub fn own_best(&self) -> i64 {
        let own = self.results.iter().filter(|result| !result.assisted);
        own.map(|result| result.score).max().unwrap_or(0)
    }

    /// The highest score that the player reached, with or without undo and hints.
    pub fn players_best(&self) -> i64 {
        self.players_results()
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

fn latest_of_each<'a>(results: impl Iterator<Item = &'a Score>) -> Vec<&'a Score> {
    let mut seen = HashSet::new();
    let mut games: Vec<&Score> = results.collect();
    games.sort_by_key(|result| Reverse(result.stage()));
    games.retain(|result| seen.insert(&result.id));
    games.sort_by_key(|game| (game.at, &game.id));
    games
}
