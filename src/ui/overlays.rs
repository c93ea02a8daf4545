//! What shows on top of any screen: the error banner, the console and short messages.

use std::time::Duration;

use super::context::Context;
use super::geometry::Rect;
use super::input::Nav;
use super::widgets::{Button, GAP, Memory, Style, Ui};
use crate::board::Direction;
use crate::config::keys::Command;

const TOAST_FADE: Duration = Duration::from_millis(200);
const CONSOLE_HELP: &str =
    "Lua, run on this game. Try game:set(1, 1, 512), game.moves or mod.state.";

/// Takes its room off the bottom of the window, so that it covers nothing.
pub fn banner(ui: &mut Ui, cx: &mut Context, is_cramped: bool) {
    let text = cx
        .troubles
        .iter()
        .flatten()
        .cloned()
        .collect::<Vec<_>>()
        .join("\n");
    if text.is_empty() {
        return;
    }
    let style = Style::code(13.0, ui.theme.text);
    let most = if is_cramped {
        3
    } else {
        (ui.area.h * 0.28 / style.line_height()) as usize
    };
    let lines = ui.wrap(&text, ui.area.w - 130.0, style, most.max(2));
    let mut panel = ui.area.take_bottom(
        (lines.len() as f32 * style.line_height()).max(66.0) + 24.0,
        0.0,
    );
    ui.fill(panel, 0.0, ui.theme.background.mix(ui.theme.danger, 0.1));
    ui.fill(panel.take_top(3.0, 0.0), 0.0, ui.theme.danger);
    let mut inner = panel.inset(14.0, 10.0);
    let mut buttons = inner.take_right(90.0, 12.0);
    ui.lines(&lines, &mut inner, style);
    if ui.button(
        Button::new("Copy").named("Copy the error"),
        buttons.take_top(30.0, 6.0),
    ) || ui.take_command(Command::Copy)
    {
        ui.clipboard.set(&text);
        ui.memory.focus = None;
        cx.say("Error copied");
    }
    if ui.button(Button::new("Dismiss"), buttons.take_top(30.0, 0.0)) {
        (cx.troubles, ui.memory.focus) = Default::default();
    }
}

pub fn toast(ui: &mut Ui, cx: &mut Context) {
    let Some((text, since)) = &mut cx.toast else {
        return;
    };
    let stays = Duration::from_millis((1200 + 35 * text.len() as u64).min(6000));
    let gone = ui.progress(*since.get_or_insert(ui.now) + stays, TOAST_FADE);
    let style = Style::bold(15.0, ui.theme.background).centered();
    let lines = ui.wrap(text, (ui.area.w - 80.0).min(520.0), style, 3);
    let width = lines
        .iter()
        .map(|line| ui.text_width(line, style))
        .fold(0.0, f32::max)
        .min(ui.area.w - 80.0);
    let height = lines.len() as f32 * style.line_height();
    let mut rows = Rect {
        y: ui.toast_floor.min(ui.area.bottom() - 20.0) - height,
        ..ui.area.centered(width + 2.0, height)
    };
    ui.faded(0.94 * (1.0 - gone), |ui| {
        ui.fill(rows.inset(-16.0, -8.0), 18.0, ui.theme.text);
        ui.lines(&lines, &mut rows, style);
    });
    cx.toast.take_if(|_| gone >= 1.0);
}

#[derive(Default)]
pub struct Console {
    pub is_open: bool,
    memory: Memory,
    line: String,
    entered: Vec<String>,
    /// How far back in `entered` the line is from.
    recalled: usize,
    /// How many lines up from the newest the view is.
    scrolled: usize,
}

impl Console {
    /// Takes its room off the bottom of the window, and every key. Returns a line to run.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<String> {
        self.is_open &= !self.is_open || !ui.take_nav(Nav::Back);
        if !self.is_open {
            return None;
        }
        let panel = ui.area.take_bottom((ui.area.h * 0.26).max(130.0), 0.0);
        ui.fill(panel, 0.0, ui.theme.background.mix(ui.theme.text, 0.14));
        let (mut inner, style) = (panel.inset(10.0, GAP), Style::code(13.0, ui.theme.text));
        for (way, by) in [(Direction::Up, 1), (Direction::Down, -1)] {
            if ui.take_nav(Nav::Toward(way)) {
                self.recalled = self
                    .recalled
                    .saturating_add_signed(by)
                    .min(self.entered.len());
                self.line = self
                    .entered
                    .get(self.entered.len() - self.recalled)
                    .cloned()
                    .unwrap_or_default();
                self.memory.focus_on("Console");
            }
        }
        self.memory.widgets.clear();
        std::mem::swap(ui.memory, &mut self.memory);
        ui.focus_first("Console");
        let is_entered = ui.field(
            "Console",
            ">",
            &mut self.line,
            inner.take_bottom(30.0, 6.0),
            style,
        );
        std::mem::swap(ui.memory, &mut self.memory);
        ui.take(|event| event.key().map(drop));

        let room = (inner.h / style.line_height()) as usize;
        let turned = ui.take_wheel(panel).unwrap_or(0.0) as isize;
        self.scrolled = self
            .scrolled
            .saturating_add_signed(turned)
            .min(cx.console.len().saturating_sub(1));
        let mut lines: Vec<String> = Vec::new();
        for entry in cx
            .console
            .iter()
            .rev()
            .skip(self.scrolled)
            .map(String::as_str)
            .chain([CONSOLE_HELP])
            .take(room)
        {
            lines.splice(..0, ui.wrap(entry, inner.w, style, room));
        }
        ui.lines(
            &lines[lines.len().saturating_sub(room)..],
            &mut inner,
            style,
        );

        let line =
            (is_entered && !self.line.trim().is_empty()).then(|| std::mem::take(&mut self.line))?;
        (self.recalled, self.scrolled) = (0, 0);
        self.entered.push(line.clone());
        cx.log(format!("> {line}"));
        Some(line)
    }
}
