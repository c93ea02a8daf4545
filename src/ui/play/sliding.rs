//! Finds out which way the player wants to slide a match's board.

use super::steering::{nearest_heading, take_swipe};
use super::view::MatchView;
use crate::board::{Direction, Heading};
use crate::ui::context::Context;
use crate::ui::input::Pad;
use crate::ui::stage::BoardView;
use crate::ui::widgets::Ui;

impl<B: BoardView> MatchView<B> {
    /// Takes a key, a stick or a swipe that asks for a slide. Ask until there is none.
    pub fn take_heading(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Heading> {
        let is_pad = ui.event.as_ref().is_some_and(|event| event.pad().is_some());
        if !self.is_board_free() || (is_pad && ui.memory.focus.is_some()) {
            self.controls.steering.forget();
            return None;
        }
        if let Some(heading) = self.take_swipe(ui, cx) {
            return Some(heading);
        }
        let controls = &mut self.controls;
        let by_trigger = ui.take(|event| match event.pad()? {
            Pad::LeftTrigger => controls.own_headings().next(),
            Pad::RightTrigger => controls.own_headings().nth(1),
            _ => None,
        });
        let heading =
            by_trigger.or_else(|| controls.steering.take(ui, &controls.headings, &self.cells));
        heading.filter(|_| controls.has_directions())
    }

    fn take_swipe(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<Heading> {
        let has_arrow_actions = || {
            Direction::ALL
                .iter()
                .any(|&it| self.action_on_arrow(it, cx).is_some())
        };
        if ui.pointer.pressed_at.is_none()
            || self.controls.picker.claims_press()
            || !(self.controls.has_directions() || has_arrow_actions())
        {
            return None;
        }
        let way = take_swipe(ui, &self.cells)?;
        let heading = nearest_heading(way, &self.controls.headings, &self.cells)?;
        if let Some(index) = heading
            .straight()
            .and_then(|it| self.action_on_arrow(it, cx))
        {
            self.begin_action(index, ui.now, cx);
            return None;
        }
        self.controls.has_directions().then_some(heading)
    }
}
