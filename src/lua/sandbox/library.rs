//! The natives behind the standard library that mods see.

use super::context::{Native, Sandbox};
use crate::engine::Notice;
use crate::lua::checks;
use crate::lua::vm::{Frame, Result, Value};
use crate::text::clip;

pub const NATIVES: &[(&str, Native)] = &[
    ("describe", describe),
    ("integer", integer),
    ("is_heard", is_heard),
    ("print", print),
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
