//! Which widget has the keyboard or the gamepad, and how the focus moves among widgets.

use std::collections::HashMap;
use std::rc::Rc;

use crate::board::Direction;
use crate::config::theme::Theme;
use crate::ui::geometry::Rect;
use crate::ui::input::Nav;

/// What one screen keeps from pass to pass. Widgets are known by name.
#[derive(Default)]
pub struct WidgetMemory {
    pub focus: Option<String>,
    /// Those of the pass in progress, or else the last, row by row.
    pub widgets: Vec<Widget>,
    /// Where the focused one of them is, and what is written there.
    pub(super) focused_rect: Option<Rect>,
    pub(super) focused_texts: Vec<PlacedText>,
    /// Even the keys that work on every screen go to this one.
    pub wants_every_key: bool,
    /// What the screen wants the next pass to be drawn in, in place of the config's theme.
    pub tried_theme: Option<Rc<Theme>>,
    /// In bytes, within the focused field. `None` is at the end.
    pub(super) caret: Option<usize>,
    /// What has been typed into fields and not yet handed over, by their names.
    pub(super) drafts: HashMap<String, String>,
    /// After a click a ring would only distract.
    pub(super) hides_ring: bool,
    /// The list that has the focused widget is to scroll to it.
    pub(super) should_reveal: bool,
    pub(super) scrolls: HashMap<&'static str, Scroll>,
}

pub(super) struct PlacedText {
    pub text: String,
    pub rect: Rect,
}

pub struct Widget {
    pub name: String,
    pub rect: Rect,
}

/// How far a list is scrolled.
#[derive(Clone, Copy, Default)]
pub(super) struct Scroll {
    pub offset: f32,
    /// Of all its rows together, when they were last laid out.
    pub length: Option<f32>,
    /// The offset when the drag in progress began.
    pub dragged_from: Option<f32>,
}

impl WidgetMemory {
    /// What is written on the focused widget, in reading order.
    #[cfg_attr(not(target_os = "emscripten"), allow(dead_code))]
    pub fn focus_in_words(&self) -> String {
        let mut texts = Vec::from_iter(&self.focused_texts);
        texts.sort_by_key(|it| (it.rect.y as i32, it.rect.x as i32));
        Vec::from_iter(texts.iter().map(|it| it.text.as_str())).join(" ")
    }

    pub fn begin_pass(&mut self) {
        self.widgets.clear();
        self.focused_rect = None;
        self.focused_texts.clear();
    }

    pub fn focus_on(&mut self, name: &str) {
        self.focus = Some(name.to_owned());
        self.caret = None;
        self.should_reveal = true;
    }

    /// Without a ring, as for a click.
    pub fn focus_by_pointer(&mut self, name: &str) {
        self.focus = Some(name.to_owned());
        self.caret = None;
        self.hides_ring = true;
    }

    pub fn has_drafts(&self) -> bool {
        !self.drafts.is_empty()
    }

    /// Whether the focus was given by a click, and so has no ring.
    pub fn is_focus_hidden(&self) -> bool {
        self.hides_ring
    }

    pub(super) fn has_focus(&self, name: &str) -> bool {
        self.focus.as_deref() == Some(name)
    }

    /// `name`, or one like it if this pass has had it. A translation may give two buttons the same label.
    pub(super) fn unused_name(&self, name: &str) -> String {
        let mut name = name.to_owned();
        while self.widgets.iter().any(|widget| widget.name == name) {
            name.push('+');
        }
        name
    }

    /// An index into `widgets`.
    pub(super) fn focused(&self) -> Option<usize> {
        self.widgets
            .iter()
            .position(|widget| self.has_focus(&widget.name))
    }

    pub(super) fn rect(&self, widget: usize) -> Rect {
        self.widgets[widget].rect
    }

    /// Moves the focus among the widgets of the pass that has just ended.
    pub fn navigate(&mut self, nav: Nav) {
        let count = self.widgets.len();
        let next = match (self.focused(), nav) {
            (_, Nav::Back) => return,
            (None, _) => 0,
            (Some(at), Nav::Next) => (at + 1) % count,
            (Some(at), Nav::Previous) => (at + count - 1) % count,
            (Some(at), Nav::Accept) => at,
            (Some(at), Nav::Toward(direction)) => self.neighbour(at, direction).unwrap_or(at),
        };
        if let Some(widget) = self.widgets.get(next) {
            let name = widget.name.clone();
            self.focus_on(&name);
            self.hides_ring = false;
        }
    }

    /// It goes by the widgets' order, so a list's hidden rows come before whatever is drawn below the list.
    fn neighbour(&self, at: usize, direction: Direction) -> Option<usize> {
        let count = self.widgets.len();
        let in_this_row = |&to: &usize| to < count && is_same_row(self.rect(at), self.rect(to));
        // Past the top or the bottom it goes round, which is the short way to the buttons under a long list.
        let onward = (at..count).chain(0..at);
        let backward = (0..=at).rev().chain((at + 1..count).rev());
        match direction {
            Direction::Left => at.checked_sub(1).filter(in_this_row),
            Direction::Right => Some(at + 1).filter(in_this_row),
            Direction::Up => self.nearest_in_next_row(at, backward),
            Direction::Down => self.nearest_in_next_row(at, onward),
        }
    }

    fn nearest_in_next_row(
        &self,
        at: usize,
        order: impl Iterator<Item = usize> + Clone,
    ) -> Option<usize> {
        let from = self.rect(at);
        let mut rects = order.clone().map(|to| self.rect(to));
        let row = rects.find(|&rect| !is_same_row(from, rect))?;
        let distance = |to: usize| sideways_distance(from, self.rect(to));
        order
            .filter(|&to| is_same_row(row, self.rect(to)))
            .min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
    }
}

fn is_same_row(a: Rect, b: Rect) -> bool {
    (a.y - b.y).abs() < 1.0 && (a.h - b.h).abs() < 1.0
}

/// From a wide widget, the first of several narrow ones is the nearest.
fn sideways_distance(from: Rect, to: Rect) -> f32 {
    if to.w < from.w / 1.5 {
        (to.x - from.x).abs()
    } else {
        (to.center().0 - from.center().0).abs()
    }
}
