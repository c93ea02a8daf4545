//! Reads one field of a config, a manifest or a mod's `rules`. Each error reads on from the field's name.
//!
//! People quote numbers and booleans, so `"5"` counts as 5.

use serde_json::Value as Json;

use crate::text::clip;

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

pub fn number(value: &Json) -> Result<f64, String> {
    let number = value
        .as_f64()
        .or_else(|| value.as_str()?.trim().parse().ok());
    number
        .filter(|n| n.is_finite())
        .ok_or_else(|| mismatch("a number", value))
}

pub fn whole(value: &Json) -> Result<i64, String> {
    let exact = value
        .as_i64()
        .or_else(|| value.as_str()?.trim().parse().ok());
    let from_float = || {
        number(value)
            .ok()
            .filter(|n| n.fract() == 0.0 && n.abs() < 2_f64.powi(63))
    };
    exact
        .or_else(|| from_float().map(|n| n as i64))
        .ok_or_else(|| mismatch("a whole number", value))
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
    let flag = value
        .as_bool()
        .or_else(|| value.as_str()?.trim().to_lowercase().parse().ok());
    flag.ok_or_else(|| mismatch("true or false", value))
}

pub fn text(value: &Json) -> Result<&str, String> {
    value
        .as_str()
        .ok_or_else(|| mismatch("text in quotes", value))
}

/// A list of names. One name alone counts as a list of one.
pub fn names(value: &Json) -> Result<Vec<String>, String> {
    let items = value
        .as_array()
        .map_or(std::slice::from_ref(value), Vec::as_slice);
    let name = |item: &Json| match item {
        Json::Number(digit) => Ok(digit.to_string()),
        _ => item
            .as_str()
            .map(|name| name.trim().to_owned())
            .ok_or_else(|| mismatch("names in quotes", item)),
    };
    items
        .iter()
        .map(name)
        .filter(|name| name.as_deref() != Ok(""))
        .collect()
}
