//! Looks over a call of `string.format` before Lua does.

use super::context::{Native, Sandbox};
use crate::lua::checks;
use crate::lua::vm::{Frame, Result, Value};

pub const NATIVES: &[(&str, Native)] = &[("check_format", check_format)];

/// Takes a format and its values. Refuses `%p`, and names a value that is not the number its place needs.
fn check_format<'f>(_: &Sandbox, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let Value::Text(format) = frame.argument() else {
        return Ok(Value::Nothing);
    };
    for (conversion, number) in conversions(format).zip(2..) {
        let value = frame.argument();
        let needs_integer = b"cdiouxX".contains(&conversion);
        let needs_number = needs_integer || b"aAeEfFgG".contains(&conversion);
        let bad = |why: &str| format!("bad argument #{number} to 'format' ({why})");
        let refusal = match value {
            _ if conversion == b'p' => {
                "string.format has no %p here: an address would differ in a replay".into()
            }
            Value::Float(_) if needs_integer && value.as_integer().is_none() => format!(
                "{}: %{} needs a whole number, not the float {}; round it with math.floor, or use %.0f",
                bad("number has no integer representation"),
                char::from(conversion),
                checks::shown(frame, value),
            ),
            // Lua would see the text that stands for it.
            Value::Table(_) | Value::Function(_) if needs_number => bad(&format!(
                "number expected, got {}",
                checks::shown(frame, value)
            )),
            _ => continue,
        };
        return Err(refusal.into());
    }
    Ok(Value::Nothing)
}

/// The letter of each place for a value.
fn conversions(format: &[u8]) -> impl Iterator<Item = u8> {
    let is_flag = |byte: &u8| b"-+ #.0123456789".contains(byte);
    let mut bytes = format.iter().copied();
    let letters = std::iter::from_fn(move || {
        bytes.find(|&byte| byte == b'%')?;
        bytes.find(|byte| !is_flag(byte))
    });
    letters.filter(|&letter| letter != b'%')
}
