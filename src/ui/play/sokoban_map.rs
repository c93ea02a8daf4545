//! Draws Sokoban's walls, floor, goals, boxes and player: in play, in thumbnails and in the editor.

use crate::board::{Direction, Pos};
use crate::color::Color;
use crate::games::sokoban::level::Map;
use crate::ui::geometry::{Cells, Rect};
use crate::ui::paint::sprites::Symbol;
use crate::ui::widgets::Ui;

/// Squares smaller than this many pixels are drawn without detail.
const DETAIL: f32 = 12.0;

/// Walls, floor and goals. `is_floor` tells the inside from what lies around the walls.
pub fn ground(ui: &mut Ui, cells: &Cells, map: &Map, is_floor: impl Fn(Pos) -> bool) {
    let (side, theme) = (cells.side, ui.theme.clone());
    let is_detailed = side * ui.scale >= DETAIL;
    let is_wall = |pos: Pos| map.get(pos).is_some_and(|square| square.wall);
    for pos in cells
        .visible()
        .filter(|&pos| !is_wall(pos) && is_floor(pos))
    {
        // Floor reaches under the walls, to show behind their round corners.
        let reach = if is_detailed { side * 0.3 } else { 0.0 };
        ui.fill(cells.rect(pos).inset(-reach, -reach), 0.0, theme.floor);
    }
    let checker = theme.floor.mix(theme.wall, 0.07);
    for pos in cells.visible().filter(|&pos| !is_wall(pos)) {
        let rect = cells.rect(pos);
        if is_detailed && is_floor(pos) && (pos.x + pos.y) % 2 == 0 {
            ui.fill(rect, 0.0, checker);
        }
        match map[pos].goal {
            true if is_detailed => {
                ui.outline(rect.scaled(0.5), side, side * 0.065, theme.goal);
                ui.fill(rect.scaled(0.18), side, theme.goal);
            }
            true => ui.fill(rect.scaled(0.55), side, theme.goal),
            false => {}
        }
    }
    // The darker copy shows below the walls as their front face.
    let layers = [
        (0.0, theme.wall.mix(Color::BLACK, 0.22)),
        (side * 0.1, theme.wall),
    ];
    for (lift, color) in layers.into_iter().skip(usize::from(!is_detailed)) {
        for pos in cells.visible().filter(|&pos| is_wall(pos)) {
            let rect = cells.rect(pos);
            if !is_detailed {
                ui.fill(rect, 0.0, color);
                continue;
            }
            let top = Rect {
                h: side - lift,
                ..rect
            };
            ui.fill(top, side * 0.16, color);
            let (right, down) = (pos.toward(Direction::Right), pos.toward(Direction::Down));
            if is_wall(right) {
                let is_block = is_wall(down) && is_wall(right.toward(Direction::Down));
                ui.fill(
                    Rect {
                        h: if is_block { side * 1.5 } else { top.h },
                        ..top.moved(side / 2.0, 0.0)
                    },
                    0.0,
                    color,
                );
            }
            if is_wall(down) {
                ui.fill(rect.moved(0.0, side / 2.0), 0.0, color);
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BoxLook {
    Loose,
    OnGoal,
    Stuck,
}

pub fn draw_box(ui: &mut Ui, rect: Rect, look: BoxLook) {
    let color = match look {
        BoxLook::Loose => ui.theme.loose_box,
        BoxLook::OnGoal => ui.theme.box_on_goal,
        BoxLook::Stuck => ui.theme.danger,
    };
    let (body, shade) = (rect.scaled(0.86), color.mix(Color::BLACK, 0.26));
    if rect.w * ui.scale < DETAIL {
        return ui.fill(body, rect.w * 0.15, color);
    }
    let face = Rect {
        h: body.h - rect.w * 0.07,
        ..body
    };
    ui.fill(body, rect.w * 0.13, shade);
    ui.fill(face, rect.w * 0.13, color);
    // Each state has a shape of its own, for those who cannot tell the colours apart.
    match look {
        BoxLook::Loose => {
            ui.outline(
                face.scaled(0.72),
                rect.w * 0.06,
                rect.w * 0.05,
                color.mix(shade, 0.7),
            );
            ui.symbol(Symbol::Cross, face.scaled(0.5), color.mix(shade, 0.7));
        }
        BoxLook::OnGoal => ui.symbol(
            Symbol::Tick,
            face.scaled(0.62),
            ui.theme.text_on(color).mix(color, 0.15),
        ),
        BoxLook::Stuck => ui.symbol(Symbol::Cross, face.scaled(0.66), ui.theme.text_on(color)),
    }
}

pub fn draw_player(ui: &mut Ui, rect: Rect, facing: Direction, is_on_goal: bool) {
    let (side, color) = (rect.w, ui.theme.player);
    if is_on_goal {
        ui.fill(rect.scaled(0.98), side, ui.theme.goal);
    }
    if side * ui.scale < DETAIL {
        return ui.fill(rect.scaled(if is_on_goal { 0.6 } else { 0.9 }), side, color);
    }
    let body = rect.scaled(0.76).moved(0.0, -side * 0.02);
    ui.fill(
        body.moved(0.0, side * 0.06),
        side,
        color.mix(Color::BLACK, 0.26),
    );
    ui.fill(body, side, color);
    let (dx, dy) = (
        facing.offset().0 as f32 * side,
        facing.offset().1 as f32 * side,
    );
    for apart in [-0.125, 0.125] {
        let eye = body
            .centered(side * 0.23, side * 0.23)
            .moved(apart * side + dx * 0.1, dy * 0.11 - side * 0.03);
        ui.fill(eye, side, Color::WHITE);
        ui.fill(
            eye.scaled(0.5).moved(dx * 0.05, dy * 0.05),
            side,
            Color::rgb(30, 30, 36),
        );
    }
}

/// A map with its boxes and player where they start.
pub fn still(ui: &mut Ui, cells: &Cells, map: &Map, is_floor: impl Fn(Pos) -> bool) {
    ground(ui, cells, map, is_floor);
    for pos in cells.visible() {
        match map[pos] {
            square if square.has_box => draw_box(
                ui,
                cells.rect(pos),
                if square.goal {
                    BoxLook::OnGoal
                } else {
                    BoxLook::Loose
                },
            ),
            square if square.player => {
                draw_player(ui, cells.rect(pos), Direction::Down, square.goal)
            }
            _ => {}
        }
    }
}

/// Squares for a map in `area`: the whole of it, or at least `smallest` large and centred on `focus`.
pub fn camera(
    area: Rect,
    count: (usize, usize),
    smallest: f32,
    focus: (f32, f32),
    pixel: f32,
) -> Cells {
    const LARGEST: f32 = 84.0;
    let limit = area.centered(
        area.w.min(count.0 as f32 * LARGEST),
        area.h.min(count.1 as f32 * LARGEST),
    );
    let whole = Cells::fit(limit, count, 0.0, pixel);
    if whole.side >= smallest {
        return whole;
    }
    let side = (smallest / pixel).round() * pixel;
    let (width, height) = (side * count.0 as f32, side * count.1 as f32);
    let frame = area.centered(area.w.min(width), area.h.min(height));
    let origin = |start: f32, room: f32, length: f32, focus: f32| {
        ((start
            + (room / 2.0 - (focus + 0.5) * side)
                .max(room - length)
                .min(0.0))
            / pixel)
            .round()
            * pixel
    };
    Cells {
        frame,
        origin: (
            origin(frame.x, frame.w, width, focus.0),
            origin(frame.y, frame.h, height, focus.1),
        ),
        side,
        ..whole
    }
}
