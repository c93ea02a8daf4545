//! The body of a tile in the theme's colours. The higher its value, the more precious it looks.

use crate::color::Color;
use crate::config::theme::{TilePaint, TileStyle};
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

/// Shares of a tile's width.
const OUTLINE: f32 = 0.04;
const LIP: f32 = 0.045;
const RAISED_LIP: f32 = 0.085;

/// The middle, where the digits are, keeps the colour that their contrast was made for.
pub(super) fn draw_body(ui: &mut Ui, figure: Figure, paint: TilePaint, value: i64) {
    let TilePaint { color, ground, ink } = paint;
    let has_room = figure.rect.w * ui.scale >= LEAST_PIXELS && color.a == u8::MAX;
    let style = ui.theme.tile_style;
    let can_glow = match style {
        TileStyle::Classic | TileStyle::Raised => true,
        TileStyle::Outlined => ground.is_dark(),
        TileStyle::Flat => false,
    };
    if has_room && can_glow && value >= GLOWING {
        draw_glow(ui, figure, color, value);
    }
    match style {
        TileStyle::Outlined => {
            ui.fill_figure(figure, ground);
            // A pale colour would vanish on a pale cell.
            let line = if color.contrast(ground) < 2.0 {
                ink
            } else {
                color
            };
            ui.outline_figure(figure, figure.rect.w * OUTLINE, line);
        }
        TileStyle::Raised if has_room => draw_bevelled(ui, figure, color, value, RAISED_LIP),
        TileStyle::Classic if has_room && value >= BEVELLED => {
            draw_bevelled(ui, figure, color, value, LIP)
        }
        TileStyle::Classic | TileStyle::Raised | TileStyle::Flat => ui.fill_figure(figure, color),
    }
}

fn draw_glow(ui: &mut Ui, figure: Figure, color: Color, value: i64) {
    let strength = if value >= GLINTING { 0.34 } else { 0.18 };
    for growth in [1.16, 1.11, 1.055] {
        ui.outline_figure(
            figure.scaled(growth),
            figure.rect.w * (growth - 0.96) / 2.0,
            color.mix(Color::WHITE, 0.2).faded(strength),
        );
    }
}

fn draw_bevelled(ui: &mut Ui, figure: Figure, color: Color, value: i64, lip_share: f32) {
    let side = figure.rect.w;
    let light = color.mix(Color::WHITE, 0.55);
    let lip = side * lip_share;
    let Rect { x, y, w, h } = figure.rect;
    ui.fill_figure(figure, color.mix(Color::BLACK, 0.2));
    // The light ends where a hexagon's upper edges do.
    ui.clipped(Rect::new(x, y, w, h * 0.28), |ui| {
        ui.fill_figure(figure, light)
    });
    let face = match figure.shape {
        CellShape::Hexagon => figure.scaled(1.0 - 1.55 * lip_share),
        CellShape::Square | CellShape::Rounded => Figure {
            rect: Rect::new(x, y + side * LIP * 0.6, w, h - side * LIP * 0.6 - lip),
            ..figure
        },
    };
    ui.fill_figure(face, color);
    if value >= RIMMED && figure.shape != CellShape::Hexagon {
        ui.outline_figure(
            Figure {
                rect: face.rect.inset(side * LIP * 0.7, side * LIP * 0.7),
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
