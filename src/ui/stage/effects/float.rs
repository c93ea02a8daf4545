//! Floating text. It has a plate of its own, so that it reads on anything.
//!
//! A cell's stays on the cell's upper edge, clear of its digits. Any other has a place above the board.

use super::running::{Running, Scenery, Site};
use crate::color::Color;
use crate::ui::geometry::Rect;
use crate::ui::stage::beats::eased_out;
use crate::ui::widgets::{TextStyle, Ui};

/// The share of its time that a text takes to appear, and to push the one before it away.
const ENTRY: f32 = 0.12;
/// The share of its time after which it fades.
const EXIT: f32 = 0.75;
/// In heights of a plate.
const DRIFT: f32 = 0.15;
/// In sizes of its text.
const PLATE_HEIGHT: f32 = 1.5;
const PLATE_GAP: f32 = 4.0;
/// A narrower board lets text reach past its sides.
const LEAST_ROOM: f32 = 300.0;
const DARK_PLATE: Color = Color::rgb(34, 30, 28);

struct Plate<'a> {
    running: &'a Running<'a>,
    text: &'a str,
    style: TextStyle,
    ground: Color,
    /// Where it appears.
    home: Rect,
    /// What it must stay in.
    room: Rect,
}

struct Placed<'a> {
    plate: &'a Plate<'a>,
    rect: Rect,
}

/// `floats` are from the oldest to the newest.
pub(super) fn draw_all(ui: &mut Ui, floats: &[&Running], scenery: &Scenery) {
    let plates: Vec<Plate> = floats
        .iter()
        .filter_map(|running| Plate::of(ui, running, scenery))
        .collect();
    // The newest has the right of way.
    let mut placed: Vec<Placed> = Vec::new();
    for plate in plates.iter().rev() {
        if let Some(rect) = plate.clear_of(&placed) {
            placed.push(Placed { plate, rect });
        }
    }
    let is_above = |it: &&Placed| !matches!(it.plate.running.site, Site::Cell(_));
    if let Some(newest) = placed.iter().find(is_above) {
        let ground = ui.theme.background.opaque();
        ui.fill(scenery.floats, 0.0, ground.faded(newest.plate.opacity()));
    }
    for Placed { plate, rect } in placed.into_iter().rev() {
        plate.draw(ui, rect);
    }
}

impl<'a> Plate<'a> {
    fn of(ui: &mut Ui, running: &'a Running<'a>, scenery: &Scenery) -> Option<Self> {
        let text = running.effect.text.as_deref().filter(|it| !it.is_empty())?;
        let color = running.effect.color.map_or(Color::WHITE, Color::opaque);
        let ground = if color.contrast(DARK_PLATE) >= color.contrast(Color::WHITE) {
            DARK_PLATE
        } else {
            Color::WHITE
        };
        let place = running.site.rect();
        let above = scenery.floats;
        let largest = above.h / PLATE_HEIGHT;
        let (size, center, room) = match running.site {
            Site::Cell(_) => (
                (place.w * 0.2).clamp(14.0, 22.0),
                (place.center().0, place.y),
                room_around(scenery.cells.frame),
            ),
            Site::Board(_) => (largest.min(22.0), above.center(), above),
            Site::Item(_) => (
                largest.min(17.0),
                (place.center().0, above.center().1),
                above,
            ),
        };
        let style = TextStyle::bold(size, color.readable_on(ground));
        let width = (ui.text_width(text, style) + size).min(room.w);
        Some(Self {
            running,
            text,
            style: style.centered().shrinking(0.5),
            ground,
            home: Rect::around(center, width, size * PLATE_HEIGHT).kept_in(room),
            room,
        })
    }

    /// How far it has come in appearing, from 0 to 1.
    fn entered(&self) -> f32 {
        if self.running.is_still {
            return 1.0;
        }
        eased_out(self.running.done / ENTRY)
    }

    /// How far it has come in drifting and fading, from 0 to 1.
    fn done(&self) -> f32 {
        if self.running.is_still {
            0.0
        } else {
            self.running.done
        }
    }

    fn opacity(&self) -> f32 {
        ((1.0 - self.done()) / (1.0 - EXIT)).clamp(0.0, 1.0)
    }

    /// Where it has drifted to, or further aside if a `newer` one is in the way. `None` once it is pushed out.
    fn clear_of(&self, newer: &[Placed]) -> Option<Rect> {
        let mut rect = self
            .home
            .moved(0.0, -self.home.h * DRIFT * eased_out(self.done()));
        let goes_left = self.home.center().0 >= self.room.center().0;
        for other in newer {
            let level_with = Rect {
                x: other.rect.x,
                ..rect
            };
            let is_passed = if goes_left {
                rect.right() <= other.rect.x
            } else {
                rect.x >= other.rect.right()
            };
            let shares_path = other.plate.home.overlaps(self.home) || other.rect.overlaps(rect);
            if is_passed || !shares_path || !level_with.overlaps(other.rect) {
                continue;
            }
            let push = if goes_left {
                other.rect.x - PLATE_GAP - rect.right()
            } else {
                other.rect.right() + PLATE_GAP - rect.x
            };
            rect.x += push * other.plate.entered();
        }
        (rect.x >= self.room.x - PLATE_GAP && rect.right() <= self.room.right() + PLATE_GAP)
            .then_some(rect)
    }

    fn draw(&self, ui: &mut Ui, plate: Rect) {
        let site = self.running.site;
        let done = self.done();
        let height = plate.h;
        let zoom = 0.6 + 0.4 * self.entered();

        if let Site::Item(item) = site {
            let color = self.running.effect.color.unwrap_or(ui.theme.accent);
            ui.outline(
                item.inset(-3.0, -3.0),
                8.0,
                3.0,
                color.faded(1.0 - 2.0 * done),
            );
        }
        ui.faded(self.opacity(), |ui| {
            let words = plate.inset(self.style.size * 0.4, 0.0);
            ui.fill(plate.scaled(zoom), height, self.ground);
            ui.outline(
                plate.scaled(zoom),
                height,
                1.5,
                self.style.color.faded(0.55),
            );
            ui.zoomed_label(self.text, words, self.style, zoom);
        });
    }
}

fn room_around(board: Rect) -> Rect {
    board.centered(board.w.max(LEAST_ROOM), board.h + 16.0)
}
