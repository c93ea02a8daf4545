//! Draws maps that are not in play, in the browser and the editor, with the floor that mods give them.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::map;
use crate::app::games::sokoban::rehearsal::Rehearsal;
use crate::board::Pos;
use crate::engine::data::Table;
use crate::engine::{CellView, Hook, Look};
use crate::games::GameKind;
use crate::games::sokoban::Setup;
use crate::games::sokoban::level::{Level, Map};
use crate::ui::context::Context;
use crate::ui::geometry::{CellLayout, Figure};
use crate::ui::looks::{Face, Looks};
use crate::ui::widgets::Ui;

/// The mods need some level to load on.
const ANY_LEVEL: [&str; 3] = ["#####", "#@$.#", "#####"];

/// No game has started, so the cells have no data. A symbol that has no look without any shows as itself.
#[derive(Default)]
pub struct Preview {
    mods: Option<Rehearsal>,
    looks: Looks,
    faces: FxHashMap<(Pos, Option<char>), Rc<Face>>,
}

impl Preview {
    /// Under the mods in play, and `owner`.
    pub fn new(owner: Option<&str>, cx: &Context) -> Self {
        let load = || {
            let scripts = cx
                .workspace()
                .with_mod(owner)
                .scripts(GameKind::Sokoban)
                .ok()?;
            let level = Level::from_rows(&ANY_LEVEL)
                .ok()
                .filter(|_| !scripts.is_empty())?;
            Rehearsal::new(&Setup::new(Arc::new(level), 1, ""), &scripts)
        };
        Self {
            mods: load().filter(|it| it.engine().defines(Hook::CellLook)),
            ..Self::default()
        }
    }

    /// A map with its boxes and player where they start.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        cells: &CellLayout,
        map: &Map,
        is_floor: impl Fn(Pos) -> bool,
    ) {
        map::ground(ui, cells, map, &is_floor, |ui, pos| {
            let mark = map[pos].mark;
            if mark.is_some() || self.mods.is_some() && is_floor(pos) {
                self.draw_square(ui, cx, cells.figure(pos), pos, mark);
            }
        });
        map::pieces(ui, cells, map);
    }

    pub fn draw_square(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        figure: Figure,
        at: Pos,
        symbol: Option<char>,
    ) {
        let face = self.face(at, symbol, cx);
        let mut ground = ui.theme.floor;
        if let Some(color) = face.look().color {
            ui.fill_figure(figure, color);
            ground = color.over(ground);
        }
        face.draw_content(ui, figure, ground, 1.0);
    }

    fn face(&mut self, at: Pos, symbol: Option<char>, cx: &mut Context) -> Rc<Face> {
        if let Some(known) = self.faces.get(&(at, symbol)) {
            return known.clone();
        }
        let mut look = self.ask(at, symbol);
        if symbol.is_some() && look == self.ask(at, None) {
            look.label = symbol.map(String::from);
        }
        let face = Rc::new(self.looks.face(look, cx));
        self.faces.insert((at, symbol), face.clone());
        face
    }

    /// A hook that fails here may only miss its data, so it is dropped without a word.
    fn ask(&mut self, at: Pos, symbol: Option<char>) -> Look {
        let data = Table::default();
        let cell = CellView { at, symbol, data };
        let look = self
            .mods
            .as_ref()
            .and_then(|it| it.engine().cell_look(&cell).ok());
        if look.is_none() {
            self.mods = None;
        }
        look.unwrap_or_default()
    }
}
