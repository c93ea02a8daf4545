//! A browser's key events as strokes. Few browsers tell the keyboard's layout, so it is learnt from what keys type.

use serde::Deserialize;

use crate::config::keys::{Layout, NAMED_KEYS, Stroke};

/// Those of `KeyboardEvent.code` and `.key` that differ from the config's names.
const OTHER_NAMES: [(&str, &str); 21] = [
    ("Backquote", "`"),
    ("Minus", "-"),
    ("Equal", "="),
    ("BracketLeft", "["),
    ("BracketRight", "]"),
    ("Backslash", "\\"),
    ("Semicolon", ";"),
    ("Quote", "'"),
    ("Comma", ","),
    ("Period", "."),
    ("Slash", "/"),
    ("Enter", "Return"),
    ("ContextMenu", "Menu"),
    ("NumpadAdd", "Keypad +"),
    ("NumpadSubtract", "Keypad -"),
    ("NumpadMultiply", "Keypad *"),
    ("NumpadDivide", "Keypad /"),
    ("NumpadDecimal", "Keypad ."),
    ("IntlBackslash", "NonUsBackslash"),
    ("IntlRo", "International1"),
    ("IntlYen", "International3"),
];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct KeyEvent {
    code: String,
    key: String,
    ctrl: bool,
    shift: bool,
    alt: bool,
    alt_gr: bool,
    pub repeat: bool,
}

impl KeyEvent {
    pub fn stroke(&self) -> Stroke {
        // A key can be made another, as Caps Lock is made Escape, and a phone's keys have no place.
        let meaning = place_of(&self.key);
        let is_named =
            NAMED_KEYS.split(',').any(|name| name == meaning) && !self.code.starts_with("Numpad");
        Stroke {
            place: if is_named {
                meaning
            } else {
                place_of(&self.code)
            },
            // Windows says that AltGr is Ctrl and Alt.
            ctrl: self.ctrl && !self.alt_gr,
            shift: self.shift,
            alt: self.alt && !self.alt_gr,
            alt_gr: self.alt_gr,
        }
    }

    /// What it types.
    pub fn symbol(&self) -> Option<char> {
        let stroke = self.stroke();
        self.key
            .parse()
            .ok()
            .filter(|_| !stroke.ctrl && !stroke.alt)
    }

    pub fn teach(&self, layout: &mut Layout) {
        let stroke = self.stroke();
        // A chord tells its key's letter too, and Caps Lock changes no key.
        let symbol = self.key.parse::<char>().ok().filter(|_| !stroke.alt);
        let symbol = symbol.map(|it| match it.to_lowercase().next() {
            Some(small) if !stroke.shift => small,
            _ => it,
        });
        if let Some(symbol) = symbol.filter(|it| *it != ' ' && !stroke.place.starts_with("Keypad"))
        {
            layout.learn(&stroke, symbol);
        }
    }
}

fn place_of(code: &str) -> String {
    if let Some((_, place)) = OTHER_NAMES.iter().find(|(name, _)| *name == code) {
        return (*place).to_owned();
    }
    if let Some(key) = code.strip_prefix("Numpad") {
        return format!("Keypad {key}");
    }
    let short = ["Key", "Digit", "Arrow"]
        .iter()
        .find_map(|prefix| code.strip_prefix(prefix));
    short.unwrap_or(code).to_owned()
}
