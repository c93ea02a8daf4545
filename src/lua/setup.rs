//! Runs the mods' `setup` hooks over a game's rules.

use mlua::{ObjectLike, Table};
use serde::Serialize;
use serde_json::Value as Json;

use super::data;
use super::host::{Hook, Host};
use super::natives::World;
use crate::engine::{Failure, Notice};

/// Returns each field that a hook changed, with the last mod to change it.
pub fn run<W: World, R: Serialize>(
    host: &Host<W>,
    rules: &mut R,
    set: fn(&mut R, &str, &Json) -> Result<(), String>,
    check: impl Fn(&R) -> Result<(), String>,
) -> Result<Vec<(String, String)>, Failure> {
    let as_json = |rules: &R| serde_json::to_value(rules).unwrap_or_default();
    let mut overrides: Vec<(String, String)> = Vec::new();
    for callee in host.callees(Hook::Setup) {
        let (before, table) = (as_json(rules), data::build_from(&host.lua, rules)?);
        host.call_setup(callee, &table)?;
        let blame = |why: String| host.blame(callee, why);
        let changed = data::read(&table, "rules", data::MAX_STATE_VALUES)
            .map_err(blame)?
            .to_plain_json();
        let fields = || before.as_object().into_iter().flatten();
        let removed = fields()
            .map(|(field, _)| field)
            .filter(|field| changed.get(field).is_none());
        let given = changed.as_object().into_iter().flatten();
        for (field, value) in given.chain(removed.map(|field| (field, &Json::Null))) {
            set(rules, field, value).map_err(|why| blame(format!("rules.{field} {why}")))?;
        }
        check(rules).map_err(blame)?;
        let after = as_json(rules);
        for (field, _) in fields().filter(|(field, old)| after[field] != **old) {
            overrides.retain(|(other, _)| other != field);
            overrides.push((field.clone(), host.shared.id_of(callee.owner).to_owned()));
        }
    }
    Ok(overrides)
}

/// Makes the final rules `game.rules`.
pub fn publish<W: World>(host: &Host<W>, rules: &impl Serialize) -> mlua::Result<()> {
    for callee in host
        .callees(Hook::Tick)
        .iter()
        .filter(|_| serde_json::json!(rules)["tick_ms"] == 0)
    {
        let warning = host.blame(
            callee,
            "it never runs, because rules.tick_ms is 0; set that in mod.setup",
        );
        host.shared
            .log
            .push(Notice::Print(format!("warning: {warning}")));
    }
    let what = "game.rules, which only mod.setup can change,";
    let view: Table = host
        .glue
        .call_function("read_only", (data::build_from(&host.lua, rules)?, what))?;
    host.glue.raw_set("rules", view)
}
