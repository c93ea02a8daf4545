//! Shows which cells are allowed, which are picked, and the cursor.

use std::collections::BTreeSet;

use super::pick::{Offer, Pick};
use super::{Guide, Picker};
use crate::board::Pos;
use crate::color::Color;
use crate::engine::Gesture;
use crate::ui::geometry::{CellLayout, Figure, Point, Rect};
use crate::ui::paint::Symbol;
use crate::ui::widgets::Ui;

/// Marks are at their strongest while no more than this share of the cells is allowed.
const FEW: f32 = 0.15;
/// From this share on they would tell nothing.
const NEARLY_ALL: f32 = 0.95;

impl Picker {
    /// While the board `is_moving` its tiles are not yet where the marks would be.
    pub fn show(&self, ui: &mut Ui, cells: &CellLayout, is_moving: bool) {
        let room = 2.0 * line_width(cells);
        ui.clipped(cells.frame.inset(-room, -room), |ui| {
            match &self.pick {
                Some(pick) => self.show_pick(ui, cells, pick),
                // Marks that are always there must not look like a warning.
                None if !is_moving => {
                    self.mark_allowed(ui, cells, &self.first_cells(), ui.theme.text.faded(0.7))
                }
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
        if !cells.has(self.cursor) {
            return;
        }
        let accent = ui.theme.accent;
        match self.guide {
            Guide::Keys if is_allowed => show_ring(ui, cells, self.cursor, accent),
            Guide::Keys => show_ring(ui, cells, self.cursor, ui.theme.text),
            Guide::Pointer if is_allowed => {
                let strength = if self.press.is_some() { 0.2 } else { 0.08 };
                ui.fill_figure(cells.figure(self.cursor), accent.faded(strength));
                outline_around(ui, cells, self.cursor, line_width(cells), accent);
            }
            Guide::Pointer | Guide::Nothing => {}
        }
    }

    /// The more cells are allowed, the quieter their marks.
    fn mark_allowed(&self, ui: &mut Ui, cells: &CellLayout, allowed: &BTreeSet<Pos>, color: Color) {
        let share = allowed.len() as f32 / self.cell_count.max(1) as f32;
        let rarity = ((NEARLY_ALL - share) / (NEARLY_ALL - FEW)).min(1.0);
        if rarity <= 0.0 {
            return;
        }
        let color = color.faded(0.15 + 0.75 * rarity * rarity);
        for &cell in allowed {
            outline_around(ui, cells, cell, line_width(cells) * 0.7, color);
        }
    }

    fn show_pick(&self, ui: &mut Ui, cells: &CellLayout, pick: &Pick) {
        let allowed = allowed_by(pick.offers());
        // A gesture is over in a moment, and the whole board should not blink with each.
        if !pick.has_gesture() {
            let is_out = |cell: &Pos| !allowed.contains(cell) && !pick.cells().contains(cell);
            for cell in cells.cells().filter(is_out) {
                ui.fill_figure(cells.figure(cell), ui.theme.background.faded(0.55));
            }
        }
        self.mark_allowed(ui, cells, &allowed, ui.theme.accent);
        for &cell in pick.cells() {
            ui.fill_figure(cells.figure(cell), ui.theme.accent.faded(0.16));
            show_ring(ui, cells, cell, ui.theme.accent);
        }
        if pick.is_path() {
            for pair in pick.cells().windows(2) {
                show_link(ui, cells, cells.center(pair[0]), cells.center(pair[1]));
            }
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

/// As far as there is one it lies in the gap around the cell, where no tile's colours can drown it.
fn outline_around(ui: &mut Ui, cells: &CellLayout, cell: Pos, thickness: f32, color: Color) {
    ui.outline_figure(
        widened(cells, cell, thickness.min(cells.gap / 2.0)),
        thickness,
        color,
    );
}

/// Its inner edge has the window's colour, which keeps it in sight on a tile of its own.
fn show_ring(ui: &mut Ui, cells: &CellLayout, cell: Pos, color: Color) {
    let thickness = line_width(cells);
    let ring = widened(cells, cell, thickness);
    ui.outline_figure(ring, thickness * 1.9, ui.theme.background);
    ui.outline_figure(ring, thickness * 1.4, color);
}

fn widened(cells: &CellLayout, cell: Pos, by: f32) -> Figure {
    cells.figure(cell).scaled(1.0 + 2.0 * by / cells.side)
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
