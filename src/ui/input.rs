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
    /// Points are in pixels until [`InputEvent::new`] turns them into layout units.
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

/// A gamepad's button, or its stick.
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

/// An input and what it means. Whoever takes it chooses between `command` and `nav`.
#[derive(Clone, Debug)]
pub struct InputEvent {
    pub input: Input,
    pub command: Option<Command>,
    pub nav: Option<Nav>,
    /// It comes from a key or button that is being held.
    pub repeat: bool,
}

impl InputEvent {
    /// `scale` is the pixels for each layout unit. While `is_typing`, keys that edit text give no commands.
    pub fn new(mut input: Input, bindings: &Bindings, scale: f32, is_typing: bool) -> Self {
        if let Input::Press { at, .. } | Input::Move(at) | Input::Release(at) = &mut input {
            *at = (at.0 / scale, at.1 / scale);
        }
        let mut event = Self {
            input,
            command: None,
            nav: None,
            repeat: false,
        };
        match &event.input {
            Input::Key { key, place, repeat } => {
                event.command = command_for(bindings, key, place);
                if is_typing && edits_text(key) && event.command != Some(Command::Console) {
                    event.command = None;
                }
                event.nav = nav_for(key, event.command, is_typing);
                event.repeat = *repeat;
            }
            Input::Pad { button, repeat } => {
                event.command = button.command();
                event.nav = button.nav();
                event.repeat = *repeat;
            }
            _ => {}
        }
        if event.repeat {
            event.command = event.command.filter(|&command| repeats(command));
            event.nav = event
                .nav
                .filter(|nav| !matches!(nav, Nav::Accept | Nav::Back));
        }
        event
    }

    pub fn key(&self) -> Option<&Key> {
        match &self.input {
            Input::Key { key, .. } => Some(key),
            _ => None,
        }
    }
}

impl Pad {
    fn command(self) -> Option<Command> {
        match self {
            Self::Toward(Direction::Left) => Some(Command::Left),
            Self::Toward(Direction::Up) => Some(Command::Up),
            Self::Toward(Direction::Right) => Some(Command::Right),
            Self::Toward(Direction::Down) => Some(Command::Down),
            Self::B => Some(Command::Undo),
            Self::X => Some(Command::Redo),
            Self::Y => Some(Command::Hint),
            Self::Start => Some(Command::Menu),
            Self::Back => Some(Command::Variants),
            Self::A | Self::LeftShoulder | Self::RightShoulder => None,
        }
    }

    fn nav(self) -> Option<Nav> {
        match self {
            Self::Toward(direction) => Some(Nav::Toward(direction)),
            Self::A => Some(Nav::Accept),
            Self::B | Self::Start => Some(Nav::Back),
            Self::LeftShoulder => Some(Nav::Previous),
            Self::RightShoulder => Some(Nav::Next),
            Self::X | Self::Y | Self::Back => None,
        }
    }
}

pub fn direction_of(command: Command) -> Option<Direction> {
    match command {
        Command::Left => Some(Direction::Left),
        Command::Up => Some(Direction::Up),
        Command::Right => Some(Direction::Right),
        Command::Down => Some(Direction::Down),
        _ => None,
    }
}

fn is_move(command: Command) -> bool {
    direction_of(command).is_some()
}

/// Whether holding its key gives it again and again.
fn repeats(command: Command) -> bool {
    use Command::{Faster, Redo, RedoPush, Slower, Undo, UndoPush};
    is_move(command) || matches!(command, Undo | Redo | UndoPush | RedoPush | Faster | Slower)
}

/// Moves go by a key's place, so that WASD stays a cross on every layout. The rest go by its label.
fn command_for(bindings: &Bindings, key: &Key, place: &str) -> Option<Command> {
    let by_label = bindings.command_for(key);
    let by_place = bindings.command_for(&Key {
        name: place.to_owned(),
        ..key.clone()
    });
    let is_letter = key.name.len() == 1 && key.name.chars().all(|c| c.is_ascii_alphabetic());
    // What the player chose comes first, except that a letter for a move names a place.
    if bindings.is_chosen(key) && by_label.is_some_and(|it| !(is_move(it) && is_letter)) {
        return by_label;
    }
    if by_place.is_some_and(is_move) {
        return by_place;
    }
    if by_label.is_some_and(|it| !is_move(it)) {
        return by_label;
    }
    // A layout without Latin letters still gets every command.
    if !key.name.is_ascii() {
        return by_place;
    }
    // For Caps Lock users, and layouts on which a symbol needs Shift.
    if key.shift {
        let unshifted = Key {
            shift: false,
            ..key.clone()
        };
        return command_for(bindings, &unshifted, place);
    }
    None
}

fn edits_text(key: &Key) -> bool {
    let is_character = key.name.chars().count() == 1 || key.name.starts_with("Keypad");
    (is_character && !key.ctrl) || key.name == "Space" || key.name == "Backspace"
}

fn nav_for(key: &Key, command: Option<Command>, is_typing: bool) -> Option<Nav> {
    match key.name.as_str() {
        "Return" | "Keypad Enter" => Some(Nav::Accept),
        "Space" if !is_typing => Some(Nav::Accept),
        "Escape" => Some(Nav::Back),
        "Tab" if key.shift => Some(Nav::Previous),
        "Tab" => Some(Nav::Next),
        _ if command == Some(Command::Menu) => Some(Nav::Back),
        "Left" => Some(Nav::Toward(Direction::Left)),
        "Up" => Some(Nav::Toward(Direction::Up)),
        "Right" => Some(Nav::Toward(Direction::Right)),
        "Down" => Some(Nav::Toward(Direction::Down)),
        _ => command.and_then(direction_of).map(Nav::Toward),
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
