//! `mod.action`.

use std::rc::Rc;

use crate::board::notation::{is_word_char, reads_as_moves};
use crate::engine::Action;
use crate::lua::checks;
use crate::lua::load::Declaration;
use crate::lua::sandbox::{DeclaredAction, Sandbox};
use crate::lua::vm::{Frame, Result, Value};

const FIELDS: [&str; 5] = ["label", "key", "cells", "enabled", "run"];
const MAX_CELLS: i64 = 16;

pub fn declaration() -> Declaration {
    Declaration {
        name: "action",
        declare: Rc::new(declare),
        withdraw: Box::new(|sandbox| {
            let owner = sandbox.running.get().owner;
            let mut actions = sandbox.actions.borrow_mut();
            actions.retain(|action| action.owner != owner);
        }),
    }
}

fn declare<'f>(
    sandbox: &Sandbox,
    frame: &mut Frame<'f>,
    name: &str,
    options: Value<'f>,
) -> Result<()> {
    let options = sandbox.record(frame, options, "an action", &FIELDS)?;
    let Value::Function(run) = sandbox.field(frame, options, "run")? else {
        return Err(format!("action `{name}` needs run = function(game, cells) ... end").into());
    };
    let enabled = match sandbox.field(frame, options, "enabled")? {
        Value::Nil => None,
        Value::Function(enabled) => Some(enabled),
        other => {
            return Err(checks::mismatch(
                frame,
                "an action's enabled must be a function",
                other,
            ));
        }
    };
    let label = sandbox
        .field(frame, options, "label")?
        .or(Value::Text(name.as_bytes()));
    let label = checks::text(frame, label, "its label")?;
    let key = sandbox.field(frame, options, "key")?;
    let key = checks::optional_text(frame, key, "its key")?;
    let cells = sandbox
        .field(frame, options, "cells")?
        .or(Value::Integer(0));
    let cells = checks::integer(frame, cells, "cells")?;
    if !(0..=MAX_CELLS).contains(&cells) {
        return Err(format!("an action's cells must be 0 to {MAX_CELLS}, not {cells}").into());
    }
    check_name(sandbox, name)?;

    let mod_id = sandbox.running_id().to_owned();
    sandbox.actions.borrow_mut().push(DeclaredAction {
        action: Action {
            mod_id,
            name: name.to_owned(),
            label,
            key,
            cells: cells as usize,
        },
        owner: sandbox.running.get().owner,
        run: frame.keep_function(run),
        enabled: enabled.map(|enabled| frame.keep_function(enabled)),
    });
    Ok(())
}

fn check_name(sandbox: &Sandbox, name: &str) -> Result<()> {
    if let Some(other) = sandbox
        .actions
        .borrow()
        .iter()
        .find(|other| other.action.name == name)
    {
        return Err(format!(
            "the action `{name}` is already declared by `{}`",
            other.action.mod_id
        )
        .into());
    }
    if reads_as_moves(name) || ["undo", "redo", "tick"].contains(&name.to_lowercase().as_str()) {
        return Err(format!(
            "an action cannot be called `{name}`, which reads as a step; rename it"
        )
        .into());
    }
    if !name.chars().all(is_word_char) || name.starts_with(|first: char| first.is_ascii_digit()) {
        return Err(
            "an action's name starts with a letter, and has only letters, digits, - and _".into(),
        );
    }
    Ok(())
}
