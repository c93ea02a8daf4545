//! What mods ask for with `game:effect`: which effects are running, and where.

mod burst;
mod float;
mod running;

use std::f32::consts::TAU;
use std::time::Duration;

pub use running::Scenery;
use running::{Running, Site};

use crate::color::Color;
use crate::config::Animation;
use crate::engine::{EffectKind, VisualEffect};
use crate::platform::time::Instant;
use crate::ui::geometry::{CellLayout, Figure};
use crate::ui::widgets::Ui;

/// Beyond this many, the oldest end early.
const MOST_EFFECTS: usize = 512;
const SHAKES: f32 = 3.0;

#[derive(Default)]
pub struct Effects(Vec<Timed>);

struct Timed {
    effect: VisualEffect,
    start: Instant,
    /// The player has turned animations off.
    is_still: bool,
}

fn length_of(kind: EffectKind) -> Duration {
    Duration::from_millis(match kind {
        EffectKind::Burst => 520,
        EffectKind::Float => 1100,
        EffectKind::Flash => 380,
        EffectKind::Shake => 340,
    })
}

impl Effects {
    /// Without effects only text is shown, since it tells the player something.
    pub fn add(&mut self, effect: VisualEffect, start: Instant, timing: Animation) {
        if !timing.has_effects() && effect.kind != EffectKind::Float {
            return;
        }
        if self.0.len() == MOST_EFFECTS {
            self.0.remove(0);
        }
        self.0.push(Timed {
            effect,
            start,
            is_still: timing.is_still(),
        });
    }

    pub fn drop_later_than(&mut self, now: Instant) {
        self.0.retain(|timed| timed.start <= now);
    }

    pub fn draw(&mut self, ui: &mut Ui, scenery: &Scenery) {
        self.0
            .retain(|timed| ui.now < timed.start + length_of(timed.effect.kind));
        let mut running = Vec::new();
        for timed in &self.0 {
            let done = ui.progress(timed.start, length_of(timed.effect.kind));
            if timed.start <= ui.now {
                running.push(Running {
                    effect: &timed.effect,
                    site: Site::of(&timed.effect.target, scenery),
                    done,
                    is_still: timed.is_still,
                });
            }
        }
        let of_kind = |kind| running.iter().filter(move |it| it.effect.kind == kind);
        for effect in newest_at_each_site(of_kind(EffectKind::Flash)) {
            flash(ui, effect, scenery.cells);
        }
        for effect in newest_at_each_site(of_kind(EffectKind::Shake)) {
            shake(ui, effect, scenery);
        }
        for effect in of_kind(EffectKind::Burst) {
            burst::draw(ui, effect);
        }
        let floats: Vec<&Running> = of_kind(EffectKind::Float).collect();
        float::draw_all(ui, &floats, scenery);
    }
}

/// Flashes and shakes do not add up.
fn newest_at_each_site<'a, 'b>(
    effects: impl DoubleEndedIterator<Item = &'a Running<'b>>,
) -> Vec<&'a Running<'b>> {
    let mut newest: Vec<&Running> = Vec::new();
    for effect in effects.rev() {
        if newest.iter().all(|it| it.site != effect.site) {
            newest.push(effect);
        }
    }
    newest
}

fn flash(ui: &mut Ui, running: &Running, cells: &CellLayout) {
    let color = running.effect.color.unwrap_or(Color::WHITE);
    let left = 1.0 - running.done;
    match running.site {
        Site::Item(rect) => ui.fill(rect, ui.corner(6.0), color.faded(0.85 * left)),
        Site::Cell(figure) => ui.clipped(cells.frame, |ui| {
            ui.fill_figure(figure, color.faded(0.85 * left));
        }),
        // So much light is easier on the eyes when it is weaker.
        Site::Board(frame) => ui.clipped(frame, |ui| {
            for at in cells.cells() {
                ui.fill_figure(cells.figure(at), color.faded(0.55 * left));
            }
        }),
    }
}

fn shake(ui: &mut Ui, running: &Running, scenery: &Scenery) {
    let swing = (running.done * SHAKES * TAU).sin() * (1.0 - running.done);
    match running.site {
        Site::Board(_) => ui.nudge_since(scenery.board_shapes, None, (swing * 10.0, swing * -2.5)),
        Site::Cell(Figure { rect, .. }) => {
            // A tile that is swelling is a little larger than its cell.
            let reach = Some(rect.scaled(1.25));
            ui.nudge_since(scenery.board_shapes, reach, (swing * rect.w * 0.11, 0.0));
        }
        Site::Item(rect) => {
            let reach = Some(rect.inset(-6.0, -6.0));
            ui.nudge_since(scenery.hud_shapes, reach, (swing * 5.0, 0.0));
        }
    }
}
