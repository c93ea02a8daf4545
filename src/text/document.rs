//! A TOML file that remembers where each key is, so that every mistake can name its line.

use std::collections::HashMap;

use serde_json::Value as Json;
use toml::de::{DeTable, DeValue};

use super::clip;

pub struct Document {
    name: String,
    pub root: serde_json::Map<String, Json>,
    /// By dotted key. An entry of a list has its index as its key.
    lines: HashMap<String, usize>,
}

/// Every mistake found, one on each line.
#[derive(Clone, Debug, Default, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.join("\n"))]
pub struct Problems(pub Vec<String>);

impl Problems {
    pub fn one(problem: impl ToString) -> Self {
        Self(vec![problem.to_string()])
    }

    pub fn or<T>(self, value: T) -> Result<T, Self> {
        if self.0.is_empty() {
            Ok(value)
        } else {
            Err(self)
        }
    }
}

impl Document {
    /// `name` is what messages call the file.
    pub fn parse(name: &str, text: &str) -> Result<Self, Problems> {
        let breaks: Vec<usize> = memchr::memchr_iter(b'\n', text.as_bytes()).collect();
        let line_at = |offset: usize| breaks.partition_point(|&at| at < offset) + 1;
        let table = DeTable::parse(text).map_err(|error| {
            let line = line_at(error.span().map_or(0, |span| span.start));
            let source = text.lines().nth(line - 1).unwrap_or("").trim();
            let advice = match source
                .split_once('=')
                .map(|(_, value)| value.trim_start_matches([' ', '[']))
            {
                _ if source.contains(['“', '”', '‘', '’']) => "; use straight quotes",
                _ if source.contains('\u{a0}') => {
                    "; it has a no-break space, so type the spaces again"
                }
                Some(value) if value.starts_with(char::is_alphanumeric) => "; text needs quotes",
                _ => "",
            };
            Problems::one(format!(
                "{name}:{line}: {}{advice}, in `{}`",
                error.message(),
                clip(source, 80)
            ))
        })?;
        let mut lines = HashMap::new();
        let root = convert(
            &DeValue::Table(table.into_inner()),
            "",
            &mut |key, offset| {
                lines.insert(key.to_owned(), line_at(offset));
            },
        );
        let root = if let Json::Object(root) = root {
            root
        } else {
            serde_json::Map::new()
        };
        Ok(Self {
            name: name.to_owned(),
            root,
            lines,
        })
    }

    /// `file:line` of a dotted key, or of the nearest table that holds it.
    pub fn place(&self, key: &str) -> String {
        let mut owners = std::iter::successors(Some(key), |key| Some(key.rsplit_once('.')?.0));
        match owners.find_map(|key| self.lines.get(key)) {
            Some(line) => format!("{}:{line}", self.name),
            None => self.name.clone(),
        }
    }

    /// `why` reads on from the key's name.
    pub fn problem(&self, key: &str, why: &str) -> String {
        format!("{}: `{}` {why}", self.place(key), clip(key, 80))
    }
}

/// A value from the command line: TOML if it reads as that, or else plain text.
pub fn loose_value(text: &str) -> Json {
    DeValue::parse(text.trim()).map_or_else(
        |_| text.into(),
        |value| convert(value.get_ref(), "", &mut |_, _| {}),
    )
}

fn convert(value: &DeValue, key: &str, found: &mut dyn FnMut(&str, usize)) -> Json {
    let mut inner = |name: &str, offset: usize, value: &DeValue| {
        let key = if key.is_empty() {
            name.to_owned()
        } else {
            format!("{}.{name}", clip(key, 200))
        };
        found(&key, offset);
        convert(value, &key, found)
    };
    match value {
        DeValue::String(text) => text.as_ref().into(),
        DeValue::Integer(n) => {
            i64::from_str_radix(n.as_str(), n.radix()).map_or(n.as_str().into(), Json::from)
        }
        DeValue::Float(n) => n
            .as_str()
            .parse::<f64>()
            .ok()
            .filter(|n| n.is_finite())
            .map_or(n.as_str().into(), Json::from),
        DeValue::Boolean(flag) => (*flag).into(),
        DeValue::Datetime(time) => time.to_string().into(),
        DeValue::Array(items) => items
            .iter()
            .enumerate()
            .map(|(at, it)| inner(&at.to_string(), it.span().start, it.get_ref()))
            .collect(),
        DeValue::Table(table) => Json::Object(
            table
                .iter()
                .map(|(name, it)| {
                    (
                        name.get_ref().to_string(),
                        inner(name.get_ref(), name.span().start, it.get_ref()),
                    )
                })
                .collect(),
        ),
    }
}
