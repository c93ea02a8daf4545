//! Counts the work that Lua's library does inside C, where no instruction runs.

use super::context::{Native, Sandbox};
use super::pattern::{self, Scan};
use crate::lua::checks;
use crate::lua::vm::{Finished, Frame, Meter, Result, Value};

pub const NATIVES: &[(&str, Native)] = &[
    ("charge", charge),
    ("metered", metered),
    ("meter_find", |sandbox, frame| {
        meter_pattern(sandbox, frame, Scan::Find)
    }),
    ("meter_gmatch", |sandbox, frame| {
        meter_pattern(sandbox, frame, Scan::Gmatch)
    }),
    ("meter_gsub", |sandbox, frame| {
        meter_pattern(sandbox, frame, Scan::Gsub)
    }),
    ("find_plain", find_plain),
];

/// The work of one step of a pattern, or of moving one item of a list.
const STEP_WORK: u64 = 128;
/// Of handing over one result.
const RESULT_WORK: u64 = 32;
/// Of looking at one character.
const CHARACTER_WORK: u64 = 8;

/// Takes a number of steps.
fn charge<'f>(sandbox: &Sandbox, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let steps = frame.argument().as_integer().unwrap_or(0).unsigned_abs();
    sandbox.budget.charge(steps.saturating_mul(STEP_WORK))?;
    Ok(Value::Nothing)
}

/// Takes a function of Lua's library, and the name of what its work grows with.
fn metered<'f>(_: &Sandbox, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let original = frame.argument();
    let meter: Meter = match frame.argument() {
        Value::Text(b"results") => |call| call.results as u64 * RESULT_WORK,
        Value::Text(b"text") => |call| text_length(call) * CHARACTER_WORK,
        Value::Text(b"answer") => |call| characters_up_to(call.last_result, call),
        Value::Text(b"count") => |call| characters_up_to(call.arguments[1], call),
        other => return Err(checks::mismatch(frame, "it needs a measure", other)),
    };
    let metered = match original {
        Value::Function(original) => frame.metered(original, meter),
        _ => None,
    };
    let metered = metered.ok_or("only a plain C function can be metered")?;
    Ok(Value::Function(metered))
}

fn text_length(call: &Finished) -> u64 {
    match call.arguments[0] {
        Value::Text(text) => text.len() as u64,
        _ => 0,
    }
}

fn characters_up_to(count: Value, call: &Finished) -> u64 {
    let count = count.as_integer().map_or(u64::MAX, i64::unsigned_abs);
    count.min(text_length(call)) * CHARACTER_WORK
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
fn meter_pattern<'f>(sandbox: &Sandbox, frame: &mut Frame<'f>, scan: Scan) -> Result<Value<'f>> {
    // Lua itself reports arguments of the wrong type.
    if let Ok(text) = take_string(frame)
        && let Ok(pattern) = take_string(frame)
    {
        let start = take_offset(frame, text.len());
        let most_steps = sandbox.budget.remaining_work() / STEP_WORK;
        let steps = pattern::cost(text, pattern, start, scan, most_steps);
        sandbox.budget.charge(steps.saturating_mul(STEP_WORK))?;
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
    let Some(rest) = text.get(start..) else {
        return Ok(Value::Nil);
    };
    let found = memchr::memmem::find(rest, part);
    let searched = found.map_or(rest.len(), |at| at + part.len());
    sandbox.budget.charge(searched as u64)?;
    Ok(found.map_or(Value::Nil, |at| Value::Integer((start + at + 1) as i64)))
}
