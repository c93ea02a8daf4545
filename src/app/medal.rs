//! Bronze, silver and gold.

use crate::store::Scores;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub fn name(self) -> &'static str {
        match self {
            Self::Bronze => "bronze",
            Self::Silver => "silver",
            Self::Gold => "gold",
        }
    }

    /// The one to try for next.
    pub fn after(held: Option<Self>) -> Option<Self> {
        Self::ALL.into_iter().find(|&medal| Some(medal) > held)
    }

    /// For a level that was solved without help.
    pub fn against_par(moves: u64, par: u64) -> Self {
        if moves <= par {
            Self::Gold
        } else if moves <= Self::silver_limit(par) {
            Self::Silver
        } else {
            Self::Bronze
        }
    }

    /// A quarter over par, and at least two moves.
    pub fn silver_limit(par: u64) -> u64 {
        par.saturating_add((par / 4).max(2))
    }
}

/// How far the player has got with a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LevelProgress {
    /// With or without help.
    pub is_solved: bool,
    /// Without help.
    pub fewest_moves: Option<u64>,
    pub par: Option<u64>,
}

impl LevelProgress {
    pub fn of(scores: &Scores, par: Option<u64>) -> Self {
        Self {
            is_solved: scores.results.iter().any(|result| result.won),
            fewest_moves: scores.wins_by_moves().first().map(|win| win.moves_to_win()),
            par,
        }
    }

    /// A level without a par has none to give.
    pub fn medal(self) -> Option<Medal> {
        Some(Medal::against_par(self.fewest_moves?, self.par?))
    }
}
