//! Text that always stays inside its rectangle.

use std::borrow::Cow;

use super::focus::PlacedText;
use super::pass::{GAP, Ui};
use crate::color::Color;
use crate::text::{clip, one_line, printable};
use crate::ui::geometry::Rect;
use crate::ui::paint::{Face, Wrapped};

const LEADING: f32 = 1.35;
/// For text that has little room.
pub const TIGHT_LEADING: f32 = 1.2;
const SHRINK_STEP: f32 = 0.94;
/// No more than this many characters are even measured.
const LONGEST_LABEL: usize = 300;
const LONGEST_PARAGRAPH: usize = 6000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Copy)]
pub struct TextStyle {
    pub size: f32,
    pub face: Face,
    pub color: Color,
    pub align: Align,
    /// The share of its size to which a line may shrink before it is cut.
    pub least: f32,
}

impl TextStyle {
    pub fn new(size: f32, color: Color) -> Self {
        Self {
            size,
            face: Face::Regular,
            color,
            align: Align::Left,
            least: 1.0,
        }
    }

    pub fn bold(size: f32, color: Color) -> Self {
        Self {
            face: Face::Bold,
            ..Self::new(size, color)
        }
    }

    pub fn code(size: f32, color: Color) -> Self {
        Self {
            face: Face::Code,
            ..Self::new(size, color)
        }
    }

    pub fn centered(self) -> Self {
        Self {
            align: Align::Center,
            ..self
        }
    }

    pub fn right(self) -> Self {
        Self {
            align: Align::Right,
            ..self
        }
    }

    pub fn shrinking(self, least: f32) -> Self {
        Self { least, ..self }
    }

    pub fn line_height(self) -> f32 {
        self.size * LEADING
    }
}

struct Fit {
    lines: Vec<String>,
    size: f32,
}

impl Ui<'_> {
    pub fn text_width(&mut self, text: &str, style: TextStyle) -> f32 {
        self.fonts.width(text, style.face) * style.size
    }

    /// One line, centred from top to bottom.
    pub fn label(&mut self, text: &str, rect: Rect, style: TextStyle) {
        self.zoomed_label(text, rect, style, 1.0);
    }

    /// A label that is stretched instead of rasterised again, for animations.
    pub fn zoomed_label(&mut self, text: &str, rect: Rect, style: TextStyle, zoom: f32) {
        if text.is_empty() || !self.is_visible(rect) {
            return;
        }
        let text = printable_label(text);
        if self
            .memory
            .focused_rect
            .is_some_and(|it| it.contains(rect.center()))
        {
            self.memory.focused_texts.push(PlacedText {
                text: text.to_string(),
                rect,
            });
        }
        let size_that_fits = rect.w / self.fonts.width(&text, style.face).max(0.01);
        let size = size_that_fits.min(style.size).max(self.smallest(style));
        // Quarters of a pixel are fine enough, and let nearly equal sizes share their sprites.
        let pixels = ((size * self.scale * 4.0).floor() / 4.0).max(1.0);
        let text = self.fonts.clipped(&text, style.face, rect.w / size);
        let width = self.fonts.width(&text, style.face) * pixels / self.scale;
        let x = match style.align {
            Align::Left => rect.x + width / 2.0,
            Align::Center => rect.center().0,
            Align::Right => rect.right() - width / 2.0,
        };
        let sprite = self.fonts.sprite(&text, style.face, pixels);
        self.sprite(sprite, (x, rect.center().1), zoom, style.color);
    }

    pub fn wrap(&mut self, text: &str, width: f32, style: TextStyle, most: usize) -> Vec<String> {
        let text = printable(&clip(text, LONGEST_PARAGRAPH));
        self.fonts
            .wrap(&text, style.face, width / style.size, most)
            .lines
    }

    pub fn lines(&mut self, lines: &[String], rows: &mut Rect, style: TextStyle) {
        for line in lines {
            let style = self.in_direction_of(line, style);
            self.label(line, rows.take_top(style.line_height(), 0.0), style);
        }
    }

    /// The lines of a paragraph in Hebrew or Arabic start at the right.
    fn in_direction_of(&mut self, line: &str, style: TextStyle) -> TextStyle {
        let starts_at_right = style.align == Align::Left
            && !line.is_ascii()
            && self.fonts.is_right_to_left(line, style.face);
        if starts_at_right {
            style.right()
        } else {
            style
        }
    }

    /// At most `most` wrapped lines, taken off the top of `rows`.
    pub fn paragraph(&mut self, text: &str, rows: &mut Rect, style: TextStyle, most: usize) {
        let lines = self.wrap(text, rows.w, style, most);
        self.lines(&lines, rows, style);
    }

    /// In as many lines as `rect` holds, centred from top to bottom. It shrinks as far as its style allows before
    /// a word is split or its end is cut off.
    pub fn fitted(&mut self, text: &str, rect: Rect, style: TextStyle) {
        if text.is_empty() || !self.is_visible(rect) {
            return;
        }
        let Fit { lines, size } = self.fit(text, rect, style);
        let line_height = size * TIGHT_LEADING;
        let mut rows = rect.centered(rect.w, lines.len() as f32 * line_height);
        for line in &lines {
            let style = if lines.len() > 1 {
                self.in_direction_of(line, style)
            } else {
                style
            };
            // A line by itself can come out a little wider than in its paragraph.
            self.label(
                line,
                rows.take_top(line_height, 0.0),
                TextStyle { size, ..style }.shrinking(0.95),
            );
        }
    }

    fn smallest(&self, style: TextStyle) -> f32 {
        style.size * style.least / self.enlargement
    }

    fn fit(&mut self, text: &str, rect: Rect, style: TextStyle) -> Fit {
        let text = printable(&clip(text, LONGEST_PARAGRAPH));
        let mut size = style.size;
        loop {
            let most = ((rect.h / (size * TIGHT_LEADING)) as usize).max(1);
            let is_smallest = size <= self.smallest(style);
            let Wrapped {
                lines,
                splits_a_word,
            } = self.fonts.wrap(
                &text,
                style.face,
                rect.w / size,
                most + usize::from(!is_smallest),
            );
            if is_smallest || (lines.len() <= most && !splits_a_word) {
                return Fit { lines, size };
            }
            size = (size * SHRINK_STEP).max(self.smallest(style));
        }
    }

    /// Small print under a control.
    pub fn note(&mut self, text: &str, rows: &mut Rect, color: Color) {
        if !text.is_empty() {
            self.paragraph(text, rows, TextStyle::new(14.0, color), 8);
            rows.take_top(GAP, 0.0);
        }
    }

    pub fn heading(&mut self, text: &str, rows: &mut Rect) {
        let style = TextStyle::bold(17.0, self.theme.text).shrinking(0.7);
        let style = self.in_direction_of(text, style);
        self.label(text, rows.take_top(34.0, 2.0), style);
    }
}

/// Most labels are short and plain, and are not copied.
fn printable_label(text: &str) -> Cow<'_, str> {
    let is_plain = |byte: u8| (b' '..=b'~').contains(&byte);
    if text.len() < LONGEST_LABEL && text.bytes().all(is_plain) {
        text.into()
    } else {
        one_line(&clip(text, LONGEST_LABEL)).into()
    }
}
