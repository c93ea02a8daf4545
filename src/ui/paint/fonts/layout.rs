//! Has cosmic-text shape and break text. Every length is in units of the text's size.

use std::ops::Range;

use cosmic_text::{
    Align, Attrs, AttrsList, Family, Hinting, LayoutGlyph, ShapeLine, Shaping, Wrap,
};
use unicode_segmentation::UnicodeSegmentation;

use super::font_set::FontSet;
use super::lent::{self, EMOJI_SELECTOR};
use super::line::{Glyph, Line, Loan, Typeface};
use super::system::Wanted;

const PICTOGRAPHS: Range<char> = '\u{1f000}'..'\u{20000}';
/// cosmic-text takes one paragraph at a time.
const PARAGRAPH_ENDS: [char; 7] = [
    '\n', '\r', '\u{1c}', '\u{1d}', '\u{1e}', '\u{85}', '\u{2029}',
];
/// For rounding, when text is fitted to its own width.
pub const SLACK: f32 = 0.01;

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
            end: it.end as u32,
            is_right_to_left: it.level.is_rtl(),
        };
        let glyphs: Vec<Glyph> = placed().map(glyph).collect();
        let loan = glyphs.iter().any(Glyph::is_lent).then(|| Loan {
            text: on_one_line(text),
            font: lent::font_of(typeface),
        });
        Line {
            glyphs,
            loan,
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
        let mut shaped = ShapeLine::new(&mut self.loaded, &text, &attributes, Shaping::Advanced, 1);
        lent::lend(&mut shaped, &text, typeface);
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
