//! A burst: a ring, and two rounds of sparks.

use std::f32::consts::TAU;

use super::running::{Running, Site};
use crate::color::Color;
use crate::ui::geometry::Rect;
use crate::ui::stage::beats::eased_out;
use crate::ui::widgets::Ui;

/// On smaller cells it is as large as on one of this width.
const LEAST_CELL: f32 = 28.0;
/// Its multiples scatter evenly between 0 and 1.
const GOLDEN_SHARE: f32 = 0.618;

struct Extent {
    reach: f32,
    spark_side: f32,
    sparks: usize,
}

impl Extent {
    fn at(site: Site) -> Self {
        let rect = site.rect();
        if let Site::Board(_) = site {
            return Self {
                reach: rect.w.max(rect.h) * 0.55,
                spark_side: 20.0,
                sparks: 44,
            };
        }
        let side = rect.w.min(rect.h).max(LEAST_CELL);
        Self {
            reach: side,
            spark_side: side * 0.2,
            sparks: 14,
        }
    }
}

pub(super) fn draw(ui: &mut Ui, running: &Running) {
    let color = running.effect.color.unwrap_or(ui.theme.accent);
    let Extent {
        reach,
        spark_side,
        sparks,
    } = Extent::at(running.site);
    let (x, y) = running.site.rect().center();
    let flown = eased_out(running.done);
    let left = 1.0 - running.done;

    let across = reach * (0.5 + 1.1 * flown);
    let ring = Rect::around((x, y), across, across);
    let thickness = spark_side * 0.5 * left;
    ui.outline(ring, across, thickness, color.faded(0.8 * (1.0 - flown)));

    // Neighbouring bursts are turned differently.
    let turn = (x + 2.0 * y) % TAU;
    let fall = reach * 0.16 * running.done * running.done;
    for spark in 0..sparks {
        let angle = turn + TAU * spark as f32 / sparks as f32;
        let scatter = (spark as f32 * GOLDEN_SHARE).fract();
        let (share, shade) = match spark % 2 {
            0 => (0.8, color),
            _ => (0.55, color.mix(Color::WHITE, 0.45)),
        };
        let distance = reach * (share + 0.25 * scatter) * (0.45 + 0.55 * flown);
        let center = (
            x + angle.cos() * distance,
            y + angle.sin() * distance + fall,
        );
        let side = spark_side * (0.7 + 0.4 * scatter) * left.sqrt();
        ui.fill(
            Rect::around(center, side, side),
            side,
            shade.faded(left * 3.0),
        );
    }
}
