//! The inputs that every game treats alike: the time, mods' actions, undo, restart and copying.

use super::board::BoardView;
use super::picker::{Picker, Picking};
use super::sheet::Sheet;
use super::view::MatchView;
use crate::app::AnyMatch;
use crate::board::{Step, notation};
use crate::config::keys::{Command, Key};
use crate::engine::Action;
use crate::platform::time::Instant;
use crate::ui::context::{Context, Page, Request};
use crate::ui::input::{Input, InputEvent, Nav};
use crate::ui::widgets::Ui;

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
    /// Starts a pass: runs the clock, and takes the input that is for a mod's action.
    pub fn begin_pass(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.run_clock(ui, cx);
        if let Some(index) = ui.take(|event| action_for(self.game.actions(), event)) {
            self.begin_action(index, ui.now, cx);
        }
        let Some(picker) = &mut self.picker else {
            return;
        };
        match picker.take_input(ui, &self.cells) {
            Picking::GoesOn => {}
            Picking::Cancelled => self.picker = None,
            Picking::Done(step) => {
                self.play(step, ui.now, cx);
            }
        }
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

    /// Plays an action, or starts picking its cells. Asking again cancels that.
    pub(super) fn begin_action(&mut self, index: usize, now: Instant, cx: &mut Context) {
        let Some(action) = self.game.actions().get(index).cloned() else {
            return;
        };
        if self
            .picker
            .take()
            .is_some_and(|picker| picker.index == index)
        {
            return;
        }
        if action.cells > 0 && self.is_enabled(index) {
            self.picker = Some(Picker::new(index, action, self.game.size()));
        } else {
            self.play(Step::action(&action.name, Vec::new()), now, cx);
        }
    }

    pub(super) fn is_enabled(&self, action: usize) -> bool {
        self.enabled.get(action) == Some(&true)
    }

    /// While a button has the focus, directions and Back are for the buttons.
    pub fn take_intent(&self, ui: &mut Ui) -> Option<Intent> {
        if !self.has_sheet()
            && let Some(focus) = &ui.memory.focus
            && (Sheet::has_button(focus) || ui.take_nav(Nav::Back))
        {
            ui.memory.focus = None;
        }
        let is_among_buttons = self.has_sheet() || ui.memory.focus.is_some();
        ui.take(|event| match event.nav {
            Some(Nav::Toward(_) | Nav::Accept) if is_among_buttons => None,
            _ => Some(Intent {
                command: event.command?,
                is_repeat: event.repeat,
            }),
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

/// The first action whose key `event` is. No action can take the menu's key.
fn action_for(actions: &[Action], event: &InputEvent) -> Option<usize> {
    let Input::Key {
        key,
        place,
        repeat: false,
    } = &event.input
    else {
        return None;
    };
    if event.command == Some(Command::Menu) {
        return None;
    }
    actions.iter().position(|action| {
        let Some(Ok(own)) = action.key.as_deref().map(Key::parse) else {
            return false;
        };
        // On AZERTY a digit needs Shift, so its place counts too.
        let is_digit = own.name.parse::<u8>().is_ok();
        own == *key || (is_digit && own.name == *place)
    })
}
