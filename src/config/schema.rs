//! Which keys the config has, and the advice for one that it does not have.

use super::{keys, theme};
use crate::games::tiles::Setup;
use crate::text::suggest;

const TOP_KEYS: [&str; 5] = ["grid_size", "theme", "language", "ui_scale", "mods"];
pub(super) const TABLES: [(&str, &[&str]); 8] = [
    // The first two rules are the width and the height, which `grid_size` sets.
    ("rules", Setup::FIELDS.split_at(2).1),
    ("animation", &["slide_ms", "pop_ms", "easing", "effects"]),
    ("audio", &["volume", "muted"]),
    ("window", &["fullscreen"]),
    ("sokoban", &["deadlock_warning"]),
    ("ai", &["autoplay_speed"]),
    ("keys", &keys::COMMAND_NAMES),
    ("colors", &theme::KEYS),
];

fn keys_of(table: &str) -> Option<&'static [&'static str]> {
    let (_, keys) = TABLES.iter().find(|(name, _)| *name == table)?;
    Some(keys)
}

/// Whether a dotted key holds other keys rather than a value.
pub(super) fn is_table(key: &str) -> bool {
    let is_one_mods_settings = key
        .strip_prefix("settings.")
        .is_some_and(|id| !id.contains('.'));
    keys_of(key).is_some() || key == "settings" || is_one_mods_settings
}

/// The advice for a key that is valid, but somewhere else.
pub fn misplaced(name: &str) -> Option<String> {
    if TOP_KEYS.contains(&name) {
        return Some(format!(
            "is in the wrong place: `{name}` is a top-level key, so move it above the first [table]"
        ));
    }
    let (table, _) = TABLES.iter().find(|(_, keys)| keys.contains(&name))?;
    Some(format!(
        "is in the wrong place: `{name}` belongs under [{table}], as `{table}.{name}`"
    ))
}

pub(super) fn not_a_table(key: &str) -> String {
    let name = key.rsplit('.').next().unwrap_or(key);
    misplaced(name)
        .unwrap_or_else(|| format!("must be a table: write [{key}], with its keys below"))
}

/// `table` is empty for a key at the top of the file.
pub(super) fn unknown(table: &str, name: &str) -> String {
    let tables = TABLES.iter().map(|(table, _)| *table).chain(["settings"]);
    let advice = match keys_of(table) {
        Some(keys) => suggest(name, keys.iter().copied()),
        None if table.is_empty() => suggest(name, TOP_KEYS.into_iter().chain(tables)),
        None => return format!("is not a key; {}", suggest(table, tables)),
    };
    misplaced(name).unwrap_or_else(|| format!("is not a key; {advice}"))
}
