//! Text: measured, broken into lines and rasterised, each once. Lengths are in units of the text's size.

mod faces;
mod font_set;
mod layout;
mod lent;
mod line;
mod raster;
mod system;

use std::borrow::Cow;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use swash::scale::ScaleContext;

pub use faces::Face;
use font_set::{CODE_FAMILY, FontSet, USUAL_FAMILY};
use layout::SLACK;
use line::{Line, Typeface};

use super::shape::{Sprite, hash_of};
use crate::config::theme::Font;
use crate::platform::job::Waker;
use crate::text::{LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK, clip};

const MAX_CACHED_BYTES: usize = 3 << 20;
const MAX_CACHED_LINES: usize = 3000;
/// Roughly what a cached sprite takes besides its pixels.
const SPRITE_OVERHEAD_BYTES: usize = 100;
/// By its width a theme's font is held against the usual one.
const SAMPLE: &str = "Equal numbers merge: 1024 and 1024";

pub struct Fonts {
    set: FontSet,
    waker: Waker,
    family: Family,
    /// It grows whenever the same text may look different.
    generation: usize,
    scaler: ScaleContext,
    lines: FxHashMap<u64, Rc<Line>>,
    paragraphs: FxHashMap<u64, Wrapped>,
    sprites: FxHashMap<u64, Rc<Sprite>>,
    /// Of the sprites made since the cache was last thinned.
    sprite_bytes: usize,
    /// Every line that has been drawn since the last frame began.
    #[cfg(test)]
    pub drawn: Vec<String>,
}

/// That of the theme in use.
struct Family {
    name: String,
    scale: f32,
}

impl Family {
    fn unscaled(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            scale: 1.0,
        }
    }

    fn typeface(&self, face: Face) -> Typeface<'_> {
        match face {
            Face::Code => Typeface {
                family: CODE_FAMILY,
                face,
                scale: 1.0,
            },
            Face::Regular | Face::Bold => Typeface {
                family: &self.name,
                face,
                scale: self.scale,
            },
        }
    }
}

#[derive(Clone, Default)]
pub struct Wrapped {
    pub lines: Vec<String>,
    pub splits_a_word: bool,
}

/// Which fonts there are.
impl Fonts {
    pub fn new(waker: Waker) -> Self {
        Self {
            set: FontSet::new(waker.clone(), "en".into()),
            waker,
            family: Family::unscaled(USUAL_FAMILY),
            generation: 0,
            scaler: ScaleContext::new(),
            lines: FxHashMap::default(),
            paragraphs: FxHashMap::default(),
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
        if self.set.add_found(wait) {
            self.generation += 1;
        }
        if self.lines.len() + self.paragraphs.len() > MAX_CACHED_LINES {
            self.lines.clear();
            self.paragraphs.clear();
        }
        if self.sprite_bytes > MAX_CACHED_BYTES {
            // The last frame still holds those that are on show.
            self.sprites
                .retain(|_, sprite| Rc::strong_count(sprite) > 1);
            self.sprite_bytes = 0;
        }
    }

    pub fn generation(&self) -> usize {
        self.generation
    }

    /// The language decides which form a Chinese character takes.
    pub fn use_language(&mut self, code: &str) {
        if self.set.loaded.locale() != code {
            self.set = FontSet::new(self.waker.clone(), code.to_owned());
            self.family = Family::unscaled(USUAL_FAMILY);
            self.generation += 1;
        }
    }

    /// The usual one stands in for one that is missing, or still being looked for.
    pub fn use_font(&mut self, font: &Font) {
        let name = self
            .set
            .family_of(font)
            .unwrap_or_else(|| USUAL_FAMILY.into());
        if name == self.family.name {
            return;
        }
        self.family = Family::unscaled(USUAL_FAMILY);
        let usual = self.width(SAMPLE, Face::Regular);
        self.family = Family::unscaled(&name);
        self.family.scale = (usual / self.width(SAMPLE, Face::Regular)).min(1.0);
    }

    /// Waits for the system's fonts, if need be. Returns why it cannot be had.
    pub fn fetch(&mut self, font: &Font) -> Result<(), String> {
        if self.set.family_of(font).is_none() {
            self.update(true);
        }
        match font {
            _ if self.set.family_of(font).is_some() => Ok(()),
            Font::File(file) => Err(format!("{} is not a TrueType or OpenType font", file.name)),
            Font::Families(names) if !names.iter().any(|name| faces::is_serif(name)) => {
                Err(format!(
                    "the theme's font \"{}\" is not installed; name a family, without a weight such as Bold",
                    clip(&names.join(", "), 80)
                ))
            }
            Font::Families(_) | Font::Usual => Ok(()),
        }
    }

    /// Whether some font has each character. It waits for the system's, if need be.
    pub fn can_draw(&mut self, text: &str) -> bool {
        let is_whole = |fonts: &mut Self| {
            fonts
                .line(text, Face::Regular)
                .glyphs
                .iter()
                .all(|glyph| glyph.id != 0)
        };
        if is_whole(self) {
            return true;
        }
        self.update(true);
        is_whole(self)
    }
}

/// Lines.
impl Fonts {
    fn key(&self, text: &str, face: Face, length: f32) -> u64 {
        hash_of((
            text,
            face,
            length.to_bits(),
            &self.family.name,
            self.family.scale.to_bits(),
            self.generation,
        ))
    }

    fn line(&mut self, text: &str, face: Face) -> Rc<Line> {
        let key = self.key(text, face, 0.0);
        let lay_out = || Rc::new(self.set.lay_out(text, self.family.typeface(face)));
        self.lines.entry(key).or_insert_with(lay_out).clone()
    }

    pub fn width(&mut self, text: &str, face: Face) -> f32 {
        self.line(text, face).width
    }

    pub fn is_right_to_left(&mut self, text: &str, face: Face) -> bool {
        self.line(text, face).is_right_to_left
    }

    /// How far from the left end of `text` a caret is that follows its first `bytes`.
    pub fn caret(&mut self, text: &str, face: Face, bytes: usize) -> f32 {
        self.line(text, face).caret_after(bytes)
    }

    /// The line centred in a sprite, at `size` pixels.
    pub fn sprite(&mut self, text: &str, face: Face, size: f32) -> Rc<Sprite> {
        #[cfg(test)]
        self.drawn.push(text.to_owned());
        let id = self.key(text, face, size);
        if let Some(sprite) = self.sprites.get(&id) {
            return sprite.clone();
        }
        let line = self.line(text, face);
        let sprite = Rc::new(Sprite {
            id,
            ..raster::rasterise(&line, face, size, &mut self.set, &mut self.scaler)
        });
        self.sprite_bytes += sprite.mask.len() + 4 * sprite.colors.len() + SPRITE_OVERHEAD_BYTES;
        self.sprites.insert(id, sprite.clone());
        sprite
    }

    /// `text`, cut with an ellipsis if it is too wide.
    pub fn clipped<'a>(&mut self, text: &'a str, face: Face, width: f32) -> Cow<'a, str> {
        let line = self.line(text, face);
        if line.width <= width + SLACK {
            return text.into();
        }
        let kept = line.bytes_within(width - self.width("…", face));
        let kept = &text[..text.floor_char_boundary(kept.unwrap_or(0))];
        format!("{}…", kept.trim_end()).into()
    }

    /// At most `most` lines, of which the last has all that is left over.
    pub fn wrap(&mut self, text: &str, face: Face, width: f32, most: usize) -> Wrapped {
        let key = hash_of((self.key(text, face, width), most));
        if let Some(known) = self.paragraphs.get(&key) {
            return known.clone();
        }
        let wrapped = self.wrap_afresh(text.trim_end(), face, width, most);
        self.paragraphs.insert(key, wrapped.clone());
        wrapped
    }

    fn wrap_afresh(&mut self, text: &str, face: Face, width: f32, most: usize) -> Wrapped {
        let mut wrapped = Wrapped::default();
        let mut rest = text;
        while !rest.is_empty() {
            let (paragraph, after) = rest.split_once('\n').unwrap_or((rest, ""));
            let breaks = self
                .set
                .break_up(paragraph, self.family.typeface(face), width);
            wrapped.splits_a_word |= breaks.splits_a_word;
            for range in breaks.lines {
                let is_last = wrapped.lines.len() + 1 >= most;
                let line = if is_last {
                    &rest[range.start..]
                } else {
                    &paragraph[range]
                };
                wrapped
                    .lines
                    .push(self.directed(line.trim_end(), face, breaks.is_right_to_left));
                if is_last {
                    return wrapped;
                }
            }
            rest = after;
        }
        wrapped
    }

    /// A line by itself would take the direction of its first letter.
    fn directed(&mut self, line: &str, face: Face, is_right_to_left: bool) -> String {
        let is_plain = line.is_ascii() && !is_right_to_left;
        if is_plain || self.is_right_to_left(line, face) == is_right_to_left {
            return line.to_owned();
        }
        let mark = if is_right_to_left {
            RIGHT_TO_LEFT_MARK
        } else {
            LEFT_TO_RIGHT_MARK
        };
        format!("{mark}{line}")
    }
}
