//! The difference between two simulations of the same seeds. Taking it game by game leaves out the luck that they share.

use super::rate::{Interval, Z};
use super::tally::{GameResult, Tally};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difference {
    pub mean: f64,
    pub interval: Interval,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contrast {
    pub win_rate: Difference,
    pub score: Difference,
    /// Whether every game ended the same in both.
    pub is_nil: bool,
}

/// One seed's game in both.
struct Pair {
    base: GameResult,
    other: GameResult,
}

impl Contrast {
    /// `other` less `base`. Both have kept their results.
    pub fn between(base: &Tally, other: &Tally) -> Self {
        let pair_of = |(seed, &base): (&u64, &GameResult)| {
            let other = *other.results.get(seed)?;
            Some(Pair { base, other })
        };
        let pairs: Vec<Pair> = base.results.iter().filter_map(pair_of).collect();
        Self {
            win_rate: of_wins(&pairs),
            score: of_scores(&pairs),
            is_nil: pairs.iter().all(|it| it.base == it.other),
        }
    }
}

/// Bonett and Price's interval, which does not shrink to nothing when every pair agrees.
fn of_wins(pairs: &[Pair]) -> Difference {
    let gained = pairs
        .iter()
        .filter(|it| it.other.won && !it.base.won)
        .count() as f64;
    let lost = pairs
        .iter()
        .filter(|it| it.base.won && !it.other.won)
        .count() as f64;
    let padded = pairs.len() as f64 + 2.0;
    let middle = (gained - lost) / padded;
    let margin = Z * (((gained + lost + 2.0) / padded - middle * middle) / padded).sqrt();
    let mean = (gained - lost) / pairs.len().max(1) as f64;
    Difference {
        mean,
        interval: Interval {
            low: (middle - margin).clamp(-1.0, mean),
            high: (middle + margin).clamp(mean, 1.0),
        },
    }
}

fn of_scores(pairs: &[Pair]) -> Difference {
    let gains = pairs
        .iter()
        .map(|it| it.other.score as f64 - it.base.score as f64);
    let mean = gains.clone().sum::<f64>() / pairs.len().max(1) as f64;
    let squares: f64 = gains.map(|gain| (gain - mean).powi(2)).sum();
    let count = pairs.len().max(2) as f64;
    let margin = Z * (squares / (count - 1.0) / count).sqrt();
    Difference {
        mean,
        interval: Interval {
            low: mean - margin,
            high: mean + margin,
        },
    }
}
