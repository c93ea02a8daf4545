//! Draws the frame that a board's cells lie in. It follows their outline.

use crate::board::{Pos, Tiling};
use crate::color::Color;
use crate::ui::geometry::{CellLayout, Rect};
use crate::ui::widgets::Ui;

/// Around those of the places of `cells` for which `is_cell` holds. Its parts overlap, so `color` is opaque.
pub fn draw_frame(ui: &mut Ui, cells: &CellLayout, is_cell: impl Fn(Pos) -> bool, color: Color) {
    match cells.tiling {
        Tiling::Square => frame_squares(ui, cells, &is_cell, color),
        Tiling::Hex => {
            let growth = 1.0 + 2.0 * cells.gap / cells.side;
            for pos in Pos::all_within(cells.count).filter(|&pos| is_cell(pos)) {
                ui.fill_figure(cells.figure(pos).scaled(growth), color);
            }
        }
    }
}

fn frame_squares(ui: &mut Ui, cells: &CellLayout, is_cell: &impl Fn(Pos) -> bool, color: Color) {
    let places = Pos::all_within(cells.count);
    let is_whole = places.clone().all(is_cell);
    // A corner within a hole has little room.
    let of_tile = if is_whole {
        ui.theme.radius
    } else {
        ui.theme.radius.min(0.12)
    };
    let radius = (cells.side * of_tile + ui.corner(cells.gap * 0.28)).max(ui.corner(3.0));
    let mut fill_between = |first: Pos, last: Pos| {
        let rect = cells.rect(first).joined(cells.rect(last));
        ui.fill(rect.inset(-cells.gap, -cells.gap), radius, color);
    };
    if is_whole {
        return fill_between(Pos::default(), places.last().unwrap_or_default());
    }
    // A strip for each stretch of a row, and of a column.
    for first in places.clone().filter(|&pos| is_cell(pos)) {
        for (dx, dy) in [(1, 0), (0, 1)] {
            let along = |steps: i32| Pos::new(first.x + steps * dx, first.y + steps * dy);
            if !is_cell(along(-1)) {
                let stretch = (0..).map(along).take_while(|&pos| is_cell(pos));
                fill_between(first, stretch.last().unwrap_or(first));
            }
        }
    }
    for hole in places.filter(|&pos| !is_cell(pos)) {
        for (dx, dy) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
            if is_cell(Pos::new(hole.x + dx, hole.y)) && is_cell(Pos::new(hole.x, hole.y + dy)) {
                round_inner_corner(ui, cells.rect(hole), (dx, dy), radius, color);
            }
        }
    }
}

fn round_inner_corner(ui: &mut Ui, hole: Rect, (dx, dy): (i32, i32), radius: f32, color: Color) {
    let reach = (hole.w - radius) / 2.0;
    let corner = hole
        .centered(radius, radius)
        .moved(dx as f32 * reach, dy as f32 * reach);
    ui.clipped(corner, |ui| {
        ui.outline(hole.inset(-radius, -radius), 2.0 * radius, radius, color);
    });
}
