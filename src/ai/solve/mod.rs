//! Solves a puzzle under any rules, by trying steps in the real engine. `docs/solver.md` describes the method.

mod graph;
mod guide;
mod hunt;
mod request;
mod search;
mod sweep;
#[cfg(test)]
mod tests;

pub use guide::Puzzle;
pub use request::{Allowance, Chance, Limits, Solution, Verdict};
pub use search::{solve, win_by};

pub use crate::games::sokoban::solver::Control;
