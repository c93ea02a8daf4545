//! A step of Sokoban in progress, and the changes that the rules and mods make in it.

use std::mem;
use std::sync::Arc;

use super::changes::{Beat, Change, Journey, Piece, Stop, journeys};
use super::level::Level;
use super::state::State;
use crate::board::Pos;
use crate::engine::{self, data::Table};

pub type Turn = engine::Turn<State, Work>;

#[derive(Default)]
pub struct Work {
    /// Where the box that the move pushed now stands.
    pub pushed: Option<Pos>,
    changes: Vec<Change>,
    /// Those that have ended, if the step is watched.
    beats: Vec<Beat>,
    /// How many of the changes are in `beats`.
    reported: usize,
    /// The last beat, unless more is changed.
    ending: Option<Beat>,
}

impl Work {
    pub(super) fn clear(&mut self) {
        self.pushed = None;
        self.changes.clear();
        self.beats.clear();
        self.reported = 0;
        self.ending = None;
    }

    pub(super) fn take_beats(&mut self) -> Vec<Beat> {
        self.beats.reserve_exact(1);
        self.beats.extend(self.ending.take());
        mem::take(&mut self.beats)
    }

    pub(super) fn has_changed_boxes(&self) -> bool {
        let is_change = |it: &Journey| it.from != it.to() || it.is_new != it.is_gone;
        let journeys = journeys(&self.changes);
        journeys
            .iter()
            .any(|it| it.piece == Piece::Box && is_change(it))
    }
}

impl Turn {
    /// `from` must hold a box and `to` must be free.
    pub fn move_box(&mut self, level: &Level, from: Pos, to: Pos) {
        self.note_move(level, Piece::Box, from, to);
        let data = self.lift_box(from);
        self.put_box(to, data);
        if self.work.pushed == Some(from) {
            self.work.pushed = Some(to);
        }
    }

    /// `pos` must be free.
    pub fn add_box(&mut self, pos: Pos) {
        self.put_box(pos, None);
        self.work.changes.push(Change::AddedBox(pos));
    }

    /// `pos` must hold a box.
    pub fn remove_box(&mut self, pos: Pos) {
        self.lift_box(pos);
        self.work.pushed.take_if(|pushed| *pushed == pos);
        self.work.changes.push(Change::RemovedBox(pos));
    }

    /// Returns its data, if any box has some.
    fn lift_box(&mut self, pos: Pos) -> Option<Table> {
        Arc::make_mut(&mut self.state.boxes).retain(|&other| other != pos);
        if self.state.box_data.is_empty() {
            return None;
        }
        let data = self.state.box_data.at(pos);
        self.state.box_data.set(pos, Table::default());
        Some(data)
    }

    fn put_box(&mut self, pos: Pos, data: Option<Table>) {
        let boxes = Arc::make_mut(&mut self.state.boxes);
        boxes.insert(boxes.partition_point(|&other| other < pos), pos);
        if let Some(data) = data {
            self.state.box_data.set(pos, data);
        }
    }

    pub fn move_player(&mut self, level: &Level, to: Pos) {
        self.note_move(level, Piece::Player, self.state.player, to);
        self.state.player = to;
    }

    fn note_move(&mut self, level: &Level, piece: Piece, from: Pos, to: Pos) {
        if from == to {
            return;
        }
        let to = if self.is_watched {
            Stop::reached(from, to, level, &self.state)
        } else {
            Stop::stepped_to(to)
        };
        self.work.changes.push(Change::Moved { piece, from, to });
    }

    /// Opens the wall at `pos`, or builds one there. It must be on the map, without a box or the player.
    pub fn toggle_wall(&mut self, pos: Pos) {
        let changed = &mut self.state.changed_walls;
        if !changed.remove(&pos) {
            changed.insert(pos);
        }
        self.work.changes.push(Change::Wall(pos));
    }

    pub(super) fn end_beat(&mut self) {
        self.note_ending();
        self.work.beats.extend(self.work.ending.take());
        self.work.reported = self.work.changes.len();
    }

    /// Takes what has changed since the last beat for the end of the step.
    pub(super) fn note_ending(&mut self) {
        if self.is_watched {
            self.work.ending = Some(Beat {
                changes: self.work.changes[self.work.reported..].to_vec(),
                after: self.state.with_memories(Vec::new()),
            });
        }
    }
}
