//! Guesses at how far a position is from a win. They only order the search, so they may be wrong.

use std::collections::VecDeque;

use crate::ai::position::Position;
use crate::board::{Direction, Grid, Pos};
use crate::engine::{Engine, Failure, Game, Hook};
use crate::games::sokoban::{self, Sokoban};
use crate::games::tiles::{self, Tiles};

/// A box that the plain rules could never bring to a goal counts as this far from one. A mod may yet move it.
const STRANDED: u32 = 40;
/// For each goal without a box.
const OPEN_GOAL: u32 = 2;

pub trait Puzzle: Game<State: Position> {
    /// What is worked out once for a search.
    type Guide;

    fn guide(&self) -> Self::Guide;

    /// Lower is nearer.
    fn remoteness(
        engine: &Engine<Self>,
        guide: &Self::Guide,
        state: &Self::State,
    ) -> Result<f64, Failure>;
}

impl Puzzle for Tiles {
    type Guide = ();

    fn guide(&self) {}

    fn remoteness(engine: &Engine<Self>, (): &(), state: &tiles::State) -> Result<f64, Failure> {
        let estimate = if engine.defines(Hook::Estimate) {
            engine.estimate(state)?
        } else {
            None
        };
        Ok(-estimate.unwrap_or(state.score as f64))
    }
}

impl Puzzle for Sokoban {
    /// For each square, the fewest plain pushes from there to a goal.
    type Guide = Grid<u32>;

    fn guide(&self) -> Grid<u32> {
        let level = self.level();
        let mut pushes = Grid::filled(level.width(), level.height(), u32::MAX);
        let mut waiting: VecDeque<Pos> = level.goals().iter().copied().collect();
        for &goal in level.goals() {
            pushes[goal] = 0;
        }
        while let Some(pos) = waiting.pop_front() {
            for direction in Direction::ALL {
                let from = pos.toward(direction);
                let has_room = !level.is_wall(from) && !level.is_wall(from.toward(direction));
                if has_room && pushes[from] == u32::MAX {
                    pushes[from] = pushes[pos] + 1;
                    waiting.push_back(from);
                }
            }
        }
        pushes
    }

    fn remoteness(
        engine: &Engine<Self>,
        pushes: &Grid<u32>,
        state: &sokoban::State,
    ) -> Result<f64, Failure> {
        let goals = engine.game().level().goals();
        let distance_of = |&pos: &Pos| match pushes[pos] {
            u32::MAX => STRANDED,
            distance => distance,
        };
        let mut distances: Vec<u32> = state.boxes.iter().map(distance_of).collect();
        // Boxes may be left over.
        distances.sort_unstable();
        let of_boxes: u32 = distances.iter().take(goals.len()).sum();
        let open_goals = goals.iter().filter(|&&goal| !state.has_box(goal)).count();
        Ok((of_boxes + OPEN_GOAL * open_goals as u32).into())
    }
}
