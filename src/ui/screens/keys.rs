//! The key help, which also changes the bindings.

use super::page::page;
use crate::color::Color;
use crate::config::Config;
use crate::config::keys::{Command, Keymap, Meaning, Stroke};
use crate::engine::Action;
use crate::ui::context::{Context, Screen};
use crate::ui::game_ui::GameUi;
use crate::ui::geometry::Rect;
use crate::ui::input::{InputEvent, Nav};
use crate::ui::widgets::{Button, GAP, ROW, TextStyle, Ui};

const HOW_TO_CHANGE: &str =
    "Choose a line and press a key to add it, or to remove it if it is there.";
const GAMEPAD_HELP: &str = "Gamepad: the stick or the pad moves, B undoes, X redoes, Y hints, \
    A reaches the buttons and Start opens the menu.";
const LINE: f32 = 34.0;
const MOST_KEYS_SHOWN: usize = 5;

pub struct Keys {
    /// What the mouse and the gamepad do.
    other_ways: String,
    /// The command that the next key press is for.
    listening: Option<Command>,
    /// Those of the game in play.
    actions: Vec<Action>,
    /// As it is in that game.
    keymap: Keymap,
}

impl Screen for Keys {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.listen(ui, cx);
        self.keymap.follow_layout(cx.keymap().layout());
        self.keymap.follow(&cx.config().keys, &self.actions);
        let view = page(ui, cx, "Keys");
        ui.focus_first(Command::Left.name());
        ui.scroll("keys", view, |ui, rows| {
            ui.note(HOW_TO_CHANGE, rows, ui.theme.muted_text);
            for command in Command::ALL {
                self.show_command(ui, command, rows.take_top(LINE, 5.0));
            }
            for index in 0..self.actions.len() {
                let line = rows.take_top(LINE, 5.0);
                self.show_keys(ui, Meaning::Action(index), line.inset(12.0, 5.0));
            }
            rows.take_top(GAP, 0.0);
            ui.note(&self.other_ways, rows, ui.theme.muted_text);
            if ui.button(Button::new("Use the default keys"), rows.take_top(ROW, GAP)) {
                use_default_keys(cx);
            }
        });
        ui.memory.wants_every_key = self.listening.is_some();
    }
}

impl Keys {
    pub fn new(games: &[&dyn GameUi], actions: &[Action], cx: &Context) -> Self {
        let pointer: Vec<&str> = games.iter().map(|game| game.pointer_help()).collect();
        Self {
            other_ways: format!("Mouse and touch: {}\n{GAMEPAD_HELP}", pointer.join(" ")),
            listening: None,
            actions: actions.to_vec(),
            keymap: Keymap::new(&cx.config().keys, cx.keymap().layout(), actions),
        }
    }

    fn listen(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some(command) = self.listening else {
            return;
        };
        if ui.take_nav(Nav::Back) {
            self.listening = None;
        } else if let Some(stroke) = ui.take(fresh_stroke)
            && toggle(cx, command, &stroke)
        {
            self.listening = None;
        }
    }

    fn show_command(&mut self, ui: &mut Ui, command: Command, rect: Rect) {
        if ui.card(command.name(), rect).clicked {
            self.listening = Some(command);
        }
        let mut inner = rect.inset(12.0, 5.0);
        if self.listening == Some(command) {
            let style = TextStyle::bold(13.0, ui.theme.text_on(ui.theme.accent));
            key_cap(ui, "press a key…", &mut inner, ui.theme.accent, style);
            ui.label(command.label(), inner, TextStyle::new(15.0, ui.theme.text));
        } else {
            self.show_keys(ui, Meaning::Command(command), inner);
        }
    }

    fn show_keys(&self, ui: &mut Ui, meaning: Meaning, mut row: Rect) {
        let style = TextStyle::bold(13.0, ui.theme.button_text);
        let keys = self.keymap.names(meaning);
        for key in keys.iter().take(MOST_KEYS_SHOWN).rev() {
            key_cap(ui, &key.to_string(), &mut row, ui.theme.button, style);
        }
        let label = self.keymap.label(meaning);
        ui.label(label, row, TextStyle::new(15.0, ui.theme.text));
    }
}

/// Takes its room off the right of `row`.
fn key_cap(ui: &mut Ui, name: &str, row: &mut Rect, color: Color, style: TextStyle) {
    let width = (ui.text_width(name, style) + 14.0).max(24.0).min(row.w);
    let cap = row.take_right(width, 5.0);
    ui.fill(cap, 5.0, color);
    ui.label(name, cap, style.centered());
}

fn fresh_stroke(event: &InputEvent) -> Option<Stroke> {
    event.stroke().filter(|_| !event.repeat).cloned()
}

/// Gives `stroke` to `command`, or takes it away if it has it. False for a key that the config has no
/// name for, such as Shift alone.
fn toggle(cx: &mut Context, command: Command, stroke: &Stroke) -> bool {
    let Some(rebinding) = cx.keymap().toggle(command, stroke) else {
        return false;
    };
    for (changed, names) in rebinding.lists {
        cx.set(&["keys", changed.name()], names);
    }
    if let Some(owner) = rebinding.taken_from
        && let Some(key) = cx.keymap().layout().key_for(stroke)
    {
        cx.say(format!("{key} was taken from \"{}\"", owner.label()));
    }
    true
}

fn use_default_keys(cx: &mut Context) {
    let defaults = Config::defaults().keys;
    for command in Command::ALL {
        let names = defaults.names(command);
        if names != cx.config().keys.names(command) {
            cx.set(&["keys", command.name()], names);
        }
    }
}
