//! What the player does, free of SDL, and what it means under the key bindings.

use std::path::PathBuf;

use super::geometry::Point;
use crate::board::Direction;
use crate::config::keys::{Bindings, Command, Key};

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key {
        key: Key,
        /// What a US keyboard has in the same place.
        place: String,
        repeat: bool,
    },
    Text(String),
    Pad {
        button: Pad,
        repeat: bool,
    },
    /// Points are in pixels until [`Event::new`] turns them into layout units.
    Press {
        at: Point,
        secondary: bool,
    },
    Move(Point),
    Release(Point),
    /// Positive away from the player.
    Wheel(f32),
    Drop(PathBuf),
    Focus(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pad {
    Toward(Direction),
    A,
    B,
    X,
    Y,
    Start,
    Back,
    LeftShoulder,
    RightShoulder,
}

/// What an input does among buttons and lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Toward(Direction),
    Next,
    Previous,
    Accept,
    Back,
}

#[derive(Clone, Debug)]
pub struct Event {
    pub input: Input,
    pub command: Option<Command>,
    pub nav: Option<Nav>,
    pub repeat: bool,
}

const MOVES: [Command; 4] = [Command::Left, Command::Up, Command::Right, Command::Down];

pub fn direction_of(command: Command) -> Option<Direction> {
    MOVES
        .iter()
        .position(|&it| it == command)
        .map(|at| Direction::ALL[at])
}

/// Moves go by a key's place, so that WASD stays a cross on every layout. The rest go by its label.
fn command_for(bindings: &Bindings, key: &Key, place: &str) -> Option<Command> {
    let at_place = bindings.command_for(&Key {
        name: place.to_owned(),
        ..key.clone()
    });
    let labelled = bindings.command_for(key);
    let is_move = |command: &Command| direction_of(*command).is_some();
    let is_letter = key.name.len() == 1 && key.name.chars().all(|c| c.is_ascii_alphabetic());
    match (at_place, labelled) {
        (_, Some(command)) if bindings.is_chosen(key) && !(is_move(&command) && is_letter) => {
            Some(command)
        }
        (Some(command), _) if is_move(&command) => Some(command),
        (_, Some(command)) if !is_move(&command) => Some(command),
        // A layout without Latin letters still gets every command.
        _ if !key.name.is_ascii() => at_place,
        // Caps Lock users and layouts on which a symbol needs Shift.
        _ if key.shift => command_for(
            bindings,
            &Key {
                shift: false,
                ..key.clone()
            },
            place,
        ),
        _ => None,
    }
}

impl Event {
    /// While `typing`, keys that write text give no commands.
    pub fn new(mut input: Input, bindings: &Bindings, scale: f32, typing: bool) -> Self {
        if let Input::Press { at, .. } | Input::Move(at) | Input::Release(at) = &mut input {
            *at = (at.0 / scale, at.1 / scale);
        }
        let (command, nav, repeat) = match &input {
            Input::Key { key, place, repeat } => {
                let writes =
                    !key.ctrl && (key.name.chars().count() == 1 || key.name.starts_with("Keypad"));
                let edits = writes || ["Space", "Backspace"].contains(&key.name.as_str());
                let command = command_for(bindings, key, place)
                    .filter(|&it| !(typing && edits) || it == Command::Console);
                let arrow = Direction::from_name(&key.name.to_lowercase());
                let nav = match key.name.as_str() {
                    "Return" | "Keypad Enter" => Some(Nav::Accept),
                    "Space" if !typing => Some(Nav::Accept),
                    "Escape" => Some(Nav::Back),
                    "Tab" => Some(if key.shift { Nav::Previous } else { Nav::Next }),
                    _ if command == Some(Command::Menu) => Some(Nav::Back),
                    _ => arrow.or(command.and_then(direction_of)).map(Nav::Toward),
                };
                (
                    command,
                    nav.filter(|nav| !repeat || !matches!(nav, Nav::Accept | Nav::Back)),
                    *repeat,
                )
            }
            Input::Pad { button, repeat } => {
                let (command, nav) = match *button {
                    Pad::Toward(way) => (Some(MOVES[way as usize]), Some(Nav::Toward(way))),
                    Pad::A => (None, Some(Nav::Accept)),
                    Pad::B => (Some(Command::Undo), (!repeat).then_some(Nav::Back)),
                    Pad::X => (Some(Command::Redo), None),
                    Pad::Y => (Some(Command::Hint), None),
                    Pad::Start => (Some(Command::Menu), Some(Nav::Back)),
                    Pad::Back => (Some(Command::Variants), None),
                    Pad::LeftShoulder => (None, Some(Nav::Previous)),
                    Pad::RightShoulder => (None, Some(Nav::Next)),
                };
                (command, nav, *repeat)
            }
            _ => (None, None, false),
        };
        let repeats = |command: &Command| {
            use Command::{Faster, Redo, RedoPush, Slower, Undo, UndoPush};
            MOVES.contains(command)
                || [Undo, Redo, UndoPush, RedoPush, Faster, Slower].contains(command)
        };
        Self {
            input,
            command: command.filter(|it| !repeat || repeats(it)),
            nav,
            repeat,
        }
    }

    pub fn key(&self) -> Option<&Key> {
        if let Input::Key { key, .. } = &self.input {
            Some(key)
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Config;

    #[test]
    fn moves_go_by_place_and_other_commands_by_label() {
        let command = |label, place| {
            command_for(&Config::defaults().keys, &Key::parse(label).unwrap(), place)
        };
        let azerty = [
            ("Z", "W", Command::Up),
            ("Q", "A", Command::Left),
            ("U", "U", Command::Undo),
            ("M", ";", Command::Mute),
        ];
        let others = [
            ("Z", "Y", Command::Undo),
            ("ц", "W", Command::Up),
            ("к", "R", Command::Restart),
            ("Ctrl+Z", "W", Command::Undo),
        ];
        for (label, place, wanted) in azerty.into_iter().chain(others) {
            assert_eq!(command(label, place), Some(wanted), "{label} at {place}");
        }
        assert_eq!(command("A", "Q"), None);
    }
}
