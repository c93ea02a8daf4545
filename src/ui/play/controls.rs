//! The inputs that every game treats alike: the time, mods' actions, undo, restart and copying.

use super::board::BoardView;
use super::picker::{Picker, Picking};
use super::sheet::Sheet;
use super::view::MatchView;
use crate::app::AnyMatch;
use crate::board::{Step, notation};
use crate::config::keys::Command;
use crate::platform::time::Instant;
use crate::ui::context::{Context, Page, Request};
use crate::ui::input::{InputEvent, Nav};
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
        self.drop_idle_focus(ui);
        // An action whose key is Enter or an arrow must not keep the player from picking, or from a button.
        let is_choosing = self.picker.is_some() || (ui.memory.focus.is_some() && !self.has_sheet());
        let action =
            |event: &InputEvent| event.action.filter(|_| !is_choosing || event.nav.is_none());
        if let Some(index) = ui.take(action) {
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
