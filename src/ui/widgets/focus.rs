//! Which widget has the keyboard or the gamepad, and how far lists are scrolled.

use std::collections::HashMap;

use super::Ui;
use crate::ui::geometry::Rect;
use crate::ui::input::{Input, Nav};

const WHEEL_STEP: f32 = 60.0;
/// How far a press must move to scroll instead of clicking.
const DRAG_START: f32 = 10.0;

/// What one screen keeps from pass to pass. Widgets are known by name.
#[derive(Default)]
pub struct Memory {
    pub focus: Option<String>,
    /// Those of the pass in progress, or else the last.
    pub widgets: Vec<(String, Rect)>,
    /// Whether a text field had the focus in the last pass.
    pub is_typing: bool,
    /// Even the keys that work on every screen go to this one.
    pub wants_every_key: bool,
    /// In bytes, within the focused field.
    pub(super) caret: usize,
    /// False after a click, when a ring would only distract.
    hides_ring: bool,
    should_reveal: bool,
    scrolls: HashMap<&'static str, Scroll>,
}

#[derive(Clone, Copy, Default)]
struct Scroll {
    offset: f32,
    length: f32,
    /// The offset when the drag in progress began.
    dragged_from: Option<f32>,
}

#[derive(Clone, Copy, Default)]
pub struct Response {
    pub hovered: bool,
    pub pressed: bool,
    pub focused: bool,
    pub clicked: bool,
}

impl Memory {
    pub fn focus_on(&mut self, name: &str) {
        (self.focus, self.should_reveal, self.caret) = (Some(name.to_owned()), true, usize::MAX);
    }

    fn focused(&self) -> Option<usize> {
        self.widgets
            .iter()
            .position(|(name, _)| Some(name) == self.focus.as_ref())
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
            (Some(at), Nav::Toward(direction)) => {
                self.neighbour(at, direction.offset()).unwrap_or(at)
            }
        };
        if let Some((name, _)) = self.widgets.get(next).cloned() {
            self.focus_on(&name);
            self.hides_ring = false;
        }
    }

    /// Widgets are listed row by row, so a list's hidden rows come before whatever is drawn below the list.
    fn neighbour(&self, at: usize, (dx, dy): (i32, i32)) -> Option<usize> {
        let (from, rect) = (self.widgets[at].1, |at: usize| self.widgets[at].1);
        let in_line = |a: Rect, b: Rect| (a.y - b.y).abs() < 1.0 && (a.h - b.h).abs() < 1.0;
        if dy == 0 {
            return at
                .checked_add_signed(dx as isize)
                .filter(|&to| to < self.widgets.len() && in_line(from, rect(to)));
        }
        // Past either end it goes round, which is the short way to the buttons under a long list.
        let count = self.widgets.len();
        let onward: Vec<usize> = (0..count)
            .map(|by| if dy > 0 { at + by } else { at + count - by } % count)
            .collect();
        let row = rect(*onward.iter().find(|&&to| !in_line(from, rect(to)))?);
        let distance = |to: usize| {
            if rect(to).w < from.w / 1.5 {
                rect(to).x - from.x
            } else {
                rect(to).center().0 - from.center().0
            }
        };
        onward
            .into_iter()
            .filter(|&to| in_line(row, rect(to)))
            .min_by(|&a, &b| distance(a).abs().total_cmp(&distance(b).abs()))
    }
}

impl Ui<'_> {
    /// Makes `rect` something that can be focused and clicked. `name` is unique on its screen.
    pub fn interact(&mut self, name: &str, rect: Rect) -> Response {
        self.memory.widgets.push((name.to_owned(), rect));
        let hovered =
            self.pointer.at.is_some_and(|at| self.reaches(rect, at)) && !self.pointer.is_dragging;
        let pressed = hovered && self.held(rect).is_some();
        let is_click = hovered && self.take_release(rect).is_some();
        if is_click {
            (self.memory.focus, self.memory.hides_ring, self.memory.caret) =
                (Some(name.to_owned()), true, usize::MAX);
        }
        let focused = self.memory.focus.as_deref() == Some(name);
        Response {
            hovered,
            pressed,
            focused,
            clicked: is_click || focused && self.take_nav(Nav::Accept),
        }
    }

    pub fn focus_ring(&mut self, response: Response, rect: Rect, radius: f32) {
        if response.focused && !self.memory.hides_ring {
            self.outline(rect.inset(-4.0, -4.0), radius + 4.0, 2.5, self.theme.accent);
        }
    }

    /// Gives the focus to the widget of that name, unless some widget has had it.
    pub fn focus_first(&mut self, name: &str) {
        if self.memory.focus.is_none() {
            self.memory.focus_on(name);
        }
    }

    /// Whether a list's row is on show or next to it. Others can be skipped.
    pub fn is_near(&self, row: Rect) -> bool {
        self.is_visible(row.inset(0.0, -2.5 * row.h - 100.0))
    }

    pub fn scroll_to(&mut self, name: &'static str, offset: f32) {
        self.memory.scrolls.insert(
            name,
            Scroll {
                offset,
                length: f32::MAX,
                dragged_from: None,
            },
        );
    }

    /// A scrolling list. `body` takes its rows off the top of the rectangle that it is given.
    pub fn scroll(
        &mut self,
        name: &'static str,
        view: Rect,
        body: impl FnOnce(&mut Self, &mut Rect),
    ) {
        let mut scroll = self.memory.scrolls.get(name).copied().unwrap_or_default();
        let track = Rect::new(view.right() + 8.0, view.y, 5.0, view.h);
        let page = |input: &Input| match input {
            Input::Key { key, .. } => [("PageUp", -0.9), ("PageDown", 0.9)]
                .iter()
                .find(|it| it.0 == key.name)
                .map(|it| it.1),
            _ => None,
        };
        scroll.offset += self.take(|event| page(&event.input)).unwrap_or(0.0) * view.h;
        scroll.offset -= self.take_wheel(self.area).unwrap_or(0.0) * WHEEL_STEP;
        match (
            self.held(view).zip(self.pointer.pressed_at),
            self.held(track.inset(-7.0, 0.0)),
        ) {
            (Some((at, from)), _)
                if self.pointer.is_dragging || (at.1 - from.1).abs() > DRAG_START =>
            {
                self.pointer.is_dragging = true;
                scroll.offset = *scroll.dragged_from.get_or_insert(scroll.offset) + from.1 - at.1;
            }
            (_, Some(at)) => {
                scroll.offset = (at.1 - view.y) / view.h * scroll.length - view.h / 2.0
            }
            _ => scroll.dragged_from = None,
        }
        scroll.offset = scroll.offset.min(scroll.length - view.h).max(0.0);

        let top = view.y - (scroll.offset * self.scale).round() / self.scale;
        let (mut rows, first) = (
            Rect {
                y: top,
                h: 1e7,
                ..view
            },
            self.memory.widgets.len(),
        );
        self.clipped(view.inset(-6.0, -5.0), |ui| body(ui, &mut rows));
        let (old_length, old_offset) = (
            std::mem::replace(&mut scroll.length, rows.y - top),
            scroll.offset,
        );
        if let Some(at) = self
            .memory
            .focused()
            .filter(|&at| at >= first && self.memory.should_reveal)
        {
            // Headings above the first widget, and text below the last, come into view with them.
            let (rect, is_last) = (
                self.memory.widgets[at].1,
                at + 1 == self.memory.widgets.len(),
            );
            let above = if at == first { top } else { rect.y - 30.0 };
            let below = if is_last {
                rows.y
            } else {
                rect.bottom() + 30.0
            };
            let shift = (below - view.bottom()).max(0.0).min(rect.y - view.y);
            scroll.offset += shift.min(above - view.y).max(rect.bottom() - view.bottom());
            self.memory.should_reveal = false;
        }
        if (scroll.offset - old_offset).abs() > 0.5 || (scroll.length - old_length).abs() > 0.5 {
            self.wake_at(self.now);
        }
        if scroll.length > view.h + super::GAP {
            let height = (view.h * view.h / scroll.length).max(24.0);
            let y = view.y + (view.h - height) * (old_offset / (scroll.length - view.h)).min(1.0);
            self.fill(
                Rect {
                    y,
                    h: height,
                    ..track
                },
                3.0,
                self.theme.muted_text.faded(0.5),
            );
        }
        self.memory.scrolls.insert(name, scroll);
    }
}
