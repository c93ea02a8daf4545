//! Which keys the config has, and the advice for one that it does not have.

use std::sync::LazyLock;

use serde_json::{Value as Json, json};

use super::animation::Easing;
use super::keys::Command;
use super::theme;
use crate::games::tiles::{self, MAX_SIDE, MIN_SIDE};
use crate::schema::{Key, Values, one_or_list};
use crate::text::suggest;

pub struct Table {
    pub name: &'static str,
    pub about: &'static str,
    pub keys: Vec<Key>,
}

const MILLIS: Values = Values::Number(0.0, 10_000.0);

pub const TOP_KEYS: [Key; 5] = [
    Key::new(
        "grid_size",
        Values::Other(size_schema),
        "The board: one number for a square, or \"5x4\" for width x height.",
    ),
    Key::new(
        "theme",
        Values::Text,
        "A theme's name or path, or { light = \"classic\", dark = \"dark\" } to follow the desktop.",
    ),
    Key::new(
        "language",
        Values::Text,
        "The window's language: a code such as \"de\", or \"auto\" for the system's.",
    ),
    Key::new(
        "ui_scale",
        Values::Number(0.5, 2.0),
        "The size of text and buttons.",
    ),
    Key::new(
        "mods",
        Values::Names,
        "The mods to play with, in the order they load.",
    ),
];

const ANIMATION: [Key; 4] = [
    Key::new("slide_ms", MILLIS, "How long tiles slide; 0 turns it off."),
    Key::new(
        "pop_ms",
        MILLIS,
        "How long merged tiles pop and new ones grow; 0 turns it off.",
    ),
    Key::new(
        "easing",
        Values::Choice(&Easing::NAMES),
        "How a slide gathers and loses speed.",
    ),
    Key::new(
        "effects",
        Values::Flag,
        "Whether there are shaking, flashes, sparks and confetti.",
    ),
];

const AUDIO: [Key; 2] = [
    Key::new("volume", Values::Number(0.0, 1.0), "How loud sounds are."),
    Key::new("muted", Values::Flag, "Whether there is no sound."),
];

const FULLSCREEN: Key = Key::new(
    "fullscreen",
    Values::Flag,
    "Whether the window fills the screen.",
);
const DEADLOCK_WARNING: Key = Key::new(
    "deadlock_warning",
    Values::Flag,
    "Whether boxes that can no longer reach a goal are marked.",
);
const AUTOPLAY_SPEED: Key = Key::new(
    "autoplay_speed",
    Values::Number(0.0, 1000.0),
    "Moves a second; 0 is flat out.",
);

pub static TABLES: LazyLock<[Table; 8]> = LazyLock::new(|| {
    let table = |name, about, keys: &[Key]| Table {
        name,
        about,
        keys: keys.to_vec(),
    };
    let commands =
        Command::ALL.map(|it| Key::new(it.name(), Values::Other(bindings_schema), it.label()));
    [
        table("rules", "The rules of 2048.", &tiles::RULE_KEYS),
        table("animation", "How tiles move.", &ANIMATION),
        table("audio", "Sound.", &AUDIO),
        table("window", "The window.", &[FULLSCREEN]),
        table("sokoban", "Sokoban.", &[DEADLOCK_WARNING]),
        table("ai", "Hints and autoplay.", &[AUTOPLAY_SPEED]),
        table(
            "keys",
            "Each command's keys, such as \"Left\" or \"Ctrl+Z\". [] unbinds one.",
            &commands,
        ),
        table(
            "colors",
            "Any of a theme's keys, on top of the theme.",
            &theme::keys(),
        ),
    ]
});

fn size_schema() -> Json {
    let side = Values::Whole(MIN_SIDE as i64, Some(MAX_SIDE as i64)).schema();
    let sides: Vec<String> = (MIN_SIDE..=MAX_SIDE).map(|side| side.to_string()).collect();
    let any_side = format!("({})", sides.join("|"));
    json!({ "anyOf": [
        side,
        { "type": "string", "pattern": format!("^ *{any_side} *([xX×*] *{any_side} *)?$") },
        { "type": "array", "items": side, "minItems": 1, "maxItems": 2 },
    ] })
}

fn bindings_schema() -> Json {
    one_or_list(&json!({ "type": ["string", "integer"] }))
}

/// `table` is empty for the top of the file.
fn keys_of(table: &str) -> Option<&'static [Key]> {
    if table.is_empty() {
        return Some(&TOP_KEYS);
    }
    Some(&TABLES.iter().find(|it| it.name == table)?.keys)
}

/// The key `name` of a table, or of the top of the file. The error reads on from its name.
pub(super) fn key(table: &str, name: &str) -> Result<Key, String> {
    keys_of(table)
        .and_then(|keys| Key::find(keys, name))
        .ok_or_else(|| unknown(table, name))
}

/// Whether a dotted key holds other keys rather than a value.
pub(super) fn is_table(key: &str) -> bool {
    let is_one_mods_settings = key
        .strip_prefix("settings.")
        .is_some_and(|id| !id.contains('.'));
    TABLES.iter().any(|table| table.name == key) || key == "settings" || is_one_mods_settings
}

/// The advice for a key that is valid, but somewhere else.
pub fn misplaced(name: &str) -> Option<String> {
    if Key::find(&TOP_KEYS, name).is_some() {
        return Some(format!(
            "is in the wrong place: `{name}` is a top-level key, so move it above the first [table]"
        ));
    }
    let table = TABLES
        .iter()
        .find(|table| Key::find(&table.keys, name).is_some())?
        .name;
    Some(format!(
        "is in the wrong place: `{name}` belongs under [{table}], as `{table}.{name}`"
    ))
}

pub(super) fn not_a_table(key: &str) -> String {
    let name = key.rsplit('.').next().unwrap_or(key);
    misplaced(name)
        .unwrap_or_else(|| format!("must be a table: write [{key}], with its keys below"))
}

pub(super) fn unknown(table: &str, name: &str) -> String {
    let tables = TABLES.iter().map(|table| table.name).chain(["settings"]);
    let advice = match keys_of(table) {
        Some(keys) if table.is_empty() => suggest(name, Key::names(keys).chain(tables)),
        Some(keys) => suggest(name, Key::names(keys)),
        None => return format!("is not a key; {}", suggest(table, tables)),
    };
    misplaced(name).unwrap_or_else(|| format!("is not a key; {advice}"))
}
