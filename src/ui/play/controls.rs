//! The inputs that every game treats alike: the time, mods' actions and questions, undo, restart and copying.

use std::mem;

use super::board::BoardView;
use super::buttons::ModButton;
use super::picker::{Field, Picker, Picking, Referee};
use super::question::Asking;
use super::sheet::Sheet;
use super::steering::{Steering, nearest_heading, take_swipe};
use super::view::MatchView;
use crate::app::sounds::Effect;
use crate::app::{AnyMatch, Match, Playable};
use crate::board::{Direction, Heading, Pos, Step, notation};
use crate::config::keys::{Command, Meaning};
use crate::engine::{Game, GameState};
use crate::platform::time::Instant;
use crate::ui::context::{Context, Page, Request};
use crate::ui::input::{InputEvent, Nav, Pad};
use crate::ui::messages::Trouble;
use crate::ui::widgets::Ui;

/// What the player can do in a position, and is in the middle of.
#[derive(Default)]
pub struct Controls {
    pub headings: Vec<Heading>,
    /// For each action, whether it can be used and what it is called.
    pub enabled: Vec<bool>,
    pub labels: Vec<String>,
    pub buttons: Vec<ModButton>,
    pub picker: Picker,
    pub steering: Steering,
    pub asking: Option<Asking>,
    has_acted: bool,
}

impl Controls {
    pub fn has_directions(&self) -> bool {
        !self.headings.is_empty()
    }

    /// Drops whatever was begun in the position before.
    pub fn start_over(&mut self) {
        self.picker.finish(self.has_directions());
        self.asking = None;
    }

    /// Whether the arrows are for the cursor, although the board has directions.
    pub fn is_aiming(&self) -> bool {
        self.picker.is_picking() || (self.picker.has_cursor() && self.has_directions())
    }

    pub fn own_headings(&self) -> impl Iterator<Item = Heading> {
        let headings = self.headings.iter().copied();
        headings.filter(|heading| matches!(heading, Heading::Own(_)))
    }
}

struct MatchReferee<'a, G: Playable> {
    game: &'a Match<G>,
    cx: &'a mut Context,
}

impl<G: Playable> Referee for MatchReferee<'_, G> {
    fn allowed_cells(&mut self, action: usize, picked: &[Pos]) -> Vec<Pos> {
        let engine = self.game.engine();
        let allowed = engine.allowed_cells(self.game.state(), action, picked);
        self.cx
            .or_report(Trouble::Hook, allowed)
            .unwrap_or_default()
    }
}

/// A command for the game.
#[derive(Clone, Copy)]
pub struct Intent {
    pub command: Command,
    /// It comes from a key that is held down.
    pub is_repeat: bool,
}

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        Self {
            command,
            is_repeat: false,
        }
    }
}

impl<B: BoardView> MatchView<B> {
    /// Starts a pass: runs the clock, and takes the input that is for a mod's action or question.
    pub fn begin_pass(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.run_clock(ui, cx);
        self.drop_idle_focus(ui);
        if self.has_question() {
            self.take_answer(ui, cx);
            return;
        }
        self.take_action_key(ui, cx);
        if !self.has_sheet() {
            self.pick(ui.now, cx, |picker, field| picker.take_input(ui, field));
        }
    }

    /// Asks the mods what the player can do in the position.
    pub(super) fn refresh_controls(&mut self, cx: &mut Context) {
        let game = &self.game;
        let controls = &mut self.controls;
        let labels = (0..game.actions().len()).map(|it| game.engine().label_of(game.state(), it));
        let labels: Result<Vec<String>, _> = labels.collect();
        let declared_labels = || game.actions().iter().map(|it| it.label.clone()).collect();
        controls.labels = cx
            .or_report(Trouble::Hook, labels)
            .unwrap_or_else(declared_labels);
        controls.enabled = cx
            .or_report(Trouble::Hook, game.enabled_actions())
            .unwrap_or_default();
        let had_directions = controls.has_directions();
        controls.headings = game.engine().game().headings(game.state());
        if controls.has_directions() && !had_directions {
            controls.picker.finish(true);
        }
        controls.buttons = ModButton::all(game.actions(), game.declared_directions());
        let referee = &mut MatchReferee { game, cx };
        controls
            .picker
            .follow(game.actions(), &controls.enabled, referee);
        let question = game.state().standing().question();
        if !controls
            .asking
            .as_ref()
            .is_some_and(|it| Some(it.question()) == question)
        {
            controls.asking = question.cloned().map(Asking::new);
        }
    }

    /// Whether the player has played a step through a mod's action, button or question since the last call.
    pub fn take_has_acted(&mut self) -> bool {
        mem::take(&mut self.controls.has_acted)
    }

    pub(super) fn act(&mut self, step: Step, now: Instant, cx: &mut Context) {
        self.controls.has_acted = true;
        self.play(step, now, cx);
    }

    /// A win's sheet comes before a question of the same step.
    pub fn has_question(&self) -> bool {
        self.controls.asking.is_some() && !self.has_sheet()
    }

    /// Marks the card with that number, or none.
    pub fn hint_card(&mut self, number: Option<usize>) {
        if let Some(asking) = &mut self.controls.asking {
            asking.hinted = number.and_then(|number| number.checked_sub(1));
        }
    }

    fn take_answer(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Controls { asking, picker, .. } = &mut self.controls;
        let Some(asking) = asking else {
            return;
        };
        let was_waiting = asking.is_waiting();
        let answer = asking.take_input(ui, self.cells.frame, picker.has_cursor());
        if was_waiting && !asking.is_waiting() {
            self.settle();
        }
        if let Some(number) = answer {
            self.act(Step::Answer(number), ui.now, cx);
        }
    }

    fn take_action_key(&mut self, ui: &mut Ui, cx: &mut Context) {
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
    fn action_on_arrow(&self, direction: Direction, cx: &Context) -> Option<usize> {
        let is_arrow = |index: &usize| {
            let key = cx.keymap().name(Meaning::Action(*index));
            key.is_some_and(|key| key.to_string().eq_ignore_ascii_case(direction.name()))
        };
        let is_direction = self.controls.headings.contains(&direction.into());
        (0..self.game.actions().len())
            .find(is_arrow)
            .filter(|_| !is_direction)
    }

    /// Lets the picker have its say, and carries out what comes of it.
    fn pick(
        &mut self,
        now: Instant,
        cx: &mut Context,
        work: impl FnOnce(&mut Picker, &mut Field) -> Picking,
    ) {
        match self.ask_picker(cx, work) {
            Picking::GoesOn => {}
            Picking::Refused => cx.play(Effect::Blocked),
            Picking::Done(step) => {
                self.controls.start_over();
                self.act(step, now, cx);
            }
        }
    }

    fn ask_picker(
        &mut self,
        cx: &mut Context,
        work: impl FnOnce(&mut Picker, &mut Field) -> Picking,
    ) -> Picking {
        let game = &self.game;
        let mut field = Field {
            cells: &self.cells,
            actions: game.actions(),
            has_directions: self.controls.has_directions(),
            referee: &mut MatchReferee { game, cx },
        };
        work(&mut self.controls.picker, &mut field)
    }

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

    pub fn end_pass(&mut self, ui: &mut Ui) {
        if let Some(again) = self.game.save_when_due(ui.now) {
            ui.wake_at(again);
        }
    }

    fn run_clock(&mut self, ui: &mut Ui, cx: &mut Context) {
        while cx.has_focus() && !self.has_sheet() {
            if !self.game.take_tick(ui.now) {
                if let Some(next) = self.game.next_tick() {
                    ui.wake_at(next);
                }
                return;
            }
            self.play_if_possible(Step::Tick, ui.now, cx);
        }
        self.game.hold_clock();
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

    /// In play a button has the focus only while its ring shows. An arrow key always goes back to the board.
    fn drop_idle_focus(&self, ui: &mut Ui) {
        let Some(focus) = &ui.memory.focus else {
            return;
        };
        let is_idle = Sheet::has_button(focus)
            || ui.memory.is_focus_hidden()
            || ui.event.as_ref().is_some_and(InputEvent::is_arrow);
        if is_idle && !self.has_sheet() {
            ui.memory.focus = None;
        }
    }

    /// Takes a command, unless the input is for the buttons. Of the keys, only Tab leads to those.
    pub fn take_intent(&self, ui: &mut Ui) -> Option<Intent> {
        if !self.has_sheet() && ui.memory.focus.is_some() && ui.take_nav(Nav::Back) {
            ui.memory.focus = None;
        }
        let is_among_buttons = self.has_sheet() || ui.memory.focus.is_some();
        let event = ui.event.as_ref()?;
        let works_buttons = matches!(event.nav, Some(Nav::Toward(_) | Nav::Accept));
        if works_buttons && is_among_buttons {
            return None;
        }
        let is_key = event.stroke().is_some();
        let event = ui
            .event
            .take_if(|event| event.command.is_some() || (works_buttons && is_key))?;
        Some(Intent {
            command: event.command?,
            is_repeat: event.repeat,
        })
    }

    /// Carries out a command that every game has.
    pub fn obey(&mut self, intent: Intent, ui: &mut Ui, cx: &mut Context) {
        match intent.command {
            Command::Undo => self.undo(intent.is_repeat, ui.now, cx),
            Command::Redo => self.redo(ui.now, cx),
            Command::Restart => self.restart(cx),
            Command::Copy => {
                ui.clipboard.set(&(self.game.picture() + "\n"));
                cx.say("Position copied");
            }
            Command::CopyMoves => {
                ui.clipboard.set(&notation::write(self.game.steps()));
                cx.say("Moves copied");
            }
            Command::Menu => cx.ask(Request::Open(Page::Menu)),
            Command::Variants => cx.ask(Request::Open(Page::Variants)),
            _ => {}
        }
    }
}
