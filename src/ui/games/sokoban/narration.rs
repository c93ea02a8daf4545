//! A position of Sokoban, for a player who cannot see it. Reading out every square would take too long.

use crate::board::{Direction, Pos};
use crate::games::sokoban::State;
use crate::games::sokoban::level::Level;
use crate::ui::format::places;
use crate::ui::words::said;

pub fn of(state: &State, level: &Level) -> Vec<String> {
    let is_walled = |way: &Direction| state.is_wall(level, state.player.toward(*way));
    let walls: Vec<String> = Direction::ALL
        .into_iter()
        .filter(is_walled)
        .map(|way| said(way.name()))
        .collect();
    let free_goals =
        Pos::all_within(state.size).filter(|&pos| level.is_goal(pos) && !state.has_box(pos));
    let mut lines = vec![tr!("spoken-player", place = places([state.player]))];
    if !walls.is_empty() {
        lines.push(tr!("spoken-walls", directions = walls.join(", ")));
    }
    lines.push(tr!(
        "spoken-boxes",
        places = places(state.boxes.iter().copied())
    ));
    lines.push(tr!("spoken-goals", places = places(free_goals)));
    lines
}
