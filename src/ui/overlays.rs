//! What shows on top of any screen: the error banner and short messages.

use std::time::Duration;

use super::context::Context;
use super::geometry::Rect;
use super::messages::Toast;
use super::widgets::{Button, TextStyle, Ui};
use crate::config::keys::Command;

const TOAST_FADE: Duration = Duration::from_millis(200);

/// Takes its room off the bottom of the window, so that it covers nothing.
pub fn banner(ui: &mut Ui, cx: &mut Context, is_cramped: bool) {
    let text = cx.banner_text();
    if text.is_empty() {
        return;
    }
    let style = TextStyle::code(13.0, ui.theme.text);
    let most_lines = if is_cramped {
        3
    } else {
        (ui.area.h * 0.28 / style.line_height()) as usize
    };
    let lines = ui.wrap(&text, ui.area.w - 130.0, style, most_lines.max(2));
    let offers_clearing = cx.shows_stale_settings();
    let buttons_height = if offers_clearing { 102.0 } else { 66.0 };
    let height = (lines.len() as f32 * style.line_height()).max(buttons_height) + 24.0;
    let color = if cx.has_errors() {
        ui.theme.danger
    } else {
        ui.theme.accent
    };
    let mut panel = ui.area.take_bottom(height, 0.0);
    ui.fill(panel, 0.0, ui.theme.background.mix(color, 0.1));
    ui.fill(panel.take_top(3.0, 0.0), 0.0, color);
    let mut inner = panel.inset(14.0, 10.0);
    let mut buttons = inner.take_right(90.0, 12.0);
    ui.lines(&lines, &mut inner, style);

    let clear = Button::new("Clear").named("Clear the unused settings");
    if offers_clearing && ui.button(clear, buttons.take_top(30.0, 6.0)) {
        cx.clear_stale_settings();
        ui.memory.focus = None;
    }
    let copy = Button::new("Copy").named("Copy the error");
    if ui.button(copy, buttons.take_top(30.0, 6.0)) || ui.take_command(Command::Copy) {
        ui.clipboard.set(&text);
        ui.memory.focus = None;
        cx.say("Error copied");
    }
    if ui.button(Button::new("Dismiss"), buttons.take_top(30.0, 0.0)) {
        cx.dismiss_troubles();
        ui.memory.focus = None;
    }
}

pub fn toast(ui: &mut Ui, cx: &mut Context) {
    cx.note_toast_shown(ui.now);
    let Some(Toast {
        messages,
        shown_at: Some(shown_at),
        ..
    }) = cx.toast()
    else {
        return;
    };
    let gone = ui.progress(*shown_at + time_to_read(messages), TOAST_FADE);
    let style = TextStyle::bold(15.0, ui.theme.background).centered();
    let room = ui.area.w - 80.0;
    let lines: Vec<String> = messages
        .iter()
        .flat_map(|message| ui.wrap(message, room.min(520.0), style, 3))
        .collect();
    let widest = lines
        .iter()
        .map(|line| ui.text_width(line, style))
        .fold(0.0, f32::max);
    let height = lines.len() as f32 * style.line_height();
    let mut rows = Rect {
        y: ui.toast_floor.min(ui.area.bottom() - 20.0) - height,
        ..ui.area.centered(widest.min(room) + 2.0, height)
    };
    ui.faded(0.94 * (1.0 - gone), |ui| {
        ui.fill(rows.inset(-16.0, -8.0), 18.0, ui.theme.text);
        ui.lines(&lines, &mut rows, style);
    });
    if gone >= 1.0 {
        cx.advance_toast();
        ui.wake_at(ui.now);
    }
}

fn time_to_read(messages: &[String]) -> Duration {
    let length: usize = messages.iter().map(String::len).sum();
    Duration::from_millis((1200 + 35 * length as u64).min(6000))
}
