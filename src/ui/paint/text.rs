//! Shapes, measures and rasterises lines of text.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use swash::scale::image::{Content, Image};
use swash::scale::{Render, ScaleContext, Source, StrikeWith};
use swash::shape::ShapeContext;
use swash::zeno::Vector;
use unicode_segmentation::UnicodeSegmentation;

use super::font_set::{Face, FontId, FontSet};
use super::shape::{Sprite, hash_of};
use crate::platform::threads::Waker;

/// A line's sprite is this many times its size high, with capitals centred in it.
const LINE_HEIGHT: f32 = 1.5;
const CAP_HEIGHT: f32 = 0.727;
/// Room for glyphs that reach past their advance, as a share of the size.
const OVERHANG: f32 = 0.125;
const MAX_CACHED_BYTES: usize = 3 << 20;
const MAX_CACHED_LINES: usize = 3000;
/// Roughly what a cached sprite takes besides its pixels.
const SPRITE_OVERHEAD_BYTES: usize = 100;

/// The forms in which a font may have a glyph, the best first.
const GLYPH_SOURCES: [Source; 3] = [
    Source::ColorBitmap(StrikeWith::BestFit),
    Source::ColorOutline(0),
    Source::Outline,
];

/// Its lengths are in units of the text's size.
#[derive(Default)]
struct ShapedLine {
    glyphs: Vec<Glyph>,
    width: f32,
}

struct Glyph {
    font: FontId,
    id: u16,
    x: f32,
    y: f32,
}

pub struct Fonts {
    set: FontSet,
    shaper: ShapeContext,
    scaler: ScaleContext,
    lines: FxHashMap<u64, Rc<ShapedLine>>,
    sprites: FxHashMap<u64, Rc<Sprite>>,
    /// Of the sprites made since the cache was last thinned.
    sprite_bytes: usize,
    /// Every line that has been drawn since the last frame began.
    #[cfg(test)]
    pub drawn: Vec<String>,
}

impl Fonts {
    pub fn new(waker: Waker) -> Self {
        Self {
            set: FontSet::new(waker),
            shaper: ShapeContext::new(),
            scaler: ScaleContext::new(),
            lines: FxHashMap::default(),
            sprites: FxHashMap::default(),
            sprite_bytes: 0,
            #[cfg(test)]
            drawn: Vec::new(),
        }
    }

    /// Between frames: takes up the system fonts that have been found, and thins the caches.
    /// With `wait`, every search for a font ends first.
    pub fn update(&mut self, wait: bool) {
        #[cfg(test)]
        self.drawn.clear();
        let known = self.set.count();
        self.set.add_found(wait);
        if self.set.count() > known || self.lines.len() > MAX_CACHED_LINES {
            self.lines.clear();
        }
        if self.sprite_bytes > MAX_CACHED_BYTES {
            // The last frame still holds those that are on show.
            self.sprites
                .retain(|_, sprite| Rc::strong_count(sprite) > 1);
            self.sprite_bytes = 0;
        }
    }

    /// It grows as system fonts are found, and text may then look different.
    pub fn count(&self) -> usize {
        self.set.count()
    }

    /// In units of the text's size.
    pub fn width(&mut self, text: &str, face: Face) -> f32 {
        self.line(text, face).width
    }

    /// The line centred in a sprite, at `size` pixels.
    pub fn sprite(&mut self, text: &str, face: Face, size: f32) -> Rc<Sprite> {
        #[cfg(test)]
        self.drawn.push(text.to_owned());
        let id = hash_of((text, face, size.to_bits(), self.set.count()));
        if let Some(sprite) = self.sprites.get(&id) {
            return sprite.clone();
        }
        let line = self.line(text, face);
        let sprite = Rc::new(self.rasterise(id, &line, face, size));
        self.sprite_bytes += sprite.mask.len() + 4 * sprite.colors.len() + SPRITE_OVERHEAD_BYTES;
        self.sprites.insert(id, sprite.clone());
        sprite
    }

    fn line(&mut self, text: &str, face: Face) -> Rc<ShapedLine> {
        let key = hash_of((text, face));
        if let Some(line) = self.lines.get(&key) {
            return line.clone();
        }
        let line = Rc::new(self.shape(text, face));
        self.lines.insert(key, line.clone());
        line
    }

    fn shape(&mut self, text: &str, face: Face) -> ShapedLine {
        let mut line = ShapedLine::default();
        for (font, run) in self.runs_by_font(text, face) {
            let builder = self.shaper.builder(self.set.get(font));
            let mut shaper = builder.size(1.0).variations(face.variations()).build();
            shaper.add_str(&run);
            shaper.shape_with(|cluster| {
                for glyph in cluster.glyphs {
                    line.glyphs.push(Glyph {
                        font,
                        id: glyph.id,
                        x: line.width + glyph.x,
                        y: glyph.y,
                    });
                    line.width += glyph.advance;
                }
            });
        }
        line
    }

    fn runs_by_font(&mut self, text: &str, face: Face) -> Vec<(FontId, String)> {
        let mut runs: Vec<(FontId, String)> = Vec::new();
        for grapheme in text.graphemes(true) {
            let font = self.set.font_for(grapheme, face);
            match runs.last_mut() {
                Some((last_font, run)) if *last_font == font => run.push_str(grapheme),
                _ => runs.push((font, grapheme.to_owned())),
            }
        }
        runs
    }

    fn rasterise(&mut self, id: u64, line: &ShapedLine, face: Face, size: f32) -> Sprite {
        let margin = (size * OVERHANG).ceil();
        let width = ((line.width * size + 2.0 * margin).ceil() as usize).max(1);
        let height = ((size * LINE_HEIGHT).ceil() as usize).max(1);
        let baseline = ((height as f32 + size * CAP_HEIGHT) / 2.0).round();
        let mut sprite = Sprite {
            id,
            width,
            height,
            mask: vec![0; width * height],
            colors: Vec::new(),
        };
        for run in line.glyphs.chunk_by(|a, b| a.font == b.font) {
            let builder = self.scaler.builder(self.set.get(run[0].font));
            let mut scaler = builder.size(size).variations(face.variations()).build();
            for glyph in run {
                let x = margin + glyph.x * size;
                let y = baseline - glyph.y * size;
                let image = Render::new(&GLYPH_SOURCES)
                    .offset(Vector::new(x.fract(), 0.0))
                    .render(&mut scaler, glyph.id);
                if let Some(image) = image {
                    stamp(&mut sprite, &image, x as i32, y as i32);
                }
            }
        }
        sprite
    }
}

/// Adds a glyph's image to a line's sprite, with the glyph's origin at `x, baseline`.
fn stamp(sprite: &mut Sprite, image: &Image, x: i32, baseline: i32) {
    let place = image.placement;
    let is_color = image.content == Content::Color;
    if is_color {
        sprite.colors.resize(sprite.mask.len(), [0; 4]);
    }
    let pixels = image.data.chunks_exact(if is_color { 4 } else { 1 });
    for (pixel, index) in pixels.zip(0..place.width * place.height) {
        let column = x + place.left + (index % place.width) as i32;
        let row = baseline - place.top + (index / place.width) as i32;
        if !(0..sprite.width as i32).contains(&column) || !(0..sprite.height as i32).contains(&row)
        {
            continue;
        }
        let at = row as usize * sprite.width + column as usize;
        match *pixel {
            [coverage] => sprite.mask[at] = sprite.mask[at].saturating_add(coverage),
            [r, g, b, a] if a > 0 => {
                let premultiplied = |channel: u8| (u16::from(channel) * u16::from(a) / 255) as u8;
                sprite.colors[at] = [premultiplied(r), premultiplied(g), premultiplied(b), a];
            }
            _ => {}
        }
    }
}
