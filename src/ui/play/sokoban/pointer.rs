//! Sokoban by mouse: walking to a square, and bringing a box to one.

use std::time::Duration;

use super::SokobanPlay;
use crate::board::Step;
use crate::games::sokoban::route;
use crate::platform::time::Instant;
use crate::ui::context::Context;
use crate::ui::widgets::Ui;

impl SokobanPlay {
    pub(super) fn follow_pointer(&mut self, ui: &mut Ui, cx: &mut Context) {
        let cells = self.table.cells;
        if let Some(turn) = ui.take_wheel(ui.area) {
            self.table.board.zoom(turn.signum() as isize);
        }
        if self.table.sheet_since.is_some() || self.table.picker.is_some() {
            return;
        }
        let pressed = ui
            .held(cells.frame)
            .and(ui.pointer.pressed_at)
            .and_then(|at| cells.at(at));
        let released = ui
            .take_release(cells.frame)
            .and_then(|(_, to)| cells.at(to));
        let Some((from, to)) = pressed.zip(released) else {
            return;
        };
        self.walk_route(None, ui, cx);
        let (level, state) = (
            self.table.session().engine().game().level(),
            self.table.session().state(),
        );
        let moves = match (self.selected.take(), state.has_box(from)) {
            (Some((chosen, _)), true) if (chosen, to) == (from, from) => return,
            (_, true) if from == to => {
                self.serial = self.table.serial;
                return self.selected = Some((
                    from,
                    route::push_targets(level, &state.boxes, state.player, from),
                ));
            }
            (_, true) => route::push(level, &state.boxes, state.player, from, to)
                .ok_or("The box cannot be pushed there"),
            (Some((chosen, _)), _) => route::push(level, &state.boxes, state.player, chosen, to)
                .ok_or("The box cannot be pushed there"),
            (None, _) => route::walk(level, &state.boxes, state.player, to)
                .ok_or("There is no way to that square"),
        };
        ui.memory.focus = None;
        moves.map_or_else(
            |why| cx.say(why),
            |moves| self.route = (moves.into(), Some(ui.now)),
        );
    }

    /// Takes the steps that are due by `until`, or else all of them.
    pub(super) fn walk_route(&mut self, until: Option<Instant>, ui: &mut Ui, cx: &mut Context) {
        while let Some(due) = self.route.1
            && until.is_none_or(|until| due <= until)
            && let Some(direction) = self.route.0.pop_front()
        {
            if !self.table.attempt(Step::Move(direction), ui.now, cx) {
                self.route.0.clear();
            }
            // A long route hurries, so that none takes more than a few seconds.
            let pace = cx.workspace.config.animation.slide_ms * 0.7;
            let pace = pace.min(600.0 / (self.route.0.len() + 1) as f32);
            let late = ui
                .now
                .saturating_duration_since(due)
                .saturating_sub(Duration::from_millis(16));
            self.route.1 = Some(due + late + Duration::from_secs_f32(pace / 1000.0));
        }
        if let Some(due) = self.route.1
            && !self.route.0.is_empty()
        {
            ui.wake_at(due);
        }
    }
}
