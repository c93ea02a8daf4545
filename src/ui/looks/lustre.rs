//! The body of a tile in the theme's colours. The higher its value, the more precious it looks.

use crate::color::Color;
use crate::ui::geometry::{CellShape, Figure, Rect};
use crate::ui::paint::Symbol;
use crate::ui::widgets::Ui;

/// From these values on a tile has a bevel, then a rim, a glow, and a glint.
const BEVELLED: i64 = 128;
const RIMMED: i64 = 512;
const GLOWING: i64 = 1024;
const GLINTING: i64 = 2048;
/// On fewer pixels than this, ornament would only blur the digits.
const LEAST_PIXELS: f32 = 30.0;

/// The middle, where the digits are, keeps `color`, and so their contrast.
pub(super) fn draw_body(ui: &mut Ui, figure: Figure, color: Color, value: i64) {
    let side = figure.rect.w;
    if value < BEVELLED || side * ui.scale < LEAST_PIXELS || color.a < u8::MAX {
        return ui.fill_figure(figure, color);
    }
    let light = color.mix(Color::WHITE, 0.55);
    if value >= GLOWING {
        let strength = if value >= GLINTING { 0.34 } else { 0.18 };
        for growth in [1.16, 1.11, 1.055] {
            ui.outline_figure(
                figure.scaled(growth),
                side * (growth - 0.96) / 2.0,
                color.mix(Color::WHITE, 0.2).faded(strength),
            );
        }
    }
    let lip = side * 0.045;
    let Rect { x, y, w, h } = figure.rect;
    ui.fill_figure(figure, color.mix(Color::BLACK, 0.2));
    // The light ends where a hexagon's upper edges do.
    ui.clipped(Rect::new(x, y, w, h * 0.28), |ui| {
        ui.fill_figure(figure, light)
    });
    let face = match figure.shape {
        CellShape::Hexagon => figure.scaled(0.93),
        CellShape::Square | CellShape::Rounded => Figure {
            rect: figure.rect.inset(0.0, lip * 0.8).moved(0.0, -lip * 0.2),
            ..figure
        },
    };
    ui.fill_figure(face, color);
    if value >= RIMMED && figure.shape != CellShape::Hexagon {
        ui.outline_figure(
            Figure {
                rect: face.rect.inset(lip * 0.7, lip * 0.7),
                ..face
            },
            side * 0.014,
            light,
        );
    }
    if value >= GLINTING {
        let center = figure.rect.center();
        let reach = if figure.shape == CellShape::Hexagon {
            0.16
        } else {
            0.3
        } * side;
        for (across, down, size) in [(-1.0, -0.3, 0.22), (1.05, 0.3, 0.15), (-0.45, -0.36, 0.09)] {
            // Sprites come in whole steps of size, so that a swelling tile does not make one for each frame.
            let size = (side * size / 3.0).round() * 3.0;
            ui.symbol(
                Symbol::Sparkle,
                Rect::around(
                    (center.0 + across * reach, center.1 + down * side),
                    size,
                    size,
                ),
                Color::WHITE,
            );
        }
    }
}
