//! The end of a game: its sheet, and the choices that every game has there.

use super::sheet::Summary;
use super::view::MatchView;
use crate::app::AnyMatch;
use crate::config::keys::Command;
use crate::engine::GameState;
use crate::ui::context::{Context, Request};
use crate::ui::paint::Symbol;
use crate::ui::sharing::result_in_words;
use crate::ui::stage::BoardView;
use crate::ui::widgets::{Button, Ui};
use crate::ui::words::rule_set_name;

#[derive(Clone, Copy)]
pub enum SheetChoice {
    KeepGoing,
    Replay,
    Share,
    Give(Command),
}

/// A choice that is for the game's screen to carry out.
pub enum SheetRequest {
    Share,
    Give(Command),
}

impl<B: BoardView> MatchView<B> {
    /// What follows a game's own choices.
    pub fn common_choices(&self) -> Vec<(Button<'static>, SheetChoice)> {
        let mut choices = Vec::new();
        if self.game.is_over() && self.game.can_undo() {
            choices.push((
                Button::tool(tr!("undo"), Symbol::Undo),
                SheetChoice::Give(Command::Undo),
            ));
        }
        if self.game.rule_set().is_some() {
            choices.push((
                Button::tool(tr!("replay"), Symbol::Clock),
                SheetChoice::Replay,
            ));
            choices.push((Button::tool(tr!("share"), Symbol::Copy), SheetChoice::Share));
            choices.push((
                Button::tool(tr!("home"), Symbol::Home),
                SheetChoice::Give(Command::Menu),
            ));
        }
        choices
    }

    /// Draws the sheet, if it is up, and carries out what it can.
    pub fn show_sheet(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        summary: &Summary<SheetChoice>,
    ) -> Option<SheetRequest> {
        let standing = self.game.state().standing();
        let message = if summary.is_win {
            standing.win_message()
        } else {
            standing.loss_message()
        };
        let message = message.map(|it| self.stage.phrases().say(it));
        let choice = self.sheet.as_ref()?.show(
            ui,
            self.places,
            &self.cells,
            message,
            summary,
            &mut |ui, tile, room| {
                self.stage.draw_tile(ui, cx, &self.game, tile, room);
            },
        )?;
        match choice {
            SheetChoice::KeepGoing => self.lower_sheet(),
            SheetChoice::Replay => {
                self.game.pause();
                cx.ask(Request::Watch(self.game.stored()?));
            }
            SheetChoice::Share => return Some(SheetRequest::Share),
            SheetChoice::Give(command) => return Some(SheetRequest::Give(command)),
        }
        None
    }

    /// Copies the result, with the code that lets a friend play the same game.
    pub fn share(&self, ui: &mut Ui, cx: &mut Context) {
        let label = rule_set_name(self.game.rule_set().map_or("", |set| &set.label));
        let result = result_in_words(&self.game.result());
        ui.clipboard.set(&format!(
            "Tilewright · {label}\n{result}{}",
            self.invitation(cx)
        ));
        cx.say(tr!("copied-games-code"));
    }

    /// A further line with its code, if it has one.
    pub fn invitation(&self, cx: &Context) -> String {
        let code = self.game.code(&cx.workspace().catalog);
        code.map(|code| format!("\n{}", tr!("invitation", code = code)))
            .unwrap_or_default()
    }
}
