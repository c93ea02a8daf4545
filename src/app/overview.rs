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
    /// Oldest first.
    pub progress: Vec<ProgressPoint>,
    pub games: usize,
    pub wins: usize,
    pub played_ms: u64,
    /// How many have a medal.
    pub challenges: usize,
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
    /// Of the player's best under its rules, or of a daily game's gold, from 0 to 1.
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
        overview.challenges = Contest::medals(&Challenge::all(catalog), &challenges).len();
        overview.add_game(GameKind::default(), challenges);
        let days = Contest::days_played(library);
        for day in &days {
            let games = day.scores.players_games();
            overview.count(&games);
            if let Some(contest) = Contest::of_set(&day.key, catalog) {
                overview.plot(&day.scores, Some(contest.challenge.mark(Medal::Gold)));
            }
        }
        overview.streak = Diary::of(&days).streak(time::today());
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
                self.plot(&set.scores, None);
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

    /// Adds one rule set's finished games. Without a `yardstick` they go by their best, which takes two of them.
    fn plot(&mut self, scores: &Scores, yardstick: Option<i64>) {
        let mut games = scores.rivals();
        games.retain(|game| game.is_finished() && game.score > 0);
        let best = games
            .iter()
            .map(|game| game.score)
            .max()
            .filter(|_| games.len() > 1);
        let Some(full) = yardstick.or(best) else {
            return;
        };
        let mut best_so_far = None;
        for game in games {
            self.progress.push(ProgressPoint {
                share: (game.score as f32 / full as f32).min(1.0),
                was_best: best_so_far.is_some_and(|earlier| game.score > earlier),
                at: game.at,
            });
            best_so_far = best_so_far.max(Some(game.score));
        }
    }
}
