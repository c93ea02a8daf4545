//! A look, as a kind or a hook gives it.

use crate::engine::{Failure, Hook, ImageFile, Look};
use crate::lua::checks;
use crate::lua::load::Callee;
use crate::lua::runner::Runner;
use crate::lua::sandbox::Sandbox;
use crate::lua::vm::{Frame, Result, Table, Value, Vm};

pub const FIELDS: [&str; 9] = [
    "label",
    "color",
    "text_color",
    "image",
    "badge",
    "caption",
    "fill",
    "pixelated",
    "about",
];

pub fn read(sandbox: &Sandbox, frame: &mut Frame, look: Table) -> Result<Look> {
    let mut text = |name: &str| sandbox.text(frame, look, name, name);
    let image = |path: String| {
        let mod_id = sandbox.running_id().to_owned();
        checks::asset_path(&path).map(|path| ImageFile { mod_id, path })
    };
    Ok(Look {
        label: text("label")?,
        color: text("color")?.map(|color| color.parse()).transpose()?,
        text_color: text("text_color")?.map(|color| color.parse()).transpose()?,
        image: text("image")?.map(image).transpose()?,
        badge: text("badge")?,
        caption: text("caption")?,
        about: text("about")?,
        fill: sandbox.flag(frame, look, "fill")?,
        pixelated: sandbox.flag(frame, look, "pixelated")?,
    })
}

/// What all the mods that have `hook` say, later ones winning field by field.
pub fn of_all(
    runner: &Runner,
    vm: &Vm,
    hook: Hook,
    ask: impl Fn(&Sandbox, &mut Frame, &Callee) -> Result<Look>,
) -> std::result::Result<Look, Failure> {
    let mut look = Look::default();
    runner.sandbox.budget.reset();
    for callee in runner.callees(hook) {
        let ask = |frame: &mut Frame| ask(&runner.sandbox, frame, callee);
        look.overlay(vm.enter(|frame| runner.call_isolated(frame, callee, ask))?);
    }
    Ok(look)
}

/// How one mod wants `thing` to look.
pub fn ask<'f>(
    sandbox: &Sandbox,
    frame: &mut Frame<'f>,
    callee: &Callee,
    thing: Value<'f>,
) -> Result<Look> {
    let [result] = frame.call(callee.function, &[&thing])?;
    read_result(sandbox, frame, result)
}

fn read_result<'f>(sandbox: &Sandbox, frame: &mut Frame<'f>, result: Value<'f>) -> Result<Look> {
    match result {
        Value::Nil => Ok(Look::default()),
        Value::Table(_) => {
            let look = sandbox.record(frame, result, "a look", &FIELDS)?;
            read(sandbox, frame, look)
        }
        _ => Err(checks::mismatch(
            frame,
            r#"it must return a table such as { label = "A" }"#,
            result,
        )),
    }
}
