//! A TOML file that remembers where each key is, so that every mistake can name its line.

use std::ops::Range;

use rustc_hash::FxHashMap;
use serde_json::{Map, Value as Json};
use toml::de::{DeTable, DeValue};

use super::toml_advice::{path_advice, syntax_advice};
use super::wording::clip;

pub struct Document {
    name: String,
    pub root: Map<String, Json>,
    /// By dotted key. An entry of a list has its index as its key.
    lines: FxHashMap<String, usize>,
}

/// Every mistake found, one on each line.
#[derive(Clone, Debug, Default, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.join("\n"))]
pub struct Problems(pub Vec<String>);

impl Problems {
    pub fn one(problem: impl ToString) -> Self {
        Self(vec![problem.to_string()])
    }

    pub fn push(&mut self, problem: String) {
        self.0.push(problem);
    }

    /// `value`, unless there is a problem.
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
        let mistake = |offset: usize, why: &str| {
            let line = line_at(offset);
            let source = text.lines().nth(line - 1).unwrap_or("").trim();
            Problems::one(format!("{name}:{line}: in `{}`, {why}", clip(source, 80)))
        };
        let table = DeTable::parse(text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let advice = advice_at(text, offset);
            mistake(offset, advice.as_deref().unwrap_or(error.message()))
        })?;
        for string in strings_in(table.get_ref()) {
            if let Some(advice) = text.get(string.clone()).and_then(path_advice) {
                return Err(mistake(string.start, &advice));
            }
        }
        let mut offsets = Offsets::default();
        let root = convert_table(table.get_ref(), "", &mut offsets);
        let lines = offsets
            .into_iter()
            .map(|(key, offset)| (key, line_at(offset)))
            .collect();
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

/// The likely cause of the mistake at byte `offset`, and its fix.
fn advice_at(text: &str, offset: usize) -> Option<String> {
    let start = text.get(..offset)?.rfind('\n').map_or(0, |at| at + 1);
    syntax_advice(text[start..].lines().next()?, offset - start)
}

/// Where each string value is written.
fn strings_in(table: &DeTable) -> Vec<Range<usize>> {
    let mut strings = Vec::new();
    let mut waiting: Vec<_> = table.values().collect();
    while let Some(value) = waiting.pop() {
        match value.get_ref() {
            DeValue::String(_) => strings.push(value.span()),
            DeValue::Array(items) => waiting.extend(items.iter()),
            DeValue::Table(inner) => waiting.extend(inner.values()),
            _ => {}
        }
    }
    strings.sort_by_key(|string| string.start);
    strings
}

/// A value from the command line: TOML if it reads as that, or else plain text.
pub fn loose_value(text: &str) -> Json {
    match DeValue::parse(text.trim()) {
        Ok(value) => convert(value.get_ref(), "", &mut Offsets::default()),
        Err(_) => text.into(),
    }
}

/// The byte at which each dotted key begins.
type Offsets = FxHashMap<String, usize>;

/// A number that JSON cannot hold stays text, so that the field that reads it can say what is wrong.
fn convert(value: &DeValue, key: &str, offsets: &mut Offsets) -> Json {
    match value {
        DeValue::String(text) => text.as_ref().into(),
        DeValue::Integer(digits) => match i64::from_str_radix(digits.as_str(), digits.radix()) {
            Ok(number) => number.into(),
            Err(_) => digits.as_str().into(),
        },
        DeValue::Float(digits) => match digits.as_str().parse::<f64>() {
            Ok(number) if number.is_finite() => number.into(),
            _ => digits.as_str().into(),
        },
        DeValue::Boolean(flag) => (*flag).into(),
        DeValue::Datetime(time) => time.to_string().into(),
        DeValue::Array(items) => {
            let mut list = Vec::new();
            for (index, item) in items.iter().enumerate() {
                let key = inner_key(key, &index.to_string());
                offsets.insert(key.clone(), item.span().start);
                list.push(convert(item.get_ref(), &key, offsets));
            }
            list.into()
        }
        DeValue::Table(table) => convert_table(table, key, offsets).into(),
    }
}

fn convert_table(table: &DeTable, key: &str, offsets: &mut Offsets) -> Map<String, Json> {
    let mut entries = Map::new();
    for (name, value) in table {
        let key = inner_key(key, name.get_ref());
        offsets.insert(key.clone(), name.span().start);
        entries.insert(
            name.get_ref().to_string(),
            convert(value.get_ref(), &key, offsets),
        );
    }
    entries
}

fn inner_key(owner: &str, name: &str) -> String {
    if owner.is_empty() {
        name.to_owned()
    } else {
        format!("{}.{name}", clip(owner, 200))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(3000))]

        #[test]
        fn any_line_is_read_or_refused_with_its_place(
            line in r#"(a = )?([a1é0 ,.=:#%'"\\\[\]{}()−“\u{a0}-]|True|ms|024){0,12}"#
        ) {
            if let Err(problems) = Document::parse("f", &line) {
                prop_assert!(problems.to_string().starts_with("f:1: in `"));
            }
        }

        #[test]
        fn a_grouped_number_gets_its_own_digits_as_the_fix(number in 1000..1_000_000_u32, mark in "[, ']") {
            let line = format!("a = {}{mark}{:03}", number / 1000, number % 1000);
            let advice = Document::parse("f", &line).err().unwrap().to_string();
            let fix = format!("write {number}");
            prop_assert!(advice.contains(&fix), "{}", advice);
        }
    }
}
