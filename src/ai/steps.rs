//! The steps that a player might take, and trying them without seeing the future.

use crate::board::{CellIndex, Direction, Step};
use crate::engine::{Engine, Failure};
use crate::games::tiles::{State, Tiles};
use crate::random::Random;

/// An action with more ways to pick its cells than this gets a sample of them.
const MOST_PICKS: usize = 1024;

pub const MOVES: [Step; 4] = [
    Step::Move(Direction::Left),
    Step::Move(Direction::Up),
    Step::Move(Direction::Right),
    Step::Move(Direction::Down),
];

/// Replaces every random stream, so that what follows is one possible future and not the real one.
pub fn reseed(state: &mut State, seed: u64) {
    let mut seeds = Random::new(seed);
    state.random = Random::new(seeds.next_u64());
    for memory in &mut state.mods {
        memory.random = Random::new(seeds.next_u64());
    }
}

/// Calls of the enabled actions, in an order drawn from `random`. A mod may still refuse any of them.
pub fn action_calls(
    engine: &Engine<Tiles>,
    state: &State,
    random: &mut Random,
) -> Result<Vec<Step>, Failure> {
    let area = state.board.cells().len();
    let mut calls = Vec::new();
    for (index, action) in engine.actions().iter().enumerate() {
        if action.cells > area || !engine.is_enabled(state, index)? {
            continue;
        }
        let ways = area
            .checked_pow(action.cells as u32)
            .filter(|&ways| ways <= MOST_PICKS);
        for way in 0..ways.unwrap_or(MOST_PICKS) {
            let mut cells = Vec::with_capacity(action.cells);
            for place in 0..action.cells as u32 {
                let index = if ways.is_some() {
                    way / area.pow(place) % area
                } else {
                    random.index(area)
                };
                cells.push(state.board.pos_of(index as CellIndex));
            }
            if (1..cells.len()).all(|n| !cells[..n].contains(&cells[n])) {
                calls.push(Step::action(&action.name, cells));
            }
        }
    }
    random.shuffle(&mut calls);
    Ok(calls)
}
