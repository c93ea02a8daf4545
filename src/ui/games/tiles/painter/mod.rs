//! Draws one moment of the 2048 board: its frame, its cells and its tiles.

mod floor;

use floor::{Floor, Floors, mix};

use super::timeline::{Fading, MovingTile, Scene};
use crate::board::{Grid, Pos};
use crate::color::Color;
use crate::config::Easing;
use crate::engine::{Engine, Game};
use crate::games::tiles::{Board, Tiles};
use crate::ui::context::Context;
use crate::ui::geometry::{BoardPlan, CellLayout, Figure, Rect};
use crate::ui::looks::{CellFace, Looks, draw_frame};
use crate::ui::widgets::Ui;

/// Longer boards than this have narrower gaps, down to a share of the theme's, which leaves more to their tiles.
const ROOMY_SIDE: f32 = 6.0;
const NARROWEST_GAP: f32 = 0.5;
/// A tile that has shrunk below this is not drawn.
const LEAST_ZOOM: f32 = 0.02;
/// Below a board with holes, in gaps: its edge and its shadow. They tell a hole from a pale tile.
const THICKNESS: f32 = 0.45;
const SHADOW: f32 = 0.95;
/// How far past its room a board may reach, with its shadow or while it changes its size.
const OVERHANG: f32 = 10.0;

pub fn plan_of(board: &Board, engine: &Engine<Tiles>) -> BoardPlan {
    BoardPlan {
        tiling: engine.game().tiling(),
        count: board.size(),
        map: board.map().cloned(),
    }
}

pub struct Painter<'a> {
    pub looks: &'a mut Looks,
    pub engine: &'a Engine<Tiles>,
    pub cx: &'a mut Context,
}

impl Painter<'_> {
    pub fn layout(&self, ui: &Ui, area: Rect, board: &Board) -> CellLayout {
        let length = board.width().max(board.height()) as f32;
        let gap_share = ui.theme.gap * (ROOMY_SIDE / length).clamp(NARROWEST_GAP, 1.0);
        CellLayout::of_plan(area, plan_of(board, self.engine), gap_share, ui.pixel())
    }

    pub fn draw(&mut self, ui: &mut Ui, area: Rect, scene: &Scene) {
        let is_reshaping = |fading: Fading| {
            plan_of(fading.board, self.engine) != plan_of(scene.board, self.engine)
        };
        let room = if scene.fading.is_some_and(is_reshaping) {
            area.inset(-OVERHANG, -OVERHANG)
        } else {
            ui.area
        };
        ui.clipped(room, |ui| self.draw_scene(ui, area, scene));
    }

    fn draw_scene(&mut self, ui: &mut Ui, area: Rect, scene: &Scene) {
        let mut cells = self.layout(ui, area, scene.board);
        let mut floors = Floors {
            now: self.floor_of(scene.board),
            before: None,
            done: 1.0,
        };
        if let Some(Fading { board, done }) = scene.fading {
            floors.before = Some(self.floor_of(board));
            floors.done = Easing::Out.apply(done);
            cells = self.layout(ui, area, board).toward(&cells, floors.done);
        }
        draw_frames(ui, &cells, &floors);
        for pos in Pos::all_within(cells.count) {
            draw_cell(ui, on_pixels(ui, cells.figure(pos)), pos, &floors);
        }
        let mut covered = Vec::new();
        for moving in scene.tiles.iter().filter(|it| it.zoom > LEAST_ZOOM) {
            self.draw_tile(ui, &cells, &floors, moving);
            if moving.from == moving.to {
                covered.push(moving.to);
            }
        }
        for pos in covered {
            if let Some(face) = floors.now.tagged(pos) {
                face.draw_tag(ui, cells.figure(pos), ui.theme.empty_cell);
            }
        }
    }

    fn floor_of(&mut self, board: &Board) -> Floor {
        let face = |pos| Some(self.looks.cell(&board.view(pos)?, self.engine, self.cx));
        Floor::new(Grid::from_fn(board.width(), board.height(), face))
    }

    fn draw_tile(&mut self, ui: &mut Ui, cells: &CellLayout, floors: &Floors, moving: &MovingTile) {
        let MovingTile { from, to, way, .. } = *moving;
        let face = self.looks.tile(&moving.tile, self.engine, self.cx);
        let mut figure = cells.figure(from);
        figure.rect = figure.rect.toward(cells.rect(to), way);
        let mut figure = on_pixels(ui, figure);
        let mut zoom = moving.zoom;
        if face.is_solid() {
            // It is drawn for its size on arrival, so that its text is sharp at rest.
            let resting = floors.now.tile_scale(to);
            let scale = mix(floors.tile_scale(from), floors.tile_scale(to), way);
            figure = shrunk_evenly(ui, figure, resting);
            zoom *= scale / resting;
        }
        face.draw(ui, figure, zoom);
    }
}

/// On whole pixels, a tile keeps its size and its text stays sharp while it slides.
fn on_pixels(ui: &Ui, mut figure: Figure) -> Figure {
    figure.rect.x = (figure.rect.x * ui.scale).round() / ui.scale;
    figure.rect.y = (figure.rect.y * ui.scale).round() / ui.scale;
    figure
}

/// By the same whole number of pixels on each side.
fn shrunk_evenly(ui: &Ui, figure: Figure, scale: f32) -> Figure {
    let width = figure.rect.w * ui.scale;
    let margin = (width * (1.0 - scale) / 2.0).round();
    if margin == 0.0 {
        return figure;
    }
    figure.scaled(1.0 - 2.0 * margin / width)
}

/// The frame around the cells that both floors have.
struct FramePart<'a> {
    /// From 0 to 1.
    strength: f32,
    floors: [&'a Floor; 2],
}

/// The parts that come or go fade into the page.
fn draw_frames(ui: &mut Ui, cells: &CellLayout, floors: &Floors) {
    let page = ui.theme.background;
    let color = ui.theme.board.over(page);
    let now = &floors.now;
    let before = floors.before.as_ref().unwrap_or(now);
    let part = |strength: f32, floors| FramePart { strength, floors };
    let mut parts = vec![part(1.0, [now, before])];
    if Pos::all_within(cells.count).any(|pos| now.has(pos) != before.has(pos)) {
        parts.push(part(floors.done, [now, now]));
        parts.push(part(1.0 - floors.done, [before, before]));
        parts.sort_by(|a, b| a.strength.total_cmp(&b.strength));
    }
    let mut draw_parts = |cells: &CellLayout, color: Color| {
        for part in &parts {
            let is_cell = |pos| part.floors.iter().all(|floor| floor.has(pos));
            draw_frame(ui, cells, is_cell, page.mix(color, part.strength));
        }
    };
    if now.has_holes() {
        let lowered = |gaps: f32| CellLayout {
            origin: (
                cells.origin.0,
                cells.origin.1 + cells.gap.min(OVERHANG) * gaps,
            ),
            ..cells.clone()
        };
        draw_parts(&lowered(SHADOW), page.mix(Color::BLACK, 0.09));
        draw_parts(&lowered(THICKNESS), color.mix(Color::BLACK, 0.2));
    }
    draw_parts(cells, color);
}

fn draw_cell(ui: &mut Ui, figure: Figure, pos: Pos, floors: &Floors) {
    let ground = ui.theme.empty_cell;
    let draw_whole = |ui: &mut Ui, face: &CellFace| {
        ui.fill_figure(figure, ground);
        face.draw(ui, figure, ground);
    };
    let now = floors.now.face(pos);
    let before = floors.before.as_ref().map_or(now, |it| it.face(pos));
    let done = floors.done;
    match (before, now) {
        (Some(before), Some(now)) if before.is_like(now) => draw_whole(ui, now),
        (Some(before), Some(now)) => {
            draw_whole(ui, before);
            ui.faded(done, |ui| draw_whole(ui, now));
        }
        (Some(before), None) => ui.faded(1.0 - done, |ui| draw_whole(ui, before)),
        (None, Some(now)) => ui.faded(done, |ui| draw_whole(ui, now)),
        (None, None) => {}
    }
}
