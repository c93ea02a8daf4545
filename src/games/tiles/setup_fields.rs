//! Reads the rules that are more than a number. Nothing, as from `rules.title = nil`, means the default. Each
//! error reads on from the field's name.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::board::{Heading, Map, Tiling};
use crate::fields;

pub const MAX_DIRECTIONS: usize = 24;
const LONGEST_DIRECTION: usize = 64;
pub(super) const LONGEST_TITLE: usize = 80;

/// Which results rank first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Best {
    #[default]
    Score,
    /// The fewest moves to a win.
    Moves,
}

/// One of an enum's names.
fn choice<T: Default + for<'a> Deserialize<'a>>(value: &Json, wanted: &str) -> Result<T, String> {
    if value.is_null() {
        return Ok(T::default());
    }
    let name = value.as_str().map(|name| name.trim().to_lowercase());
    serde_json::from_value(name.into()).map_err(|_| fields::mismatch(wanted, value))
}

pub(super) fn read_grid(value: &Json) -> Result<Tiling, String> {
    choice(value, r#""square" or "hex""#)
}

pub(super) fn read_best(value: &Json) -> Result<Best, String> {
    choice(value, r#""score" or "moves""#)
}

/// Lua's `{}` is as much a list as a table.
fn is_empty_table(value: &Json) -> bool {
    value.as_object().is_some_and(|table| table.is_empty())
}

pub(super) fn read_map(value: &Json) -> Result<Option<Map>, String> {
    let rows: Vec<String> = match value {
        Json::Null | Json::Bool(false) => Vec::new(),
        _ if is_empty_table(value) => Vec::new(),
        Json::String(text) => {
            // One row is no board, so there a `/` parts the rows, as it does in `--board`.
            let separator = if text.trim().contains('\n') {
                '\n'
            } else {
                '/'
            };
            let lines = text.split(separator).map(str::trim);
            lines
                .filter(|line| !line.is_empty())
                .map(String::from)
                .collect()
        }
        Json::Array(rows) => {
            let read = |(row, number): (&Json, usize)| match fields::text(row) {
                Ok(row) => Ok(row.to_owned()),
                Err(why) => Err(format!("row {number} {why}")),
            };
            rows.iter().zip(1..).map(read).collect::<Result<_, _>>()?
        }
        _ => {
            return Err(fields::mismatch(
                r##"a list of rows such as "#..#""##,
                value,
            ));
        }
    };
    (!rows.is_empty()).then(|| Map::try_from(rows)).transpose()
}

pub(super) fn read_directions(value: &Json) -> Result<Option<Vec<Heading>>, String> {
    if value.is_null() {
        return Ok(None);
    }
    if is_empty_table(value) {
        return Ok(Some(Vec::new()));
    }
    let names = fields::names(value)?;
    if names.len() > MAX_DIRECTIONS {
        return Err(format!("has more than the limit of {MAX_DIRECTIONS} names"));
    }
    let mut headings = Vec::new();
    for name in names {
        if name.len() > LONGEST_DIRECTION {
            return Err(format!(
                "has a name of more than {LONGEST_DIRECTION} letters"
            ));
        }
        let heading = Heading::named(&name);
        if !headings.contains(&heading) {
            headings.push(heading);
        }
    }
    Ok(Some(headings))
}

pub(super) fn read_title(value: &Json) -> Result<Option<String>, String> {
    if value.is_null() {
        return Ok(None);
    }
    let title = fields::text_or_number(value)?;
    if title.chars().count() > LONGEST_TITLE {
        return Err(format!(
            "is longer than the limit of {LONGEST_TITLE} characters"
        ));
    }
    Ok((!title.trim().is_empty()).then_some(title))
}
