//! Solves Sokoban levels. `docs/solver.md` describes the method.

mod assignment;
mod best_first;
mod board;
mod budget;
mod carry;
mod cells;
mod conflicts;
mod corral;
mod deadlocks;
mod features;
mod fess;
mod freeze;
mod layout;
mod matching;
mod moves;
mod obstacles;
mod plan;
mod planner;
mod portfolio;
mod positions;
mod search;
mod shorten;
mod sources;
mod strategies;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Duration;

use self::board::{Board, Motion};
use self::budget::{Budget, Stop};
use self::search::Outcome;
use self::shorten::shorten;
use self::strategies::strategies;
use super::engine::replay;
use super::level::Level;
use super::route::moves_for_pushes;
use crate::board::Direction;

#[derive(Clone, Debug)]
pub struct Options {
    pub time: Duration,
    /// For the whole process: the search leaves some of it to the rest.
    pub memory_bytes: usize,
    /// Find a solution with the fewest pushes. Only small levels allow it.
    pub push_optimal: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            time: Duration::from_secs(60),
            memory_bytes: 512 << 20,
            push_optimal: false,
        }
    }
}

/// Shared with the thread that waits for the answer.
#[derive(Debug, Default)]
pub struct Control {
    pub cancel: AtomicBool,
    /// How many positions have been examined.
    pub positions: AtomicU64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Moves that have been played through the rules and win.
    Solved(Vec<Direction>),
    /// Proved.
    Unsolvable,
    Timeout,
    Memory,
    Cancelled,
    Error(String),
}

/// The work that a search does at a time. It is enough for the first one to finish many small levels alone.
const TURN: u64 = 1_000;

pub fn solve(level: &Arc<Level>, options: &Options, control: &Control) -> Answer {
    let budget = Budget::new(options, control);
    let board = Board::new(level, Motion::Push);
    let is_stranded = |&pos| !level.is_inside(pos) && !level.is_goal(pos);
    if level.boxes().iter().any(is_stranded)
        || board.starts.is_empty()
        || board.starts.len() != board.goals.len()
    {
        return Answer::Unsolvable;
    }
    let strategies = strategies(&board, options.push_optimal, budget.bytes);
    let mut tracks = match portfolio::search(level, &board, &strategies, TURN, &budget) {
        Ok(Outcome::Solved(tracks)) => tracks,
        Ok(Outcome::Unsolvable) => return Answer::Unsolvable,
        Err(stop) => return stop.into(),
    };
    // When the time runs out here, a longer solution is better than none.
    if shorten(&board, &mut tracks, &budget) == Err(Stop::Cancelled) {
        return Answer::Cancelled;
    }
    moves_for_pushes(level, level.boxes(), level.player(), &board.pushes(&tracks))
        .map_or_else(rejected, |moves| verified(level, moves))
}

fn verified(level: &Arc<Level>, mut moves: Vec<Direction>) -> Answer {
    let end = replay(level, moves.iter().copied()).state;
    moves.truncate(end.moves as usize);
    if end.standing.won {
        Answer::Solved(moves)
    } else {
        rejected()
    }
}

fn rejected() -> Answer {
    Answer::Error("the solver found moves that do not win, which is a bug in Tilewright".into())
}
