//! Fits labels and badges into squares and hexagons of any size.

use crate::color::Color;
use crate::ui::format::compact;
use crate::ui::geometry::{CellShape, Figure, Rect};
use crate::ui::widgets::{TextStyle, Ui};

/// Digits smaller than the larger of these give way to a short form. The share is of a tile's width.
const SMALLEST_SHARE: f32 = 0.2;
const SMALLEST_PIXELS: f32 = 9.0;
/// Words that would be smaller than this share of a tile's width take two lines.
const WRAPPING_SHARE: f32 = 0.22;

/// A colour, and the text that reads on it.
#[derive(Clone, Copy)]
pub(super) struct Colors {
    pub ground: Color,
    pub ink: Color,
}

impl Colors {
    pub(super) fn on(ground: Color, ui: &Ui) -> Self {
        let ink = ui.theme.text_on(ground.opaque());
        Self { ground, ink }
    }
}

/// What a figure has room for.
pub(super) struct Room {
    pub text_width: f32,
    pub text_size: f32,
    pub icon_side: f32,
    pub badge_width: f32,
}

pub(super) fn room_in(figure: Figure) -> Room {
    let width = figure.rect.w;
    match figure.shape {
        // The first two shares are the original game's.
        CellShape::Square | CellShape::Rounded => Room {
            text_width: width * 0.86,
            text_size: width * 0.52,
            icon_side: width * 0.86,
            badge_width: width * 0.8,
        },
        CellShape::Hexagon => Room {
            text_width: width * 0.86,
            text_size: width * 0.48,
            icon_side: width * 0.71,
            badge_width: width * 0.6,
        },
    }
}

pub(super) fn draw_label(ui: &mut Ui, label: &str, figure: Figure, ink: Color, zoom: f32) {
    if label.is_empty() {
        return;
    }
    let room = room_in(figure);
    let rect = figure.rect.centered(room.text_width, figure.rect.h);
    let style = |size: f32| TextStyle::bold(size, ink).centered().shrinking(0.3);
    let Ok(number) = label.parse() else {
        return draw_words(ui, label, figure, style(room.text_size), zoom);
    };
    // Every number of one length gets one size.
    let size_for = |digits: usize| room.text_width / (0.67 * digits as f32 + 0.3);
    let smallest = (figure.rect.w * SMALLEST_SHARE).max(SMALLEST_PIXELS * ui.pixel());
    let fitting = size_for(label.len());
    if fitting < smallest * 0.95 && label.len() > 3 {
        ui.zoomed_label(&compact(number), rect, style(size_for(3)), zoom);
    } else {
        ui.zoomed_label(label, rect, style(fitting.min(room.text_size)), zoom);
    }
}

fn draw_words(ui: &mut Ui, words: &str, figure: Figure, mut style: TextStyle, zoom: f32) {
    let rect = figure
        .rect
        .centered(room_in(figure).text_width, figure.rect.h);
    let mut fitting = |text: &str| style.size * rect.w / ui.text_width(text, style).max(0.01);
    let wrapping_size = figure.rect.w * WRAPPING_SHARE;
    let Some(lines) = halves(words).filter(|_| fitting(words) < wrapping_size) else {
        return ui.zoomed_label(words, rect, style, zoom);
    };
    let size = lines.map(fitting).into_iter().fold(wrapping_size, f32::min);
    style.size = size.max(wrapping_size * 0.6);
    for (line, side) in lines.into_iter().zip([-0.58, 0.58]) {
        let row = rect.moved(0.0, side * style.size * zoom);
        ui.zoomed_label(line, row, style.shrinking(1.0), zoom);
    }
}

/// Split at the space nearest to the middle.
fn halves(words: &str) -> Option<[&str; 2]> {
    let spaces = words.match_indices([' ', '\n']).map(|(at, _)| at);
    let at = spaces.min_by_key(|at| at.abs_diff(words.len() / 2))?;
    Some([&words[..at], &words[at + 1..]])
}

/// What a caption leaves for the label or the image.
pub(super) fn above_caption(figure: Figure, has_badge: bool, zoom: f32) -> Figure {
    // A hexagon's badge is right above its label.
    if has_badge && figure.shape == CellShape::Hexagon {
        return figure.scaled(0.78);
    }
    let mut room = figure.scaled(0.84);
    room.rect.y -= figure.rect.w * 0.11 * zoom;
    room
}

pub(super) fn draw_caption(ui: &mut Ui, text: &str, figure: Figure, ink: Color, zoom: f32) {
    let side = figure.rect.w;
    let (width, drop) = match figure.shape {
        CellShape::Square | CellShape::Rounded => (0.88, 0.345),
        CellShape::Hexagon => (0.58, 0.33),
    };
    let style = TextStyle::bold(small_text_size(ui, side * 1.1), ink);
    let row = figure.rect.centered(side * width, side * 0.3);
    let row = row.moved(0.0, side * drop * zoom);
    ui.zoomed_label(text, row, style.centered().shrinking(0.6), zoom);
}

/// On a small tile it takes a larger share, to stay readable.
fn small_text_size(ui: &Ui, side: f32) -> f32 {
    (SMALLEST_PIXELS * ui.pixel()).clamp(side * 0.17, side * 0.26)
}

/// At the top of the figure, with its colours swapped.
pub(super) fn draw_badge(ui: &mut Ui, text: &str, figure: Figure, colors: Colors, zoom: f32) {
    let side = figure.rect.w;
    let size = small_text_size(ui, side);
    let color = colors.ground.opaque().readable_on(colors.ink);
    let style = TextStyle::bold(size, color).centered().shrinking(0.6);
    let height = size * 24.0 / 17.0;
    let width = (ui.text_width(text, style) + size * 11.0 / 17.0)
        .min(room_in(figure).badge_width)
        .max(height);
    let outer = figure.rect.scaled(zoom);
    let pill = match figure.shape {
        CellShape::Square | CellShape::Rounded => {
            let margin = (side * 0.28 - height).max(0.0);
            Rect::new(
                outer.right() - margin - width,
                outer.y + margin,
                width,
                height,
            )
        }
        CellShape::Hexagon => {
            Rect::around((outer.center().0, outer.y + side * 0.21), width, height)
        }
    };
    ui.fill(pill, height / 2.0, colors.ink);
    ui.label(text, pill.inset(side * 0.03, 0.0), style);
}
