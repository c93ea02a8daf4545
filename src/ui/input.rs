//! What the player does, free of SDL, and what it means under the key bindings.

use std::path::PathBuf;

use super::geometry::Point;
use super::words::{key_name, said};
use crate::board::{Direction, Heading};
use crate::config::keys::{Command, Keymap, Meaning, Stroke};

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key {
        stroke: Stroke,
        repeat: bool,
    },
    KeyUp(Stroke),
    Text(String),
    /// What an input method has so far. Empty when it has finished or given up.
    Composition(String),
    Pad {
        button: Pad,
        repeat: bool,
    },
    PadUp(Pad),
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
    /// The clipboard's text has come, which a browser gives only some time after it is asked for.
    #[cfg(target_os = "emscripten")]
    Pasted,
    Focus(bool),
}

/// A gamepad's button, or its stick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pad {
    /// One of the four arms of its cross.
    Toward(Direction),
    /// How far the stick leans to the right, and down.
    Stick {
        x: i16,
        y: i16,
    },
    A,
    B,
    X,
    Y,
    Start,
    Back,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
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
    /// An index into the game's actions.
    pub action: Option<usize>,
    /// The way that it moves, by a command or as a mod's direction.
    pub heading: Option<Heading>,
    /// The way of the key or the button that was let go.
    pub released: Option<Direction>,
    pub nav: Option<Nav>,
    /// It comes from a key or button that is being held.
    pub repeat: bool,
}

impl InputEvent {
    /// `scale` is the pixels for each layout unit. While `is_typing`, keys that edit text give no commands.
    pub fn new(mut input: Input, keymap: &Keymap, scale: f32, is_typing: bool) -> Self {
        if let Input::Press { at, .. } | Input::Move(at) | Input::Release(at) = &mut input {
            *at = (at.0 / scale, at.1 / scale);
        }
        let mut event = Self {
            input,
            command: None,
            action: None,
            heading: None,
            released: None,
            nav: None,
            repeat: false,
        };
        match &event.input {
            Input::Key { stroke, repeat } => {
                let meaning = meaning_of(stroke, keymap, is_typing);
                match meaning {
                    Some(Meaning::Command(command)) => event.command = Some(command),
                    Some(Meaning::Action(index)) => event.action = Some(index),
                    Some(Meaning::Direction(_)) | None => {}
                }
                event.heading = meaning.and_then(|meaning| keymap.heading_of(meaning));
                event.nav = nav_for(stroke, event.command, is_typing);
                event.repeat = *repeat;
            }
            Input::Pad { button, repeat } => {
                event.command = button.command();
                event.heading = button.direction().map(Heading::from);
                event.nav = button.nav();
                event.repeat = *repeat;
            }
            Input::KeyUp(stroke) => {
                let meaning = keymap.meaning_of(stroke);
                let heading = meaning.and_then(|meaning| keymap.heading_of(meaning));
                event.released = heading.and_then(Heading::straight);
            }
            #[cfg(target_os = "emscripten")]
            Input::Pasted => event.command = Some(Command::Paste),
            Input::PadUp(button) => event.released = button.direction(),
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

    pub fn stroke(&self) -> Option<&Stroke> {
        match &self.input {
            Input::Key { stroke, .. } => Some(stroke),
            _ => None,
        }
    }

    pub fn pad(&self) -> Option<Pad> {
        match self.input {
            Input::Pad { button, .. } => Some(button),
            _ => None,
        }
    }

    /// Whether a key or a gamepad's button has just gone down.
    pub fn is_fresh_key(&self) -> bool {
        matches!(self.input, Input::Key { .. } | Input::Pad { .. }) && !self.repeat
    }

    /// Whether it is the key of that name, such as Home, with nothing held.
    pub fn is_key(&self, name: &str) -> bool {
        self.stroke()
            .is_some_and(|stroke| stroke.place == name && stroke.is_plain())
    }

    /// Whether it is one of the keyboard's ways to go left, right, up or down.
    pub fn is_arrow(&self) -> bool {
        self.stroke().is_some() && matches!(self.nav, Some(Nav::Toward(_)))
    }
}

impl Pad {
    /// For the stick, the nearest of the four.
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Toward(direction) => Some(direction),
            Self::Stick { x, y } => Direction::ALL.into_iter().max_by_key(|direction| {
                let (dx, dy) = direction.offset();
                dx * i32::from(x) + dy * i32::from(y)
            }),
            _ => None,
        }
    }

    fn command(self) -> Option<Command> {
        match self {
            Self::Toward(_) | Self::Stick { .. } => Command::toward(self.direction()?.into()),
            Self::B => Some(Command::Undo),
            Self::X => Some(Command::Redo),
            Self::Y => Some(Command::Hint),
            Self::Start => Some(Command::Menu),
            Self::Back => Some(Command::Variants),
            Self::A
            | Self::LeftShoulder
            | Self::RightShoulder
            | Self::LeftTrigger
            | Self::RightTrigger => None,
        }
    }

    fn nav(self) -> Option<Nav> {
        match self {
            Self::Toward(_) | Self::Stick { .. } => self.direction().map(Nav::Toward),
            Self::A => Some(Nav::Accept),
            Self::B | Self::Start => Some(Nav::Back),
            Self::LeftShoulder => Some(Nav::Previous),
            Self::RightShoulder => Some(Nav::Next),
            Self::X | Self::Y | Self::Back | Self::LeftTrigger | Self::RightTrigger => None,
        }
    }
}

/// The key to mention for going back. Escape does, unless the player gave it to a command such as Quit.
pub fn back_key(keymap: &Keymap) -> Option<String> {
    let escape = Stroke {
        place: "Escape".into(),
        ..Stroke::default()
    };
    match keymap.meaning_of(&escape) {
        Some(Meaning::Command(command)) if command.is_for_window() && command != Command::Menu => {
            let menu = keymap.name(Meaning::Command(Command::Menu))?;
            Some(key_name(menu))
        }
        _ => Some(said(&escape.place)),
    }
}

/// Whether holding its key gives it again and again.
fn repeats(command: Command) -> bool {
    use Command::{Faster, Redo, RedoPush, Slower, Undo, UndoPush};
    let is_move = command.heading().is_some();
    is_move || matches!(command, Undo | Redo | UndoPush | RedoPush | Faster | Slower)
}

fn meaning_of(stroke: &Stroke, keymap: &Keymap, is_typing: bool) -> Option<Meaning> {
    let meaning = keymap.meaning_of(stroke)?;
    if !is_typing || !edits_text(stroke, keymap) {
        return Some(meaning);
    }
    // The console's key closes it again, unless it is a letter or an accent that is needed for typing.
    let is_sign = keymap
        .layout()
        .typed_by(stroke)
        .is_some_and(|symbol| symbol.is_ascii() || !symbol.is_alphabetic());
    let is_named = !keymap.layout().has(&stroke.place);
    (meaning == Meaning::Command(Command::Console) && (is_sign || is_named)).then_some(meaning)
}

fn edits_text(stroke: &Stroke, keymap: &Keymap) -> bool {
    let place = stroke.place.as_str();
    let is_character = keymap.layout().has(place) || place.starts_with("Keypad");
    (is_character && !stroke.ctrl) || place == "Space" || place == "Backspace"
}

fn nav_for(stroke: &Stroke, command: Option<Command>, is_typing: bool) -> Option<Nav> {
    let is_chord = stroke.ctrl || stroke.alt || stroke.alt_gr;
    let fixed = match stroke.place.as_str() {
        _ if is_chord => None,
        "Tab" if stroke.shift => Some(Nav::Previous),
        // A line of text often ends with Shift still down.
        _ if stroke.shift && !is_typing => None,
        "Tab" => Some(Nav::Next),
        "Return" | "Keypad Enter" => Some(Nav::Accept),
        "Space" if !is_typing => Some(Nav::Accept),
        "Escape" => Some(Nav::Back),
        _ if command == Some(Command::Menu) => None,
        "Left" => Some(Nav::Toward(Direction::Left)),
        "Up" => Some(Nav::Toward(Direction::Up)),
        "Right" => Some(Nav::Toward(Direction::Right)),
        "Down" => Some(Nav::Toward(Direction::Down)),
        _ => None,
    };
    fixed.or_else(|| match command? {
        Command::Menu => Some(Nav::Back),
        other => other.direction().map(Nav::Toward),
    })
}
