//! `move`. Most hooks never look at it, so a field is made only when it is read.

use std::rc::Rc;

use super::binding::{ApiContext, Binding, Member, TurnFor};
use super::object::furnish;
use crate::lua::checks;
use crate::lua::vm::{Frame, Result, Value};

fn fields<B: Binding>() -> impl Iterator<Item = &'static Member<B>> {
    let common: &[Member<B>] = const {
        &[
            Member::field("direction", direction),
            Member::field("cells", cells),
        ]
    };
    B::MOVE.iter().chain(common)
}

pub(super) fn open<B: Binding>(context: &Rc<ApiContext<B>>, frame: &mut Frame) {
    let shared = context.clone();
    let make = frame.new_function(move |frame| make_field(&shared, frame));
    let refuse = frame.new_function(|_| Err("move is read-only".into()));
    let made = frame.table(context.move_fields);
    let names = fields::<B>().map(|field| field.name).collect();
    furnish(frame, context.last_move, made, make, refuse, names);
}

fn make_field<'f, B: Binding>(context: &ApiContext<B>, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let made = checks::take_table(frame)?;
    let name = frame.argument();
    let Some(field) = fields::<B>().find(|field| name.is_text(field.name)) else {
        let advice = checks::suggest(name, fields::<B>().map(|field| field.name));
        return Err(format!("move has no {}; {advice}", checks::describe(frame, name)).into());
    };
    let value = field.call(context, frame)?;
    frame.set(made, name, value);
    context.has_move_fields.set(true);
    Ok(value)
}

fn direction<'f, B: Binding>(
    _: &ApiContext<B>,
    turn: &mut TurnFor<B>,
    _: &mut Frame<'f>,
) -> Result<Value<'f>> {
    Ok(turn
        .direction
        .map_or(Value::Nil, |name| Value::Text(name.as_bytes())))
}

fn cells<'f, B: Binding>(
    context: &ApiContext<B>,
    turn: &mut TurnFor<B>,
    frame: &mut Frame<'f>,
) -> Result<Value<'f>> {
    Ok(match &turn.picked {
        Some(cells) => context.cells.picked(frame, cells).into(),
        None => Value::Nil,
    })
}
