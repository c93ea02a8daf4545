//! The key help, which also changes the bindings.

use std::mem;

use super::page::page;
use crate::app::AnyMatch;
use crate::color::Color;
use crate::config::Config;
use crate::config::keys::{Command, Keymap, Meaning, ModKeys, Stroke};
use crate::ui::context::{Context, Screen};
use crate::ui::game_ui::GameUi;
use crate::ui::geometry::Rect;
use crate::ui::input::{InputEvent, Nav};
use crate::ui::widgets::{Button, GAP, ROW, TextStyle, Ui};
use crate::ui::words::{Phrases, key_name, said};

const CAP_HEIGHT: f32 = 24.0;
/// Between key caps, around them, and between rows.
const SPACING: f32 = 5.0;
const MARGIN: f32 = 12.0;

pub struct Keys {
    pointer_help: String,
    phrases: Phrases,
    /// The command that the next key press is for.
    listening: Option<Command>,
    /// Those of the game in play.
    mods: ModKeys,
    /// As it is in that game.
    keymap: Keymap,
}

impl Screen for Keys {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.listen(ui, cx);
        self.keymap.follow_layout(cx.keymap().layout());
        self.keymap
            .follow(&cx.config().keys, &self.mods.actions, &self.mods.directions);
        let view = page(ui, cx, tr!("keys"));
        ui.focus_first(Command::Left.name());
        ui.scroll("keys", view, |ui, rows| {
            self.show_mods_keys(ui, rows);
            ui.note(tr!("keys-how"), rows, ui.theme.muted_text);
            for command in Command::ALL {
                self.show_row(ui, Meaning::Command(command), rows);
            }
            rows.take_top(GAP, 0.0);
            for help in [&self.pointer_help, tr!("keys-cells"), tr!("keys-gamepad")] {
                ui.note(help, rows, ui.theme.muted_text);
            }
            if ui.button(
                Button::new(tr!("use-the-default-keys")),
                rows.take_top(ROW, GAP),
            ) {
                use_default_keys(cx);
            }
        });
        ui.memory.wants_every_key = self.listening.is_some();
    }
}

impl Keys {
    pub fn new(games: &[&dyn GameUi], in_play: &dyn AnyMatch, cx: &Context) -> Self {
        let mods = ModKeys::new(in_play.actions(), in_play.declared_directions());
        let pointer: Vec<&str> = games.iter().map(|game| game.pointer_help()).collect();
        Self {
            pointer_help: tr!("keys-pointer", help = pointer.join(" ")),
            phrases: Phrases::of_game(in_play),
            listening: None,
            keymap: Keymap::new(&cx.config().keys, cx.keymap().layout(), &mods),
            mods,
        }
    }

    /// They come first, as they are the likeliest to be looked for.
    fn show_mods_keys(&mut self, ui: &mut Ui, rows: &mut Rect) {
        if self.mods == ModKeys::default() {
            return;
        }
        ui.heading(tr!("keys-this-game"), rows);
        for meaning in self.keymap.mods_meanings() {
            self.show_row(ui, meaning, rows);
        }
        ui.heading(tr!("every-game"), rows);
    }

    /// Its keys, after the gesture of an action that has one.
    fn ways_to(&self, meaning: Meaning) -> Vec<String> {
        let gesture = match meaning {
            Meaning::Action(index) => self.mods.actions[index].gesture,
            Meaning::Command(_) | Meaning::Direction(_) => None,
        };
        let mut ways = Vec::from_iter(gesture.map(|gesture| said(gesture.name())));
        ways.extend(self.keymap.names(meaning).iter().map(|key| key_name(key)));
        ways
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

    fn show_row(&mut self, ui: &mut Ui, meaning: Meaning, rows: &mut Rect) {
        let label = &match meaning {
            Meaning::Command(command) => said(command.label()),
            _ => self.phrases.say(self.keymap.label(meaning)),
        };
        let label_style = TextStyle::new(15.0, ui.theme.text).shrinking(0.7);
        let room = rows.w - 2.0 * MARGIN - ui.text_width(label, label_style);
        let mut lines = self.lines_of_keys(ui, meaning, room);
        let height = lines.len() as f32 * (CAP_HEIGHT + SPACING) + SPACING;
        let rect = rows.take_top(height, SPACING);

        let mut is_listening = false;
        if let Meaning::Command(command) = meaning {
            if ui.card(command.name(), rect).clicked {
                self.listening = Some(command);
            }
            is_listening = self.listening == Some(command);
        }
        if is_listening {
            lines = vec![vec![tr!("press-a-key").into()]];
        }
        let mut inner = rect.inset(MARGIN, SPACING);
        for (index, names) in lines.iter().enumerate() {
            let mut line = inner.take_top(CAP_HEIGHT, SPACING);
            for name in names.iter().rev() {
                key_cap(ui, name, is_listening, &mut line);
            }
            if index == 0 {
                ui.label(label, line, label_style);
            }
        }
    }

    /// The names of its keys, in lines that are `room` wide. There is always a line.
    fn lines_of_keys(&self, ui: &mut Ui, meaning: Meaning, room: f32) -> Vec<Vec<String>> {
        let mut lines = Vec::new();
        let mut line = Vec::new();
        let mut used = 0.0;
        for name in self.ways_to(meaning) {
            let width = cap_width(ui, &name) + SPACING;
            if used + width > room && !line.is_empty() {
                lines.push(mem::take(&mut line));
                used = 0.0;
            }
            line.push(name);
            used += width;
        }
        lines.push(line);
        lines
    }
}

fn cap_style(color: Color) -> TextStyle {
    TextStyle::bold(13.0, color).centered()
}

fn cap_width(ui: &mut Ui, name: &str) -> f32 {
    let text_width = ui.text_width(name, cap_style(ui.theme.button_text));
    (text_width + 14.0).max(CAP_HEIGHT)
}

/// Takes its room off the right of `row`.
fn key_cap(ui: &mut Ui, name: &str, is_lit: bool, row: &mut Rect) {
    let (color, text) = if is_lit {
        (ui.theme.accent, ui.theme.text_on(ui.theme.accent))
    } else {
        (ui.theme.button, ui.theme.button_text)
    };
    let cap = row.take_right(cap_width(ui, name).min(row.w), SPACING);
    ui.fill(cap, ui.corner(5.0), color);
    ui.label(name, cap, cap_style(text));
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
        cx.say(tr!(
            "keys-taken",
            key = key_name(&key),
            command = said(owner.label())
        ));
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
