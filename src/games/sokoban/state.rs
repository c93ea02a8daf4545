//! A position of Sokoban.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::level::{Level, Map};
use crate::board::{Direction, Pos};
use crate::engine::{CellData, CellView, GameState, Memory, Standing};

/// Walls and goals are in the level, so states are small.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub size: (usize, usize),
    pub player: Pos,
    pub facing: Direction,
    /// In reading order.
    pub boxes: Arc<Vec<Pos>>,
    #[serde(default, skip_serializing_if = "CellData::is_empty")]
    pub box_data: CellData,
    #[serde(default, skip_serializing_if = "CellData::is_empty")]
    pub cells: CellData,
    /// Where mods have opened one of the level's walls, or built one on its floor.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub changed_walls: BTreeSet<Pos>,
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
            box_data: CellData::default(),
            cells: CellData::default(),
            changed_walls: BTreeSet::new(),
            moves: 0,
            pushes: 0,
            standing: Standing::default(),
            mods: Vec::new(),
        }
    }

    #[inline]
    pub(super) fn with_memories(&self, mods: Vec<Memory>) -> Self {
        Self {
            boxes: self.boxes.clone(),
            box_data: self.box_data.clone(),
            cells: self.cells.clone(),
            changed_walls: self.changed_walls.clone(),
            standing: self.standing.clone(),
            mods,
            ..*self
        }
    }

    pub fn has_box(&self, pos: Pos) -> bool {
        self.boxes.binary_search(&pos).is_ok()
    }

    /// True off the map too.
    pub fn is_wall(&self, level: &Level, pos: Pos) -> bool {
        level.is_wall(pos) != self.changed_walls.contains(&pos)
    }

    /// All that `look` sees of the box at `pos`.
    pub fn box_view(&self, pos: Pos) -> CellView {
        CellView {
            at: pos,
            symbol: None,
            data: self.box_data.at(pos),
        }
    }

    /// The level's map with the walls, the boxes and the player as they are now.
    pub fn map(&self, level: &Level) -> Map {
        let mut map = level.map_with(self.player, &self.boxes);
        for &pos in self.changed_walls.iter() {
            map[pos].wall = !level.is_wall(pos);
        }
        map
    }

    /// The level that starts from here.
    pub fn position(&self, level: &Level) -> Level {
        level.continued(self.map(level), self.player)
    }

    /// Whether both have the same walls, and the same data on their cells.
    pub fn has_ground_of(&self, other: &Self) -> bool {
        self.changed_walls == other.changed_walls && self.cells == other.cells
    }

    /// Whether both have the same board, wherever their players stand.
    pub fn has_board_of(&self, other: &Self) -> bool {
        self.boxes == other.boxes && self.box_data == other.box_data && self.has_ground_of(other)
    }

    pub fn boxes_on_goals(&self, level: &Level) -> usize {
        self.boxes.iter().filter(|&&pos| level.is_goal(pos)).count()
    }
}

impl Clone for State {
    fn clone(&self) -> Self {
        self.with_memories(self.mods.clone())
    }

    /// Every step starts with this, so it keeps what a derived `Clone` would allocate or count anew.
    fn clone_from(&mut self, source: &Self) {
        let Self {
            size,
            player,
            facing,
            boxes,
            box_data,
            cells,
            changed_walls,
            moves,
            pushes,
            standing,
            mods,
        } = source;
        self.size = *size;
        self.player = *player;
        self.facing = *facing;
        if !Arc::ptr_eq(&self.boxes, boxes) {
            self.boxes = boxes.clone();
        }
        self.box_data.clone_from(box_data);
        self.cells.clone_from(cells);
        self.changed_walls.clone_from(changed_walls);
        self.moves = *moves;
        self.pushes = *pushes;
        self.standing.clone_from(standing);
        self.mods.clone_from(mods);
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
