//! A position of Sokoban.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::level::Level;
use crate::board::{Direction, Pos};
use crate::engine::{CellData, GameState, Memory, Standing};

/// Walls and goals are in the level, so states are small.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub size: (usize, usize),
    pub player: Pos,
    pub facing: Direction,
    /// In reading order.
    pub boxes: Arc<Vec<Pos>>,
    #[serde(default, skip_serializing_if = "CellData::is_empty")]
    pub cells: CellData,
    pub moves: u64,
    pub pushes: u64,
    #[serde(flatten)]
    pub standing: Standing,
    pub mods: Vec<Memory>,
}

impl State {
    /// A level's starting position, before any mod has a part in it.
    pub fn opening(level: &Level) -> Self {
        Self {
            size: (level.width(), level.height()),
            player: level.player(),
            facing: Direction::Down,
            boxes: level.boxes().clone(),
            cells: CellData::default(),
            moves: 0,
            pushes: 0,
            standing: Standing::default(),
            mods: Vec::new(),
        }
    }

    pub fn has_box(&self, pos: Pos) -> bool {
        self.boxes.binary_search(&pos).is_ok()
    }

    pub fn boxes_on_goals(&self, level: &Level) -> usize {
        self.boxes.iter().filter(|&&pos| level.is_goal(pos)).count()
    }
}

impl GameState for State {
    fn standing(&self) -> &Standing {
        &self.standing
    }

    fn standing_mut(&mut self) -> &mut Standing {
        &mut self.standing
    }

    fn memories(&self) -> &[Memory] {
        &self.mods
    }

    fn memories_mut(&mut self) -> &mut Vec<Memory> {
        &mut self.mods
    }

    fn size(&self) -> (usize, usize) {
        self.size
    }

    fn moves(&self) -> u64 {
        self.moves
    }
}
