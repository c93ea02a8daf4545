//! The player's results across every game.

use super::contests::daily::Diary;
use super::contests::{Challenge, Contest};
use super::games;
use super::library::Library;
use super::medal::Medal;
use super::results::is_solution_id;
use super::rule_set::{SetScores, key_prefix};
use crate::games::GameKind;
use crate::platform::time;
use crate::store::{Score, Scores};

#[derive(Default)]
pub struct Overview {
    /// The rule sets in which the player has a game, the latest first. Levels and daily games are not among them.
    pub sets: Vec<PlayedSet>,
    pub levels: Vec<SolvedLevels>,
    /// Of the games that have a score, oldest first.
    pub progress: Vec<ProgressPoint>,
    pub games: usize,
    pub wins: usize,
    pub played_ms: u64,
    /// Of challenges and daily games.
    pub medals: Vec<Medal>,
    pub streak: usize,
}

pub struct PlayedSet {
    pub game: GameKind,
    pub set: SetScores,
}

pub struct SolvedLevels {
    pub game: GameKind,
    pub count: usize,
}

/// One game. Scores under different rules can only be compared as shares.
pub struct ProgressPoint {
    /// Of the player's best under its rules, from 0 to 1.
    pub share: f32,
    /// Whether it beat every earlier game under them.
    pub was_best: bool,
    at: u64,
}

fn last_played(scores: &Scores) -> Option<u64> {
    scores.players_games().last().map(|game| game.at)
}

impl Overview {
    pub fn read(library: &Library) -> Self {
        let catalog = &library.workspace().catalog;
        let mut overview = Self::default();
        for game in catalog.games() {
            overview.add_game(
                game,
                games::get(game).scores_under(library, &key_prefix(game)),
            );
        }
        let challenges = Contest::challenges_played(library);
        overview.medals = Contest::medals(&Challenge::all(catalog), &challenges);
        overview.add_game(GameKind::default(), challenges);
        for day in Contest::days_played(library) {
            overview.count(&day.scores.players_games());
        }
        let diary = Diary::read(library);
        overview
            .medals
            .extend(diary.0.values().filter_map(|day| day.medal));
        overview.streak = diary.streak(time::today());
        overview.progress.sort_by_key(|point| point.at);
        overview
            .sets
            .sort_by_cached_key(|it| std::cmp::Reverse(last_played(&it.set.scores)));
        overview
    }

    fn add_game(&mut self, game: GameKind, sets: Vec<SetScores>) {
        let mut solved = 0;
        for set in sets {
            let games = set.scores.players_games();
            if games.iter().any(|it| is_solution_id(&it.id)) {
                solved += 1;
                self.played_ms = self
                    .played_ms
                    .saturating_add(games.iter().map(|it| it.played_ms).max().unwrap_or(0));
            } else if !games.is_empty() {
                self.count(&games);
                self.plot(&games);
                self.sets.push(PlayedSet { game, set });
            }
        }
        if solved > 0 {
            self.levels.push(SolvedLevels {
                game,
                count: solved,
            });
        }
    }

    fn count(&mut self, games: &[&Score]) {
        self.games += games.len();
        self.wins += games.iter().filter(|game| game.won).count();
        self.played_ms = games
            .iter()
            .map(|game| game.played_ms)
            .fold(self.played_ms, u64::saturating_add);
    }

    /// `games` are of one rule set, oldest first.
    fn plot(&mut self, games: &[&Score]) {
        let best = games.iter().map(|game| game.score).fold(1, i64::max);
        let mut best_so_far = None;
        for game in games.iter().filter(|game| game.score > 0) {
            self.progress.push(ProgressPoint {
                share: game.score as f32 / best as f32,
                was_best: best_so_far.is_some_and(|earlier| game.score > earlier),
                at: game.at,
            });
            best_so_far = best_so_far.max(Some(game.score));
        }
    }
}
