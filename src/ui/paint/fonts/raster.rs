//! Turns a line of glyphs into pixels.

use swash::scale::image::{Content, Image};
use swash::scale::{Render, ScaleContext, Scaler, Source, StrikeWith};
use swash::zeno::Vector;

use super::faces::Face;
use super::font_set::FontSet;
use super::lent;
use super::line::Line;
use crate::ui::paint::shape::Sprite;

/// A line's sprite is this many times its size high, with capitals centred in it.
const LINE_HEIGHT: f32 = 1.5;
const CAP_HEIGHT: f32 = 0.727;
/// Room for glyphs that reach past their advance, as a share of the size.
const OVERHANG: f32 = 0.125;
/// How much a font without a bold is thickened, as a share of the size.
const THICKENING: f32 = 0.022;
/// A damaged font can have glyphs of any size. This is in sizes of the text.
const LARGEST_GLYPH: f32 = 12.0;

/// The forms in which a font may have a glyph, the best first.
const GLYPH_SOURCES: [Source; 3] = [
    Source::ColorBitmap(StrikeWith::BestFit),
    Source::ColorOutline(0),
    Source::Outline,
];

/// The line centred in a sprite, at `size` pixels. Its id is left to the caller.
pub fn rasterise(
    line: &Line,
    face: Face,
    size: f32,
    fonts: &mut FontSet,
    context: &mut ScaleContext,
) -> Sprite {
    let margin = (size * OVERHANG).ceil();
    let width = ((line.width * size + 2.0 * margin).ceil() as usize).max(1);
    let height = ((size * LINE_HEIGHT).ceil() as usize).max(1);
    let glyph_size = size * line.scale;
    let baseline = ((height as f32 + glyph_size * CAP_HEIGHT) / 2.0).round();
    let mut sprite = Sprite {
        width,
        height,
        mask: vec![0; width * height],
        ..Sprite::default()
    };
    for run in line.glyphs.chunk_by(|a, b| a.font == b.font) {
        let Some(loaded) = fonts.loaded.get_font(run[0].font, face.weight()) else {
            continue;
        };
        let font = loaded.as_swash();
        let weight = [("wght", f32::from(face.weight().0))];
        let is_variable = font.variations().next().is_some();
        let is_thin = !is_variable && fonts.thin_bolds.contains(&run[0].font);
        let mut scaler = context
            .builder(font)
            .size(glyph_size)
            .normalized_coords(font.variations().normalized_coords(weight))
            .build();
        for glyph in run {
            if glyph.is_lent() || is_oversized(&mut scaler, glyph.id, size) {
                continue;
            }
            let x = margin + glyph.x * size;
            let y = baseline - glyph.y * size;
            let image = Render::new(&GLYPH_SOURCES)
                .offset(Vector::new(x.fract(), 0.0))
                .embolden(if is_thin {
                    glyph_size * THICKENING
                } else {
                    0.0
                })
                .render(&mut scaler, glyph.id);
            if let Some(image) = image {
                stamp(&mut sprite, &image, x as i32, y as i32);
            }
        }
    }
    lent::draw(&mut sprite, line, size, margin, baseline);
    sprite
}

fn is_oversized(scaler: &mut Scaler, glyph: u16, size: f32) -> bool {
    let bounds = scaler.scale_outline(glyph).map(|outline| outline.bounds());
    bounds.is_some_and(|it| it.width().max(it.height()) > LARGEST_GLYPH * size)
}

/// Adds a glyph's image to a line's sprite, with the glyph's origin at `x, baseline`.
fn stamp(sprite: &mut Sprite, image: &Image, x: i32, baseline: i32) {
    let place = image.placement;
    let is_color = image.content == Content::Color;

    let pixels = image.data.chunks_exact(if is_color { 4 } else { 1 });
    for (pixel, index) in pixels.zip(0..place.width * place.height) {
        let column = x + place.left + (index % place.width) as i32;
        let row = baseline - place.top + (index / place.width) as i32;
        sprite.add_ink(column, row, pixel);
    }
}
