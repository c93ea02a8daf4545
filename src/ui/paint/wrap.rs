//! Makes text fit a width, which is given in units of the text's size.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;

use super::font_set::Face;
use super::text::Fonts;

impl Fonts {
    /// `text`, cut with an ellipsis if it is too wide.
    pub fn clipped<'a>(&mut self, text: &'a str, face: Face, width: f32) -> Cow<'a, str> {
        if self.width(text, face) <= width + 0.01 {
            return text.into();
        }
        let room = width - self.width("…", face);
        let kept = &text[..self.bytes_that_fit(text, face, room)];
        format!("{}…", kept.trim_end()).into()
    }

    /// At most `most` lines, of which the last has all that is left over.
    pub fn wrap<'a>(&mut self, text: &'a str, face: Face, width: f32, most: usize) -> Vec<&'a str> {
        let mut lines = Vec::new();
        let mut rest = text.trim_end();
        while !rest.is_empty() && lines.len() + 1 < most {
            let paragraph = rest.split('\n').next().unwrap_or(rest);
            let (line, after) = rest.split_at(self.end_of_first_line(paragraph, face, width));
            lines.push(line);
            rest = after.strip_prefix([' ', '\n']).unwrap_or(after);
        }
        if !rest.is_empty() {
            lines.push(rest);
        }
        lines
    }

    /// At a space, unless that would leave most of the line empty.
    fn end_of_first_line(&mut self, paragraph: &str, face: Face, width: f32) -> usize {
        let end = self.bytes_that_fit(paragraph, face, width);
        if end == paragraph.len() || paragraph[end..].starts_with(' ') {
            return end;
        }
        match paragraph[..end].rfind(' ') {
            Some(space) if space > end / 3 => space,
            // Even the narrowest line takes one character.
            _ => end.max(paragraph.ceil_char_boundary(1)),
        }
    }

    fn bytes_that_fit(&mut self, text: &str, face: Face, mut room: f32) -> usize {
        for (at, grapheme) in text.grapheme_indices(true) {
            room -= self.width(grapheme, face);
            if room < 0.0 {
                return at;
            }
        }
        text.len()
    }
}
