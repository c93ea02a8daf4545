//! How games went. Everything is counted in whole numbers, so the order of the games does not matter.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::answers::Answers;
use super::rate::{Rate, Z};

pub(super) struct Ending {
    pub score: i64,
    pub moves: u64,
    pub actions: u64,
    /// The highest plain tile that the board ever held.
    pub top: Option<i64>,
    pub won: bool,
    pub finished: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct GameResult {
    pub score: i64,
    pub won: bool,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u64,
    pub wins: u64,
    /// Games that were stopped at the limit on moves. They count in every other figure too.
    pub unfinished: u64,
    pub moves: u64,
    pub actions: u64,
    /// The turns that were taken at random, because a mod would not have the player look ahead.
    pub blind_turns: u64,
    pub answers: Answers,
    /// By seed, if the plan keeps them.
    pub(super) results: BTreeMap<u64, GameResult>,
    games_by_score: FxHashMap<i64, u64>,
    games_by_top: BTreeMap<i64, u64>,
    /// Tiles to report on, besides those that games ended with.
    tiles: BTreeSet<i64>,
}

impl Tally {
    pub(super) fn add(&mut self, ending: Ending) {
        self.games += 1;
        self.wins += u64::from(ending.won);
        self.unfinished += u64::from(!ending.finished);
        self.moves += ending.moves;
        self.actions += ending.actions;
        *self.games_by_score.entry(ending.score).or_default() += 1;
        if let Some(top) = ending.top {
            *self.games_by_top.entry(top).or_default() += 1;
        }
    }

    pub(super) fn note_tiles(&mut self, values: impl IntoIterator<Item = i64>) {
        self.tiles.extend(values);
    }

    pub(super) fn absorb(&mut self, other: Self) {
        self.games += other.games;
        self.wins += other.wins;
        self.unfinished += other.unfinished;
        self.moves += other.moves;
        self.actions += other.actions;
        self.blind_turns += other.blind_turns;
        self.answers.absorb(other.answers);
        self.results.extend(other.results);
        for (score, games) in other.games_by_score {
            *self.games_by_score.entry(score).or_default() += games;
        }
        for (top, games) in other.games_by_top {
            *self.games_by_top.entry(top).or_default() += games;
        }
        self.tiles.extend(other.tiles);
    }

    /// Frees what only a [`super::Contrast`] needs.
    pub fn forget_results(&mut self) {
        self.results.clear();
    }

    /// Moves and actions: all that the player did.
    pub fn turns(&self) -> u64 {
        self.moves + self.actions
    }

    /// `amount` for each game.
    pub fn per_game(&self, amount: u64) -> f64 {
        amount as f64 / self.games.max(1) as f64
    }

    pub fn winning(&self) -> Rate {
        Rate {
            hits: self.wins,
            tries: self.games,
        }
    }

    pub fn win_rate(&self) -> f64 {
        self.winning().share()
    }

    pub fn mean_score(&self) -> f64 {
        let scores = self
            .games_by_score
            .iter()
            .map(|(&score, &games)| i128::from(score) * i128::from(games));
        scores.sum::<i128>() as f64 / self.games.max(1) as f64
    }

    /// Half the width of the 95% interval around the mean score.
    pub fn score_margin(&self) -> f64 {
        let (mean, games) = (self.mean_score(), self.games.max(2) as f64);
        let squares = self
            .scores()
            .into_iter()
            .map(|(score, n)| (score as f64 - mean).powi(2) * n as f64);
        Z * (squares.sum::<f64>() / (games - 1.0) / games).sqrt()
    }

    /// The lowest, the median and the highest score.
    pub fn score_range(&self) -> [i64; 3] {
        let scores = self.scores();
        [1, self.games.div_ceil(2), self.games].map(|rank| {
            let mut seen = 0;
            let found = scores.iter().find(|(_, games)| {
                seen += games;
                seen >= rank
            });
            found.map_or(0, |(score, _)| *score)
        })
    }

    /// How many games scored within each of at most `bars` + 1 ranges of a round width.
    pub fn histogram(&self, bars: u32) -> Vec<(RangeInclusive<i64>, u64)> {
        let [lowest, _, highest] = self.score_range().map(i128::from);
        let mut widths =
            (0..20).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i128.pow(power)));
        let width = widths
            .find(|width| width * i128::from(bars) > highest - lowest)
            .unwrap_or(i128::MAX);
        let narrow = |score: i128| score.clamp(i64::MIN.into(), i64::MAX.into()) as i64;
        let bar = |n: i128| {
            let range = narrow(n * width)..=narrow((n + 1) * width - 1);
            let within = self
                .games_by_score
                .iter()
                .filter(|(score, _)| range.contains(score));
            let games = within.map(|(_, games)| games).sum();
            (range, games)
        };
        (lowest.div_euclid(width)..=highest.div_euclid(width))
            .map(bar)
            .collect()
    }

    /// For each tile up to the highest made, the share of games whose top tile was at least that.
    pub fn reached(&self) -> Vec<(i64, f64)> {
        let Some((&highest, _)) = self.games_by_top.last_key_value() else {
            return Vec::new();
        };
        let tiles: BTreeSet<_> = self
            .tiles
            .range(..=highest)
            .chain(self.games_by_top.keys())
            .collect();
        let mut games = 0;
        let share = |&tile: &i64| {
            games += self.games_by_top.get(&tile).unwrap_or(&0);
            (tile, self.per_game(games))
        };
        let mut reached: Vec<_> = tiles.into_iter().rev().map(share).collect();
        reached.reverse();
        reached
    }

    fn scores(&self) -> Vec<(i64, u64)> {
        let mut scores: Vec<_> = self
            .games_by_score
            .iter()
            .map(|(&score, &games)| (score, games))
            .collect();
        scores.sort_unstable();
        scores
    }
}
