//! A list that scrolls: by keys, the wheel, a drag or its bar, and to wherever the focus goes.

use super::focus::Scroll;
use super::pass::{GAP, Ui};
use crate::board::Direction;
use crate::ui::geometry::Rect;
use crate::ui::input::Nav;

const WHEEL_STEP: f32 = 60.0;
/// As a share of the view.
const PAGE_STEP: f32 = 0.9;
/// How far a press must move to scroll instead of clicking.
const DRAG_START: f32 = 10.0;
/// What is kept on show above and below the focused widget.
const FOCUS_MARGIN: f32 = 30.0;
const SHORTEST_THUMB: f32 = 24.0;
/// The room that a list's rows are given, which is more than any takes.
const ENDLESS: f32 = 1e7;

impl Ui<'_> {
    /// A scrolling list. `body` takes its rows off the top of the rectangle that it is given.
    pub fn scroll(
        &mut self,
        name: &'static str,
        view: Rect,
        body: impl FnOnce(&mut Self, &mut Rect),
    ) {
        let mut scroll = self.memory.scrolls.get(name).copied().unwrap_or_default();
        self.follow_input(&mut scroll, view);

        // Whole pixels keep the text from shimmering.
        let top = view.y - (scroll.offset * self.scale).round() / self.scale;
        let mut rows = Rect {
            y: top,
            h: ENDLESS,
            ..view
        };
        let first_widget = self.memory.widgets.len();
        self.clipped(view.inset(-6.0, -5.0), |ui| body(ui, &mut rows));
        let content = Rect {
            y: top,
            h: rows.y - top,
            ..view
        };
        self.draw_thumb(view, content.h, scroll.offset);

        let shift = self.shift_to_reveal_focus(view, content, first_widget);
        let is_new_length = scroll
            .length
            .is_none_or(|old| (content.h - old).abs() > 0.5);
        if shift.abs() > 0.5 || is_new_length {
            self.wake_at(self.now);
        }
        scroll.offset += shift;
        scroll.length = Some(content.h);
        self.memory.scrolls.insert(name, scroll);
    }

    pub fn scroll_to(&mut self, name: &'static str, offset: f32) {
        self.memory.scrolls.insert(
            name,
            Scroll {
                offset,
                ..Scroll::default()
            },
        );
    }

    /// For a list that has nothing to focus, so that up and down would not move it.
    pub fn scroll_by_arrows(&mut self, name: &'static str) {
        let turn = self.take(|event| match event.nav? {
            Nav::Toward(Direction::Up) => Some(-1.0),
            Nav::Toward(Direction::Down) => Some(1.0),
            _ => None,
        });
        if let Some(turn) = turn {
            self.memory.scrolls.entry(name).or_default().offset += turn * WHEEL_STEP;
        }
    }

    /// Whether a list's row is on show or next to it. Others can be skipped.
    pub fn is_near(&self, row: Rect) -> bool {
        self.is_visible(row.inset(0.0, -2.5 * row.h - 100.0))
    }

    fn follow_input(&mut self, scroll: &mut Scroll, view: Rect) {
        let pages = self.take(|event| {
            if event.is_key("PageUp") {
                return Some(-PAGE_STEP);
            }
            event.is_key("PageDown").then_some(PAGE_STEP)
        });
        if let Some(pages) = pages {
            scroll.offset += pages * view.h;
        }
        if let Some(turn) = self.take_wheel(self.area) {
            scroll.offset -= turn * WHEEL_STEP;
        }
        if let Some(distance) = self.dragged_up(view) {
            scroll.offset = *scroll.dragged_from.get_or_insert(scroll.offset) + distance;
        } else if let Some((_, y)) = self.held(track_of(view).inset(-7.0, 0.0))
            && let Some(length) = scroll.length
        {
            scroll.offset = (y - view.y) / view.h * length - view.h / 2.0;
        } else {
            scroll.dragged_from = None;
        }
        if let Some(length) = scroll.length {
            scroll.offset = scroll.offset.min(length - view.h);
        }
        scroll.offset = scroll.offset.max(0.0);
    }

    /// How far a press in `view` has moved up, once it has become a drag.
    fn dragged_up(&mut self, view: Rect) -> Option<f32> {
        let (_, to) = self.held(view)?;
        let (_, from) = self.pointer.pressed_at?;
        if (from - to).abs() > DRAG_START {
            self.pointer.is_dragging = true;
        }
        self.pointer.is_dragging.then_some(from - to)
    }

    /// How much further to scroll, if the focus has just moved to one of the widgets from `first_widget` on.
    fn shift_to_reveal_focus(&mut self, view: Rect, content: Rect, first_widget: usize) -> f32 {
        let at = match self.memory.focused() {
            Some(at) if self.memory.should_reveal && at >= first_widget => at,
            _ => return 0.0,
        };
        self.memory.should_reveal = false;
        let widget = self.memory.rect(at);
        // Headings above the first widget, and text below the last, come into view with them.
        let is_last = at + 1 == self.memory.widgets.len();
        let top = if at == first_widget {
            content.y
        } else {
            widget.y - FOCUS_MARGIN
        };
        let bottom = if is_last {
            content.bottom()
        } else {
            widget.bottom() + FOCUS_MARGIN
        };
        // Where not everything fits, the later of these wins.
        let shows_bottom = (bottom - view.bottom()).max(0.0);
        let shows_top = shows_bottom.min(widget.y.min(top) - view.y);
        shows_top.max(widget.bottom() - view.bottom())
    }

    fn draw_thumb(&mut self, view: Rect, length: f32, offset: f32) {
        if length <= view.h + GAP {
            return;
        }
        let h = (view.h * view.h / length).max(SHORTEST_THUMB);
        let share = (offset / (length - view.h)).min(1.0);
        let thumb = Rect {
            y: view.y + (view.h - h) * share,
            h,
            ..track_of(view)
        };
        self.fill(thumb, 3.0, self.theme.muted_text.faded(0.5));
    }
}

fn track_of(view: Rect) -> Rect {
    Rect::new(view.right() + 8.0, view.y, 5.0, view.h)
}
