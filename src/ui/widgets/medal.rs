//! Medals. Each has its place on the podium written on it, so that colour is not all that tells them apart.

use super::pass::Ui;
use super::text::TextStyle;
use crate::app::medal::Medal;
use crate::color::Color;
use crate::ui::geometry::Rect;
use crate::ui::paint::Symbol;

const INK: Color = Color::rgb(48, 32, 12);

fn metal_of(medal: Medal) -> Color {
    match medal {
        Medal::Bronze => Color::rgb(226, 154, 96),
        Medal::Silver => Color::rgb(205, 213, 222),
        Medal::Gold => Color::rgb(255, 206, 46),
    }
}

impl Ui<'_> {
    /// The disc alone, as large as `room` allows.
    pub fn medal(&mut self, medal: Medal, room: Rect) {
        let side = room.w.min(room.h);
        let disc = room.centered(side, side);
        let metal = metal_of(medal);
        self.fill(disc, side, metal.mix(INK, 0.3));
        self.fill(disc.scaled(0.88), side, metal);
        self.outline(
            disc.scaled(0.74),
            side,
            side * 0.03,
            metal.mix(Color::WHITE, 0.6),
        );
        let place = match medal {
            Medal::Bronze => "3",
            Medal::Silver => "2",
            Medal::Gold => "1",
        };
        self.label(place, disc, TextStyle::bold(side * 0.52, INK).centered());
    }

    pub fn medal_on_ribbon(&mut self, medal: Medal, room: Rect) {
        let side = room.w.min(room.h);
        let mut square = room.centered(side, side);
        self.symbol(Symbol::Ribbon, square, self.theme.accent);
        self.medal(medal, square.take_bottom(side * 0.7, 0.0));
    }

    /// For what is done, but has earned no medal.
    pub fn tick_mark(&mut self, room: Rect) {
        let side = room.w.min(room.h);
        let color = self.theme.box_on_goal;
        self.fill(room.centered(side, side), side, color);
        self.symbol(Symbol::Tick, room.scaled(0.66), self.theme.text_on(color));
    }

    /// The medal, or else a tick if it `is_done`.
    pub fn attainment(&mut self, medal: Option<Medal>, is_done: bool, room: Rect) {
        match medal {
            Some(medal) => self.medal(medal, room),
            None if is_done => self.tick_mark(room),
            None => {}
        }
    }
}
