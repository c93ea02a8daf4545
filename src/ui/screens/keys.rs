//! The key help, which also changes the bindings.

use super::page::page;
use crate::color::Color;
use crate::config::Config;
use crate::config::keys::{Command, Key};
use crate::ui::context::{Context, Screen};
use crate::ui::game_ui::GameUi;
use crate::ui::geometry::Rect;
use crate::ui::input::{Input, InputEvent, Nav, direction_of};
use crate::ui::widgets::{Button, GAP, ROW, TextStyle, Ui};

const HOW_TO_CHANGE: &str =
    "Choose a line and press a key to add it, or to remove it if it is there.";
const GAMEPAD_HELP: &str = "Gamepad: the stick or the pad moves, B undoes, X redoes, Y hints, \
    A reaches the buttons and Start opens the menu.";
const MOST_KEYS_SHOWN: usize = 5;

pub struct Keys {
    /// What the mouse and the gamepad do.
    other_ways: String,
    /// The command that the next key press is for.
    listening: Option<Command>,
}

impl Screen for Keys {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.listen(ui, cx);
        let view = page(ui, cx, "Keys");
        ui.focus_first(Command::Left.name());
        ui.scroll("keys", view, |ui, rows| {
            ui.note(HOW_TO_CHANGE, rows, ui.theme.muted_text);
            for command in Command::ALL {
                self.show_command(ui, cx, command, rows.take_top(34.0, 5.0));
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
    pub fn new(games: &[&dyn GameUi]) -> Self {
        let pointer: Vec<&str> = games.iter().map(|game| game.pointer_help()).collect();
        Self {
            other_ways: format!("Mouse and touch: {}\n{GAMEPAD_HELP}", pointer.join(" ")),
            listening: None,
        }
    }

    fn listen(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some(command) = self.listening else {
            return;
        };
        if ui.take_nav(Nav::Back) {
            self.listening = None;
        } else if let Some(key) = ui.take(|event| key_to_bind(event, command)) {
            toggle(cx, command, &key);
            self.listening = None;
        }
    }

    fn show_command(&mut self, ui: &mut Ui, cx: &Context, command: Command, rect: Rect) {
        if ui.card(command.name(), rect).clicked {
            self.listening = Some(command);
        }
        let mut inner = rect.inset(12.0, 5.0);
        if self.listening == Some(command) {
            let style = TextStyle::bold(13.0, ui.theme.text_on(ui.theme.accent));
            key_cap(ui, "press a key…", &mut inner, ui.theme.accent, style);
        } else {
            let style = TextStyle::bold(13.0, ui.theme.button_text);
            let names = cx.config().keys.names(command);
            for name in names.iter().take(MOST_KEYS_SHOWN).rev() {
                key_cap(ui, name, &mut inner, ui.theme.button, style);
            }
        }
        ui.label(command.label(), inner, TextStyle::new(15.0, ui.theme.text));
    }
}

/// Takes its room off the right of `row`.
fn key_cap(ui: &mut Ui, name: &str, row: &mut Rect, color: Color, style: TextStyle) {
    let width = (ui.text_width(name, style) + 14.0).max(24.0).min(row.w);
    let cap = row.take_right(width, 5.0);
    ui.fill(cap, 5.0, color);
    ui.label(name, cap, style.centered());
}

/// `None` for a key that the config has no name for, such as Shift alone.
fn key_to_bind(event: &InputEvent, command: Command) -> Option<Key> {
    let Input::Key {
        key,
        place,
        repeat: false,
    } = &event.input
    else {
        return None;
    };
    let mut key = key.clone();
    // Moves go by a key's place.
    if direction_of(command).is_some() {
        key.name.clone_from(place);
    }
    Key::parse(&key.to_string()).ok()
}

/// Gives `key` to `command`, or takes it away if it has it.
fn toggle(cx: &mut Context, command: Command, key: &Key) {
    let bindings = cx.config().keys.clone();
    if let Some(owner) = bindings.command_for(key)
        && owner != command
    {
        cx.set(
            &["keys", owner.name()],
            bindings.names_with_toggled(owner, key),
        );
        cx.say(format!("{key} was taken from \"{}\"", owner.label()));
    }
    cx.set(
        &["keys", command.name()],
        bindings.names_with_toggled(command, key),
    );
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
