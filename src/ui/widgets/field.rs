//! A line of text to edit.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::pass::{Typing, Ui};
use super::text::TextStyle;
use crate::config::keys::Command;
use crate::text::{clip, one_line};
use crate::ui::geometry::Rect;
use crate::ui::input::{Input, InputEvent, Nav};

const MAX_CHARS: usize = 2000;

impl Ui<'_> {
    /// Returns whether Enter was pressed in it.
    pub fn field(
        &mut self,
        name: &str,
        label: &str,
        text: &mut String,
        rect: Rect,
        style: TextStyle,
    ) -> bool {
        let response = self.card(name, rect);
        let mut inner = rect.inset(14.0, 0.0);
        let caption = TextStyle {
            color: self.muted_on_panel(),
            ..style
        };
        let caption_width = self.text_width(label, caption).min(inner.w / 2.0);
        self.label(label, inner.take_left(caption_width, 12.0), caption);
        if !response.focused {
            self.label(text, inner, style);
            return false;
        }

        let caret = text.floor_char_boundary(self.memory.caret.unwrap_or(text.len()));
        let mut line = EditedLine { text, caret };
        if self.take_command(Command::Paste)
            && let Some(pasted) = self.clipboard.get()
        {
            line.insert(&clip(pasted.trim(), MAX_CHARS));
        }
        self.event.take_if(|event| line.handle(event));
        self.memory.caret = Some(line.caret);
        let bar = self.draw_with_caret(line.text, line.caret, inner, style);
        self.typing = Typing::Text {
            field: name.to_owned(),
            caret: self.bounds(Rect {
                y: rect.y,
                h: rect.h,
                ..bar
            }),
        };
        response.clicked && self.pointer.pressed_at.is_none()
    }

    /// A field for a value that is costly to change. Returns the new one when the player has finished: by Enter,
    /// or by leaving the field or the screen.
    pub fn held_field(
        &mut self,
        name: &str,
        label: &str,
        value: &str,
        rect: Rect,
    ) -> Option<String> {
        let draft = self.memory.drafts.remove(name);
        let mut text = draft.unwrap_or_else(|| value.to_owned());
        let style = TextStyle::new(16.0, self.theme.text);
        let is_entered = self.field(name, label, &mut text, rect, style);
        let is_leaving = self
            .event
            .as_ref()
            .is_some_and(|event| event.nav == Some(Nav::Back));
        if text == value {
            return None;
        }
        if is_entered || is_leaving || !self.memory.has_focus(name) {
            return Some(text);
        }
        self.memory.drafts.insert(name.to_owned(), text);
        None
    }

    /// What is being composed goes before the caret, underlined. Returns where the caret is.
    fn draw_with_caret(&mut self, text: &str, at: usize, rect: Rect, style: TextStyle) -> Rect {
        let composition = one_line(self.composition);
        let text = [&text[..at], &composition, &text[at..]].concat();
        let caret = at + composition.len();

        // A long line starts late enough to keep the caret on show.
        let mut room = rect.w - 2.0 * style.size;
        let mut start = 0;
        for (at, grapheme) in text[..caret].grapheme_indices(true).rev() {
            room -= self.text_width(grapheme, style);
            if room < 0.0 {
                start = at;
                break;
            }
        }
        self.label(&text[start..], rect, style);
        let x_after = |ui: &mut Self, end: usize| {
            rect.x + style.size * ui.fonts.caret(&text[start..], style.face, end - start)
        };
        let bar = Rect {
            x: x_after(self, caret),
            w: 2.0,
            ..rect.inset(0.0, rect.h * 0.24)
        };
        self.fill(bar, 0.0, self.theme.accent);
        if !composition.is_empty() {
            let from = x_after(self, at.max(start));
            let underline = Rect::new(from.min(bar.x), bar.bottom(), (from - bar.x).abs(), 2.0);
            self.fill(underline, 0.0, self.theme.accent);
        }
        bar
    }
}

struct EditedLine<'a> {
    text: &'a mut String,
    /// In bytes.
    caret: usize,
}

impl EditedLine<'_> {
    /// Returns whether `event` is one that edits.
    fn handle(&mut self, event: &InputEvent) -> bool {
        match &event.input {
            Input::Text(typed) => self.insert(typed),
            Input::Key { stroke, .. } => match stroke.place.as_str() {
                "Backspace" => self.remove(self.before_caret()..self.caret),
                "Delete" => self.remove(self.caret..self.after_caret()),
                "Left" => self.caret = self.before_caret(),
                "Right" => self.caret = self.after_caret(),
                "Home" => self.caret = 0,
                "End" => self.caret = self.text.len(),
                _ => return false,
            },
            _ => return false,
        }
        true
    }

    fn insert(&mut self, typed: &str) {
        if self.text.chars().count() < MAX_CHARS {
            let typed = one_line(typed);
            self.text.insert_str(self.caret, &typed);
            self.caret += typed.len();
        }
    }

    fn remove(&mut self, range: Range<usize>) {
        self.caret = range.start;
        self.text.replace_range(range, "");
    }

    fn before_caret(&self) -> usize {
        let previous = self.text[..self.caret].graphemes(true).next_back();
        self.caret - previous.map_or(0, str::len)
    }

    fn after_caret(&self) -> usize {
        let next = self.text[self.caret..].graphemes(true).next();
        self.caret + next.map_or(0, str::len)
    }
}
