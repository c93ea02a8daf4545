//! The natives behind the standard library that mods see.

use super::context::{Native, Sandbox};
use super::pattern::{self, Scan};
use crate::engine::Notice;
use crate::lua::checks;
use crate::lua::failure::without_host_place;
use crate::lua::vm::{Frame, OUT_OF_MEMORY, Result, Value};
use crate::text::clip;

pub const NATIVES: &[(&str, Native)] = &[
    ("describe", describe),
    ("integer", integer),
    ("is_heard", is_heard),
    ("print", print),
    ("charge", charge),
    ("caught", caught),
    ("meter_find", |sandbox, frame| {
        meter(sandbox, frame, Scan::Find)
    }),
    ("meter_gmatch", |sandbox, frame| {
        meter(sandbox, frame, Scan::Gmatch)
    }),
    ("meter_gsub", |sandbox, frame| {
        meter(sandbox, frame, Scan::Gsub)
    }),
    ("find_plain", find_plain),
    ("formats_address", formats_address),
    ("contents", contents),
    ("sealed_length", sealed_length),
    ("replace_entries", replace_entries),
    ("mark_untidy", mark_untidy),
];

const LONGEST_PRINT: usize = 4000;

fn describe<'f>(_: &Sandbox, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let value = frame.argument();
    let description = checks::describe(frame, value);
    Ok(frame.value(&*description))
}

/// Takes a value, and what the error calls it.
fn integer<'f>(_: &Sandbox, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let value = frame.argument();
    if let Some(whole) = value.as_integer() {
        return Ok(whole.into());
    }
    let what = checks::take_text(frame)?;
    checks::integer(frame, value, &what).map(Value::Integer)
}

fn is_heard<'f>(sandbox: &Sandbox, _: &mut Frame<'f>) -> Result<Value<'f>> {
    Ok(sandbox.is_heard.get().into())
}

fn print<'f>(sandbox: &Sandbox, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let line = checks::take_text(frame)?;
    sandbox.log.push(Notice::Print(clip(&line, LONGEST_PRINT)));
    Ok(Value::Nothing)
}

/// Counts work that Lua does inside C as so many instructions.
fn charge<'f>(sandbox: &Sandbox, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let instructions = frame.argument().as_integer().unwrap_or(0);
    sandbox.budget.charge(instructions.unsigned_abs())?;
    Ok(Value::Nothing)
}

/// Gives `pcall` the error that it caught, or raises it again if the mod must not carry on.
fn caught<'f>(sandbox: &Sandbox, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let mut error = frame.argument();
    if let Value::Text(bytes) = error
        && let Ok(message) = str::from_utf8(bytes)
    {
        // When memory runs out depends on the collector, so a replay could not repeat what follows.
        if message == "not enough memory" || message == OUT_OF_MEMORY {
            sandbox.budget.stop(OUT_OF_MEMORY);
        }
        error = Value::Text(without_host_place(message).as_bytes());
    }
    sandbox.budget.check()?;
    Ok(error)
}

/// The next argument as Lua's string functions would take it.
fn take_string<'f>(frame: &mut Frame<'f>) -> std::result::Result<&'f [u8], Value<'f>> {
    match frame.argument() {
        Value::Text(bytes) => Ok(bytes),
        number @ (Value::Integer(_) | Value::Float(_)) => Ok(frame.number_text(number)),
        other => Err(other),
    }
}

/// The next argument as a position in a string, from 1 or from the end, turned into an offset.
fn take_offset(frame: &mut Frame, length: usize) -> usize {
    let position = match frame.argument() {
        Value::Integer(position) => position,
        Value::Float(position) => position as i64,
        _ => 1,
    };
    match position {
        ..0 => length.saturating_sub(position.unsigned_abs() as usize),
        _ => (position as usize).saturating_sub(1),
    }
}

/// Takes a text, a pattern and a start, and charges what matching them will cost.
fn meter<'f>(sandbox: &Sandbox, frame: &mut Frame<'f>, scan: Scan) -> Result<Value<'f>> {
    // Lua itself reports arguments of the wrong type.
    if let Ok(text) = take_string(frame)
        && let Ok(pattern) = take_string(frame)
    {
        let start = take_offset(frame, text.len());
        let budget = &sandbox.budget;
        budget.charge(pattern::cost(
            text,
            pattern,
            start,
            scan,
            budget.remaining(),
        ))?;
    }
    Ok(Value::Nothing)
}

/// Where a part of a text starts. Unlike Lua's search, this one takes linear time.
fn find_plain<'f>(sandbox: &Sandbox, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let mut take = || {
        take_string(frame).map_err(|other| checks::mismatch(frame, "string.find needs text", other))
    };
    let text = take()?;
    let part = take()?;
    let start = take_offset(frame, text.len());
    sandbox.budget.charge(text.len() as u64 / 64)?;
    let found = text
        .get(start..)
        .and_then(|rest| memchr::memmem::find(rest, part));
    Ok(found.map_or(Value::Nil, |at| Value::Integer((start + at + 1) as i64)))
}

/// Whether a format has `%p`.
fn formats_address<'f>(_: &Sandbox, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let Value::Text(format) = frame.argument() else {
        return Ok(false.into());
    };
    let is_flag = |byte: &u8| b"-+ #.0123456789".contains(byte);
    let mut bytes = format.iter();
    while bytes.any(|&byte| byte == b'%') {
        if bytes.find(|byte| !is_flag(byte)) == Some(&b'p') {
            return Ok(true.into());
        }
    }
    Ok(false.into())
}

fn contents<'f>(sandbox: &Sandbox, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let table = checks::take_table(frame)?;
    Ok(sandbox.stand_ins.contents(frame, table).into())
}

fn sealed_length<'f>(sandbox: &Sandbox, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let table = checks::take_table(frame)?;
    let shadow = sandbox.stand_ins.shadow_of(frame, table).unwrap_or(table);
    Ok(Value::Integer(frame.length(shadow) as i64))
}

/// Gives a mod's state the entries of another table.
fn replace_entries<'f>(sandbox: &Sandbox, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let root = checks::take_table(frame)?;
    let other = checks::take_table(frame)?;
    let entries = sandbox.stand_ins.contents(frame, other);
    sandbox.stand_ins.clear_root(frame, root);
    frame.for_each(entries, |frame, key, value| frame.set(root, key, value));
    Ok(Value::Nothing)
}

fn mark_untidy<'f>(sandbox: &Sandbox, _: &mut Frame<'f>) -> Result<Value<'f>> {
    sandbox.is_untidy.set(true);
    Ok(Value::Nothing)
}
