//! One of the HUD's items in a box: a value, a bar or a tile, with its label.

use super::shown::DrawTile;
use crate::engine::{Bar, HudItem};
use crate::ui::format::grouped;
use crate::ui::geometry::Rect;
use crate::ui::widgets::{GAP, TextStyle, Ui};

const RADIUS: f32 = 7.0;
const PADDING: f32 = 5.0;
const LABEL_HEIGHT: f32 = 11.0;
const LABEL_SHRINK: f32 = 0.62;
const TRACK: f32 = 10.0;
const INFO_MARK: f32 = 13.0;

pub(super) fn draw(ui: &mut Ui, item: &HudItem, rect: Rect, draw_tile: DrawTile) {
    if item.tile.is_none() && item.bar.is_none() {
        ui.counter(&item.label, &item.value, rect);
    } else {
        ui.fill(rect, ui.corner(RADIUS), ui.theme.score_box);
        draw_content(ui, item, rect.inset(PADDING, PADDING), draw_tile);
    }
    if item.text.is_some() {
        let corner = (rect.right() - INFO_MARK * 0.25, rect.y + INFO_MARK * 0.25);
        draw_info_mark(ui, Rect::around(corner, INFO_MARK, INFO_MARK));
    }
}

fn draw_content(ui: &mut Ui, item: &HudItem, mut room: Rect, draw_tile: DrawTile) {
    if let Some(tile) = &item.tile {
        let width = width_with_words(ui, item, room.h);
        let least_label = ui.text_width(&item.label.to_uppercase(), label_style(ui)) * LABEL_SHRINK;
        if value_of(item).is_none() && least_label > room.w - room.h - PADDING {
            // The label has no room beside the tile, so it goes above.
            let row = room.take_top(LABEL_HEIGHT, 1.0);
            draw_words(ui, item, row);
            draw_tile(ui, tile, room.centered(room.h, room.h));
            return;
        }
        if item.bar.is_none() {
            room = room.centered(width.min(room.w), room.h);
        }
        draw_tile(ui, tile, room.take_right(room.h, PADDING));
    }
    match item.bar {
        Some(bar) => draw_bar(ui, item, bar, room.inset(PADDING, 0.0)),
        None => draw_words(ui, item, room),
    }
}

/// What an item says besides what its tile shows.
pub(super) fn value_of(item: &HudItem) -> Option<String> {
    if let Some(Bar { value, max }) = item.bar {
        return Some(format!("{} / {}", number(value), number(max)));
    }
    let is_in_tile = item
        .tile
        .as_ref()
        .is_some_and(|tile| item.value == tile.to_string() || item.value == tile.value.to_string());
    (!is_in_tile && !item.value.is_empty()).then(|| item.value.clone())
}

/// With at most two decimals.
fn number(value: f64) -> String {
    let rounded = (value * 100.0).round() / 100.0;
    if rounded.abs() >= i64::MAX as f64 {
        format!("{value:.1e}")
    } else if rounded.fract() == 0.0 {
        grouped(rounded as i64)
    } else {
        rounded.to_string()
    }
}

fn label_style(ui: &Ui) -> TextStyle {
    TextStyle::bold(12.0, ui.theme.score_text).shrinking(LABEL_SHRINK)
}

fn value_style(ui: &Ui) -> TextStyle {
    TextStyle::bold(17.0, ui.theme.score_text).shrinking(0.55)
}

/// Of a tile with the words beside it.
fn width_with_words(ui: &mut Ui, item: &HudItem, tile_side: f32) -> f32 {
    let label = ui.text_width(&item.label.to_uppercase(), label_style(ui));
    let value = ui.text_width(&value_of(item).unwrap_or_default(), value_style(ui));
    let words = label.max(value);
    if words == 0.0 {
        return tile_side;
    }
    words + GAP + PADDING + tile_side
}

fn draw_words(ui: &mut Ui, item: &HudItem, mut room: Rect) {
    if let Some(value) = value_of(item) {
        let row = room.take_bottom(room.h * 0.58, 0.0);
        ui.label(&value, row, value_style(ui).centered());
    }
    ui.label(&item.label.to_uppercase(), room, label_style(ui).centered());
}

fn draw_bar(ui: &mut Ui, item: &HudItem, bar: Bar, mut room: Rect) {
    room.take_bottom(2.0, 0.0);
    let track = room.take_bottom(TRACK, 2.0);
    let value = value_of(item).unwrap_or_default();
    let label = item.label.to_uppercase();
    // Where they are short of room, both shrink alike.
    let value_width = ui.text_width(&value, value_style(ui)) + 1.0;
    let label_width = ui.text_width(&label, label_style(ui)) + 1.0;
    let scale = ((room.w - PADDING) / (value_width + label_width)).clamp(0.65, 1.0);
    let value_room = room.take_right((value_width * scale).min(room.w), PADDING);
    ui.label(&value, value_room, value_style(ui).right());
    ui.label(&label, room, label_style(ui));

    ui.fill(track, TRACK, ui.theme.background);
    let share = if bar.max > 0.0 {
        bar.value / bar.max
    } else {
        0.0
    };
    if share > 0.0 {
        let w = (track.w * share.min(1.0) as f32).max(TRACK);
        ui.fill(Rect { w, ..track }, TRACK, ui.theme.accent);
    }
}

/// It tells that there is an explanation.
fn draw_info_mark(ui: &mut Ui, disc: Rect) {
    ui.fill(disc, INFO_MARK, ui.theme.button);
    let style = TextStyle::bold(INFO_MARK * 0.8, ui.theme.button_text);
    ui.label("i", disc, style.centered());
}
