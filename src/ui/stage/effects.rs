//! Draws what mods ask for with `game:effect`, over any board.

use std::f32::consts::TAU;
use std::time::Duration;

use crate::board::Pos;
use crate::color::Color;
use crate::config::Animation;
use crate::engine::{EffectKind, VisualEffect};
use crate::platform::time::Instant;
use crate::ui::geometry::{CellLayout, Point, Rect};
use crate::ui::widgets::{ShapeMark, TextStyle, Ui};

/// Beyond this many, the oldest end early.
const MOST_EFFECTS: usize = 512;
/// Of the texts that rise from one place, only the newest show.
const MOST_STACKED: f32 = 4.0;
/// The share of its time that a text takes to appear, and to push the one before it up.
const FLOAT_ENTRY: f32 = 0.12;
/// The share of its time after which it fades.
const FLOAT_EXIT: f32 = 0.75;
const DARK_PLATE: Color = Color::rgb(34, 30, 28);
const SHAKES: f32 = 3.0;

#[derive(Default)]
pub struct Effects(Vec<Timed>);

struct Timed {
    effect: VisualEffect,
    start: Instant,
    /// The player has turned animations off.
    is_still: bool,
}

/// An effect that is on show.
struct Running<'a> {
    timed: &'a Timed,
    /// From 0 to 1.
    done: f32,
}

fn length_of(kind: EffectKind) -> Duration {
    Duration::from_millis(match kind {
        EffectKind::Burst => 520,
        EffectKind::Float => 1100,
        EffectKind::Flash => 380,
        EffectKind::Shake => 340,
    })
}

fn eased_out(done: f32) -> f32 {
    1.0 - (1.0 - done.min(1.0)).powi(3)
}

impl Effects {
    /// Without animations only text is shown, since it tells the player something.
    pub fn add(&mut self, effect: VisualEffect, start: Instant, timing: Animation) {
        let is_still = timing.slide_ms + timing.pop_ms == 0.0;
        if is_still && effect.kind != EffectKind::Float {
            return;
        }
        if self.0.len() == MOST_EFFECTS {
            self.0.remove(0);
        }
        self.0.push(Timed {
            effect,
            start,
            is_still,
        });
    }

    pub fn drop_later_than(&mut self, now: Instant) {
        self.0.retain(|timed| timed.start <= now);
    }

    /// The board is what has been drawn since `board`.
    pub fn draw(&mut self, ui: &mut Ui, cells: &CellLayout, board: ShapeMark) {
        self.0
            .retain(|timed| ui.now < timed.start + length_of(timed.effect.kind));
        let mut running = Vec::new();
        for timed in &self.0 {
            let done = ui.progress(timed.start, length_of(timed.effect.kind));
            if timed.start <= ui.now {
                running.push(Running { timed, done });
            }
        }
        let of_kind = |kind| {
            running
                .iter()
                .filter(move |it| it.timed.effect.kind == kind)
        };
        for flash in newest_at_each_place(of_kind(EffectKind::Flash)) {
            flash.flash(ui, cells);
        }
        for shake in newest_at_each_place(of_kind(EffectKind::Shake)) {
            shake.shake(ui, cells, board);
        }
        for burst in of_kind(EffectKind::Burst) {
            burst.burst(ui, cells);
        }
        let floats: Vec<&Running> = of_kind(EffectKind::Float).collect();
        for (index, float) in floats.iter().enumerate() {
            let newer = floats[index + 1..]
                .iter()
                .filter(|it| it.at() == float.at());
            float.float(ui, cells, newer.map(|it| it.entered()).sum());
        }
    }
}

/// Flashes and shakes do not add up.
fn newest_at_each_place<'a, 'b>(
    effects: impl DoubleEndedIterator<Item = &'a Running<'b>>,
) -> Vec<&'a Running<'b>> {
    let mut newest: Vec<&Running> = Vec::new();
    for effect in effects.rev() {
        if newest.iter().all(|it| it.at() != effect.at()) {
            newest.push(effect);
        }
    }
    newest
}

impl Running<'_> {
    fn at(&self) -> Option<Pos> {
        self.timed.effect.at
    }

    /// Its cell, or else the whole board.
    fn place(&self, cells: &CellLayout) -> Rect {
        self.at().map_or(cells.frame, |at| cells.rect(at))
    }

    fn flash(&self, ui: &mut Ui, cells: &CellLayout) {
        let color = self.timed.effect.color.unwrap_or(Color::WHITE);
        let left = 1.0 - self.done;
        ui.clipped(cells.frame, |ui| match self.at() {
            Some(at) if cells.has(at) => ui.fill_figure(cells.figure(at), color.faded(0.85 * left)),
            Some(_) => {}
            // So much light is easier on the eyes when it is weaker.
            None => {
                for at in cells.cells() {
                    ui.fill_figure(cells.figure(at), color.faded(0.55 * left));
                }
            }
        });
    }

    fn shake(&self, ui: &mut Ui, cells: &CellLayout, board: ShapeMark) {
        let swing = (self.done * SHAKES * TAU).sin() * (1.0 - self.done);
        match self.at() {
            Some(at) => {
                // A tile that is swelling is a little larger than its cell.
                let reach = cells.rect(at).scaled(1.3);
                ui.nudge_since(board, Some(reach), (swing * cells.side * 0.11, 0.0));
            }
            None => ui.nudge_since(board, None, (swing * 10.0, swing * -2.5)),
        }
    }

    /// A ring, and two rounds of sparks.
    fn burst(&self, ui: &mut Ui, cells: &CellLayout) {
        let color = self.timed.effect.color.unwrap_or(ui.theme.accent);
        let place = self.place(cells);
        let (x, y) = place.center();
        let (reach, spark_side, sparks) = match self.at() {
            Some(_) => (place.w.max(28.0) * 0.95, place.w.max(28.0) * 0.17, 14),
            None => (place.w.max(place.h) * 0.55, 20.0, 44),
        };
        let flown = eased_out(self.done);
        let left = 1.0 - self.done;
        let ring = reach * (0.5 + 1.1 * flown);
        let ring_color = color.faded(0.8 * (1.0 - flown));
        ui.outline(
            place.centered(ring, ring),
            ring,
            spark_side * 0.5 * left,
            ring_color,
        );

        // Neighbouring bursts are turned differently.
        let turn = self.at().map_or(0, |at| at.x % 7 * 3 + at.y % 7 * 5) as f32;
        for spark in 0..sparks {
            let angle = turn + TAU * spark as f32 / sparks as f32;
            let is_inner = spark % 2 == 1;
            let scatter = (spark as f32 * 0.618).fract();
            let share = if is_inner { 0.45 } else { 0.8 } + 0.25 * scatter;
            let distance = reach * share * (0.25 + 0.75 * flown);
            let fall = reach * 0.16 * self.done * self.done;
            let center = (
                x + angle.cos() * distance,
                y + angle.sin() * distance + fall,
            );
            let side = spark_side * (0.7 + 0.4 * scatter) * left.sqrt();
            let shade = color.mix(Color::WHITE, if is_inner { 0.45 } else { 0.0 });
            ui.fill(
                Rect::around(center, side, side),
                side,
                shade.faded(left * 3.0),
            );
        }
    }

    /// How far a text has come in appearing, from 0 to 1.
    fn entered(&self) -> f32 {
        if self.timed.is_still {
            return 1.0;
        }
        eased_out(self.done / FLOAT_ENTRY)
    }

    /// Text on a plate of its own, which reads on anything. `pushed` counts the newer ones beneath it.
    fn float(&self, ui: &mut Ui, cells: &CellLayout, pushed: f32) {
        let text = self.timed.effect.text.as_deref().unwrap_or_default();
        if text.is_empty() || pushed >= MOST_STACKED {
            return;
        }
        let color = self.timed.effect.color.map_or(Color::WHITE, Color::opaque);
        let ground = if color.contrast(DARK_PLATE) >= color.contrast(Color::WHITE) {
            DARK_PLATE
        } else {
            Color::WHITE
        };
        let ink = color.readable_on(ground);
        let size = match self.at() {
            Some(_) => (cells.side * 0.24).clamp(15.0, 24.0),
            None => 30.0,
        };
        let style = TextStyle::bold(size, ink).centered().shrinking(0.5);
        let room = cells
            .frame
            .centered(cells.frame.w.max(300.0), cells.frame.h);
        let width = (ui.text_width(text, style) + size).min(room.w);
        let height = size * 1.5;

        let start = Rect::around(self.float_start(cells), width, height).kept_in(room);
        let risen = if self.timed.is_still { 0.0 } else { self.done };
        let lift = height * (eased_out(risen) * 0.8 + pushed * 1.08);
        let plate = start.moved(0.0, -lift).kept_in(ui.area);
        let zoom = 0.6 + 0.4 * self.entered();
        let opacity = ((1.0 - risen) / (1.0 - FLOAT_EXIT)).min(MOST_STACKED - pushed);
        ui.faded(opacity.min(1.0), |ui| {
            ui.fill(plate.scaled(zoom), height, ground);
            ui.outline(plate.scaled(zoom), height, 1.5, ink.faded(0.55));
            ui.zoomed_label(text, plate.inset(size * 0.4, 0.0), style, zoom);
        });
    }

    /// Above the middle of a cell, where it hides less of the tile.
    fn float_start(&self, cells: &CellLayout) -> Point {
        let place = self.place(cells);
        let lift = if self.at().is_some() {
            place.h * 0.2
        } else {
            0.0
        };
        place.moved(0.0, -lift).center()
    }
}
