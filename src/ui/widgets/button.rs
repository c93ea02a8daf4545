//! Buttons: words, with an icon above or beside them.

use super::controls::{RADIUS, highlighted};
use super::pass::{GAP, Ui};
use super::text::TextStyle;
use crate::color::Color;
use crate::ui::geometry::Rect;
use crate::ui::paint::Symbol;

/// The height of a button whose icon stands above its label.
pub const TOOL: f32 = 50.0;
const ICON: f32 = 21.0;
/// On a wider button the icon stands beside the label.
const WIDEST_TOOL: f32 = 136.0;
const BADGE: f32 = 19.0;
/// The share of its size to which a tool's label shrinks before it is broken.
const LEAST_ON_ONE_LINE: f32 = 0.76;

#[derive(Clone, Copy)]
pub struct Button<'a> {
    label: &'a str,
    name: &'a str,
    enabled: bool,
    tone: Tone,
    icon: Option<Icon<'a>>,
    badge: &'a str,
    key: &'a str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tone {
    Quiet,
    Plain,
    Lit,
}

#[derive(Clone, Copy)]
enum Icon<'a> {
    Symbol(Symbol),
    Glyph(&'a str),
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str) -> Self {
        Self {
            label,
            name: label,
            enabled: true,
            tone: Tone::Plain,
            icon: None,
            badge: "",
            key: "",
        }
    }

    /// One of a row of icons, which should not draw the eye from what they are about.
    pub fn tool(label: &'a str, symbol: Symbol) -> Self {
        Self::new(label).icon(symbol).quiet()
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
        if is_lit {
            Self {
                tone: Tone::Lit,
                ..self
            }
        } else {
            self
        }
    }

    pub fn quiet(self) -> Self {
        Self {
            tone: Tone::Quiet,
            ..self
        }
    }

    pub fn icon(self, symbol: Symbol) -> Self {
        Self {
            icon: Some(Icon::Symbol(symbol)),
            ..self
        }
    }

    /// A character as its icon.
    pub fn glyph(self, glyph: Option<&'a str>) -> Self {
        Self {
            icon: glyph.map(Icon::Glyph),
            ..self
        }
    }

    /// A count on its right corner.
    pub fn badge(self, badge: &'a str) -> Self {
        Self { badge, ..self }
    }

    /// The key that does the same, in its left corner.
    pub fn key(self, key: &'a str) -> Self {
        Self { key, ..self }
    }
}

impl Ui<'_> {
    /// Returns whether it was pressed.
    pub fn button(&mut self, button: Button, rect: Rect) -> bool {
        let name = self.memory.unused_name(button.name);
        let response = self.interact(&name, rect);
        let theme = &self.theme;
        let (mut color, ink) = match button.tone {
            _ if !button.enabled => (theme.panel, theme.muted_text.faded(0.5)),
            Tone::Quiet => (theme.panel, self.text_on_panel()),
            Tone::Plain => (theme.button, theme.button_text),
            Tone::Lit => (theme.accent, theme.text_on(theme.accent)),
        };
        if button.enabled {
            color = highlighted(color, ink, response);
        }
        self.fill(rect, self.corner(RADIUS), color);
        self.button_face(button, rect, ink);
        self.focus_ring(response, rect, RADIUS);
        self.button_badge(button, rect);
        response.clicked && button.enabled
    }

    /// Equal buttons side by side. Returns the value of the one that was pressed.
    pub fn buttons<T: Copy>(&mut self, buttons: &[(Button, T)], row: Rect) -> Option<T> {
        self.buttons_in(buttons, row.columns(buttons.len(), GAP))
    }

    /// Like [`Self::buttons`], each in its own place.
    pub fn buttons_in<T: Copy>(
        &mut self,
        buttons: &[(Button, T)],
        places: impl IntoIterator<Item = Rect>,
    ) -> Option<T> {
        let mut pressed = None;
        for (&(button, value), rect) in buttons.iter().zip(places) {
            if self.button(button, rect) {
                pressed = Some(value);
            }
        }
        pressed
    }

    fn button_face(&mut self, button: Button, rect: Rect, ink: Color) {
        let key_style = TextStyle::bold(11.0, ink);
        let key_width = self.text_width(button.key, key_style).min(rect.w * 0.4);
        self.label(
            button.key,
            Rect::new(rect.x + 5.0, rect.y + 2.0, key_width + 0.5, 14.0),
            key_style.shrinking(0.7),
        );
        let style = TextStyle::bold(16.0, ink).centered().shrinking(0.66);
        let mut inner = rect.inset(3.0, 2.0);
        match button.icon {
            None => self.fitted(button.label, inner.inset(3.0 + key_width, 0.0), style),
            Some(icon) if button.label.is_empty() => self.button_icon(icon, inner, ink),
            Some(icon) if rect.w > WIDEST_TOOL || rect.h < TOOL - 4.0 => {
                let words = self.text_width(button.label, style) + 2.0;
                inner = inner.centered((ICON + GAP + words).min(inner.w - GAP), inner.h);
                self.button_icon(icon, inner.take_left(ICON, GAP), ink);
                self.fitted(button.label, inner, style);
            }
            Some(icon) => {
                let style = TextStyle::bold(12.5, ink).centered().shrinking(0.66);
                // A long label takes a second line from the icon, before it gets too small.
                let is_long = self.text_width(button.label, style) * LEAST_ON_ONE_LINE > inner.w;
                if is_long {
                    let words = inner.take_bottom(25.0, 0.0);
                    self.button_icon(icon, inner.moved(0.0, 1.0), ink);
                    self.fitted(button.label, words, style);
                } else {
                    let words = inner.take_bottom(17.0, 0.0);
                    self.button_icon(icon, inner.moved(0.0, 2.0), ink);
                    self.label(button.label, words, style);
                }
            }
        }
    }

    fn button_icon(&mut self, icon: Icon, room: Rect, ink: Color) {
        match icon {
            Icon::Symbol(symbol) => self.symbol(symbol, room.centered(ICON, ICON), ink),
            Icon::Glyph(glyph) => {
                let style = TextStyle::bold(ICON, ink).centered().shrinking(0.5);
                self.label(glyph, room.centered(ICON * 1.4, ICON), style);
            }
        }
    }

    fn button_badge(&mut self, button: Button, rect: Rect) {
        if button.badge.is_empty() {
            return;
        }
        let color = if button.enabled {
            self.theme.accent
        } else {
            self.theme.score_box
        };
        let style = TextStyle::bold(13.0, self.theme.text_on(color))
            .centered()
            .shrinking(0.7);
        let width = (self.text_width(button.badge, style) + 10.0)
            .min(rect.w * 0.7)
            .max(BADGE);
        let pill = Rect::new(rect.right() - width + 3.0, rect.y - 5.0, width, BADGE);
        self.fill(pill.inset(-1.5, -1.5), BADGE, self.theme.background);
        self.fill(pill, BADGE, color);
        self.label(button.badge, pill.inset(3.0, 0.0), style);
    }
}
