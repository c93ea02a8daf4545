//! Which goal suits a board.

use crate::app::play::Match;
use crate::engine::Hook;
use crate::games::tiles::Tiles;

/// For boards of up to so many cells, a tile that good play reaches. Larger boards keep the usual goal.
const GOALS: [(usize, i64); 7] = [
    (4, 16),
    (5, 32),
    (7, 64),
    (8, 128),
    (10, 256),
    (12, 512),
    (15, 1024),
];
const USUAL_GOAL: i64 = 2048;

pub struct GoalAdvice {
    pub fitting: i64,
    /// Whether no play at all can reach the goal that the game has.
    pub is_out_of_reach: bool,
}

pub fn fitting(cells: usize) -> i64 {
    GOALS
        .iter()
        .find(|(most, _)| cells <= *most)
        .map_or(USUAL_GOAL, |(_, goal)| *goal)
}

/// `None` where the config's goal does not decide the win, or tiles do not simply double.
pub fn advice(game: &Match<Tiles>) -> Option<GoalAdvice> {
    let engine = game.engine();
    let rules = engine.game().setup();
    let is_set_by_mod = game.overrides().iter().any(|it| it.field == "goal");
    let has_other_rules = [Hook::Win, Hook::Merge]
        .into_iter()
        .any(|hook| engine.defines(hook));
    if !rules.is_2048()
        || rules.level.is_some()
        || rules.merge_count != 2
        || is_set_by_mod
        || has_other_rules
    {
        return None;
    }
    let cells = game.state().board.views().count();
    // A tile needs one cell for each doubling of the largest new tile.
    let largest_new = rules.possible_spawns().map(|chance| chance.value).max()?;
    let highest = 2_i64
        .checked_pow(cells.saturating_sub(1) as u32)
        .and_then(|growth| largest_new.checked_mul(growth));
    let is_bounded = !engine.defines(Hook::Spawn);
    Some(GoalAdvice {
        fitting: fitting(cells),
        is_out_of_reach: is_bounded && highest.is_some_and(|highest| highest < rules.goal),
    })
}
