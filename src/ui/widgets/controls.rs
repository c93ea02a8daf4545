//! Buttons, switches and the other parts that screens are made of.

use super::focus::Response;
use super::{Style, Ui};
use crate::board::Direction;
use crate::color::Color;
use crate::ui::geometry::Rect;
use crate::ui::input::Nav;
use crate::ui::paint::sprites::Symbol;

/// The height of a control, and the space between two.
pub const ROW: f32 = 42.0;
pub const GAP: f32 = 8.0;
const RADIUS: f32 = 7.0;
const PAGE_WIDTH: f32 = 640.0;

#[derive(Clone, Copy)]
pub struct Button<'a> {
    label: &'a str,
    name: &'a str,
    enabled: bool,
    is_lit: bool,
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str) -> Self {
        Self {
            label,
            name: label,
            enabled: true,
            is_lit: false,
        }
    }

    /// For a label that changes, or that several buttons share.
    pub fn named(self, name: &'a str) -> Self {
        Self { name, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// In the accent colour: the main choice, or a mode that is on.
    pub fn lit(self, is_lit: bool) -> Self {
        Self { is_lit, ..self }
    }
}

fn touched(color: Color, text: Color, response: Response) -> Color {
    color.mix(
        text,
        if response.pressed {
            0.2
        } else {
            0.1 * f32::from(response.hovered)
        },
    )
}

impl Ui<'_> {
    pub fn button(&mut self, button: Button, rect: Rect) -> bool {
        let response = self.interact(button.name, rect);
        let (color, text) = match (button.enabled, button.is_lit) {
            (false, _) => (self.theme.panel, self.theme.muted_text.faded(0.6)),
            (_, true) => (self.theme.accent, self.theme.text_on(self.theme.accent)),
            _ => (self.theme.button, self.theme.button_text),
        };
        self.fill(
            rect,
            RADIUS,
            if button.enabled {
                touched(color, text, response)
            } else {
                color
            },
        );
        self.label(
            button.label,
            rect.inset(6.0, 0.0),
            Style::bold(16.0, text).centered().shrinking(0.7),
        );
        self.focus_ring(response, rect, RADIUS);
        response.clicked && button.enabled
    }

    /// Equal buttons side by side. Returns the value of the one that was pressed.
    pub fn buttons<T: Copy>(&mut self, buttons: &[(Button, T)], row: Rect) -> Option<T> {
        let mut pressed = None;
        for ((button, value), rect) in buttons.iter().zip(row.columns(buttons.len(), GAP)) {
            pressed = pressed.or(self.button(*button, rect).then_some(*value));
        }
        pressed
    }

    /// A clickable panel that the caller fills.
    pub fn card(&mut self, name: &str, rect: Rect) -> Response {
        let response = self.interact(name, rect);
        self.fill(
            rect,
            RADIUS,
            touched(self.theme.panel, self.theme.text, response),
        );
        self.focus_ring(response, rect, RADIUS);
        response
    }

    pub fn switch_mark(&mut self, rect: Rect, is_on: bool) {
        let mut track = rect.centered(44.0, 24.0);
        self.fill(
            track,
            12.0,
            if is_on {
                self.theme.accent
            } else {
                self.theme.muted_text.faded(0.45)
            },
        );
        let knob = if is_on {
            track.take_right(24.0, 0.0)
        } else {
            track.take_left(24.0, 0.0)
        };
        self.fill(knob.inset(3.0, 3.0), 9.0, self.theme.background);
    }

    /// Returns whether it was flipped.
    pub fn switch(&mut self, name: &str, label: &str, is_on: bool, rows: &mut Rect) -> bool {
        let rect = rows.take_top(ROW, GAP);
        let (response, mut inner) = (self.card(name, rect), rect.inset(14.0, 0.0));
        self.switch_mark(inner.take_right(44.0, GAP), is_on);
        self.label(label, inner, Style::new(16.0, self.theme.text));
        response.clicked
    }

    /// A value between two arrows. Returns -1 or 1 when the player asks for the one before or after.
    pub fn stepper(&mut self, name: &str, label: &str, value: &str, rect: Rect) -> Option<i32> {
        let mut inner = rect.inset(4.0, 0.0);
        let mut control = inner.take_right(
            if label.is_empty() {
                inner.w
            } else {
                (rect.w * 0.55).min(250.0)
            },
            0.0,
        );
        let (less, more) = (control.take_left(36.0, 0.0), control.take_right(36.0, 0.0));
        let has_focus = self.memory.focus.as_deref() == Some(name);
        let pressed_at = self.pointer.pressed_at;
        let response = self.card(name, rect);
        self.label(
            label,
            inner.inset(10.0, 0.0),
            Style::new(16.0, self.theme.text).shrinking(0.8),
        );
        self.label(
            value,
            control,
            Style::bold(16.0, self.theme.text)
                .centered()
                .shrinking(0.75),
        );
        self.symbol(
            Symbol::Chevron(Direction::Left),
            less.centered(18.0, 18.0),
            self.theme.accent,
        );
        self.symbol(
            Symbol::Chevron(Direction::Right),
            more.centered(18.0, 18.0),
            self.theme.accent,
        );
        match pressed_at {
            Some((x, _)) if response.clicked && x < less.x => None,
            Some((x, _)) if response.clicked && x < control.center().0 => Some(-1),
            _ if response.clicked || has_focus && self.take_nav(Nav::Toward(Direction::Right)) => {
                Some(1)
            }
            _ => (has_focus && self.take_nav(Nav::Toward(Direction::Left))).then_some(-1),
        }
    }

    /// A stepper that goes round `names`. Returns the index that was chosen.
    pub fn choice(
        &mut self,
        label: &str,
        names: &[impl AsRef<str>],
        at: Option<usize>,
        rows: &mut Rect,
    ) -> Option<usize> {
        let value = at
            .and_then(|at| names.get(at))
            .map_or("custom", AsRef::as_ref);
        let step = self.stepper(label, label, value, rows.take_top(ROW, GAP))?;
        Some(at.map_or(0, |at| {
            (at as i32 + step).rem_euclid(names.len().max(1) as i32) as usize
        }))
    }

    /// A number with a caption, as the score has.
    pub fn counter(&mut self, label: &str, value: &str, rect: Rect) {
        self.fill(rect, RADIUS, self.theme.score_box);
        let (mut inner, color) = (rect.inset(6.0, 5.0), self.theme.score_text);
        let caption = inner.take_top(inner.h * 0.38, 0.0);
        self.label(
            &label.to_uppercase(),
            caption,
            Style::bold(11.0, color).centered().shrinking(0.8),
        );
        self.label(
            value,
            inner,
            Style::bold(inner.h * 0.76, color)
                .centered()
                .shrinking(0.45),
        );
    }

    pub fn progress_bar(&mut self, fraction: f32, rect: Rect) {
        let bar = rect.centered(rect.w, 8.0);
        self.fill(bar, 4.0, self.theme.muted_text.faded(0.3));
        self.fill(
            Rect {
                w: bar.w * fraction.clamp(0.0, 1.0),
                ..bar
            },
            4.0,
            self.theme.accent,
        );
    }

    /// A screen's title and its way back. Returns the room below, and whether to go back.
    pub fn page(&mut self, title: &str) -> (Rect, bool) {
        let mut page = self
            .area
            .centered((self.area.w - 44.0).min(PAGE_WIDTH), self.area.h - 36.0);
        let mut header = page.take_top(ROW, 16.0);
        let goes_back = self.button(Button::new("Back"), header.take_right(84.0, GAP));
        self.label(
            title,
            header,
            Style::bold(30.0, self.theme.text).shrinking(0.6),
        );
        (page, goes_back)
    }
}
