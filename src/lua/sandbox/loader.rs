//! The natives behind loading a mod's files.

use std::ffi::CString;

use super::bytecode;
use super::context::{Native, Sandbox};
use super::role::Role;
use crate::engine::record::Script;
use crate::lua::checks;
use crate::lua::failure::file_name;
use crate::lua::vm::{Frame, Result, Value};
use crate::text::{self, clip};

pub const NATIVES: &[(&str, Native)] = &[
    ("running_mod", running_mod),
    ("running_name", running_name),
    ("find_module", find_module),
    ("compile", compile),
    ("has_declared_functions", has_declared_functions),
    ("suggest", suggest),
    ("assigns_upvalues", assigns_upvalues),
];

/// Its number from 1, or 0 for the console.
fn running_mod<'f>(sandbox: &Sandbox, _: &mut Frame<'f>) -> Result<Value<'f>> {
    let call = sandbox.running.get();
    Ok(match call.role {
        Role::Idle => Value::Nil,
        Role::Console => Value::Integer(0),
        _ => Value::Integer(call.owner as i64 + 1),
    })
}

fn running_name<'f>(sandbox: &Sandbox, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    Ok(frame.value(&*sandbox.running_name()))
}

fn running_script(sandbox: &Sandbox) -> Result<&Script> {
    let script = sandbox.scripts.get(sandbox.running.get().owner);
    script.ok_or_else(|| "there is no mod to require from".into())
}

/// The path of the file that `require` means by a name.
fn find_module<'f>(sandbox: &Sandbox, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let script = running_script(sandbox)?;
    let call = sandbox.running.get();
    let modules = &sandbox.modules[call.owner];
    let path = checks::asset_path(&checks::take_text(frame)?)?;
    let stem = path.strip_suffix(".lua").unwrap_or(&path).replace('.', "/");
    for path in [format!("{stem}.lua"), format!("{stem}/init.lua")] {
        if modules.fetch(&path)? {
            return Ok(frame.value(&*path));
        }
    }
    if call.role != Role::File {
        return Err(
            "require works only while the mod loads; move it to the top of the file".into(),
        );
    }
    let paths = modules.paths();
    let others = paths.iter().filter(|path| **path != script.main);
    let advice = text::suggest(&stem, others.map(|path| path.trim_end_matches(".lua")));
    let stem = clip(&stem, 80);
    Err(
        format!("require reaches only the mod's own folder, which has no {stem}.lua; {advice}")
            .into(),
    )
}

/// Takes a file's path, and the environment that it is to run in.
fn compile<'f>(sandbox: &Sandbox, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let script = running_script(sandbox)?;
    let path = checks::take_text(frame)?;
    let environment = checks::take_table(frame)?;
    let files = sandbox.modules[sandbox.running.get().owner].known();
    let source = files
        .get(&path)
        .ok_or_else(|| format!("it has no file {path}"))?;
    // Lua's own loader skips a `#!` line too.
    let comment = if source.starts_with('#') { "--" } else { "" };
    let source = format!("{comment}{source}");
    let name = CString::new(format!("@{}", file_name(script, &path)));
    let name = name.map_err(|_| "a file's name cannot hold a zero byte")?;
    frame
        .compile(source.as_bytes(), &name, Some(environment))
        .map(Value::Function)
}

/// Whether the running mod has declared any.
fn has_declared_functions<'f>(sandbox: &Sandbox, _: &mut Frame<'f>) -> Result<Value<'f>> {
    let owner = sandbox.running.get().owner;
    let functions = sandbox.functions.borrow();
    Ok(functions.iter().any(|it| it.call.owner == owner).into())
}

/// Takes a name, and the list of those that it could have been.
fn suggest<'f>(_: &Sandbox, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let name = frame.argument();
    let list = checks::take_table(frame)?;
    let mut known = Vec::new();
    frame.for_each(list, |frame, _, known_name| {
        known.push(checks::shown(frame, known_name))
    });
    Ok(frame.value(&*checks::suggest(name, known.iter().map(String::as_str))))
}

fn assigns_upvalues<'f>(_: &Sandbox, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    Ok(match frame.argument() {
        Value::Text(dump) => bytecode::assigns_upvalues(dump).into(),
        _ => true.into(),
    })
}
