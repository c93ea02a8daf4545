//! Takes the pass's event, for whichever widget or screen it is meant for.

use super::focus::Widget;
use super::pass::Ui;
use crate::config::keys::Command;
use crate::ui::geometry::{Point, Rect};
use crate::ui::input::{Input, InputEvent, Nav};

/// What the player is doing to a widget.
#[derive(Clone, Copy, Default)]
pub struct Response {
    pub hovered: bool,
    pub pressed: bool,
    pub focused: bool,
    /// By the pointer, or by Enter while it has the focus.
    pub clicked: bool,
}

impl Ui<'_> {
    /// Takes the event if `pick` makes something of it.
    pub fn take<T>(&mut self, pick: impl FnOnce(&InputEvent) -> Option<T>) -> Option<T> {
        let picked = pick(self.event.as_ref()?)?;
        self.event = None;
        Some(picked)
    }

    pub fn take_command(&mut self, command: Command) -> bool {
        self.event
            .take_if(|event| event.command == Some(command))
            .is_some()
    }

    pub fn take_nav(&mut self, nav: Nav) -> bool {
        self.event.take_if(|event| event.nav == Some(nav)).is_some()
    }

    /// For a board or a map that has the focus: an arrow that it had no use for does not go on to the buttons.
    /// A gamepad's does, since it has no Tab.
    pub fn keep_arrows(&mut self) {
        self.event.take_if(|event| event.is_arrow());
    }

    pub fn take_wheel(&mut self, rect: Rect) -> Option<f32> {
        let is_over = self.pointer.at.is_none_or(|at| rect.contains(at));
        self.take(|event| match event.input {
            Input::Wheel(turn) if is_over => Some(turn),
            _ => None,
        })
    }

    /// Takes the end of a press that began in `rect`, and returns where it began and ended.
    pub fn take_release(&mut self, rect: Rect) -> Option<(Point, Point)> {
        let from = self.pointer.pressed_at?;
        if self.pointer.is_dragging || !self.reaches(rect, from) {
            return None;
        }
        self.take(|event| match event.input {
            Input::Release(to) => Some((from, to)),
            _ => None,
        })
    }

    /// The press in progress has acted on the board, and will do nothing else.
    pub fn use_up_press(&mut self) {
        self.pointer.is_dragging = true;
        self.memory.focus = None;
    }

    /// Where the pointer is, while a press that began in `rect` lasts.
    pub fn held(&self, rect: Rect) -> Option<Point> {
        let from = self.pointer.pressed_at?;
        self.pointer.at.filter(|_| self.reaches(rect, from))
    }

    /// Makes `rect` something that can be focused and clicked. `name` is unique on its screen.
    pub fn interact(&mut self, name: &str, rect: Rect) -> Response {
        self.memory.widgets.push(Widget {
            name: name.to_owned(),
            rect,
        });
        let is_over = self.pointer.at.is_some_and(|at| self.reaches(rect, at));
        let hovered = is_over && !self.pointer.is_dragging;
        let pressed = hovered && self.held(rect).is_some();
        let is_click = hovered && self.take_release(rect).is_some();
        if is_click {
            self.memory.focus_by_pointer(name);
        }
        let focused = self.memory.has_focus(name);
        if focused {
            self.memory.focused_rect = Some(rect);
        }
        let clicked = is_click || (focused && self.take_nav(Nav::Accept));
        Response {
            hovered,
            pressed,
            focused,
            clicked,
        }
    }

    pub fn focus_ring(&mut self, response: Response, rect: Rect, radius: f32) {
        if response.focused && !self.memory.hides_ring {
            self.outline(
                rect.inset(-4.0, -4.0),
                self.corner(radius + 4.0),
                2.5,
                self.theme.accent,
            );
        }
    }

    /// Gives the focus to the widget of that name, unless some widget has it.
    pub fn focus_first(&mut self, name: &str) {
        if self.memory.focus.is_none() {
            self.memory.focus_on(name);
        }
    }

    /// Whether `point` is on a part of `rect` that shows.
    fn reaches(&self, rect: Rect, point: Point) -> bool {
        let (x, y) = point;
        rect.contains(point)
            && self
                .clip
                .contains((x * self.scale) as i32, (y * self.scale) as i32)
    }
}
