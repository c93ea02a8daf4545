//! The rules as the config's `[rules]` has them.

use serde_json::{Value as Json, json};

use super::setup::MAX_MERGE_COUNT;
use super::setup_fields::{LONGEST_TITLE, MAX_DIRECTIONS};
use crate::engine::LEAST_TICK_MS;
use crate::schema::{self, Key, Values};

const COUNT: Values = Values::Whole(0, None);

/// All but the width and the height, which `grid_size` sets.
pub const RULE_KEYS: [Key; 14] = [
    Key::new(
        "goal",
        Values::Other(any_whole),
        "A tile of at least this value wins.",
    ),
    Key::new("start_tiles", COUNT, "Tiles on a new board."),
    Key::new("spawn_count", COUNT, "New tiles after each move."),
    Key::new(
        "spawn",
        Values::Other(spawn),
        "What new tiles are, and how often.",
    ),
    Key::new(
        "merge_count",
        Values::Whole(2, Some(MAX_MERGE_COUNT as i64)),
        "How many equal tiles merge into one.",
    ),
    Key::new(
        "slide_distance",
        COUNT,
        "How many cells tiles slide; 0 is all the way.",
    ),
    Key::new(
        "keep_playing",
        Values::Flag,
        "Whether play may go on after a win.",
    ),
    Key::new("undo", Values::Flag, "Whether moves can be taken back."),
    Key::new(
        "tick_ms",
        Values::Other(tick),
        "How often mods' tick hooks run; 0 is never.",
    ),
    Key::new(
        "grid",
        Values::Choice(&["square", "hex"]),
        "The shape of the cells.",
    ),
    Key::new(
        "map",
        Values::Other(map),
        "The board's rows, in place of grid_size: # is a hole and . a cell.",
    ),
    Key::new(
        "directions",
        Values::Other(directions),
        "The ways that tiles slide, such as \"left\" or \"up-right\".",
    ),
    Key::new(
        "title",
        Values::Other(title),
        "What the window calls the game.",
    ),
    Key::new(
        "best",
        Values::Choice(&["score", "moves"]),
        "What ranks first: the highest score, or the fewest moves to a win.",
    ),
];

fn any_whole() -> Json {
    json!({ "type": "integer" })
}

fn spawn() -> Json {
    let chance = schema::table_of(&[
        Key::new("value", Values::Other(any_whole), "The tile's value."),
        Key::new(
            "weight",
            Values::Other(|| json!({ "type": "number", "minimum": 0 })),
            "How often, against the others.",
        ),
        Key::new("kind", Values::Text, "A kind of tile from a mod."),
    ]);
    json!({ "type": "array", "minItems": 1, "items": { "anyOf": [any_whole(), chance] } })
}

fn tick() -> Json {
    json!({ "type": "integer", "anyOf": [{ "const": 0 }, { "minimum": LEAST_TICK_MS }] })
}

fn map() -> Json {
    json!({ "anyOf": [Values::Names.schema(), { "const": false }] })
}

fn directions() -> Json {
    let mut names = Values::Names.schema();
    names["maxItems"] = MAX_DIRECTIONS.into();
    names
}

fn title() -> Json {
    json!({ "type": ["string", "number"], "maxLength": LONGEST_TITLE })
}
