//! A key as the config and mods write it.

use std::fmt;

use crate::text::{clip, nearest};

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

    /// `None` for a key that goes by a name, such as Space.
    pub fn symbol(&self) -> Option<char> {
        self.name.parse().ok()
    }

    pub fn is_on_keypad(&self) -> bool {
        self.name.starts_with("Keypad")
    }
}

/// A symbol as a key's cap shows it. One whose capital is several letters, such as ß, stays as it is.
pub fn capital(symbol: char) -> char {
    // Making a keymap asks this thousands of times, while the window is starting.
    let mut capitals = symbol.to_uppercase();
    match (capitals.next(), capitals.next()) {
        (Some(only), None) => only,
        _ => symbol,
    }
}

/// SDL's spelling of a key that the player may have written in another way.
fn sdl_name(written: &str) -> Option<String> {
    if let Ok(symbol) = written.parse() {
        return Some(capital(symbol).into());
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
