//! A line of text that has been laid out. Every length is in units of the text's size.

use cosmic_text::fontdb::ID;

use super::faces::Face;

/// Not a glyph of any font's, which have at most 65,535.
pub const LENT_GLYPH: u16 = u16::MAX;

/// What a line is set in.
#[derive(Clone, Copy)]
pub struct Typeface<'a> {
    pub family: &'a str,
    pub face: Face,
    /// Below 1 for a wide font, so that it fits where the usual one does.
    pub scale: f32,
}

pub struct Line {
    pub glyphs: Vec<Glyph>,
    pub loan: Option<Loan>,
    pub width: f32,
    pub scale: f32,
    pub is_right_to_left: bool,
}

pub struct Glyph {
    pub font: ID,
    pub id: u16,
    /// Of its origin, from the left end of the baseline, with y up.
    pub x: f32,
    pub y: f32,
    pub advance: f32,
    /// Where its characters are in the text.
    pub start: u32,
    pub end: u32,
    pub is_right_to_left: bool,
}

/// What a browser needs to draw its part of a line.
pub struct Loan {
    pub text: String,
    pub font: String,
}

impl Glyph {
    /// Whether a browser draws it.
    pub fn is_lent(&self) -> bool {
        self.id == LENT_GLYPH
    }
}

impl Line {
    /// How much of the start of its text fits in `room`, in bytes. `None` if all of it does.
    pub fn bytes_within(&self, mut room: f32) -> Option<usize> {
        let mut in_reading_order: Vec<&Glyph> = self.glyphs.iter().collect();
        in_reading_order.sort_by_key(|glyph| glyph.start);
        let first_past = in_reading_order.into_iter().find(|glyph| {
            room -= glyph.advance;
            room < 0.0
        });
        first_past.map(|glyph| glyph.start as usize)
    }

    /// How far from its left end a caret is that follows the text's first `bytes`.
    pub fn caret_after(&self, bytes: usize) -> f32 {
        let before = self
            .glyphs
            .iter()
            .filter(|glyph| (glyph.start as usize) < bytes);
        match before.max_by(|a, b| a.start.cmp(&b.start).then(a.advance.total_cmp(&b.advance))) {
            Some(last) if last.is_right_to_left => last.x,
            Some(last) => last.x + last.advance,
            None if self.is_right_to_left => self.width,
            None => 0.0,
        }
    }
}
