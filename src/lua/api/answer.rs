//! What hooks return.

use crate::lua::checks;
use crate::lua::vm::{Frame, Result, Value};

/// For a hook that has no result. A boolean is let through, as from `return cond and f()`.
#[inline]
pub fn nothing(frame: &mut Frame, answer: Value) -> Result<()> {
    if matches!(answer, Value::Nil | Value::Boolean(_)) {
        return Ok(());
    }
    let answer = checks::describe(frame, answer);
    Err(format!(
        "it returned {answer}, but this hook returns nothing; it works by changing what it is given"
    )
    .into())
}

pub enum Opinion {
    None,
    No,
    Yes { message: Option<String> },
}

/// `message` is the hook's second result.
#[inline]
pub fn opinion(frame: &mut Frame, answer: Value, message: Value) -> Result<Opinion> {
    match answer {
        Value::Nil => Ok(Opinion::None),
        Value::Boolean(false) => Ok(Opinion::No),
        Value::Boolean(true) => Ok(Opinion::Yes {
            message: checks::optional_text(frame, message, "the message")?,
        }),
        _ => Err(checks::mismatch(
            frame,
            "it must return true, false or nil",
            answer,
        )),
    }
}

/// For a hook that only false stops.
#[inline]
pub fn allows(frame: &mut Frame, answer: Value) -> Result<bool> {
    Ok(!matches!(opinion(frame, answer, Value::Nil)?, Opinion::No))
}
