//! The ways of searching, and how much of the work each gets on a given level.

use super::best_first::Aim;
use super::board::{Board, Motion};
use super::planner::PLANNER_BYTES;
use super::sources::Supply;

#[derive(Clone, Copy)]
pub enum Method {
    BestFirst(Aim),
    Fess(Style),
}

#[derive(Clone, Copy)]
pub struct Style {
    /// What to make a packing order from. Without one, any box on any goal is progress.
    pub supply: Option<Supply>,
    /// Whether ties go to the position whose boxes are nearer the goals.
    pub by_distance: bool,
    /// How many squares from the last move or the hotspot count as near.
    pub focus_radius: i32,
    /// What an unadvised move adds to the weight of all that follows it. With 0 the search goes deep.
    pub unadvised_cost: u32,
}

#[derive(Clone, Copy)]
pub struct Strategy {
    pub motion: Motion,
    pub method: Method,
    pub share: u64,
}

/// Each with its share on a level with scattered goals, and on one with a goal room. The first must push.
const MIX: [(Motion, Method, [u64; 2]); 7] = {
    use Motion::{Pull, Push};
    use Supply::{Any, Main};
    const fn fess(
        supply: Option<Supply>,
        by_distance: bool,
        focus_radius: i32,
        unadvised_cost: u32,
    ) -> Method {
        Method::Fess(Style {
            supply,
            by_distance,
            focus_radius,
            unadvised_cost,
        })
    }
    [
        (Push, Method::BestFirst(Aim::AnySolution), [6, 2]),
        (Pull, Method::BestFirst(Aim::AnySolution), [5, 1]),
        (Push, fess(Some(Main), true, 3, 1), [2, 6]),
        (Push, fess(Some(Any), false, 2, 0), [2, 9]),
        (Push, fess(None, true, 2, 0), [3, 1]),
        (Pull, fess(Some(Any), false, 2, 0), [2, 1]),
        (Push, fess(Some(Main), true, 3, 0), [1, 4]),
    ]
};

/// Listing one position's macro moves takes about boxes times squares. Above this, single pushes have to do.
const LARGEST_FOR_MACRO_MOVES: usize = 1_000_000;
/// With this few goals, the order of filling them is found quickly without a plan.
const FEW_GOALS: usize = 6;

/// Those that suit the level and leave at least half of `bytes` for positions.
pub fn strategies(board: &Board, push_optimal: bool, bytes: usize) -> Vec<Strategy> {
    let alone = |aim| {
        vec![Strategy {
            motion: Motion::Push,
            method: Method::BestFirst(aim),
            share: 1,
        }]
    };
    if push_optimal {
        return alone(Aim::FewestPushes);
    }
    let kind = usize::from(has_goal_room(board));
    let mut mix = MIX
        .map(|(motion, method, shares)| Strategy {
            motion,
            method,
            share: shares[kind],
        })
        .to_vec();
    // Backwards, a level that starts solved would be done before the push that a win needs.
    mix.retain(|it| it.motion == Motion::Push || board.starts != board.goals);
    let fits = board.goals.len() * board.size() <= LARGEST_FOR_MACRO_MOVES
        && fixed_bytes(board, &mix) <= bytes / 2;
    if fits { mix } else { alone(Aim::AnySolution) }
}

/// About what the strategies need for tables and scratch space, however few positions they keep.
pub fn fixed_bytes(board: &Board, strategies: &[Strategy]) -> usize {
    match strategies {
        [_] => board.size() * 256,
        _ => PLANNER_BYTES + board.size() * (768 + 64 * board.goals.len()),
    }
}

/// Whether most goals are empty and next to other empty goals, so that the order of filling them matters.
fn has_goal_room(board: &Board) -> bool {
    let is_empty_goal =
        |square| board.is_goal[square as usize] && board.starts.binary_search(&square).is_err();
    let is_crowded =
        |&&goal: &&_| is_empty_goal(goal) && board.around(goal).into_iter().any(is_empty_goal);
    board.goals.len() > FEW_GOALS
        && board.goals.iter().filter(is_crowded).count() * 3 >= board.goals.len() * 2
}
