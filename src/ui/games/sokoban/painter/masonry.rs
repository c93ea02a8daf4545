//! Stonework on the walls, to go with a floor that a mod has given a surface.

use crate::board::{Direction, Pos};
use crate::color::Color;
use crate::ui::geometry::{CellLayout, Rect};
use crate::ui::widgets::Ui;

/// In pixels. The joints of smaller squares would only be noise.
const SMALLEST_SQUARE: f32 = 20.0;
/// Shares of a square's side.
const JOINT: f32 = 0.04;
const COURSE: f32 = 0.45;

/// Two courses on each wall, the lower one half a stone along.
pub fn draw(ui: &mut Ui, cells: &CellLayout, is_wall: impl Fn(Pos) -> bool) {
    let side = cells.side;
    if side * ui.scale < SMALLEST_SQUARE {
        return;
    }
    let mortar = ui.theme.wall.mix(Color::BLACK, 0.2);
    let joint = (side * JOINT).max(ui.pixel());
    for pos in cells.visible().filter(|&pos| is_wall(pos)) {
        let Rect { x, y, .. } = cells.rect(pos);
        let middle = y + side * COURSE;
        ui.fill(Rect::new(x, middle, side, joint), 0.0, mortar);
        ui.fill(
            Rect::new(x + side / 2.0, middle, joint, side * (1.0 - COURSE)),
            0.0,
            mortar,
        );
        if is_wall(pos.toward(Direction::Left)) {
            ui.fill(Rect::new(x, y, joint, side * COURSE), 0.0, mortar);
        }
        if is_wall(pos.toward(Direction::Down)) {
            ui.fill(Rect::new(x, y + side - joint, side, joint), 0.0, mortar);
        }
    }
}

/// Sets a wall that a mod has built, and may open again, apart from the level's own.
pub fn draw_built_wall(ui: &mut Ui, square: Rect) {
    let side = square.w;
    let color = ui.theme.wall;
    let slab = Rect {
        h: side * 0.9,
        ..square
    }
    .scaled(0.84);
    ui.fill(slab, side * 0.1, color.mix(Color::BLACK, 0.35));
    let inner = slab.inset(side * JOINT, side * JOINT);
    for bar in inner.columns(3, side * JOINT) {
        ui.fill(bar, side * 0.05, color.mix(Color::WHITE, 0.15));
    }
}
