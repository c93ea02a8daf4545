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
mod request;
mod search;
mod shorten;
mod sources;
mod strategies;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use self::board::{Board, Motion};
use self::budget::{Budget, Stop};
pub use self::request::{Answer, Control, Options};
use self::search::Outcome;
use self::shorten::shorten;
use self::strategies::strategies;
use super::game::replay;
use super::level::Level;
use super::route::moves_for_pushes;
use crate::board::Direction;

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
