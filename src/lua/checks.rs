//! Checks and describes the values that mods hand to the host.

use super::vm::{Error, Frame, Result, Table, Value};
use crate::board::Pos;
use crate::text::{self, clip};

const LONGEST_TEXT: usize = 1000;

pub fn lossy(bytes: &[u8], limit: usize) -> String {
    String::from_utf8_lossy(&bytes[..bytes.len().min(limit)]).into_owned()
}

/// A value as Lua's `tostring` shows it, without an address.
pub fn shown(frame: &mut Frame, value: Value) -> String {
    match value {
        Value::Nothing | Value::Nil => "nil".into(),
        Value::Boolean(flag) => flag.to_string(),
        Value::Integer(n) => n.to_string(),
        Value::Float(_) => frame.scope(|frame| lossy(frame.number_text(value), LONGEST_TEXT)),
        Value::Text(bytes) => lossy(bytes, LONGEST_TEXT),
        Value::Table(_) => "table".into(),
        Value::Function(_) => "function".into(),
    }
}

/// A value as a message names it.
pub fn describe(frame: &mut Frame, value: Value) -> String {
    match value {
        Value::Text(bytes) => format!("\"{}\"", lossy(bytes, 40)),
        Value::Table(_) | Value::Function(_) => format!("a {}", shown(frame, value)),
        _ => shown(frame, value),
    }
}

/// "WANTED, not VALUE".
#[cold]
pub fn mismatch(frame: &mut Frame, wanted: &str, value: Value) -> Error {
    format!("{wanted}, not {}", describe(frame, value)).into()
}

#[inline]
pub fn integer(frame: &mut Frame, value: Value, what: &str) -> Result<i64> {
    value.as_integer().ok_or_else(|| {
        mismatch(
            frame,
            &format!("{what} must be a whole number that fits in 64 bits"),
            value,
        )
    })
}

pub fn number(frame: &mut Frame, value: Value, what: &str) -> Result<f64> {
    match value {
        Value::Integer(n) => Ok(n as f64),
        Value::Float(n) if !n.is_nan() => Ok(n),
        _ => Err(mismatch(frame, &format!("{what} must be a number"), value)),
    }
}

/// Rounds down, and saturates where an integer cannot follow.
#[inline]
pub fn points(frame: &mut Frame, value: Value, what: &str) -> Result<i64> {
    match value {
        Value::Integer(n) => Ok(n),
        Value::Float(n) if !n.is_nan() => Ok(n.floor() as i64),
        _ => Err(mismatch(frame, &format!("{what} must be a number"), value)),
    }
}

/// Text for the player. A whole float shows without its ".0".
pub fn text(frame: &mut Frame, value: Value, what: &str) -> Result<String> {
    match value {
        Value::Text(_) | Value::Boolean(_) | Value::Integer(_) | Value::Float(_) => Ok(shown(
            frame,
            value.as_integer().map_or(value, Value::Integer),
        )),
        _ => Err(mismatch(
            frame,
            &format!("{what} must be text or a number"),
            value,
        )),
    }
}

pub fn optional_text(frame: &mut Frame, value: Value, what: &str) -> Result<Option<String>> {
    (!value.is_nil())
        .then(|| text(frame, value, what))
        .transpose()
}

pub fn table<'v>(frame: &mut Frame, value: Value<'v>, what: &str) -> Result<Table<'v>> {
    match value {
        Value::Table(table) => Ok(table),
        _ => Err(mismatch(frame, &format!("{what} must be a table"), value)),
    }
}

/// A native's next argument, which the host's own Lua has made sure is text.
pub fn take_text(frame: &mut Frame) -> Result<String> {
    match frame.argument() {
        Value::Text(bytes) => Ok(lossy(bytes, usize::MAX)),
        other => Err(mismatch(frame, "it needs text", other)),
    }
}

/// A native's next argument, which the host's own Lua has made sure is a table.
#[inline]
pub fn take_table<'f>(frame: &mut Frame<'f>) -> Result<Table<'f>> {
    let value = frame.argument();
    table(frame, value, "the argument")
}

/// A native's next argument, as the key of an entry that is being written.
#[inline]
pub fn take_key<'f>(frame: &mut Frame<'f>) -> Result<Value<'f>> {
    match frame.argument() {
        Value::Nil => Err("table index is nil".into()),
        Value::Float(n) if n.is_nan() => Err("table index is NaN".into()),
        key => Ok(key),
    }
}

/// The one of `choices` that `value` names. Messages call it `what`.
pub fn choice<T: Copy>(
    frame: &mut Frame,
    value: Value,
    what: &str,
    choices: &[T],
    name_of: impl Fn(T) -> &'static str,
) -> Result<T> {
    if let Some(&chosen) = choices.iter().find(|&&it| value.is_text(name_of(it))) {
        return Ok(chosen);
    }
    let mut names: Vec<String> = choices
        .iter()
        .map(|&it| format!("\"{}\"", name_of(it)))
        .collect();
    let last = names.pop().unwrap_or_default();
    Err(mismatch(
        frame,
        &format!("{what} is {} or {last}", names.join(", ")),
        value,
    ))
}

/// A cell as a mod gave it: counted from 1, and maybe far off the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Coordinates {
    pub x: i64,
    pub y: i64,
}

impl Coordinates {
    /// Takes a native's next two arguments, which messages call `names`.
    #[inline]
    pub fn take(frame: &mut Frame, names: [&str; 2]) -> Result<Self> {
        let x = frame.argument();
        let y = frame.argument();
        Ok(Self {
            x: integer(frame, x, names[0])?,
            y: integer(frame, y, names[1])?,
        })
    }

    #[inline]
    pub fn of(pos: Pos) -> Self {
        let [x, y] = pos.into();
        Self { x, y }
    }

    #[inline]
    pub fn pos(self) -> Pos {
        Pos::from_user(self.x, self.y)
    }

    /// Makes them the `x` and `y` of `table`.
    #[inline]
    pub fn store(self, frame: &mut Frame, table: Table) {
        frame.set(table, c"x", self.x);
        frame.set(table, c"y", self.y);
    }
}

/// Advice for a name that is none of `known`.
pub fn suggest<'a>(name: Value, known: impl IntoIterator<Item = &'a str>) -> String {
    let mut known: Vec<&str> = known.into_iter().collect();
    known.sort_unstable();
    let name = match name {
        Value::Text(bytes) => lossy(bytes, LONGEST_TEXT),
        _ => String::new(),
    };
    text::suggest(&name, known)
}

#[cold]
pub fn unknown_field(frame: &mut Frame, what: &str, key: Value, known: &[&str]) -> Error {
    let advice = suggest(key, known.iter().copied());
    format!("{what} has no field {}; {advice}", describe(frame, key)).into()
}

/// An asset's path, which may not lead out of the mod's folder.
pub fn asset_path(path: &str) -> Result<String> {
    let path = path.replace('\\', "/");
    let path = path.trim_start_matches("./");
    if !text::is_inner_path(path) {
        return Err(format!(
            "\"{}\" is not a path inside the mod's own folder",
            clip(path, 80)
        )
        .into());
    }
    Ok(path.to_owned())
}
