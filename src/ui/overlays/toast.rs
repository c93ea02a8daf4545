//! Short messages, in the place that the screen has for them.

use std::time::Duration;

use crate::color::Color;
use crate::ui::context::Context;
use crate::ui::geometry::Rect;
use crate::ui::messages::Toast;
use crate::ui::widgets::{MessagePlace, TIGHT_LEADING, TextStyle, Ui};

const FADE: Duration = Duration::from_millis(200);
const PADDING: f32 = 12.0;
/// Of one message.
const MOST_LINES: usize = 8;

/// Lines that the place has no room for take turns.
pub fn show_toast(ui: &mut Ui, cx: &mut Context, banner: Option<Rect>) {
    if let Some(banner) = banner {
        keep_clear_of(banner, ui);
    }
    cx.note_toast_shown(ui.now);
    let Some(Toast {
        messages,
        shown_at: Some(shown_at),
        ..
    }) = cx.toast()
    else {
        return;
    };
    let MessagePlace { rect, ground } = ui.message_place;
    let style = TextStyle::bold(14.0, ui.theme.background).shrinking(0.9);
    let room = rect.w - 2.0 * PADDING;
    let lines: Vec<String> = messages
        .iter()
        .flat_map(|it| ui.wrap(it, room, style, MOST_LINES))
        .collect();
    let line_height = style.size * TIGHT_LEADING;
    let mut ends = *shown_at;
    let mut page: &[String] = &[];
    for next in lines.chunks((((rect.h - 4.0) / line_height) as usize).max(1)) {
        if ui.now < ends && !page.is_empty() {
            ui.wake_at(ends);
            return draw(ui, page, style, ground);
        }
        page = next;
        ends += time_to_read(page.iter().map(String::len).sum());
    }
    let gone = ui.progress(ends, FADE);
    ui.faded(1.0 - gone, |ui| draw(ui, page, style, ground));
    if gone >= 1.0 {
        cx.advance_toast();
        ui.wake_at(ui.now);
    }
}

/// Moves the place to just below `banner`, or above it where the window ends there.
fn keep_clear_of(banner: Rect, ui: &mut Ui) {
    let place = ui.message_place.rect;
    if !place.overlaps(banner) {
        return;
    }
    let has_room_below = banner.bottom() + place.h <= ui.area.bottom();
    let y = if has_room_below {
        banner.bottom()
    } else {
        banner.y - place.h
    };
    ui.message_place = MessagePlace {
        rect: Rect { y, ..place },
        ground: Color::default(),
    };
}

fn draw(ui: &mut Ui, lines: &[String], style: TextStyle, ground: Color) {
    let place = ui.message_place.rect;
    let line_height = style.size * TIGHT_LEADING;
    let widest = lines
        .iter()
        .map(|line| ui.text_width(line, style))
        .fold(0.0, f32::max);
    let height = lines.len() as f32 * line_height;
    let pill = Rect {
        w: (widest + 2.0 * PADDING + 1.0).min(place.w),
        ..place.centered(place.w, (height + 14.0).min(place.h))
    };
    ui.fill(place, 0.0, ground);
    ui.fill(pill, ui.corner(10.0), ui.theme.text);
    let mut rows = pill.centered(pill.w - 2.0 * PADDING, height);
    for line in lines {
        ui.label(line, rows.take_top(line_height, 0.0), style);
    }
}

/// For a text of so many bytes.
pub fn time_to_read(length: usize) -> Duration {
    Duration::from_millis((1200 + 35 * length as u64).min(6000))
}
