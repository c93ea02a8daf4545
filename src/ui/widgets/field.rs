//! A line of text to edit.

use unicode_segmentation::UnicodeSegmentation;

use super::{Style, Ui};
use crate::config::keys::Command;
use crate::text::{clip, one_line};
use crate::ui::geometry::Rect;
use crate::ui::input::{Event, Input};

const MAX_CHARS: usize = 2000;

impl Ui<'_> {
    /// Returns whether Enter was pressed in it.
    pub fn field(
        &mut self,
        name: &str,
        label: &str,
        text: &mut String,
        rect: Rect,
        style: Style,
    ) -> bool {
        let is_mouse = self.pointer.pressed_at.is_some();
        let (response, mut inner) = (self.card(name, rect), rect.inset(14.0, 0.0));
        let caption = Style {
            color: self.theme.muted_text,
            ..style
        };
        let caption_width = self.text_width(label, caption).min(inner.w / 2.0);
        self.label(label, inner.take_left(caption_width, 12.0), caption);
        if !response.focused {
            self.label(text, inner, style);
            return false;
        }
        self.memory.is_typing = true;
        let mut caret = text.floor_char_boundary(self.memory.caret);
        let clipboard = self.clipboard;
        self.take(|event| edit(event, text, &mut caret, || clipboard.get()));
        self.memory.caret = caret;

        // A long line starts late enough to keep the caret on show.
        let mut room = inner.w - 2.0 * style.size;
        let mut before = text[..caret].grapheme_indices(true).rev();
        let overflow = before.find(|(_, grapheme)| {
            room -= self.text_width(grapheme, style);
            room < 0.0
        });
        let start = overflow.map_or(0, |(at, _)| at);
        self.label(&text[start..], inner, style);
        let x = inner.x + self.text_width(&text[start..caret], style);
        self.fill(
            Rect {
                x,
                w: 2.0,
                ..inner.inset(0.0, inner.h * 0.24)
            },
            0.0,
            self.theme.accent,
        );
        response.clicked && !is_mouse
    }
}

fn edit(
    event: &Event,
    text: &mut String,
    caret: &mut usize,
    paste: impl Fn() -> String,
) -> Option<()> {
    let before = text[..*caret]
        .grapheme_indices(true)
        .next_back()
        .map_or(0, |(at, _)| at);
    let after = *caret + text[*caret..].graphemes(true).next().map_or(0, str::len);
    let (range, new) = match (&event.input, event.key().map(|key| key.name.as_str())) {
        (Input::Text(typed), _) => (*caret..*caret, typed.clone()),
        _ if event.command == Some(Command::Paste) => {
            (*caret..*caret, clip(paste().trim(), MAX_CHARS))
        }
        (_, Some("Backspace")) => (before..*caret, String::new()),
        (_, Some("Delete")) => (*caret..after, String::new()),
        (_, Some("Left")) => (before..before, String::new()),
        (_, Some("Right")) => (after..after, String::new()),
        (_, Some("Home")) => (0..0, String::new()),
        (_, Some("End")) => (text.len()..text.len(), String::new()),
        _ => return None,
    };
    let new = if text.chars().count() < MAX_CHARS {
        one_line(&new)
    } else {
        String::new()
    };
    *caret = range.start + new.len();
    text.replace_range(range, &new);
    Some(())
}
