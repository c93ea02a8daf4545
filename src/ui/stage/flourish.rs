//! What the game itself adds to a good move and to a win: sparks and confetti.

use std::f32::consts::TAU;
use std::time::Duration;

use super::beats::{Sparks, eased_out};
use crate::color::Color;
use crate::platform::time::Instant;
use crate::random::Random;
use crate::ui::geometry::{CellLayout, Rect};
use crate::ui::widgets::Ui;

/// Beyond this many, the oldest end early.
const MOST: usize = 24;
const CONFETTI_TIME: Duration = Duration::from_millis(1700);
const CONFETTI_PIECES: usize = 90;
const GOLD: Color = Color::rgb(255, 206, 46);
const CONFETTI_COLORS: [Color; 5] = [
    GOLD,
    Color::rgb(240, 84, 66),
    Color::rgb(58, 160, 232),
    Color::rgb(68, 190, 120),
    Color::rgb(170, 102, 226),
];

#[derive(Clone, Copy)]
pub enum Flourish {
    Sparks(Sparks),
    Confetti,
}

struct Timed {
    flourish: Flourish,
    start: Instant,
}

#[derive(Default)]
pub struct Flourishes(Vec<Timed>);

impl Flourish {
    fn length(self) -> Duration {
        match self {
            Self::Sparks(sparks) => Duration::from_secs_f32(
                0.3 + 0.25 * sparks.strength + if sparks.is_record { 0.15 } else { 0.0 },
            ),
            Self::Confetti => CONFETTI_TIME,
        }
    }
}

impl Flourishes {
    pub fn add(&mut self, flourish: Flourish, start: Instant) {
        if self.0.len() == MOST {
            self.0.remove(0);
        }
        self.0.push(Timed { flourish, start });
    }

    pub fn drop_later_than(&mut self, now: Instant) {
        self.0.retain(|timed| timed.start <= now);
    }

    pub fn draw(&mut self, ui: &mut Ui, cells: &CellLayout) {
        self.0
            .retain(|timed| ui.now < timed.start + timed.flourish.length());
        for &Timed { flourish, start } in &self.0 {
            let done = ui.progress(start, flourish.length());
            match flourish {
                _ if ui.now < start => {}
                Flourish::Sparks(sparks) => draw_sparks(ui, cells, sparks, done),
                Flourish::Confetti => draw_confetti(ui, cells.frame, done),
            }
        }
    }
}

/// They fly from the tile's edge, and so leave its digits alone.
fn draw_sparks(ui: &mut Ui, cells: &CellLayout, sparks: Sparks, done: f32) {
    let figure = cells.figure(sparks.at);
    let side = figure.rect.w;
    let color = ui.theme.tile(sparks.value).color;
    let flown = eased_out(done);
    let left = 1.0 - done;
    if sparks.is_record {
        for (growth, thickness) in [
            (0.35 + 0.6 * sparks.strength, 0.07),
            (0.15 + 0.3 * sparks.strength, 0.04),
        ] {
            ui.outline_figure(
                figure.scaled(1.1 + growth * flown),
                side * thickness * left,
                GOLD.faded(left),
            );
        }
    }
    let count = 6 + (16.0 * sparks.strength) as usize + if sparks.is_record { 8 } else { 0 };
    let (x, y) = figure.rect.center();
    let mut random = Random::new(u64::from((x + 7.0 * y).to_bits()));
    for spark in 0..count {
        let angle = TAU * (spark as f32 + random.fraction() as f32) / count as f32;
        let reach = (0.12 + 0.55 * sparks.strength) * (0.5 + 0.7 * random.fraction() as f32);
        let distance = side * (0.6 + reach * flown);
        let size = side * (0.06 + 0.06 * sparks.strength) * left.sqrt();
        let shade = match spark % 3 {
            0 => Color::WHITE,
            1 if sparks.is_record => GOLD,
            _ => color,
        };
        let spot = Rect::around(
            (x + angle.cos() * distance, y + angle.sin() * distance),
            size,
            size,
        );
        ui.fill(spot, size, shade.faded(3.0 * left));
    }
}

/// Thrown up from the board's lower corners.
fn draw_confetti(ui: &mut Ui, board: Rect, done: f32) {
    let stage = board.centered(board.w.max(380.0), board.h.max(380.0));
    let mut random = Random::new(1);
    for piece in 0..CONFETTI_PIECES {
        let mut draw = || random.fraction() as f32;
        let (inward, upward, delay, spin) = (draw(), draw(), draw() * 0.15, draw());
        let time = (done - delay) / (1.0 - delay);
        if time <= 0.0 {
            continue;
        }
        let thrown = eased_out(time * 1.5);
        let across =
            stage.w * ((0.05 + 0.6 * inward) * thrown + 0.02 * (TAU * (2.0 * time + spin)).sin());
        let x = if piece % 2 == 0 {
            stage.x + across
        } else {
            stage.right() - across
        };
        let y = stage.bottom() - stage.h * ((0.4 + 0.8 * upward) * thrown - 0.6 * time * time);
        let width = 3.0 + 8.0 * (TAU * (spin + time * (2.0 + 2.0 * spin))).cos().abs();
        let color = CONFETTI_COLORS[piece % CONFETTI_COLORS.len()];
        ui.fill(
            Rect::around((x, y), width, 7.0 + 6.0 * spin),
            2.0,
            color.faded(4.0 * (1.0 - time)),
        );
    }
}
