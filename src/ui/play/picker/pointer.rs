//! Picking by mouse and touch: clicks, long presses, drags and paths.

use std::time::Duration;

use super::{Field, Guide, Picker, Picking, Press};
use crate::board::Pos;
use crate::engine::Gesture;
use crate::ui::geometry::{CellLayout, Point};
use crate::ui::input::Input;
use crate::ui::play::steering::{SWIPE, nearest_heading};
use crate::ui::widgets::Ui;

/// A finger has no right button, and rests this long instead.
const LONG_PRESS: Duration = Duration::from_millis(450);

impl Picker {
    /// Whether the press in progress may become a drag or a path, and so is no swipe.
    pub fn claims_press(&self) -> bool {
        let can_lift = |press: Press| self.lift_offers(press.cell).next().is_some();
        self.press.is_some_and(can_lift)
    }

    pub fn is_dragging(&self) -> bool {
        self.press.is_some_and(|press| press.is_dragging)
    }

    pub(super) fn follow_pointer(&mut self, ui: &mut Ui, field: &mut Field) -> Picking {
        // Something else has made use of the press, or it ended under another screen.
        if ui.pointer.pressed_at.is_none() || ui.pointer.is_dragging {
            self.press = None;
        }
        match ui.event.as_ref().map(|event| &event.input) {
            Some(&Input::Press { at, .. }) => {
                self.hover(at, field.cells);
                self.press = field.cells.at(at).map(|cell| Press {
                    cell,
                    began_at: ui.now,
                    reached: at,
                    is_dragging: false,
                });
            }
            Some(&Input::Move(at)) => {
                self.hover(at, field.cells);
                self.drag_to(at, ui, field);
            }
            Some(&Input::Release(at)) => {
                self.drag_to(at, ui, field);
                return self.release(at, ui, field);
            }
            _ => {}
        }
        self.wait_for_long_press(ui)
    }

    fn hover(&mut self, at: Point, cells: &CellLayout) {
        match cells.at(at) {
            Some(cell) => self.move_cursor(cell, Guide::Pointer),
            None if self.guide == Guide::Pointer => self.guide = Guide::Nothing,
            None => {}
        }
    }

    fn wait_for_long_press(&mut self, ui: &mut Ui) -> Picking {
        let Some(press) = self.press.filter(|_| self.pick.is_none()) else {
            return Picking::GoesOn;
        };
        let has_rested = |from: Point| distance(from, press.reached) <= SWIPE / 2.0;
        let is_resting = !ui.pointer.secondary && ui.pointer.pressed_at.is_some_and(has_rested);
        let step = self.step_for(Gesture::RightClick, press.cell);
        let Some(step) = step.filter(|_| is_resting) else {
            return Picking::GoesOn;
        };
        if ui.now < press.began_at + LONG_PRESS {
            ui.wake_at(press.began_at + LONG_PRESS);
            return Picking::GoesOn;
        }
        ui.use_up_press();
        Picking::Done(step)
    }

    /// A quick pointer skips cells, so the way is followed in short steps.
    fn drag_to(&mut self, to: Point, ui: &Ui, field: &mut Field) {
        let Some(mut press) = self.press.filter(|_| !ui.pointer.secondary) else {
            return;
        };
        let from = press.reached;
        let steps = (distance(from, to) / (field.cells.side / 4.0)).clamp(1.0, 200.0) as u8;
        for step in 1..=steps {
            let share = f32::from(step) / f32::from(steps);
            let at = (
                from.0 + (to.0 - from.0) * share,
                from.1 + (to.1 - from.1) * share,
            );
            let cell = field.cells.at(at);
            if !press.is_dragging && cell != Some(press.cell) {
                press.is_dragging = self.take_up(press.cell, field);
            }
            if press.is_dragging
                && let (Some(pick), Some(cell)) = (&mut self.pick, cell)
                && distance(at, field.cells.center(cell)) < field.cells.side / 2.0
            {
                pick.lead_to(cell, field.referee);
            }
        }
        press.reached = to;
        self.press = Some(press);
    }

    /// Returns whether a drag from `cell` has a pick to carry. It may go on with one that clicks began.
    fn take_up(&mut self, cell: Pos, field: &mut Field) -> bool {
        match &mut self.pick {
            Some(pick) if !pick.has_gesture() => false,
            Some(pick) if pick.last() == Some(cell) => true,
            Some(pick) if pick.is_path() && pick.allows(cell) => pick.add(cell, field.referee),
            _ => matches!(self.lift(cell, field), Picking::GoesOn),
        }
    }

    /// Leaves the event to the game if no action has a use for it.
    fn release(&mut self, at: Point, ui: &mut Ui, field: &mut Field) -> Picking {
        let Some(press) = self.press.take() else {
            return Picking::GoesOn;
        };
        if press.is_dragging {
            return self.drop_at(at, ui, field);
        }
        let was_picking = self.pick.is_some();
        let is_meant = |&cell: &Pos| cell == press.cell || was_picking;
        let Some(cell) = field.cells.at(at).filter(is_meant) else {
            return Picking::GoesOn;
        };
        let is_far = |from: Point| distance(from, at) > SWIPE;
        let is_swipe = field.has_directions && ui.pointer.pressed_at.is_some_and(is_far);
        if is_swipe && !was_picking {
            return Picking::GoesOn;
        }
        let picking = if ui.pointer.secondary {
            self.tap_secondary(cell, field)
        } else {
            self.tap(cell, field)
        };
        let is_for_the_game = field.has_directions || !field.has_gestures();
        if !was_picking && is_for_the_game && matches!(picking, Picking::Refused) {
            return Picking::GoesOn;
        }
        ui.use_up_press();
        picking
    }

    fn drop_at(&mut self, at: Point, ui: &mut Ui, field: &mut Field) -> Picking {
        let target = self.drop_target(at, field.cells, field.has_directions);
        let Some(mut pick) = self.pick.take() else {
            return Picking::GoesOn;
        };
        let start = pick.cells().first().copied();
        let path = pick.path_step();
        let mut drag = None;
        // Where a path and a drag can start on one cell, two cells are the drag.
        if let (Some(start), Some(target), ..=2) = (start, target, pick.cells().len()) {
            pick.back_up_to(start);
            drag = pick.step_ending_on(target);
        }
        let picking = match drag.or(path) {
            Some(step) => Picking::Done(step),
            None if field.cells.at(at) == start => Picking::GoesOn,
            // It is a swipe after all.
            None if field.has_directions => return Picking::GoesOn,
            None => Picking::Refused,
        };
        ui.use_up_press();
        picking
    }

    /// The cell that a drag to `at` is meant for. One that can only go next door may overshoot, as a flick does.
    fn drop_target(&self, at: Point, cells: &CellLayout, has_directions: bool) -> Option<Pos> {
        let pick = self.pick.as_ref()?;
        let start = *pick.cells().first()?;
        let under = cells.at(at);
        let neighbours = cells.tiling.neighbours(start);
        let mut allowed = pick.offers().iter().flat_map(|it| it.allowed.iter());
        let is_flick = !has_directions && allowed.all(|cell| neighbours.contains(cell));
        if !is_flick || under == Some(start) {
            return under;
        }
        let from = cells.center(start);
        let way = (at.0 - from.0, at.1 - from.1);
        let heading = nearest_heading(way, cells.tiling.own_headings(), cells)?;
        cells.tiling.step(start, heading)
    }
}

fn distance(from: Point, to: Point) -> f32 {
    (to.0 - from.0).hypot(to.1 - from.1)
}
