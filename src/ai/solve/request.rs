//! What the solver is asked, and what it answers.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::board::Step;
use crate::engine::Failure;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub to_find: Allowance,
    /// Once this much has gone in all, a solution is given as it is, whether or not it is the shortest.
    pub to_prove: Allowance,
    /// For the whole process: the search leaves some of it to the rest.
    pub memory_bytes: usize,
    pub chance: Chance,
}

impl Limits {
    pub const USUAL_MEMORY_BYTES: usize = 512 << 20;

    pub fn of_time(to_find: Duration, to_prove: Duration) -> Self {
        Self {
            to_find: Allowance::Time(to_find),
            to_prove: Allowance::Time(to_prove),
            memory_bytes: Self::USUAL_MEMORY_BYTES,
            chance: Chance::AsSeeded,
        }
    }

    /// What is left when some time has gone.
    pub fn less(self, spent: Duration) -> Self {
        let less = |allowance| match allowance {
            Allowance::Time(time) => Allowance::Time(time.saturating_sub(spent)),
            steps => steps,
        };
        Self {
            to_find: less(self.to_find),
            to_prove: less(self.to_prove),
            ..self
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allowance {
    Time(Duration),
    /// Of the engine. Unlike time, this gives the same answer on every machine.
    Steps(u64),
}

/// What to do about steps that draw random numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chance {
    /// They go as the state's streams say, so the solution holds for this game only.
    AsSeeded,
    /// They are left out, so the solution holds whatever the future brings.
    Avoided,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    pub steps: Vec<Step>,
    /// Answers, and actions that are no moves, do not count.
    pub moves: u64,
    /// Whether it is proved that no win has fewer moves.
    pub is_shortest: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// It has been played through the rules, and wins.
    Solved(Solution),
    /// Proved.
    Unsolvable,
    /// Nothing that was tried wins, but some steps were left out: those of chance, or too many ways to pick cells.
    Undecided,
    /// Also when it was cancelled.
    Timeout,
    Memory,
}

pub struct Report {
    pub verdict: Verdict,
    pub has_met_chance: bool,
}

/// A mod failed at the last of `steps`.
#[derive(Debug)]
pub struct Mishap {
    pub failure: Failure,
    pub steps: Vec<Step>,
}
