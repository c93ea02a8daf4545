//! More of what a player does: presses that last, and waiting for the board.

use super::player::{Player, ms};
use crate::board::Pos;
use crate::config::keys::{Key, Stroke};
use crate::ui::geometry::Point;
use crate::ui::input::Input;

impl Player {
    /// Those of the tile game in play.
    pub fn steps(&self) -> String {
        Vec::from_iter(self.tiles().steps().iter().map(ToString::to_string)).join(" ")
    }

    /// In pixels, the middle of a cell that is counted from 1.
    pub fn point_of(&self, (column, row): (i64, i64)) -> Point {
        let cells = self.shell.screens().game().unwrap().view().cells();
        let (x, y) = cells.center(Pos::from_user(column, row));
        let scale = self.shell.scale();
        (x * scale, y * scale)
    }

    pub fn press_on(&mut self, cell: (i64, i64)) {
        let at = self.point_of(cell);
        self.send(Input::Press {
            at,
            secondary: false,
        });
    }

    pub fn release_on(&mut self, cell: (i64, i64)) {
        let at = self.point_of(cell);
        self.send(Input::Release(at));
    }

    /// One repeat of a key that is down.
    pub fn hold(&mut self, key: &str) {
        self.send(Input::Key {
            stroke: Stroke::at(&Key::parse(key).unwrap()),
            repeat: true,
        });
    }

    /// Lets a step's animation end, and then whatever waits for that.
    pub fn settle(&mut self) {
        self.paint_after(ms(450));
        self.paint_after(ms(450));
    }
}
