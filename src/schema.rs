//! The keys of a kind of file, each with the values that it takes. The checks and the JSON Schema for editors
//! are both made from them.

use serde_json::{Map, Value as Json, json};

use crate::fields;
use crate::text::suggest;

#[derive(Clone, Copy)]
pub struct Key {
    pub name: &'static str,
    pub values: Values,
    /// What an editor shows for it.
    pub about: &'static str,
}

#[derive(Clone, Copy)]
pub enum Values {
    Flag,
    /// From the first to the second.
    Number(f64, f64),
    /// From the first to the second, or without end.
    Whole(i64, Option<i64>),
    Text,
    /// One of these names.
    Choice(&'static [&'static str]),
    /// A list of names, or one alone.
    Names,
    Color,
    /// Its schema. Only its reader can check it.
    Other(fn() -> Json),
}

impl Key {
    pub const fn new(name: &'static str, values: Values, about: &'static str) -> Self {
        Self {
            name,
            values,
            about,
        }
    }

    pub fn find(keys: &[Self], name: &str) -> Option<Self> {
        keys.iter().find(|key| key.name == name).copied()
    }

    pub fn names(keys: &[Self]) -> impl Iterator<Item = &'static str> + Clone {
        keys.iter().map(|key| key.name)
    }

    /// The value of a key that takes a number, if it is in range. The error reads on from the key's name.
    pub fn number(self, value: &Json) -> Result<f32, String> {
        let number = match self.values {
            Values::Number(low, high) => fields::within(value, low, high),
            _ => fields::number(value),
        };
        number.map(|number| number as f32)
    }

    /// The place of its value among the choices. The error reads on from the key's name.
    pub fn choice(self, value: &Json) -> Result<usize, String> {
        let names = match self.values {
            Values::Choice(names) => names,
            _ => &[],
        };
        let name = fields::text(value)?
            .trim()
            .to_lowercase()
            .replace(['_', ' '], "-");
        let found = names.iter().position(|known| *known == name);
        found.ok_or_else(|| {
            format!(
                "cannot be {value}; {}",
                suggest(&name, names.iter().copied())
            )
        })
    }
}

impl Values {
    pub fn schema(self) -> Json {
        match self {
            Self::Flag => json!({ "type": "boolean" }),
            Self::Number(low, high) => json!({ "type": "number", "minimum": low, "maximum": high }),
            Self::Whole(low, Some(high)) => {
                json!({ "type": "integer", "minimum": low, "maximum": high })
            }
            Self::Whole(low, None) => json!({ "type": "integer", "minimum": low }),
            Self::Text => json!({ "type": "string" }),
            Self::Choice(names) => json!({ "type": "string", "enum": names }),
            Self::Names => one_or_list(&Self::Text.schema()),
            Self::Color => json!({ "type": "string", "pattern": COLOR }),
            Self::Other(schema) => schema(),
        }
    }
}

/// Text, which needs no quotes when it is a number.
pub const WORDS: Values = Values::Other(|| json!({ "type": ["string", "number"] }));

/// The forms of a colour in CSS. It does not know the names.
const COLOR: &str =
    r"^\s*(#?([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})|[a-zA-Z]+|[a-zA-Z]+\(.+\))\s*$";

pub fn one_or_list(item: &Json) -> Json {
    json!({ "anyOf": [{ "type": "array", "items": item }, item] })
}

/// A table that has only these keys.
pub fn table_of(keys: &[Key]) -> Json {
    let described = |key: &Key| {
        (
            key.name.to_owned(),
            described(key.values.schema(), key.about),
        )
    };
    closed_table(keys.iter().map(described).collect())
}

pub fn closed_table(properties: Map<String, Json>) -> Json {
    let mut table = json!({ "type": "object", "additionalProperties": false });
    table["properties"] = properties.into();
    table
}

/// A table whose keys have any names.
pub fn table_with_any(value: &Json) -> Json {
    json!({ "type": "object", "additionalProperties": value })
}

pub fn described(mut schema: Json, about: &str) -> Json {
    if !about.is_empty() {
        schema["description"] = about.into();
    }
    schema
}
