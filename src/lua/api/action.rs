//! `mod.action`.

use unicode_segmentation::UnicodeSegmentation;

use std::rc::Rc;

use crate::board::Heading;
use crate::board::notation::{is_word_char, reads_as_moves};
use crate::engine::{Action, Gesture};
use crate::lua::checks;
use crate::lua::load::Declaration;
use crate::lua::sandbox::{ActionPart, Role, Sandbox};
use crate::lua::vm::{Frame, Function, Result, Table, Value};
use crate::text::intern;

const FIELDS: [&str; 11] = [
    "label", "key", "icon", "counter", "cells", "on", "allow", "move", "hidden", "enabled", "run",
];
const MAX_CELLS: i64 = 16;

pub fn declaration() -> Declaration {
    Declaration {
        name: "action",
        declare: Rc::new(declare),
        withdraw: None,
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
    let enabled = optional_function(sandbox, frame, options, ActionPart::Enabled)?;
    let allow = optional_function(sandbox, frame, options, ActionPart::Allow)?;
    let (label, labeller) = match sandbox.field(frame, options, "label")? {
        Value::Function(labeller) => (name.to_owned(), Some(labeller)),
        given => (
            checks::text(frame, given.or(Value::Text(name.as_bytes())), "its label")?,
            None,
        ),
    };
    let key = sandbox.text(frame, options, "key", "its key")?;
    let icon = sandbox.text(frame, options, "icon", "its icon")?;
    if icon
        .as_ref()
        .is_some_and(|icon| icon.graphemes(true).count() > 2)
    {
        return Err(format!(
            "the icon of action `{name}` must be one or two characters, such as an emoji"
        )
        .into());
    }
    let counter = sandbox.text(frame, options, "counter", "its counter")?;
    let gesture = match sandbox.field(frame, options, "on")? {
        Value::Nil => None,
        on => Some(checks::choice(
            frame,
            on,
            "an action's on",
            &Gesture::ALL,
            Gesture::name,
        )?),
    };
    let cells = read_cells(sandbox, frame, options, gesture)?;
    if allow.is_some() && cells == 0 {
        return Err(format!(
            r#"action `{name}` has allow but no cells to pick; add on = "click" or cells = 1"#
        )
        .into());
    }
    let is_move = sandbox.flag(frame, options, "move")?.unwrap_or(false);
    let is_hidden = sandbox.flag(frame, options, "hidden")?.unwrap_or(false);
    check_name(sandbox, "an action", name)?;

    let index = sandbox.actions.borrow().len();
    sandbox.actions.borrow_mut().push(Action {
        mod_id: sandbox.running_id().to_owned(),
        name: intern(name),
        label,
        key,
        icon,
        counter,
        cells,
        gesture,
        is_move,
        is_hidden,
    });
    for (part, function) in [
        (ActionPart::Run, Some(run)),
        (ActionPart::Enabled, enabled),
        (ActionPart::Allow, allow),
        (ActionPart::Label, labeller),
    ] {
        if let Some(function) = function {
            sandbox.declare_function(frame, Role::Action(index, part), function);
        }
    }
    Ok(())
}

fn optional_function<'f>(
    sandbox: &Sandbox,
    frame: &mut Frame<'f>,
    options: Table,
    part: ActionPart,
) -> Result<Option<Function<'f>>> {
    match sandbox.field(frame, options, part.name())? {
        Value::Nil => Ok(None),
        Value::Function(function) => Ok(Some(function)),
        other => {
            let wanted = format!("an action's {} must be a function", part.name());
            Err(checks::mismatch(frame, &wanted, other))
        }
    }
}

fn read_cells(
    sandbox: &Sandbox,
    frame: &mut Frame,
    options: Table,
    gesture: Option<Gesture>,
) -> Result<usize> {
    let usual = gesture.map_or(0, Gesture::fewest_cells);
    let cells = sandbox.field(frame, options, "cells")?;
    let cells = checks::integer(frame, cells.or(Value::Integer(usual as i64)), "cells")?;
    if !(0..=MAX_CELLS).contains(&cells) {
        return Err(format!("an action's cells must be 0 to {MAX_CELLS}, not {cells}").into());
    }
    match gesture {
        Some(gesture) if cells as usize != usual => Err(format!(
            r#"on = "{}" says how many cells an action has, so leave out cells = {cells}"#,
            gesture.name()
        )
        .into()),
        _ => Ok(cells as usize),
    }
}

/// Actions and directions are both steps by name. `what` is one of them, with its article.
pub fn check_name(sandbox: &Sandbox, what: &str, name: &str) -> Result<()> {
    let taken = |kind: &str, mod_id: &str| {
        Err(format!("the {kind} `{name}` is already declared by `{mod_id}`").into())
    };
    if let Some(other) = sandbox.actions.borrow().iter().find(|it| it.name == name) {
        return taken("action", &other.mod_id);
    }
    for other in sandbox.directions.borrow().iter() {
        if matches!(other.heading, Heading::Own(own) if own == name) {
            return taken("direction", &other.mod_id);
        }
    }
    if reads_as_moves(name) || ["undo", "redo", "tick"].contains(&name.to_lowercase().as_str()) {
        return Err(
            format!("{what} cannot be called `{name}`, which reads as a step; rename it").into(),
        );
    }
    if !name.chars().all(is_word_char) || name.starts_with(|first: char| first.is_ascii_digit()) {
        return Err(format!(
            "{what}'s name starts with a letter, and has only letters, digits, - and _"
        )
        .into());
    }
    Ok(())
}
