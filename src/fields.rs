//! Reads one field of a config, a manifest or a mod's `rules`. Each error reads on from the field's name.
//!
//! People quote numbers and booleans, so `"5"` counts as 5.

use std::str::FromStr;

use serde_json::Value as Json;

use crate::text::{backslash_advice, clip, number_advice};

/// "must be WANTED, not VALUE".
pub fn mismatch(wanted: &str, value: &Json) -> String {
    let found = match value {
        Json::Null => "nothing".into(),
        Json::Array(_) => "a list".into(),
        Json::Object(_) => "a table".into(),
        other => clip(&other.to_string(), 40),
    };
    format!("must be {wanted}, not {found}")
}

/// Like [`mismatch`], with advice if the value is a number in another notation.
fn number_mismatch(wanted: &str, value: &Json) -> String {
    let mismatch = mismatch(wanted, value);
    let written = text_or_number(value).unwrap_or_default();
    // A whole number with three decimals had a point between its thousands.
    let is_grouped = |(first, rest): (&str, &str)| first != "0" && rest.len() == 3;
    if let Some(advice) = number_advice(&written) {
        format!("{mismatch}; {advice}")
    } else if value.is_number() && written.split_once('.').is_some_and(is_grouped) {
        let digits = written.replace('.', "");
        format!("{mismatch}; a number takes no thousands separator: write {digits}")
    } else {
        mismatch
    }
}

/// What a text in quotes spells.
fn quoted<T: FromStr>(value: &Json) -> Option<T> {
    value.as_str()?.trim().to_lowercase().parse().ok()
}

pub fn number(value: &Json) -> Result<f64, String> {
    match value.as_f64().or_else(|| quoted(value)) {
        Some(number) if number.is_finite() => Ok(number),
        _ => Err(number_mismatch("a number", value)),
    }
}

pub fn whole(value: &Json) -> Result<i64, String> {
    if let Some(exact) = value.as_i64().or_else(|| quoted(value)) {
        return Ok(exact);
    }
    match number(value) {
        Ok(float) if float.fract() == 0.0 && float.abs() < 2_f64.powi(63) => Ok(float as i64),
        _ => Err(number_mismatch("a whole number", value)),
    }
}

pub fn count(value: &Json) -> Result<usize, String> {
    usize::try_from(whole(value)?).map_err(|_| mismatch("0 or more", value))
}

pub fn within(value: &Json, low: f64, high: f64) -> Result<f64, String> {
    let number = number(value)?;
    if (low..=high).contains(&number) {
        Ok(number)
    } else {
        Err(mismatch(&format!("{low} to {high}"), value))
    }
}

pub fn flag(value: &Json) -> Result<bool, String> {
    let flag = value.as_bool().or_else(|| quoted(value));
    flag.ok_or_else(|| mismatch("true or false", value))
}

pub fn text(value: &Json) -> Result<&str, String> {
    value
        .as_str()
        .ok_or_else(|| mismatch("text in quotes", value))
}

/// Text that may be written without quotes when it is a number, as a version often is.
pub fn text_or_number(value: &Json) -> Result<String, String> {
    if value.is_number() {
        Ok(value.to_string())
    } else {
        text(value).map(str::to_owned)
    }
}

/// The items of a list, or a lone value as a list of one.
pub fn items(value: &Json) -> &[Json] {
    match value {
        Json::Array(items) => items,
        lone => std::slice::from_ref(lone),
    }
}

/// A list of names, without the empty ones. One name alone counts as a list of one.
pub fn names(value: &Json) -> Result<Vec<String>, String> {
    let mut names = Vec::new();
    for item in items(value) {
        match item {
            Json::Number(digit) => names.push(digit.to_string()),
            Json::String(name) if name.trim().is_empty() => {}
            Json::String(name) => names.push(name.trim().to_owned()),
            _ => return Err(mismatch("names in quotes", item)),
        }
    }
    Ok(names)
}

/// The name or the path of a file.
pub fn path(value: &Json) -> Result<&str, String> {
    let path = text(value)?;
    check_path(path.trim_end())?;
    Ok(path)
}

/// Like [`names`], for the names or the paths of files.
pub fn paths(value: &Json) -> Result<Vec<String>, String> {
    for item in items(value).iter().filter(|item| item.is_string()) {
        path(item)?;
    }
    names(value)
}

/// In `"themes\new.toml"` the backslash and the `n` make a line break, which no file's name has.
fn check_path(path: &str) -> Result<(), String> {
    if !path.contains(char::is_control) {
        return Ok(());
    }
    let escaped = Json::from(path).to_string().replace("\\u001b", "\\e");
    let typed = &escaped[1..escaped.len() - 1];
    Err(format!("is wrong: {}", backslash_advice(typed)))
}
