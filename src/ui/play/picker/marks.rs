//! Shows which cells are allowed, which are picked, and the cursor.

use std::collections::BTreeSet;

use super::pick::{Offer, Pick};
use super::{Guide, Picker};
use crate::board::Pos;
use crate::engine::Gesture;
use crate::ui::geometry::{CellLayout, Point, Rect};
use crate::ui::paint::sprites::Symbol;
use crate::ui::widgets::Ui;

/// Marks are at their strongest while no more than this share of the cells is allowed.
const FEW: f32 = 0.15;
/// From this share on they would tell nothing.
const NEARLY_ALL: f32 = 0.95;

impl Picker {
    /// While the board `is_moving` its tiles are not yet where the marks would be.
    pub fn show(&self, ui: &mut Ui, cells: &CellLayout, is_moving: bool) {
        let room = cells.side * 0.1;
        ui.clipped(cells.frame.inset(-room, -room), |ui| {
            match &self.pick {
                Some(pick) => show_pick(ui, cells, pick),
                None if !is_moving => mark_allowed(ui, cells, &self.first_cells()),
                None => {}
            }
            self.show_cursor(ui, cells);
        });
    }

    /// Those of a right click count only in a game that has nothing else.
    fn first_cells(&self) -> BTreeSet<Pos> {
        let is_primary = |offer: &&Offer| offer.gesture != Some(Gesture::RightClick);
        if self.offers.iter().any(|offer| is_primary(&offer)) {
            allowed_by(self.offers.iter().filter(is_primary))
        } else {
            allowed_by(&self.offers)
        }
    }

    fn show_cursor(&self, ui: &mut Ui, cells: &CellLayout) {
        let is_allowed = match &self.pick {
            Some(pick) => pick.allows(self.cursor) || pick.last() == Some(self.cursor),
            None => self.offers.iter().any(|offer| offer.allows(self.cursor)),
        };
        let figure = cells.figure(self.cursor);
        let thickness = line_width(cells);
        let accent = ui.theme.accent;
        match self.guide {
            Guide::Keys if cells.has(self.cursor) => {
                let ring = figure.scaled(1.0 + 2.0 * thickness / cells.side);
                let color = if is_allowed {
                    accent
                } else {
                    ui.theme.muted_text
                };
                // The pale edge keeps it in sight on a tile of its own colour.
                ui.outline_figure(ring, thickness * 1.9, ui.theme.background);
                ui.outline_figure(ring, thickness * 1.4, color);
            }
            Guide::Pointer if is_allowed && cells.has(self.cursor) => {
                let is_pressed = self.press.is_some();
                ui.fill_figure(figure, accent.faded(if is_pressed { 0.22 } else { 0.1 }));
                ui.outline_figure(figure, thickness, accent);
            }
            _ => {}
        }
    }
}

fn allowed_by<'a>(offers: impl IntoIterator<Item = &'a Offer>) -> BTreeSet<Pos> {
    let cells = offers.into_iter().flat_map(|offer| offer.allowed.iter());
    cells.copied().collect()
}

fn line_width(cells: &CellLayout) -> f32 {
    (cells.side * 0.045).clamp(1.5, 4.0)
}

/// The more cells are allowed, the quieter their marks.
fn mark_allowed(ui: &mut Ui, cells: &CellLayout, allowed: &BTreeSet<Pos>) {
    if allowed.is_empty() {
        return;
    }
    let share = allowed.len() as f32 / cells.cells().count() as f32;
    let rarity = ((NEARLY_ALL - share) / (NEARLY_ALL - FEW)).min(1.0);
    if rarity <= 0.0 {
        return;
    }
    let color = ui.theme.accent.faded(0.12 + 0.68 * rarity * rarity);
    for &cell in allowed {
        ui.outline_figure(cells.figure(cell), line_width(cells) * 0.6, color);
    }
}

fn show_pick(ui: &mut Ui, cells: &CellLayout, pick: &Pick) {
    let allowed = allowed_by(pick.offers());
    // A gesture is over in a moment, and the whole board should not blink with each.
    if !pick.has_gesture() {
        let is_out = |cell: &Pos| !allowed.contains(cell) && !pick.cells().contains(cell);
        for cell in cells.cells().filter(is_out) {
            ui.fill_figure(cells.figure(cell), ui.theme.background.faded(0.55));
        }
    }
    mark_allowed(ui, cells, &allowed);
    let accent = ui.theme.accent;
    for &cell in pick.cells() {
        ui.fill_figure(cells.figure(cell), accent.faded(0.28));
        ui.outline_figure(cells.figure(cell), line_width(cells) * 1.4, accent);
    }
    if pick.is_path() {
        for pair in pick.cells().windows(2) {
            show_link(ui, cells, cells.center(pair[0]), cells.center(pair[1]));
        }
    }
}

/// An arrow on the edge between two cells, which leaves their labels clear.
fn show_link(ui: &mut Ui, cells: &CellLayout, from: Point, to: Point) {
    let middle = ((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0);
    let side = cells.side * 0.34;
    let disc = Rect::around(middle, side, side);
    let accent = ui.theme.accent;
    ui.fill(disc, side / 2.0, accent);
    let arrow = Symbol::arrow_along((to.0 - from.0, to.1 - from.1));
    ui.symbol(arrow, disc.scaled(0.7), ui.theme.text_on(accent));
}
