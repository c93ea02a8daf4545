//! Picking by keyboard and gamepad, with a cursor.

use super::{Field, Guide, Picker, Picking};
use crate::board::{Heading, Pos};
use crate::config::keys::Command;
use crate::engine::Gesture;
use crate::ui::geometry::CellLayout;
use crate::ui::input::{InputEvent, Nav, Pad};
use crate::ui::play::steering::stick_heading;
use crate::ui::widgets::Ui;

#[derive(Clone, Copy)]
enum CursorKey {
    Move(Heading),
    Primary,
    Secondary,
    Cancel,
    /// A button that is held, and must not go on to its other use.
    Stay,
}

impl Picker {
    pub(super) fn follow_keys(&mut self, ui: &mut Ui, field: &mut Field) -> Picking {
        if ui.memory.focus.is_some() && self.pick.is_none() {
            return Picking::GoesOn;
        }
        if let Some(picking) = self.lead_path(ui, field) {
            return picking;
        }
        let Some(key) = ui.take(|event| self.key_of(event, field)) else {
            // A mouse that was left on the board is not where the player is looking.
            if self.guide == Guide::Pointer
                && ui.event.as_ref().is_some_and(|it| it.heading.is_some())
            {
                self.guide = Guide::Nothing;
            }
            return Picking::GoesOn;
        };
        let was_in_sight = self.guide != Guide::Nothing || self.pick.is_some();
        self.guide = Guide::Keys;
        match key {
            CursorKey::Move(heading) => {
                let next = next_cell(self.cursor, heading, field.cells);
                self.move_cursor(next.unwrap_or(self.cursor), Guide::Keys);
                Picking::GoesOn
            }
            CursorKey::Cancel => {
                self.finish(field.has_directions);
                Picking::GoesOn
            }
            CursorKey::Stay => Picking::GoesOn,
            CursorKey::Primary | CursorKey::Secondary if !was_in_sight => Picking::GoesOn,
            CursorKey::Primary => self.tap(self.cursor, field),
            CursorKey::Secondary => self.tap_secondary(self.cursor, field),
        }
    }

    /// On a path the arrows go from neighbour to neighbour, as a finger does.
    fn lead_path(&mut self, ui: &mut Ui, field: &mut Field) -> Option<Picking> {
        let pick = self.pick.as_mut().filter(|pick| pick.is_path())?;
        let tiling = field.cells.tiling;
        let heading = self.steering.take(ui, tiling.own_headings(), field.cells)?;
        let next = tiling.step(pick.last()?, heading);
        let has_gone = next.is_some_and(|cell| pick.lead_to(cell, field.referee));
        let end = pick.last()?;
        self.move_cursor(end, Guide::Keys);
        Some(if has_gone {
            Picking::GoesOn
        } else {
            Picking::Refused
        })
    }

    fn key_of(&self, event: &InputEvent, field: &Field) -> Option<CursorKey> {
        let is_in_hand = self.pick.is_some() || self.has_cursor();
        let has_cells = field.actions.iter().any(|action| action.cells > 0);
        let has_arrows = is_in_hand || (has_cells && !field.has_directions);
        if has_arrows && let Some(heading) = cursor_heading(event, field.cells) {
            return Some(CursorKey::Move(heading));
        }
        if event.nav == Some(Nav::Back) {
            let can_cancel = self.pick.is_some() || (is_in_hand && field.has_directions);
            return can_cancel.then_some(CursorKey::Cancel);
        }
        if self.pick.is_none() && !field.has_gestures() {
            return None;
        }
        // Space and X are autoplay and redo until there is a cursor for them to act at.
        let is_accept = event.nav == Some(Nav::Accept) && (is_in_hand || event.command.is_none());
        if is_accept || event.command == Some(Command::Click) {
            return Some(CursorKey::Primary);
        }
        let can_lift = field.has(Gesture::Drag) || field.has(Gesture::Path);
        let has_secondary =
            field.has(Gesture::RightClick) || (can_lift && field.has(Gesture::Click));
        let is_x = is_in_hand && event.pad() == Some(Pad::X);
        let is_secondary = is_x || event.command == Some(Command::RightClick);
        if !has_secondary || !is_secondary {
            return None;
        }
        Some(if event.repeat {
            CursorKey::Stay
        } else {
            CursorKey::Secondary
        })
    }
}

fn cursor_heading(event: &InputEvent, cells: &CellLayout) -> Option<Heading> {
    let by_arrow = match event.nav {
        Some(Nav::Toward(direction)) => Some(direction.into()),
        _ => None,
    };
    stick_heading(event, cells.tiling.own_headings(), cells)
        .or(by_arrow)
        .or(event.heading)
}

fn next_cell(from: Pos, heading: Heading, cells: &CellLayout) -> Option<Pos> {
    match heading.straight() {
        Some(direction) => cells.step(from, direction),
        None => cells.step_toward(from, heading),
    }
}
