//! The key help, which also changes the bindings.

use super::page;
use crate::config::Config;
use crate::config::keys::{Command, Key};
use crate::ui::context::{Context, Screen};
use crate::ui::input::{Input, Nav, direction_of};
use crate::ui::widgets::{Button, GAP, ROW, Style, Ui};

const OTHER_WAYS: &str = "Mouse and touch: swipe the 2048 board. In Sokoban, click a square to walk there, and \
    drag a box or click it and then a square. The wheel zooms.\nGamepad: the stick or the pad moves, B undoes, \
    X redoes, Y hints, A reaches the buttons and Start opens the menu.";

#[derive(Default)]
pub struct Keys {
    /// The command that the next key press is for.
    listening: Option<Command>,
}

fn names(cx: &Context, command: Command, without: &Key) -> Vec<String> {
    cx.workspace
        .config
        .keys
        .of(command)
        .filter(|key| *key != without)
        .map(ToString::to_string)
        .collect()
}

/// Gives `key` to `command`, or takes it away if it has it.
fn toggle(cx: &mut Context, command: Command, key: &Key) {
    let (owner, mut keys) = (
        cx.workspace.config.keys.command_for(key),
        names(cx, command, key),
    );
    if let Some(other) = owner.filter(|&other| other != command) {
        cx.set(&["keys", other.name()], names(cx, other, key));
        cx.say(format!("{key} was taken from \"{}\"", other.label()));
    }
    keys.extend((owner != Some(command)).then(|| key.to_string()));
    cx.set(&["keys", command.name()], keys);
}

impl Screen for Keys {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        if let Some(command) = self.listening {
            let pressed = ui.take(|event| match &event.input {
                _ if event.repeat => None,
                _ if event.nav == Some(Nav::Back) => Some(None),
                Input::Key { key, place, .. } => {
                    let name = if direction_of(command).is_some() {
                        place
                    } else {
                        &key.name
                    };
                    Key::parse(
                        &Key {
                            name: name.clone(),
                            ..key.clone()
                        }
                        .to_string(),
                    )
                    .ok()
                    .map(Some)
                }
                _ => None,
            });
            if let Some(pressed) = pressed {
                pressed.iter().for_each(|key| toggle(cx, command, key));
                self.listening = None;
            }
        }
        let view = page(ui, cx, "Keys");
        ui.focus_first(Command::Left.name());
        ui.scroll("keys", view, |ui, rows| {
            ui.note(
                "Choose a line and press a key to add it, or to remove it if it is there.",
                rows,
                ui.theme.muted_text,
            );
            for command in Command::ALL {
                let rect = rows.take_top(34.0, 5.0);
                if ui.card(command.name(), rect).clicked {
                    self.listening = Some(command);
                }
                let (mut inner, is_listening) =
                    (rect.inset(12.0, 5.0), self.listening == Some(command));
                let keys = if is_listening {
                    vec!["press a key…".into()]
                } else {
                    names(cx, command, &Key::default())
                };
                let color = if is_listening {
                    ui.theme.accent
                } else {
                    ui.theme.button
                };
                let style = Style::bold(
                    13.0,
                    if is_listening {
                        ui.theme.text_on(color)
                    } else {
                        ui.theme.button_text
                    },
                )
                .centered();
                for key in keys.iter().take(5).rev() {
                    let cap = inner.take_right(
                        (ui.text_width(key, style) + 14.0).max(24.0).min(inner.w),
                        5.0,
                    );
                    ui.fill(cap, 5.0, color);
                    ui.label(key, cap, style);
                }
                ui.label(command.label(), inner, Style::new(15.0, ui.theme.text));
            }
            rows.take_top(GAP, 0.0);
            ui.note(OTHER_WAYS, rows, ui.theme.muted_text);
            if ui.button(Button::new("Use the default keys"), rows.take_top(ROW, GAP)) {
                let defaults = Config::defaults().keys;
                for command in Command::ALL {
                    let keys: Vec<String> = defaults.of(command).map(ToString::to_string).collect();
                    if keys != names(cx, command, &Key::default()) {
                        cx.set(&["keys", command.name()], keys);
                    }
                }
            }
        });
        ui.memory.wants_every_key = self.listening.is_some();
    }
}
