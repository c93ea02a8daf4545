//! The inputs that every game treats alike: the time, mods' actions and questions, undo, restart and copying.

use std::mem;

use super::actions::MatchReferee;
use super::controls::{Controls, ModButton};
use super::question::Asking;
use super::sheet::Sheet;
use super::view::MatchView;
use crate::app::AnyMatch;
use crate::board::{Step, notation};
use crate::config::keys::Command;
use crate::engine::{Game, GameState};
use crate::games::GameKind;
use crate::platform::time::Instant;
use crate::ui::context::{Context, Page, Request};
use crate::ui::input::{InputEvent, Nav};
use crate::ui::messages::Trouble;
use crate::ui::sharing::play_code;
use crate::ui::stage::BoardView;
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
    /// Starts a pass: runs the clock, and takes the input that is for a mod's action or question.
    pub fn begin_pass(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.run_clock(ui, cx);
        if let Some(sheet) = &mut self.sheet {
            sheet.hurry(ui);
        }
        self.drop_idle_focus(ui);
        if self.has_question() {
            self.take_answer(ui, cx);
            return;
        }
        self.take_action_key(ui, cx);
        if !self.has_sheet() {
            self.take_picks(ui, cx);
        }
    }

    /// Asks the mods what the player can do in the position.
    pub(super) fn refresh_controls(&mut self, cx: &mut Context) {
        let game = &self.game;
        let controls = &mut self.controls;
        let labels = (0..game.actions().len()).map(|it| game.engine().label_of(game.state(), it));
        let labels: Result<Vec<String>, _> = labels.collect();
        let declared_labels = || game.actions().iter().map(|it| it.label.clone()).collect();
        let labels = cx
            .or_report(Trouble::Hook, labels)
            .unwrap_or_else(declared_labels);
        let phrases = self.stage.phrases();
        controls.labels = labels.iter().map(|label| phrases.say(label)).collect();
        controls.enabled = cx
            .or_report(Trouble::Hook, game.enabled_actions())
            .unwrap_or_default();
        let had_directions = controls.has_directions();
        controls.headings = game.engine().game().headings(game.state()).into();
        if controls.has_directions() && !had_directions {
            controls.picker.finish(true);
        }
        controls.buttons = ModButton::all(game.actions(), game.declared_directions());
        let referee = &mut MatchReferee { game, cx };
        controls
            .picker
            .follow(game.actions(), &controls.enabled, referee);
        let question = game
            .state()
            .standing()
            .question()
            .map(|it| phrases.question(it));
        if !controls
            .asking
            .as_ref()
            .is_some_and(|it| Some(it.question()) == question.as_ref())
        {
            controls.asking = question.map(Asking::new);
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
        // A key that was meant to stop autoplay must not start a new game.
        let is_late_stop = event.command == Some(Command::Autoplay)
            && self.has_sheet()
            && self.game.is_autoplayed();
        if works_buttons && is_among_buttons && !is_late_stop {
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
                cx.say(tr!("position-copied"));
            }
            Command::CopyMoves => {
                ui.clipboard.set(&notation::write(self.game.steps()));
                cx.say(tr!("moves-copied"));
            }
            Command::Menu => cx.ask(Request::Open(Page::Home)),
            Command::Variants if self.game.kind() == GameKind::default() => {
                cx.ask(Request::Open(Page::Gallery))
            }
            Command::Variants => cx.ask(Request::Open(Page::Mods)),
            Command::Paste => {
                if let Some(text) = ui.clipboard.get()
                    && let Err(why) = play_code(&text, cx)
                {
                    cx.say(why);
                }
            }
            _ => {}
        }
    }
}
