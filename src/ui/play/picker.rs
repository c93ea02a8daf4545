//! Picking the cells for a mod's action.

use std::mem;

use crate::board::{Pos, Step};
use crate::engine::Action;
use crate::ui::context::Context;
use crate::ui::geometry::CellLayout;
use crate::ui::input::{Input, Nav, back_key};
use crate::ui::widgets::Ui;

pub struct Picker {
    /// Its place among the game's actions.
    pub index: usize,
    action: Action,
    picked: Vec<Pos>,
    cursor: Pos,
}

pub enum Picking {
    GoesOn,
    Cancelled,
    Done(Step),
}

impl Picker {
    /// The cursor starts in the middle of the board.
    pub fn new(index: usize, action: Action, (width, height): (usize, usize)) -> Self {
        let cursor = Pos::new((width as i32 - 1) / 2, (height as i32 - 1) / 2);
        Self {
            index,
            action,
            picked: Vec::new(),
            cursor,
        }
    }

    pub fn take_input(&mut self, ui: &mut Ui, cells: &CellLayout) -> Picking {
        if let Some(event) = &ui.event
            && let Input::Move(at) | Input::Press { at, .. } = event.input
            && let Some(cell) = cells.at(at)
        {
            self.cursor = cell;
        }
        if let Some((_, at)) = ui.take_release(cells.frame)
            && let Some(cell) = cells.at(at)
        {
            return self.pick(cell);
        }
        match ui.take(|event| event.nav) {
            Some(Nav::Accept) => self.pick(self.cursor),
            Some(Nav::Back) => Picking::Cancelled,
            Some(Nav::Toward(way)) => {
                self.cursor = cells.step(self.cursor, way).unwrap_or(self.cursor);
                Picking::GoesOn
            }
            _ => Picking::GoesOn,
        }
    }

    fn pick(&mut self, cell: Pos) -> Picking {
        self.picked.push(cell);
        if self.picked.len() < self.action.cells {
            return Picking::GoesOn;
        }
        Picking::Done(Step::action(&self.action.name, mem::take(&mut self.picked)))
    }

    pub fn prompt(&self, cx: &Context) -> String {
        let which = match self.action.cells {
            1 => "a cell".into(),
            cells => format!("cell {} of {cells}", self.picked.len() + 1),
        };
        let way_out = back_key(cx.keymap()).unwrap_or_else(|| "Its button".into());
        format!("{}: pick {which}. {way_out} cancels.", self.action.label)
    }

    pub fn show(&self, ui: &mut Ui, cells: &CellLayout) {
        let radius = cells.side * 0.08;
        let accent = ui.theme.accent;
        ui.clipped(cells.frame, |ui| {
            for &cell in &self.picked {
                ui.fill(cells.rect(cell), radius, accent.faded(0.45));
            }
            let thickness = (radius * 0.7).max(2.0);
            ui.outline(
                cells.rect(self.cursor).scaled(1.08),
                radius * 1.5,
                thickness,
                accent,
            );
        });
    }
}
