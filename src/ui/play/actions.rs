//! Plays mods' actions: by their keys and buttons, and by what is picked on the board.

use super::picker::{Field, Picker, Picking, Referee};
use super::view::MatchView;
use crate::app::sounds::Effect;
use crate::app::{AnyMatch, Match, Playable};
use crate::board::{Direction, Pos, Step};
use crate::config::keys::Meaning;
use crate::platform::time::Instant;
use crate::ui::context::Context;
use crate::ui::input::InputEvent;
use crate::ui::messages::Trouble;
use crate::ui::stage::BoardView;
use crate::ui::widgets::Ui;

pub struct MatchReferee<'a, G: Playable> {
    pub game: &'a Match<G>,
    pub cx: &'a mut Context,
}

impl<G: Playable> Referee for MatchReferee<'_, G> {
    fn cell_count(&self) -> usize {
        let rules = self.game.engine().game();
        let is_cell = |&pos: &Pos| rules.cell(self.game.state(), pos).is_some();
        Pos::all_within(self.game.size()).filter(is_cell).count()
    }

    fn allowed_cells(&mut self, action: usize, picked: &[Pos]) -> Vec<Pos> {
        let engine = self.game.engine();
        let allowed = engine.allowed_cells(self.game.state(), action, picked);
        self.cx
            .or_report(Trouble::Hook, allowed)
            .unwrap_or_default()
    }
}

impl<B: BoardView> MatchView<B> {
    pub(super) fn take_action_key(&mut self, ui: &mut Ui, cx: &mut Context) {
        // An action whose key is Enter or an arrow must not keep the player from picking, or from a button.
        let is_choosing =
            self.controls.is_aiming() || (ui.memory.focus.is_some() && !self.has_sheet());
        let has_gestures = self.game.actions().iter().any(|it| it.gesture.is_some());
        let by_pad = |event: &InputEvent| {
            let direction = event.pad()?.direction()?;
            let is_free = !has_gestures && !self.has_sheet();
            self.action_on_arrow(direction, cx).filter(|_| is_free)
        };
        let Some(event) = &ui.event else {
            return;
        };
        let index = event.action.or_else(|| by_pad(event));
        let Some(index) = index.filter(|_| !is_choosing || event.nav.is_none()) else {
            return;
        };
        let is_repeat = event.repeat;
        ui.event = None;
        if is_repeat {
            self.repeat_action(index, ui.now, cx);
        } else {
            self.begin_action(index, ui.now, cx);
        }
    }

    /// An action that has an arrow's key stands in for that direction, with a gamepad and a swipe too.
    pub(super) fn action_on_arrow(&self, direction: Direction, cx: &Context) -> Option<usize> {
        let is_arrow = |index: &usize| {
            let key = cx.keymap().name(Meaning::Action(*index));
            key.is_some_and(|key| key.to_string().eq_ignore_ascii_case(direction.name()))
        };
        let is_direction = self.controls.headings.contains(&direction.into());
        (0..self.game.actions().len())
            .find(is_arrow)
            .filter(|_| !is_direction)
    }

    pub(super) fn take_picks(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.pick(ui.now, cx, |picker, field| picker.take_input(ui, field));
    }

    /// Lets the picker have its say, and carries out what comes of it.
    fn pick(
        &mut self,
        now: Instant,
        cx: &mut Context,
        work: impl FnOnce(&mut Picker, &mut Field) -> Picking,
    ) {
        let game = &self.game;
        let mut field = Field {
            cells: &self.cells,
            actions: game.actions(),
            has_directions: self.controls.has_directions(),
            referee: &mut MatchReferee { game, cx },
        };
        match work(&mut self.controls.picker, &mut field) {
            Picking::GoesOn => {}
            Picking::Refused => cx.play(Effect::Blocked),
            Picking::Done(step) => {
                self.controls.start_over();
                self.act(step, now, cx);
            }
        }
    }

    /// Plays an action, or starts picking its cells. For one with a button, asking again cancels that.
    pub(super) fn begin_action(&mut self, index: usize, now: Instant, cx: &mut Context) {
        let Some(action) = self.game.actions().get(index) else {
            return;
        };
        if action.cells > 0 && self.is_enabled(index) {
            self.pick(now, cx, |picker, field| picker.begin(index, field));
        } else {
            let step = Step::action(action.name, Vec::new());
            self.controls.picker.finish(self.controls.has_directions());
            self.act(step, now, cx);
        }
    }

    /// A held key repeats only a move, and does not keep knocking when that is impossible.
    fn repeat_action(&mut self, index: usize, now: Instant, cx: &mut Context) {
        let action = self.game.actions().get(index);
        let Some(action) =
            action.filter(|it| it.is_move && self.is_enabled(index) && !self.has_sheet())
        else {
            return;
        };
        let step = match action.cells {
            0 => Some(Step::action(action.name, Vec::new())),
            _ => self.controls.picker.step_at_cursor(index),
        };
        if let Some(step) = step {
            self.controls.has_acted = true;
            self.play_if_possible(step, now, cx);
        }
    }

    pub(super) fn is_enabled(&self, action: usize) -> bool {
        self.controls.enabled.get(action) == Some(&true)
    }
}
