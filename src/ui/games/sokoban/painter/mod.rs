//! Draws one moment of a game of Sokoban, with the looks that mods give its cells and boxes.

mod masonry;

use std::borrow::Cow;
use std::rc::Rc;

use super::map::{self, BoxStanding};
use super::timeline::{ChangingWall, Pose, Scene, ShownBox};
use crate::board::{Direction, Pos};
use crate::engine::{Engine, Game, Hook};
use crate::games::sokoban::level::Level;
use crate::games::sokoban::{Sokoban, State};
use crate::ui::context::Context;
use crate::ui::geometry::CellLayout;
use crate::ui::looks::{CellFace, Looks};
use crate::ui::widgets::Ui;

pub struct Painter<'a> {
    pub engine: &'a Engine<Sokoban>,
    /// The level with the walls of the scene's ground.
    pub rooms: &'a Level,
    /// In reading order.
    pub stuck: &'a [Pos],
    pub facing: Direction,
    pub cells: &'a CellLayout,
    pub looks: &'a mut Looks,
    pub cx: &'a mut Context,
}

impl Painter<'_> {
    pub fn paint(&mut self, ui: &mut Ui, scene: &Scene) {
        self.paint_ground(ui, scene);
        for shown in &scene.boxes {
            self.paint_box(ui, shown);
        }
        let player = scene.player;
        let rect = player.rect(self.cells).scaled(player.zoom);
        let is_on_goal = self.rooms.is_goal(player.nearer_square());
        map::draw_player(ui, rect, self.facing, is_on_goal);

        let poses = scene.boxes.iter().map(|shown| shown.pose).chain([player]);
        for pose in poses.filter(Pose::is_at_rest) {
            self.paint_tag(ui, scene.ground, pose.nearer_square());
        }
    }

    fn paint_ground(&mut self, ui: &mut Ui, scene: &Scene) {
        let (rooms, cells) = (self.rooms, self.cells);
        let mut ground = Cow::Borrowed(rooms.map());
        let mut changing = Vec::new();
        for wall in &scene.changing_walls {
            ground.to_mut()[wall.at].wall = false;
            changing.push(wall.at);
        }
        let is_floor = |pos| rooms.is_inside(pos) || changing.binary_search(&pos).is_ok();
        map::ground(ui, cells, &ground, is_floor, |ui, pos| {
            if let Some(face) = self.cell_face(scene.ground, pos) {
                face.draw(ui, cells.figure(pos), ui.theme.floor);
            }
        });
        let is_wall = |pos| ground.get(pos).is_some_and(|square| square.wall);
        if self.has_surface(scene.ground) {
            masonry::draw(ui, cells, is_wall);
        }
        for &pos in scene
            .ground
            .changed_walls
            .iter()
            .filter(|&&pos| is_wall(pos))
        {
            masonry::draw_built_wall(ui, cells.rect(pos));
        }
        for &ChangingWall { at, way } in &scene.changing_walls {
            let size = if rooms.is_wall(at) { 1.0 - way } else { way };
            map::draw_lone_wall(ui, cells.rect(at).scaled(size));
        }
    }

    /// That of the square where the player starts, which has no symbol.
    fn floor_face(&mut self, state: &State) -> Option<Rc<CellFace>> {
        self.cell_face(state, self.engine.game().level().player())
    }

    /// Whether an image covers plain floor.
    fn has_surface(&mut self, state: &State) -> bool {
        self.floor_face(state).is_some_and(|face| face.is_surface())
    }

    /// `None` where there is nothing to ask about.
    fn cell_face(&mut self, state: &State, pos: Pos) -> Option<Rc<CellFace>> {
        if !self.engine.defines(Hook::CellLook) && !self.rooms.has_symbols() {
            return None;
        }
        let cell = self.engine.game().cell(state, pos)?;
        let is_shown = self.rooms.shows(&cell);
        is_shown.then(|| self.looks.cell(&cell, self.engine, self.cx))
    }

    fn paint_box(&mut self, ui: &mut Ui, shown: &ShownBox) {
        let rect = shown.pose.rect(self.cells);
        if !ui.is_visible(rect) {
            return;
        }
        let square = shown.pose.nearer_square();
        let standing = if self.rooms.is_goal(square) {
            BoxStanding::OnGoal
        } else if self.stuck.binary_search(&square).is_ok() {
            BoxStanding::Stuck
        } else {
            BoxStanding::Loose
        };
        let face = self.engine.defines(Hook::Look).then(|| {
            let place = shown.state.box_view(shown.at);
            self.looks.of_box(&place, self.engine, self.cx)
        });
        match face.filter(|face| !face.is_plain()) {
            Some(face) => map::draw_box_with_face(ui, rect, shown.pose.zoom, standing, &face),
            None => map::draw_box(ui, rect.scaled(shown.pose.zoom), standing),
        }
    }

    /// Says what a box or the player covers.
    fn paint_tag(&mut self, ui: &mut Ui, state: &State, pos: Pos) {
        let figure = self.cells.figure(pos);
        if !ui.is_visible(figure.rect) {
            return;
        }
        let Some(face) = self.cell_face(state, pos) else {
            return;
        };
        face.draw_tag(ui, figure, ui.theme.floor);
        let is_like_floor = self
            .floor_face(state)
            .is_some_and(|floor| floor.is_like(&face));
        if self.rooms.mark(pos).is_some() && !is_like_floor {
            face.draw_sample(ui, figure, ui.theme.floor);
        }
    }
}
