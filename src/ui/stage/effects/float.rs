//! Floating text. It has a plate of its own, so that it reads on anything.

use super::running::{Running, Site};
use crate::color::Color;
use crate::ui::geometry::Rect;
use crate::ui::stage::beats::eased_out;
use crate::ui::widgets::{TextStyle, Ui};

/// A text that newer ones have pushed further than this many plates has faded out.
const MOST_STACKED: f32 = 6.0;
/// The share of its time that a text takes to appear, and to push the one before it away.
const ENTRY: f32 = 0.12;
/// The share of its time after which it fades.
const EXIT: f32 = 0.75;
/// In heights of a plate.
const DRIFT: f32 = 0.7;
/// With less room above it than this, a text makes way downwards.
const HEADROOM: f32 = 4.5;
const STACK_GAP: f32 = 0.08;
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
}

struct Placed<'a> {
    plate: &'a Plate<'a>,
    rect: Rect,
}

/// `floats` are from the oldest to the newest.
pub(super) fn draw_all(ui: &mut Ui, floats: &[&Running], board: Rect) {
    let plates: Vec<Plate> = floats
        .iter()
        .filter_map(|running| Plate::of(ui, running, board))
        .collect();
    // The newest has the right of way.
    let mut placed: Vec<Placed> = Vec::new();
    for plate in plates.iter().rev() {
        let rect = plate.clear_of(&placed, ui.area);
        placed.push(Placed { plate, rect });
    }
    for Placed { plate, rect } in placed.into_iter().rev() {
        plate.draw(ui, rect);
    }
}

impl<'a> Plate<'a> {
    fn of(ui: &mut Ui, running: &'a Running<'a>, board: Rect) -> Option<Self> {
        let text = running.effect.text.as_deref().filter(|it| !it.is_empty())?;
        let color = running.effect.color.map_or(Color::WHITE, Color::opaque);
        let ground = if color.contrast(DARK_PLATE) >= color.contrast(Color::WHITE) {
            DARK_PLATE
        } else {
            Color::WHITE
        };
        let place = running.site.rect();
        let (size, center, room) = match running.site {
            Site::Board(_) => (30.0, place.center(), room_around(board)),
            // Above the middle of a cell it hides less of the tile.
            Site::Cell(_) => (
                (place.w * 0.24).clamp(14.0, 24.0),
                place.moved(0.0, -place.h * 0.25).center(),
                room_around(board),
            ),
            Site::Item(_) => (17.0, (place.center().0, place.bottom() + 16.0), ui.area),
        };
        let style = TextStyle::bold(size, color.readable_on(ground));
        let width = (ui.text_width(text, style) + size).min(room.w);
        Some(Self {
            running,
            text,
            style: style.centered().shrinking(0.5),
            ground,
            home: Rect::around(center, width, size * 1.5).kept_in(room),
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

    /// Where it has drifted to, or further on if a `newer` one is in the way.
    fn clear_of(&self, newer: &[Placed], window: Rect) -> Rect {
        let height = self.home.h;
        let path = self.home.inset(0.0, -height);
        // An item has other items above it.
        let sinks = matches!(self.running.site, Site::Item(_));
        let makes_way_down = sinks || self.home.y - window.y < HEADROOM * height;
        let drift = height * DRIFT * eased_out(self.done());
        let mut rect = self.home.moved(0.0, if sinks { drift } else { -drift });
        rect = rect.kept_in(window);
        let gap = height * STACK_GAP;
        for other in newer.iter().filter(|it| it.plate.home.overlaps(path)) {
            let push = if makes_way_down {
                (other.rect.bottom() + gap - rect.y).max(0.0)
            } else {
                (other.rect.y - gap - rect.bottom()).min(0.0)
            };
            rect.y += push * other.plate.entered();
        }
        rect.kept_in(window)
    }

    fn draw(&self, ui: &mut Ui, plate: Rect) {
        let site = self.running.site;
        let done = self.done();
        let height = plate.h;
        let pushed = (plate.y - self.home.y).abs() / height;
        let zoom = 0.6 + 0.4 * self.entered();
        let opacity = ((1.0 - done) / (1.0 - EXIT)).min(2.0 * (MOST_STACKED - pushed));
        if let Site::Item(item) = site {
            let color = self.running.effect.color.unwrap_or(ui.theme.accent);
            ui.outline(
                item.inset(-3.0, -3.0),
                8.0,
                3.0,
                color.faded(1.0 - 2.0 * done),
            );
        }
        ui.faded(opacity.clamp(0.0, 1.0), |ui| {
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
    board.centered(board.w.max(LEAST_ROOM), board.h)
}
