//! `math.random`.

use super::context::{Native, Sandbox};
use super::role::Role;
use crate::engine::Access;
use crate::lua::checks;
use crate::lua::vm::{Error, Frame, Result, Value};
use crate::random::Random;

pub const NATIVES: &[(&str, Native)] = &[("random", random)];

const BOUND: &str = "math.random's bound";

fn random<'f>(sandbox: &Sandbox, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    if sandbox.running.get().role.access() < Access::State {
        return Err(out_of_place(sandbox));
    }
    let first = frame.argument();
    let second = frame.argument();
    let mut stream = sandbox.random.get();
    let drawn = match (first, second) {
        (Value::Nil, Value::Nil) => Value::Float(stream.fraction()),
        (high, Value::Nil) => match checks::integer(frame, high, BOUND)? {
            0 => between(&mut stream, i64::MIN, i64::MAX)?,
            high => between(&mut stream, 1, high)?,
        },
        (low, high) => {
            let low = checks::integer(frame, low, BOUND)?;
            let high = checks::integer(frame, high, BOUND)?;
            between(&mut stream, low, high)?
        }
    };
    sandbox.random.set(stream);
    sandbox.draws.set(sandbox.draws.get() + 1);
    Ok(drawn)
}

#[inline]
fn between(stream: &mut Random, low: i64, high: i64) -> Result<Value<'static>> {
    if low > high {
        return Err(format!("math.random: the interval from {low} to {high} is empty").into());
    }
    let offset = match high.abs_diff(low).checked_add(1) {
        Some(span) => stream.below(span),
        None => stream.next_u64(),
    };
    Ok(Value::Integer(low.wrapping_add_unsigned(offset)))
}

#[cold]
fn out_of_place(sandbox: &Sandbox) -> Error {
    let place = match sandbox.running.get().role {
        Role::File => "while the file loads".into(),
        role => format!("in {}", sandbox.name_of(role)),
    };
    let advice = "draw in a hook such as start or spawn and keep the result in mod.state";
    format!("math.random cannot be used {place}; {advice}").into()
}
