//! Commands, and the keys that give them.

use std::collections::BTreeMap;
use std::fmt;

use crate::text::{clip, nearest};

macro_rules! commands {
    ($($variant:ident $name:literal $label:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Command { $($variant),* }

        const COUNT: usize = [$($name),*].len();
        pub const COMMAND_NAMES: [&str; COUNT] = [$($name),*];

        impl Command {
            pub const ALL: [Self; COUNT] = [$(Self::$variant),*];

            /// What the help calls it.
            pub fn label(self) -> &'static str {
                [$($label),*][self as usize]
            }
        }
    };
}

commands! {
    Left "left" "Left",
    Right "right" "Right",
    Up "up" "Up",
    Down "down" "Down",
    Undo "undo" "Undo",
    Redo "redo" "Redo",
    Restart "restart" "New game, or restart the level",
    Hint "hint" "Hint",
    Autoplay "autoplay" "Autoplay, or show a solution",
    Faster "faster" "Faster",
    Slower "slower" "Slower",
    Variants "variants" "Variants and mods",
    Menu "menu" "Menu, or back",
    Help "help" "Keys",
    Console "console" "Lua console",
    Mute "mute" "Mute",
    Fullscreen "fullscreen" "Fullscreen",
    Quit "quit" "Quit",
    Copy "copy" "Copy the position or the error",
    CopyMoves "copy_moves" "Copy the moves",
    Paste "paste" "Sokoban: paste a level or moves",
    UndoPush "undo_push" "Sokoban: undo a push",
    RedoPush "redo_push" "Sokoban: redo a push",
    NextLevel "next_level" "Sokoban: next level",
    PreviousLevel "previous_level" "Sokoban: previous level",
    Levels "levels" "Sokoban: browse the levels",
}

impl Command {
    pub fn name(self) -> &'static str {
        COMMAND_NAMES[self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|command| command.name() == name)
    }
}

/// SDL's names for the keys that type no character of their own. A test holds them to SDL's.
pub const NAMED_KEYS: &str = "Left,Right,Up,Down,Space,Return,Escape,Backspace,Tab,Insert,Delete,Home,End,\
    PageUp,PageDown,Pause,Menu,CapsLock,ScrollLock,PrintScreen,F1,F2,F3,F4,F5,F6,F7,F8,F9,F10,F11,F12,F13,F14,F15,\
    F16,F17,F18,F19,F20,F21,F22,F23,F24,Keypad 0,Keypad 1,Keypad 2,Keypad 3,Keypad 4,Keypad 5,Keypad 6,Keypad 7,\
    Keypad 8,Keypad 9,Keypad +,Keypad -,Keypad *,Keypad /,Keypad .,Keypad Enter";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Key {
    pub name: String,
    pub ctrl: bool,
    pub shift: bool,
    pub alt: bool,
}

impl Key {
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut key = Self::default();
        let mut rest = text.trim();
        // A `+` at the very end is the key itself.
        while let Some((modifier, after)) = rest.split_once('+')
            && !after.is_empty()
        {
            match modifier.trim().to_lowercase().as_str() {
                "ctrl" | "control" | "cmd" => key.ctrl = true,
                "shift" => key.shift = true,
                "alt" => key.alt = true,
                _ => break,
            }
            rest = after.trim();
        }
        key.name = sdl_name(rest).ok_or_else(|| {
            let advice = match nearest(rest, NAMED_KEYS.split(',')) {
                Some(name) => format!("did you mean `{name}`?"),
                None => "write one character, or a name such as Left, Space or F5".into(),
            };
            format!("has the unknown key \"{}\"; {advice}", clip(text, 40))
        })?;
        Ok(key)
    }
}

/// SDL's spelling of a key that the player may have written in another way.
fn sdl_name(written: &str) -> Option<String> {
    if written.chars().count() == 1 {
        return Some(written.to_uppercase());
    }
    let wanted = match written.to_lowercase().as_str() {
        "enter" => "Return",
        "esc" => "Escape",
        _ => written,
    };
    NAMED_KEYS
        .split(',')
        .find(|name| name.eq_ignore_ascii_case(wanted))
        .map(str::to_owned)
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let modifiers = [
            (self.ctrl, "Ctrl+"),
            (self.alt, "Alt+"),
            (self.shift, "Shift+"),
        ];
        for (is_held, name) in modifiers {
            if is_held {
                f.write_str(name)?;
            }
        }
        f.write_str(&self.name)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bindings {
    keys: BTreeMap<Command, Vec<Key>>,
    defaults: BTreeMap<Command, Vec<Key>>,
}

impl Bindings {
    pub(super) fn mark_as_defaults(&mut self) {
        self.defaults = self.keys.clone();
    }

    fn is_default(&self, command: Command, key: &Key) -> bool {
        self.defaults
            .get(&command)
            .is_some_and(|keys| keys.contains(key))
    }

    /// The command that the player, rather than the defaults, gave `key` to.
    fn chosen_for(&self, key: &Key) -> Option<Command> {
        self.commands_with(key)
            .find(|&command| !self.is_default(command, key))
    }

    fn commands_with(&self, key: &Key) -> impl Iterator<Item = Command> {
        let bound = self.keys.iter().filter(move |(_, keys)| keys.contains(key));
        bound.map(|(command, _)| *command)
    }

    pub(super) fn bind(&mut self, command: Command, names: &[String]) -> Result<(), String> {
        let keys: Vec<Key> = names
            .iter()
            .map(|name| Key::parse(name))
            .collect::<Result<_, _>>()?;
        for key in keys.iter().filter(|key| !self.is_default(command, key)) {
            if let Some(other) = self.chosen_for(key)
                && other != command
            {
                return Err(format!(
                    "has the key \"{key}\", which `{}` has too; give it to only one",
                    other.name()
                ));
            }
        }
        self.keys.insert(command, keys);
        Ok(())
    }

    /// A key that the player chose for one command no longer gives the command that has it by default.
    pub fn of(&self, command: Command) -> impl Iterator<Item = &Key> {
        let keys = self.keys.get(&command).into_iter().flatten();
        keys.filter(move |key| self.chosen_for(key).is_none_or(|owner| owner == command))
    }

    /// The command's keys as the config writes them.
    pub fn names(&self, command: Command) -> Vec<String> {
        self.of(command).map(Key::to_string).collect()
    }

    /// Its [`Self::names`] once `key` is added, or removed if it gives the command now.
    pub fn names_with_toggled(&self, command: Command, key: &Key) -> Vec<String> {
        let mut keys: Vec<&Key> = self.of(command).filter(|other| *other != key).collect();
        if self.command_for(key) != Some(command) {
            keys.push(key);
        }
        keys.into_iter().map(Key::to_string).collect()
    }

    pub fn command_for(&self, key: &Key) -> Option<Command> {
        self.chosen_for(key)
            .or_else(|| self.commands_with(key).next())
    }

    /// Whether the player, rather than the defaults, bound `key`.
    pub fn is_chosen(&self, key: &Key) -> bool {
        self.chosen_for(key).is_some()
    }
}
