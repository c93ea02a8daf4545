//! `mod.direction`, and the lines that it gives.

use std::collections::HashMap;
use std::rc::Rc;

use super::rules::TileRules;
use crate::board::{Heading, Line, Pos};
use crate::engine::{DeclaredDirection, Failure};
use crate::games::tiles::{MAX_DIRECTIONS, OwnLines, Setup};
use crate::lua::api::action::check_name;
use crate::lua::api::rules::view_of;
use crate::lua::checks::{self, Coordinates};
use crate::lua::load::{Callee, Declaration};
use crate::lua::runner::Runner;
use crate::lua::sandbox::{Role, Sandbox};
use crate::lua::vm::{Frame, Result, Value};

const FIELDS: [&str; 3] = ["label", "key", "lines"];
/// With the built-in ones, they all fit in `rules.directions`.
const MAX_DECLARED: usize = MAX_DIRECTIONS - Heading::BUILT_IN.len();
const LONGEST_NAME: usize = 64;
const EXAMPLE: &str = "{ { x = 1, y = 1 }, { x = 2, y = 1 } }";

pub fn declaration() -> Declaration {
    Declaration {
        name: "direction",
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
    let options = sandbox.record(frame, options, "a direction", &FIELDS)?;
    let label = sandbox.text(frame, options, "label", "its label")?;
    let key = sandbox.text(frame, options, "key", "its key")?;
    let lines = sandbox.field(frame, options, "lines")?;
    if name.len() > LONGEST_NAME {
        return Err(format!("a direction's name has at most {LONGEST_NAME} letters").into());
    }
    let heading = Heading::named(name);
    let is_built_in = Heading::BUILT_IN.contains(&heading);
    if !is_built_in {
        check_name(sandbox, "a direction", name)?;
    }
    let mut declared = sandbox.directions.borrow_mut();
    if let Some(other) = declared.iter().find(|other| other.heading == heading) {
        return Err(format!(
            "the direction `{name}` is already declared by `{}`",
            other.mod_id
        )
        .into());
    }
    if declared.len() == MAX_DECLARED {
        return Err(
            format!("the mods declare more than the limit of {MAX_DECLARED} directions").into(),
        );
    }
    match lines {
        Value::Function(lines) => {
            sandbox.declare_function(frame, Role::Lines(declared.len()), lines)
        }
        Value::Nil if is_built_in => {}
        other => {
            let wanted = format!("direction `{name}` needs lines = function(rules) ... end");
            return Err(checks::mismatch(frame, &wanted, other));
        }
    }
    declared.push(DeclaredDirection {
        mod_id: sandbox.running_id().to_owned(),
        heading,
        label: label.unwrap_or_else(|| name.to_owned()),
        key,
    });
    Ok(())
}

/// Whether a step has to ask depends on what was played before, so each answer has a budget of its own.
pub fn ask_lines(
    runner: &Runner,
    frame: &mut Frame,
    rules: &TileRules,
) -> std::result::Result<Vec<OwnLines>, Failure> {
    let mut all = Vec::new();
    for (index, &heading) in rules.parts.directions.iter().enumerate() {
        if let Some(callee) = runner.declared(Role::Lines(index)) {
            let ask = |frame: &mut Frame| ask_one(&runner.sandbox, frame, callee, rules);
            let lines = runner
                .sandbox
                .budget
                .apart(|| runner.call_isolated(frame, callee, ask))?;
            all.push(OwnLines { heading, lines });
        }
    }
    Ok(all)
}

fn ask_one(
    sandbox: &Sandbox,
    frame: &mut Frame,
    callee: &Callee,
    rules: &TileRules,
) -> Result<Vec<Vec<Pos>>> {
    let view = view_of(sandbox, frame, rules)?;
    let [result] = frame.call(callee.function, &[&view])?;
    let list = sandbox.list(frame, result, &format!("{{ {EXAMPLE} }}"))?;
    let mut lines = Vec::new();
    let mut line_of: HashMap<Pos, i64> = HashMap::new();
    for number in 1..=frame.length(list) as i64 {
        let line = frame.scope(|frame| {
            let line = frame.item(list, number);
            read_line(sandbox, frame, line, number, &rules.setup)
        })?;
        for &pos in &line {
            match line_of.insert(pos, number) {
                Some(other) if other == number => {
                    return Err(format!("line {number} has {pos} twice").into());
                }
                Some(other) => {
                    return Err(format!(
                        "{pos} is in line {other} and in line {number}; a cell can be in only one"
                    )
                    .into());
                }
                None => {}
            }
        }
        lines.push(line);
    }
    Ok(lines)
}

fn read_line<'f>(
    sandbox: &Sandbox,
    frame: &mut Frame<'f>,
    line: Value<'f>,
    number: i64,
    setup: &Setup,
) -> Result<Vec<Pos>> {
    let line = sandbox.list_called(frame, line, &format!("line {number}"), EXAMPLE)?;
    let length = frame.length(line);
    if length > Line::MAX_LENGTH {
        let most = Line::MAX_LENGTH;
        return Err(
            format!("line {number} has {length} cells, more than the limit of {most}").into(),
        );
    }
    let what = format!("a cell of line {number}");
    let (width, height) = setup.size();
    let read_at = |place| {
        let at = frame.scope(|frame| {
            let cell = frame.item(line, place);
            sandbox.place(frame, cell, &what)
        })?;
        let Coordinates { x, y } = at;
        if !(1..=width as i64).contains(&x) || !(1..=height as i64).contains(&y) {
            return Err(format!(
                "line {number} has {x},{y}, which is off the board of {width}x{height}"
            )
            .into());
        }
        Ok(at.pos())
    };
    (1..=length as i64).map(read_at).collect()
}
