//! Draws Sokoban's walls, floor, goals, boxes and player: in play, in thumbnails and in the editor.

use crate::board::{Direction, Pos};
use crate::color::Color;
use crate::games::sokoban::level::Map;
use crate::ui::geometry::{CellLayout, CellShape, Figure, Rect};
use crate::ui::looks::Face;
use crate::ui::paint::Symbol;
use crate::ui::widgets::Ui;

/// Squares smaller than this many pixels are drawn without detail.
const DETAIL: f32 = 12.0;
/// In layout units.
const LARGEST_SQUARE: f32 = 84.0;
const PUPIL: Color = Color::rgb(30, 30, 36);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BoxStanding {
    Loose,
    OnGoal,
    Stuck,
}

impl BoxStanding {
    fn color(self, ui: &Ui) -> Color {
        match self {
            Self::Loose => ui.theme.loose_box,
            Self::OnGoal => ui.theme.box_on_goal,
            Self::Stuck => ui.theme.danger,
        }
    }
}

fn has_detail(ui: &Ui, side: f32) -> bool {
    side * ui.scale >= DETAIL
}

fn shade(color: Color) -> Color {
    color.mix(Color::BLACK, 0.26)
}

fn is_wall(map: &Map, pos: Pos) -> bool {
    map.get(pos).is_some_and(|square| square.wall)
}

/// Walls, floor and goals. `is_floor` tells the inside from what lies around the walls, and `decorate` draws on
/// each square that is no wall, beneath its goal.
pub fn ground(
    ui: &mut Ui,
    cells: &CellLayout,
    map: &Map,
    is_floor: impl Fn(Pos) -> bool,
    decorate: impl FnMut(&mut Ui, Pos),
) {
    draw_floor(ui, cells, map, is_floor, decorate);
    let walls = || cells.visible().filter(|&pos| is_wall(map, pos));
    let color = ui.theme.wall;
    if !has_detail(ui, cells.side) {
        for pos in walls() {
            ui.fill(cells.rect(pos), 0.0, color);
        }
        return;
    }
    // The darker copy shows below the walls as their front face.
    let front = color.mix(Color::BLACK, 0.22);
    for pos in walls() {
        draw_wall(ui, cells, map, pos, 0.0, front);
    }
    for pos in walls() {
        draw_wall(ui, cells, map, pos, cells.side * 0.1, color);
    }
}

/// One that is being built or opened.
pub fn draw_lone_wall(ui: &mut Ui, rect: Rect) {
    let color = ui.theme.wall;
    let top = Rect {
        h: rect.h * 0.9,
        ..rect
    };
    ui.fill(rect, rect.w * 0.16, color.mix(Color::BLACK, 0.22));
    ui.fill(top, rect.w * 0.16, color);
}

fn draw_floor(
    ui: &mut Ui,
    cells: &CellLayout,
    map: &Map,
    is_floor: impl Fn(Pos) -> bool,
    mut decorate: impl FnMut(&mut Ui, Pos),
) {
    let side = cells.side;
    let is_detailed = has_detail(ui, side);
    let open = || cells.visible().filter(|&pos| !is_wall(map, pos));
    // Floor reaches under the walls, to show behind their round corners.
    let reach = if is_detailed { side * 0.3 } else { 0.0 };
    for pos in open().filter(|&pos| is_floor(pos)) {
        ui.fill(cells.rect(pos).inset(-reach, -reach), 0.0, ui.theme.floor);
    }
    let checker = ui.theme.floor.mix(ui.theme.wall, 0.07);
    for pos in open() {
        if is_detailed && is_floor(pos) && (pos.x + pos.y) % 2 == 0 {
            ui.fill(cells.rect(pos), 0.0, checker);
        }
        decorate(ui, pos);
        if map[pos].goal {
            draw_goal(ui, cells.rect(pos), side);
        }
    }
}

fn draw_goal(ui: &mut Ui, rect: Rect, side: f32) {
    let color = ui.theme.goal;
    if has_detail(ui, side) {
        ui.outline(rect.scaled(0.5), side, side * 0.065, color);
        ui.fill(rect.scaled(0.18), side, color);
    } else {
        ui.fill(rect.scaled(0.55), side, color);
    }
}

/// A rounded square that stops `lift` short of the bottom, joined to the walls to its right and below.
fn draw_wall(ui: &mut Ui, cells: &CellLayout, map: &Map, pos: Pos, lift: f32, color: Color) {
    let side = cells.side;
    let rect = cells.rect(pos);
    let top = Rect {
        h: side - lift,
        ..rect
    };
    ui.fill(top, side * 0.16, color);

    let right = pos.toward(Direction::Right);
    let has_wall_below = is_wall(map, pos.toward(Direction::Down));
    if is_wall(map, right) {
        let mut joint = top.moved(side / 2.0, 0.0);
        // Four walls together would leave a hole where their corners meet.
        if has_wall_below && is_wall(map, right.toward(Direction::Down)) {
            joint.h = side * 1.5;
        }
        ui.fill(joint, 0.0, color);
    }
    if has_wall_below {
        ui.fill(rect.moved(0.0, side / 2.0), 0.0, color);
    }
}

pub fn draw_box(ui: &mut Ui, rect: Rect, standing: BoxStanding) {
    let side = rect.w;
    let body = rect.scaled(0.86);
    let color = standing.color(ui);
    if !has_detail(ui, side) {
        ui.fill(body, side * 0.15, color);
        return;
    }
    let face = Rect {
        h: body.h - side * 0.07,
        ..body
    };
    ui.fill(body, side * 0.13, shade(color));
    ui.fill(face, side * 0.13, color);
    // Each state has a shape of its own, for those who cannot tell the colours apart.
    match standing {
        BoxStanding::Loose => {
            let planks = color.mix(shade(color), 0.7);
            ui.outline(face.scaled(0.72), side * 0.06, side * 0.05, planks);
            ui.symbol(Symbol::Cross, face.scaled(0.5), planks);
        }
        BoxStanding::OnGoal => {
            let ink = ui.theme.text_on(color).mix(color, 0.15);
            ui.symbol(Symbol::Tick, face.scaled(0.62), ink);
        }
        BoxStanding::Stuck => ui.symbol(Symbol::Cross, face.scaled(0.66), ui.theme.text_on(color)),
    }
}

/// A box as a mod wants it. A rim and a sign on its corner say when it is on a goal, or stuck.
pub fn draw_box_with_face(
    ui: &mut Ui,
    square: Rect,
    zoom: f32,
    standing: BoxStanding,
    face: &Face,
) {
    let look = face.look();
    let side = square.w * zoom;
    let full_body = square.scaled(0.86);
    let body = full_body.scaled(zoom);
    let color = look.color.unwrap_or(standing.color(ui));
    let is_covered = look.image.is_some() && look.fill == Some(true);
    let mut top = full_body;
    if !is_covered || look.color.is_some() {
        ui.fill(body, side * 0.13, shade(color));
        top.h -= square.w * 0.07;
        ui.fill(
            Rect {
                h: top.h * zoom,
                ..body
            },
            side * 0.13,
            color,
        );
        // It may stand on a cell of its own colour.
        ui.outline(body, side * 0.13, side * 0.04, shade(shade(color)));
    }
    let figure = Figure {
        shape: CellShape::Rounded,
        rect: if is_covered { full_body } else { top },
    };
    if !face.has_content() {
        let planks = color.mix(shade(color), 0.7);
        ui.symbol(Symbol::Cross, top.scaled(0.5 * zoom), planks);
    }
    face.draw_content(ui, figure, color, zoom);

    let sign = match standing {
        BoxStanding::Loose => return,
        BoxStanding::OnGoal => Symbol::Tick,
        BoxStanding::Stuck => Symbol::Cross,
    };
    let rim = standing.color(ui);
    ui.outline(body.scaled(1.08), side * 0.13, side * 0.07, rim);
    if has_detail(ui, side) {
        let disc = Rect::around(
            (body.right() - side * 0.13, body.bottom() - side * 0.13),
            side * 0.4,
            side * 0.4,
        );
        ui.fill(disc, side, rim);
        ui.symbol(sign, disc.scaled(0.7), ui.theme.text_on(rim));
    }
}

pub fn draw_player(ui: &mut Ui, rect: Rect, facing: Direction, is_on_goal: bool) {
    let side = rect.w;
    let color = ui.theme.player;
    if is_on_goal {
        ui.fill(rect.scaled(0.98), side, ui.theme.goal);
    }
    if !has_detail(ui, side) {
        ui.fill(rect.scaled(if is_on_goal { 0.6 } else { 0.9 }), side, color);
        return;
    }
    let body = rect.scaled(0.76).moved(0.0, -side * 0.02);
    ui.fill(body.moved(0.0, side * 0.06), side, shade(color));
    ui.fill(body, side, color);

    let (across, down) = facing.offset();
    let dx = across as f32 * side;
    let dy = down as f32 * side;
    let between_eyes = body.centered(side * 0.23, side * 0.23);
    for apart in [-0.125, 0.125] {
        let eye = between_eyes.moved(apart * side + dx * 0.1, dy * 0.11 - side * 0.03);
        ui.fill(eye, side, Color::WHITE);
        ui.fill(eye.scaled(0.5).moved(dx * 0.05, dy * 0.05), side, PUPIL);
    }
}

/// Marks a square that the player has chosen, or should.
pub fn outline_square(ui: &mut Ui, cells: &CellLayout, at: Pos) {
    ui.outline(
        cells.rect(at),
        cells.side * 0.18,
        cells.side * 0.07,
        ui.theme.player,
    );
}

pub fn pieces(ui: &mut Ui, cells: &CellLayout, map: &Map) {
    for pos in cells.visible() {
        let square = map[pos];
        if square.has_box {
            let look = if square.goal {
                BoxStanding::OnGoal
            } else {
                BoxStanding::Loose
            };
            draw_box(ui, cells.rect(pos), look);
        } else if square.player {
            draw_player(ui, cells.rect(pos), Direction::Down, square.goal);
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
) -> CellLayout {
    let columns = count.0 as f32;
    let rows = count.1 as f32;
    let room_for = |side: f32| area.centered(area.w.min(columns * side), area.h.min(rows * side));
    let whole = CellLayout::fit(room_for(LARGEST_SQUARE), count, 0.0, pixel);
    if whole.side >= smallest {
        return whole;
    }
    let snap = |length: f32| (length / pixel).round() * pixel;
    let side = snap(smallest);
    let frame = room_for(side);
    // The view stops at the map's edges.
    let scroll = |room: f32, squares: f32, focus: f32| {
        (room / 2.0 - (focus + 0.5) * side)
            .max(room - side * squares)
            .min(0.0)
    };
    let origin = (
        snap(frame.x + scroll(frame.w, columns, focus.0)),
        snap(frame.y + scroll(frame.h, rows, focus.1)),
    );
    CellLayout {
        frame,
        origin,
        side,
        ..whole
    }
}
