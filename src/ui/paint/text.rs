//! Shapes, measures and rasterises lines of text.

use std::borrow::Cow;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use swash::scale::image::Content;
use swash::scale::{Render, ScaleContext, Source, StrikeWith};
use swash::shape::ShapeContext;
use swash::zeno::Vector;
use swash::{CacheKey, FontRef};
use unicode_segmentation::UnicodeSegmentation;

use super::fallback::Fallback;
use super::{Sprite, hash_of};
use crate::platform::threads::Waker;

/// A line's sprite is this many times its size high, with capitals centred in it.
const LINE_HEIGHT: f32 = 1.5;
const CAP_HEIGHT: f32 = 0.727;
/// Room for glyphs that reach past their advance, as a share of the size.
const OVERHANG: f32 = 0.125;
const MAX_CACHED_BYTES: usize = 3 << 20;
const MAX_CACHED_LINES: usize = 3000;

const INTER: usize = 0;
const HACK: usize = 1;
const PLAIN_EMOJI: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Bold,
    Code,
}

struct Font {
    data: Cow<'static, [u8]>,
    offset: u32,
    key: CacheKey,
    is_color: bool,
}

impl Font {
    fn new(data: Cow<'static, [u8]>, index: usize, is_color: bool) -> Option<Self> {
        let FontRef { offset, key, .. } = FontRef::from_index(&data, index)?;
        Some(Self {
            data,
            offset,
            key,
            is_color,
        })
    }

    fn as_ref(&self) -> FontRef<'_> {
        FontRef {
            data: &self.data,
            offset: self.offset,
            key: self.key,
        }
    }
}

/// In units of the text's size.
#[derive(Default)]
struct Line {
    /// Each glyph's font, id and place.
    glyphs: Vec<(usize, u16, f32, f32)>,
    width: f32,
}

pub struct Fonts {
    fonts: Vec<Font>,
    fallback: Fallback,
    shaper: ShapeContext,
    scaler: ScaleContext,
    lines: FxHashMap<u64, Rc<Line>>,
    sprites: FxHashMap<u64, Rc<Sprite>>,
    sprite_bytes: usize,
}

fn variations(face: Face) -> [(&'static str, f32); 1] {
    [("wght", if face == Face::Bold { 720.0 } else { 450.0 })]
}

impl Fonts {
    pub fn new(waker: Waker) -> Self {
        let embedded = [
            damascene_fonts_inter::INTER_VARIABLE,
            epaint_default_fonts::HACK_REGULAR,
            epaint_default_fonts::NOTO_EMOJI_REGULAR,
        ];
        let fonts = embedded
            .into_iter()
            .filter_map(|data| Font::new(data.into(), 0, false))
            .collect();
        let (shaper, scaler, lines, sprites) = Default::default();
        Self {
            fonts,
            fallback: Fallback::new(waker),
            shaper,
            scaler,
            lines,
            sprites,
            sprite_bytes: 0,
        }
    }

    /// Takes up the system fonts that have been found. Returns whether there were any.
    pub fn update(&mut self, wait: bool) -> bool {
        let known = self.fonts.len();
        let found = self.fallback.collect(wait).into_iter();
        self.fonts
            .extend(found.filter_map(|it| Font::new(it.data.into(), it.index, it.is_color)));
        let has_grown = self.fonts.len() > known;
        if has_grown || self.lines.len() > MAX_CACHED_LINES {
            self.lines.clear();
        }
        if self.sprite_bytes > MAX_CACHED_BYTES {
            // The last frame still holds those that are on show.
            self.sprites
                .retain(|_, sprite| Rc::strong_count(sprite) > 1);
            self.sprite_bytes = 0;
        }
        has_grown
    }

    fn font_for(&mut self, grapheme: &str, face: Face) -> usize {
        let (first, usual) = (
            grapheme.chars().next().unwrap_or(' '),
            if face == Face::Code { HACK } else { INTER },
        );
        if grapheme.is_ascii() {
            return usual;
        }
        let has = |at: &usize| self.fonts[*at].as_ref().charmap().map(first) != 0;
        let wants_color =
            grapheme.contains('\u{fe0f}') || ('\u{1f000}'..'\u{20000}').contains(&first);
        if let Some(embedded) = [usual, INTER, HACK]
            .into_iter()
            .find(has)
            .filter(|_| !wants_color)
        {
            return embedded;
        }
        let is_emoji = wants_color || has(&PLAIN_EMOJI);
        let system = (PLAIN_EMOJI + 1..self.fonts.len())
            .filter(has)
            .find(|&at| self.fonts[at].is_color == is_emoji);
        let stand_in = [PLAIN_EMOJI, INTER].into_iter().find(has).unwrap_or(usual);
        system.unwrap_or_else(|| {
            self.fallback.ask(first, is_emoji);
            stand_in
        })
    }

    fn line(&mut self, text: &str, face: Face) -> Rc<Line> {
        let key = hash_of((text, face));
        if let Some(line) = self.lines.get(&key) {
            return line.clone();
        }
        let graphemes: Vec<(usize, &str)> = text
            .graphemes(true)
            .map(|it| (self.font_for(it, face), it))
            .collect();
        let mut line = Line::default();
        for run in graphemes.chunk_by(|a, b| a.0 == b.0) {
            let font = run[0].0;
            let mut shaper = self
                .shaper
                .builder(self.fonts[font].as_ref())
                .size(1.0)
                .variations(variations(face))
                .build();
            shaper.add_str(&run.iter().map(|it| it.1).collect::<String>());
            shaper.shape_with(|cluster| {
                for glyph in cluster.glyphs {
                    line.glyphs
                        .push((font, glyph.id, line.width + glyph.x, glyph.y));
                    line.width += glyph.advance;
                }
            });
        }
        self.lines.entry(key).or_insert(Rc::new(line)).clone()
    }

    /// In units of the text's size.
    pub fn width(&mut self, text: &str, face: Face) -> f32 {
        self.line(text, face).width
    }

    /// The line centred in a sprite, at `size` pixels.
    pub fn sprite(&mut self, text: &str, face: Face, size: f32) -> Rc<Sprite> {
        let id = hash_of((text, face, size.to_bits(), self.fonts.len()));
        if let Some(sprite) = self.sprites.get(&id) {
            return sprite.clone();
        }
        let line = self.line(text, face);
        let margin = (size * OVERHANG).ceil();
        let width = ((line.width * size + 2.0 * margin).ceil() as usize).max(1);
        let height = ((size * LINE_HEIGHT).ceil() as usize).max(1);
        let mut sprite = Sprite {
            id,
            width,
            height,
            mask: vec![0; width * height],
            colors: Vec::new(),
        };
        let baseline = ((height as f32 + size * CAP_HEIGHT) / 2.0).round();
        let sources = [
            Source::ColorBitmap(StrikeWith::BestFit),
            Source::ColorOutline(0),
            Source::Outline,
        ];
        for run in line.glyphs.chunk_by(|a, b| a.0 == b.0) {
            let mut scaler = self
                .scaler
                .builder(self.fonts[run[0].0].as_ref())
                .size(size)
                .variations(variations(face))
                .build();
            for &(_, glyph, x, y) in run {
                let x = margin + x * size;
                if let Some(image) = Render::new(&sources)
                    .offset(Vector::new(x.fract(), 0.0))
                    .render(&mut scaler, glyph)
                {
                    stamp(&mut sprite, &image, x as i32, (baseline - y * size) as i32);
                }
            }
        }
        self.sprite_bytes += sprite.mask.len() + 4 * sprite.colors.len() + 100;
        self.sprites.entry(id).or_insert(Rc::new(sprite)).clone()
    }

    /// `text`, cut with an ellipsis if it is wider than `width` times its size.
    pub fn clipped<'a>(&mut self, text: &'a str, face: Face, width: f32) -> Cow<'a, str> {
        if self.width(text, face) <= width + 0.01 {
            return text.into();
        }
        let room = width - self.width("…", face);
        format!("{}…", text[..self.fitting(text, face, room)].trim_end()).into()
    }

    /// How many bytes from the start of `text` fit.
    fn fitting(&mut self, text: &str, face: Face, mut room: f32) -> usize {
        let overflows = |(_, grapheme): &(usize, &str)| {
            room -= self.width(grapheme, face);
            room < 0.0
        };
        text.grapheme_indices(true)
            .find(overflows)
            .map_or(text.len(), |(at, _)| at)
    }

    /// Breaks `text` at spaces, or anywhere in a word that is too long. The last line has all that is left over.
    pub fn wrap<'a>(&mut self, text: &'a str, face: Face, width: f32, most: usize) -> Vec<&'a str> {
        let (mut lines, mut rest) = (Vec::new(), text.trim_end());
        while !rest.is_empty() && lines.len() + 1 < most {
            let paragraph = rest.split('\n').next().unwrap_or(rest);
            let end = match self.fitting(paragraph, face, width) {
                all if all == paragraph.len() => all,
                end if paragraph[end..].starts_with(' ') => end,
                end => paragraph[..end]
                    .rfind(' ')
                    .filter(|&at| at > end / 3)
                    .unwrap_or(end.max(rest.ceil_char_boundary(1))),
            };
            lines.push(&rest[..end]);
            rest = rest[end..]
                .strip_prefix([' ', '\n'])
                .unwrap_or(&rest[end..]);
        }
        lines.extend((!rest.is_empty()).then_some(rest));
        lines
    }
}

fn stamp(sprite: &mut Sprite, image: &swash::scale::image::Image, x: i32, baseline: i32) {
    let (place, is_color) = (image.placement, image.content == Content::Color);
    if is_color {
        sprite.colors.resize(sprite.mask.len(), [0; 4]);
    }
    for (source, at) in image
        .data
        .chunks_exact(if is_color { 4 } else { 1 })
        .zip(0..place.width * place.height)
    {
        let (x, y) = (
            x + place.left + (at % place.width) as i32,
            baseline - place.top + (at / place.width) as i32,
        );
        if (x as usize) < sprite.width && (y as usize) < sprite.height {
            let at = y as usize * sprite.width + x as usize;
            match *source {
                [r, g, b, a] if a > 0 => {
                    let [r, g, b] =
                        [r, g, b].map(|channel| (u16::from(channel) * u16::from(a) / 255) as u8);
                    sprite.colors[at] = [r, g, b, a];
                }
                [coverage] => sprite.mask[at] = sprite.mask[at].saturating_add(coverage),
                _ => {}
            }
        }
    }
}
