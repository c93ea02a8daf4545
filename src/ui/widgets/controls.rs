//! Buttons, switches and the other parts that screens are made of.

use super::interact::Response;
use super::pass::{GAP, ROW, Ui};
use super::text::TextStyle;
use crate::board::Direction;
use crate::color::Color;
use crate::ui::geometry::Rect;
use crate::ui::input::Nav;
use crate::ui::paint::Symbol;

pub const SWITCH_WIDTH: f32 = 44.0;
pub(super) const RADIUS: f32 = 7.0;

/// A control's colour, moved toward that of its text while the pointer is on it.
pub(super) fn highlighted(color: Color, text: Color, response: Response) -> Color {
    let amount = if response.pressed {
        0.2
    } else if response.hovered {
        0.1
    } else {
        0.0
    };
    color.mix(text, amount)
}

/// Of each of a stepper's two.
const ARROW_WIDTH: f32 = 36.0;

impl Ui<'_> {
    /// A clickable panel that the caller fills.
    pub fn card(&mut self, name: &str, rect: Rect) -> Response {
        let response = self.interact(name, rect);
        let color = highlighted(self.theme.panel, self.theme.text, response);
        self.fill(rect, self.corner(RADIUS), color);
        self.focus_ring(response, rect, RADIUS);
        response
    }

    /// The picture of a switch, taken off the right of `row`.
    pub fn switch_mark(&mut self, row: &mut Rect, is_on: bool) {
        let mut track = row
            .take_right(SWITCH_WIDTH, GAP)
            .centered(SWITCH_WIDTH, 24.0);
        let knob = if is_on {
            self.fill(track, 12.0, self.theme.accent);
            track.take_right(24.0, 0.0)
        } else {
            self.fill(track, 12.0, self.theme.muted_text.faded(0.45));
            track.take_left(24.0, 0.0)
        };
        self.fill(knob.inset(3.0, 3.0), 9.0, self.theme.background);
    }

    /// Returns whether it was flipped.
    pub fn switch(&mut self, name: &str, label: &str, is_on: bool, rows: &mut Rect) -> bool {
        let rect = rows.take_top(ROW, GAP);
        let response = self.card(name, rect);
        let mut inner = rect.inset(14.0, 0.0);
        self.switch_mark(&mut inner, is_on);
        self.label(
            label,
            inner,
            TextStyle::new(16.0, self.theme.text).shrinking(0.8),
        );
        response.clicked
    }

    /// A value between two arrows. Returns -1 or 1 when the player asks for the one before or after.
    pub fn stepper(&mut self, name: &str, label: &str, value: &str, rect: Rect) -> Option<i32> {
        let mut inner = rect.inset(4.0, 0.0);
        let label_style = TextStyle::new(16.0, self.theme.text).shrinking(0.8);
        let value_style = TextStyle::bold(16.0, self.theme.text)
            .centered()
            .shrinking(0.75);
        let width = if label.is_empty() {
            inner.w
        } else {
            // In a narrow row the value takes what the label can spare.
            let needed = self.text_width(value, value_style) * 0.75 + 2.0 * ARROW_WIDTH;
            let spare = inner.w - self.text_width(label, label_style) * 0.8 - 20.0;
            (rect.w * 0.55).min(250.0).max(needed.min(spare))
        };
        let mut middle = inner.take_right(width, 0.0);
        let less = middle.take_left(ARROW_WIDTH, 0.0);
        let more = middle.take_right(ARROW_WIDTH, 0.0);

        let response = self.card(name, rect);
        self.label(label, inner.inset(10.0, 0.0), label_style);
        self.label(value, middle, value_style);
        for (direction, arrow) in [(Direction::Left, less), (Direction::Right, more)] {
            let chevron = Symbol::Chevron(direction);
            self.symbol(chevron, arrow.centered(18.0, 18.0), self.theme.accent);
        }

        if response.clicked {
            match self.pointer.pressed_at {
                Some((x, _)) if x < less.x => None,
                Some((x, _)) if x < middle.center().0 => Some(-1),
                _ => Some(1),
            }
        } else if response.focused {
            self.take(|event| match event.nav? {
                Nav::Toward(Direction::Left) => Some(-1),
                Nav::Toward(Direction::Right) => Some(1),
                _ => None,
            })
        } else {
            None
        }
    }

    /// A stepper that goes round `names`. Returns the index that was chosen.
    pub fn choice(
        &mut self,
        label: &str,
        names: &[impl AsRef<str>],
        current: Option<usize>,
        rows: &mut Rect,
    ) -> Option<usize> {
        let name = current.and_then(|at| names.get(at));
        let value = name.map_or(tr!("custom"), AsRef::as_ref);
        let step = self.stepper(label, label, value, rows.take_top(ROW, GAP))?;
        let next = current.map_or(0, |at| at as i32 + step);
        Some(next.checked_rem_euclid(names.len() as i32)? as usize)
    }

    /// A number with a caption, as the score has.
    pub fn counter(&mut self, label: &str, value: &str, rect: Rect) {
        self.fill(rect, self.corner(RADIUS), self.theme.score_box);
        let color = self.theme.score_text;
        let mut inner = rect.inset(6.0, 5.0);
        let caption = inner.take_top(inner.h * 0.38, 0.0);
        let caption_style = TextStyle::bold(11.0, color).centered().shrinking(0.68);
        let value_style = TextStyle::bold(inner.h * 0.76, color)
            .centered()
            .shrinking(0.45);
        self.label(&label.to_uppercase(), caption, caption_style);
        self.label(value, inner, value_style);
    }

    pub fn progress_bar(&mut self, fraction: f32, rect: Rect) {
        let mut bar = rect.centered(rect.w, 8.0);
        self.fill(bar, 4.0, self.theme.muted_text.faded(0.3));
        bar.w *= fraction.clamp(0.0, 1.0);
        self.fill(bar, 4.0, self.theme.accent);
    }
}
