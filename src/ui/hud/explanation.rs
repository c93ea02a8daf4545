//! The card that explains one of the HUD's items.

use super::boxes::value_of;
use super::shown::{DrawTile, Place, ShownItem};
use crate::color::Color;
use crate::ui::format::labelled;
use crate::ui::geometry::Rect;
use crate::ui::widgets::{GAP, TextStyle, Ui};

const WIDEST_TEXT: f32 = 250.0;
const MOST_LINES: usize = 12;
const PADDING: f32 = 12.0;
const TILE_SIDE: f32 = 56.0;
const RADIUS: f32 = 9.0;

pub(super) fn draw(ui: &mut Ui, shown: &ShownItem, draw_tile: DrawTile) {
    let item = &shown.item;
    let title = match value_of(item) {
        Some(value) if item.label.is_empty() => value,
        Some(value) => labelled(&item.label, &value),
        None => item.label.clone(),
    };
    let title_style = TextStyle::bold(17.0, ui.theme.text);
    let text_style = TextStyle::new(15.0, ui.theme.text);
    let text = item.text.as_deref().unwrap_or_default();
    let title = lines_of(ui, &title, title_style, 2);
    let text = lines_of(ui, text, text_style, MOST_LINES);

    let text_width = widest(ui, &title, title_style).max(widest(ui, &text, text_style));
    let text_height = title.len() as f32 * title_style.line_height()
        + text.len() as f32 * text_style.line_height();
    let tile_side = if item.tile.is_some() { TILE_SIDE } else { 0.0 };
    let tile_width = if item.tile.is_some() {
        TILE_SIDE + PADDING
    } else {
        0.0
    };
    let card = beside(
        shown,
        tile_width + text_width + 2.0 * PADDING,
        text_height.max(tile_side) + 2.0 * PADDING,
        ui.area.inset(GAP, GAP),
    );
    ui.fill(
        card.moved(0.0, 3.0),
        ui.corner(RADIUS),
        Color::BLACK.faded(0.25),
    );
    ui.fill(card, ui.corner(RADIUS), ui.panel_ground());
    ui.outline(card, ui.corner(RADIUS), 1.5, ui.theme.muted_text);

    let mut inner = card.inset(PADDING, PADDING);
    if let Some(tile) = &item.tile {
        let room = inner.take_left(TILE_SIDE, PADDING).take_top(TILE_SIDE, 0.0);
        ui.fill(room, ui.corner(6.0), ui.theme.score_box);
        draw_tile(ui, tile, room.inset(3.0, 3.0));
    }
    let mut rows = inner.centered(inner.w, text_height);
    ui.lines(&title, &mut rows, title_style);
    ui.lines(&text, &mut rows, text_style);
}

fn lines_of(ui: &mut Ui, text: &str, style: TextStyle, most: usize) -> Vec<String> {
    if text.is_empty() {
        return Vec::new();
    }
    ui.wrap(text, WIDEST_TEXT, style, most)
}

/// With a little to spare, so that rounding cuts no line short.
fn widest(ui: &mut Ui, lines: &[String], style: TextStyle) -> f32 {
    let widths = lines.iter().map(|line| ui.text_width(line, style) + 2.0);
    widths.fold(0.0, f32::max)
}

/// Where it leaves the item's neighbours in view.
fn beside(shown: &ShownItem, width: f32, height: f32, room: Rect) -> Rect {
    let anchor = shown.rect;
    let mut card = anchor.centered(width, height);
    if shown.place == Place::ShelfColumn {
        card.x = anchor.x - GAP - width;
    } else {
        card.y = anchor.bottom() + GAP;
    }
    card.kept_in(room)
}
