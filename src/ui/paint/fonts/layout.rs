//! Has cosmic-text shape and break text. Every length is in units of the text's size.

use std::ops::Range;

use cosmic_text::fontdb::ID;
use cosmic_text::{
    Align, Attrs, AttrsList, Family, Hinting, LayoutGlyph, ShapeLine, Shaping, Wrap,
};
use unicode_segmentation::UnicodeSegmentation;

use super::faces::Face;
use super::font_set::FontSet;
use super::system::Wanted;

/// After a character, it asks for that character as an emoji.
const EMOJI_SELECTOR: char = '\u{fe0f}';
const PICTOGRAPHS: Range<char> = '\u{1f000}'..'\u{20000}';
/// cosmic-text takes one paragraph at a time.
const PARAGRAPH_ENDS: [char; 7] = [
    '\n', '\r', '\u{1c}', '\u{1d}', '\u{1e}', '\u{85}', '\u{2029}',
];
/// For rounding, when text is fitted to its own width.
pub const SLACK: f32 = 0.01;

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
    /// Where its characters start in the text.
    pub start: u32,
    pub is_right_to_left: bool,
}

/// One paragraph, broken into lines.
pub struct Breaks {
    pub lines: Vec<Range<usize>>,
    pub splits_a_word: bool,
    pub is_right_to_left: bool,
}

impl FontSet {
    pub fn lay_out(&mut self, text: &str, typeface: Typeface) -> Line {
        let shaped = self.shape(text, typeface);
        let lines = shaped.layout(
            typeface.scale,
            None,
            Wrap::None,
            Some(Align::Left),
            None,
            Hinting::Disabled,
        );
        let placed = || lines.iter().flat_map(|line| &line.glyphs);
        let left = placed()
            .map(|glyph| glyph.x)
            .reduce(f32::min)
            .unwrap_or(0.0);
        let glyph = |it: &LayoutGlyph| Glyph {
            font: it.font_id,
            id: it.glyph_id,
            x: it.x - left + it.x_offset * it.font_size,
            y: it.y_offset * it.font_size - it.y,
            advance: it.w,
            start: it.start as u32,
            is_right_to_left: it.level.is_rtl(),
        };
        Line {
            glyphs: placed().map(glyph).collect(),
            width: placed().map(|glyph| glyph.w).sum(),
            scale: typeface.scale,
            is_right_to_left: shaped.rtl,
        }
    }

    pub fn break_up(&mut self, paragraph: &str, typeface: Typeface, width: f32) -> Breaks {
        let shaped = self.shape(paragraph, typeface);
        let room = width + SLACK / 2.0;
        let lines = shaped.layout(
            typeface.scale,
            Some(room),
            Wrap::WordOrGlyph,
            None,
            None,
            Hinting::Disabled,
        );
        // Each line reaches to the start of the next, so that nothing is lost between them.
        let mut starts: Vec<usize> = lines
            .iter()
            .filter_map(|line| line.glyphs.iter().map(|glyph| glyph.start).min())
            .map(|start| paragraph.floor_char_boundary(start))
            .collect();
        starts.push(0);
        starts.sort_unstable();
        starts.dedup();
        let ends = starts.iter().skip(1).copied().chain([paragraph.len()]);
        let mut words = shaped.spans.iter().flat_map(|span| &span.words);
        Breaks {
            lines: starts
                .iter()
                .zip(ends)
                .map(|(&start, end)| start..end)
                .collect(),
            splits_a_word: words.any(|word| word.width(typeface.scale) > room),
            is_right_to_left: shaped.rtl,
        }
    }

    /// What no loaded font has is looked for among the system's.
    fn shape(&mut self, text: &str, typeface: Typeface) -> ShapeLine {
        let text = on_one_line(text);
        let plain = Attrs::new()
            .family(Family::Name(typeface.family))
            .weight(typeface.face.weight());
        let mut attributes = AttrsList::new(&plain);
        if text.contains(EMOJI_SELECTOR) {
            let as_emoji = plain.clone().family(Family::Name(self.emoji_family()));
            for (at, emoji) in text
                .grapheme_indices(true)
                .filter(|(_, it)| it.contains(EMOJI_SELECTOR))
            {
                attributes.add_span(at..at + emoji.len(), &as_emoji);
            }
        }
        let shaped = ShapeLine::new(&mut self.loaded, &text, &attributes, Shaping::Advanced, 1);
        for glyph in shaped
            .spans
            .iter()
            .flat_map(|span| &span.words)
            .flat_map(|word| &word.glyphs)
        {
            let characters = text.get(glyph.start..glyph.end).unwrap_or_default();
            let is_missing = glyph.glyph_id == 0;
            let may_be_emoji =
                characters.contains(|it| PICTOGRAPHS.contains(&it) || it == EMOJI_SELECTOR);
            if self.is_plain_emoji(glyph.font_id) || (is_missing && may_be_emoji) {
                self.look_for(Wanted::ColorEmoji);
            }
            if is_missing {
                for character in characters
                    .chars()
                    .filter(|it| !it.is_ascii() && *it != EMOJI_SELECTOR)
                {
                    self.look_for(Wanted::Character(character));
                }
            }
        }
        shaped
    }
}

/// Every byte keeps its place.
fn on_one_line(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for character in text.chars() {
        if PARAGRAPH_ENDS.contains(&character) {
            line += &" ".repeat(character.len_utf8());
        } else {
            line.push(character);
        }
    }
    line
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
