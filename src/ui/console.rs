//! The Lua console, under the game in play.

use std::mem;

use super::context::Context;
use super::geometry::Rect;
use super::input::Nav;
use super::widgets::{GAP, TextStyle, Ui, WidgetMemory};
use crate::board::Direction;

const FIELD: &str = "Console";

#[derive(Default)]
pub struct Console {
    is_open: bool,
    /// Its field keeps the focus, whatever has it in the game.
    memory: WidgetMemory,
    line: String,
    entered: Vec<String>,
    /// How far back in `entered` the line is from.
    recalled: usize,
    /// How many lines up from the newest the view is.
    scrolled: usize,
}

impl Console {
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn toggle(&mut self) {
        self.is_open = !self.is_open;
    }

    /// Takes its room off the bottom of the window, and every key. Returns a line to run.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<String> {
        if self.is_open && ui.take_nav(Nav::Back) {
            self.is_open = false;
        }
        if !self.is_open {
            return None;
        }
        let panel = ui.area.take_bottom((ui.area.h * 0.26).max(130.0), 0.0);
        ui.fill(panel, 0.0, ui.theme.background.mix(ui.theme.text, 0.14));
        let mut inner = panel.inset(10.0, GAP);
        let style = TextStyle::code(13.0, ui.theme.text);

        if ui.take_nav(Nav::Toward(Direction::Up)) {
            self.recall(self.recalled + 1);
        }
        if ui.take_nav(Nav::Toward(Direction::Down)) {
            self.recall(self.recalled.saturating_sub(1));
        }
        let is_entered = self.show_field(ui, inner.take_bottom(30.0, 6.0), style);
        // No other key may reach the game.
        ui.take(|event| event.stroke().map(drop));

        let turned = ui.take_wheel(panel).unwrap_or(0.0) as isize;
        let oldest = cx.console_lines().len().saturating_sub(1);
        self.scrolled = self.scrolled.saturating_add_signed(turned).min(oldest);
        self.show_log(ui, cx, inner, style);

        if !is_entered || self.line.trim().is_empty() {
            return None;
        }
        let line = mem::take(&mut self.line);
        self.recalled = 0;
        self.scrolled = 0;
        self.entered.push(line.clone());
        cx.log(format!("> {line}"));
        Some(line)
    }

    fn recall(&mut self, lines_back: usize) {
        self.recalled = lines_back.min(self.entered.len());
        let line = self.entered.get(self.entered.len() - self.recalled);
        self.line = line.cloned().unwrap_or_default();
        self.memory.focus_on(FIELD);
    }

    /// Returns whether the line was entered.
    fn show_field(&mut self, ui: &mut Ui, rect: Rect, style: TextStyle) -> bool {
        self.memory.widgets.clear();
        mem::swap(ui.memory, &mut self.memory);
        ui.focus_first(FIELD);
        let is_entered = ui.field(FIELD, ">", &mut self.line, rect, style);
        mem::swap(ui.memory, &mut self.memory);
        is_entered
    }

    fn show_log(&self, ui: &mut Ui, cx: &Context, mut rows: Rect, style: TextStyle) {
        let room = (rows.h / style.line_height()) as usize;
        let newest_first = cx.console_lines().iter().rev().skip(self.scrolled);
        let mut lines: Vec<String> = Vec::new();
        for entry in newest_first
            .map(String::as_str)
            .chain([tr!("console-help")])
            .take(room)
        {
            lines.splice(..0, ui.wrap(entry, rows.w, style, room));
        }
        ui.lines(&lines[lines.len().saturating_sub(room)..], &mut rows, style);
    }
}
