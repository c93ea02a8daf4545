//! JSON packs: a list of levels, or one alone.

use serde_json::{Map, Value};

use super::contents::{Entry, Pack};
use super::limits::Totals;
use super::row::Row;
use crate::fields::items;

pub fn read(text: &str, totals: &mut Totals) -> Result<Pack, String> {
    let root: Value =
        serde_json::from_str(text).map_err(|error| format!("it is not valid JSON: {error}"))?;
    let (about, levels) = match (&root, &root["levels"]) {
        (Value::Array(levels), _) => (&root[0]["pack"], &levels[..]),
        (_, Value::Array(levels)) => (&root, &levels[..]),
        _ => (&root["pack"], std::slice::from_ref(&root)),
    };
    if levels.iter().all(|level| level["map"].is_null()) {
        return Err("it holds no Sokoban levels: a level in JSON is an object with a `map`".into());
    }
    Ok(Pack {
        title: title_of(about),
        author: text_of(&about["author"]),
        description: text_of(&about["description"]),
        entries: levels
            .iter()
            .map(|level| read_level(level, totals))
            .collect::<Result<_, _>>()?,
        owner: None,
    })
}

fn text_of(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

fn title_of(object: &Value) -> String {
    text_of(object.get("name").unwrap_or(&object["title"]))
}

fn read_level(level: &Value, totals: &mut Totals) -> Result<Entry, String> {
    let rows: Option<Vec<&str>> = items(&level["map"]).iter().map(Value::as_str).collect();
    let board = rows.as_deref().unwrap_or_default().join("\n");
    let mut entry = Entry {
        title: title_of(level),
        author: text_of(&level["author"]),
        description: text_of(&level["description"]),
        hint: text_of(&level["hint"]),
        difficulty: text_of(&level["difficulty"]),
        ..totals.entry(Row::all_in(&board))?
    };
    if rows.is_none() {
        entry.level = Err("it needs a `map` that is a list of strings, one for each row".into());
    }
    for key in ["solutions", "solution"] {
        for lurd in items(&level[key]).iter().filter_map(Value::as_str) {
            totals.add_solution(&mut entry, lurd)?;
        }
    }
    Ok(entry)
}

/// The fields that have any text.
fn object_of(fields: &[(&str, &String)]) -> Map<String, Value> {
    let given = fields.iter().filter(|(_, text)| !text.is_empty());
    given
        .map(|&(key, text)| (key.to_owned(), text.as_str().into()))
        .collect()
}

/// The pack as a list of levels. The format has no header, so the first level carries the pack's own text.
pub fn write(pack: &Pack) -> String {
    let about = object_of(&[
        ("name", &pack.title),
        ("author", &pack.author),
        ("description", &pack.description),
    ]);
    let mut levels = Vec::new();
    for entry in &pack.entries {
        let mut level = Map::new();
        if levels.is_empty() && !about.is_empty() {
            level.insert("pack".into(), about.clone().into());
        }
        level.insert("name".into(), entry.title.as_str().into());
        level.extend(object_of(&[
            ("description", &entry.description),
            ("difficulty", &entry.difficulty),
            ("author", &entry.author),
            ("hint", &entry.hint),
        ]));
        level.insert("map".into(), entry.rows().into());
        if !entry.solutions.is_empty() {
            level.insert("solutions".into(), entry.spelled_solutions().collect());
        }
        levels.push(level);
    }
    format!("{:#}\n", Value::from(levels))
}
