//! Text that a browser sets, because a page cannot read the system's fonts: whatever the embedded fonts lack, and
//! all that is in a theme's font of the system's. cosmic-text still breaks the lines, by the browser's widths.

use cosmic_text::{ShapeGlyph, ShapeLine};

use super::faces::Face;
use super::line::{Glyph, LENT_GLYPH, Line, Loan, Typeface};
use crate::platform::{IS_BROWSER, lettering};
use crate::ui::paint::shape::Sprite;

/// Before the families in the name under which a font of the system's is known.
const MARK: &str = "(lent)";

/// After a character, it asks for that character as an emoji.
pub const EMOJI_SELECTOR: char = '\u{fe0f}';
const GENERIC_FAMILIES: [&str; 5] = ["serif", "sans-serif", "monospace", "cursive", "system-ui"];

/// The name that stands for the first of these families that the system has.
pub fn family_of(names: &[String]) -> String {
    let for_css = |name: &String| match name.to_lowercase() {
        generic if GENERIC_FAMILIES.contains(&&*generic) => generic,
        _ => format!("{name:?}"),
    };
    let names: Vec<String> = names.iter().map(for_css).collect();
    format!("{MARK}{},", names.join(","))
}

/// As `lettering` takes it.
pub fn font_of(typeface: Typeface) -> String {
    let weight = if typeface.face == Face::Bold {
        700
    } else {
        400
    };
    let families = typeface.family.strip_prefix(MARK).unwrap_or_default();
    format!("{weight} {families}sans-serif")
}

/// Marks the glyphs that the browser is to draw, and gives them its widths.
pub fn lend(shaped: &mut ShapeLine, text: &str, typeface: Typeface) {
    if !IS_BROWSER {
        return;
    }
    let is_lent = |glyph: &ShapeGlyph| {
        let characters = text.get(glyph.start..glyph.end).unwrap_or_default();
        glyph.glyph_id == 0
            || typeface.family.starts_with(MARK)
            || characters.contains(EMOJI_SELECTOR)
    };
    for word in shaped.spans.iter_mut().flat_map(|span| &mut span.words) {
        for run in word.glyphs.chunk_by_mut(|a, b| is_lent(a) == is_lent(b)) {
            if is_lent(&run[0]) {
                measure(run, text, typeface);
            }
        }
    }
}

fn measure(run: &mut [ShapeGlyph], text: &str, typeface: Typeface) -> Option<()> {
    let start = run.iter().map(|glyph| glyph.start).min()?;
    let end = run.iter().map(|glyph| glyph.end).max()?;
    let width = lettering::width(text.get(start..end)?, &font_of(typeface))?;
    let stretch = width
        / run
            .iter()
            .map(|glyph| glyph.x_advance)
            .sum::<f32>()
            .max(f32::EPSILON);
    for glyph in run {
        glyph.glyph_id = LENT_GLYPH;
        glyph.x_advance *= stretch;
        glyph.x_offset = 0.0;
    }
    Some(())
}

/// Adds the browser's part of a line to its sprite, in which the baseline starts at `left, baseline`.
pub fn draw(sprite: &mut Sprite, line: &Line, size: f32, left: f32, baseline: f32) {
    let Some(Loan { text, font }) = &line.loan else {
        return;
    };
    let is_one_run = |a: &Glyph, b: &Glyph| {
        a.is_lent() == b.is_lent() && a.is_right_to_left == b.is_right_to_left
    };
    for run in line
        .glyphs
        .chunk_by(is_one_run)
        .filter(|run| run[0].is_lent())
    {
        let start = run.iter().map(|glyph| glyph.start).min().unwrap_or(0);
        let end = run.iter().map(|glyph| glyph.end).max().unwrap_or(0);
        let characters = text.get(start as usize..end as usize).unwrap_or_default();
        let width = size * run.iter().map(|glyph| glyph.advance).sum::<f32>();
        let glyph_size = size * line.scale;
        let Some(pixels) = lettering::draw(characters, font, glyph_size, width) else {
            continue;
        };
        let margin = glyph_size.ceil() as i32;
        let x = run.iter().map(|glyph| glyph.x).fold(f32::MAX, f32::min);
        let first_column = (left + x * size).round() as i32 - margin;
        let first_row = baseline as i32 - 2 * margin;
        let (pixels, _) = pixels.as_chunks::<4>();
        let columns = (pixels.len() / (3 * margin as usize).max(1)).max(1);
        // White pixels take the colour of the text, unless they are part of a picture.
        let is_picture = pixels
            .iter()
            .any(|&[r, g, b, a]| a > 128 && r.min(g).min(b) < 200);
        for (row, pixels) in (first_row..).zip(pixels.chunks(columns)) {
            for (column, pixel) in (first_column..).zip(pixels) {
                let ink = if is_picture { &pixel[..] } else { &pixel[3..] };
                sprite.add_ink(column, row, ink);
            }
        }
    }
}
