//! The code of the game in play, and a place to enter someone else's.

use super::page::page;
use crate::config::keys::Command;
use crate::ui::context::{Context, GameScreen, Screen};
use crate::ui::geometry::Rect;
use crate::ui::paint::Symbol;
use crate::ui::sharing::play_code;
use crate::ui::widgets::{Button, GAP, ROW, TextStyle, Ui};

const FIELD: &str = "Code to play";

pub struct Codes {
    own: Option<String>,
    typed: String,
    /// Why the last code could not be played.
    fault: String,
}

impl Codes {
    pub fn new(in_play: &dyn GameScreen, cx: &Context) -> Self {
        Self {
            own: in_play.view().any_match().code(&cx.workspace().catalog),
            typed: String::new(),
            fault: String::new(),
        }
    }

    fn show_own(&self, ui: &mut Ui, cx: &mut Context, rows: &mut Rect) {
        ui.heading(tr!("this-game"), rows);
        let Some(code) = &self.own else {
            return ui.note(tr!("began-from-board-its"), rows, ui.theme.muted_text);
        };
        let note = tr!("whoever-plays-code-gets");
        ui.note(note, rows, ui.theme.muted_text);
        let panel = rows.take_top(96.0, GAP);
        ui.fill(panel, ui.corner(7.0), ui.theme.panel);
        let letters: Vec<char> = code.chars().collect();
        let groups: Vec<String> = letters.chunks(5).map(String::from_iter).collect();
        let ink = ui.text_on_panel();
        ui.fitted(
            &groups.join(" "),
            panel.inset(14.0, 8.0),
            TextStyle::code(26.0, ink).centered().shrinking(0.4),
        );
        let is_pressed = ui.button(
            Button::new(tr!("copy-the-code"))
                .icon(Symbol::Copy)
                .lit(true),
            rows.take_top(ROW, 3.0 * GAP),
        );
        if is_pressed || ui.take_command(Command::Copy) {
            ui.clipboard.set(code);
            cx.say(tr!("code-copied"));
        }
    }

    fn show_entry(&mut self, ui: &mut Ui, cx: &mut Context, rows: &mut Rect) {
        ui.heading(tr!("play-a-code"), rows);
        let mut is_entered = ui.field(
            FIELD,
            tr!("code"),
            &mut self.typed,
            rows.take_top(ROW, GAP),
            TextStyle::code(16.0, ui.theme.text),
        );
        let mut row = rows.take_top(ROW, GAP);
        let paste = Button::tool(tr!("paste-and-play"), Symbol::Paste);
        if ui.button(paste, row.take_left((row.w - GAP) / 2.0, GAP))
            || ui.take_command(Command::Paste)
        {
            let played = ui.clipboard.get().map(|text| play_code(&text, cx));
            self.fault = played.and_then(Result::err).unwrap_or_default();
        }
        is_entered |= ui.button(
            Button::tool(tr!("play"), Symbol::Play).enabled(!self.typed.trim().is_empty()),
            row,
        );
        if is_entered {
            self.fault = play_code(&self.typed, cx).err().unwrap_or_default();
        }
        ui.note(&self.fault, rows, ui.theme.danger);
    }
}

impl Screen for Codes {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut rows = page(ui, cx, tr!("game-codes"));
        ui.focus_first(if self.own.is_some() {
            tr!("copy-the-code")
        } else {
            FIELD
        });
        self.show_own(ui, cx, &mut rows);
        self.show_entry(ui, cx, &mut rows);
    }
}
