//! A mod's `tests.toml`: a position, moves and the expected result. See `docs/modding.md`.

use serde_json::{Map, Value as Json, json};

use super::recipe::{Check, Fault, Finding, Recipe, Report};
use super::show;
use crate::app::packs::GivenLevel;
use crate::app::workspace::Workspace;
use crate::board::notation;
use crate::fields;
use crate::text::{self, Document, suggest};

const FILE: &str = "tests.toml";
const KEYS: [&str; 10] = [
    "name", "board", "level", "state", "moves", "seed", "set", "settings", "with", "expect",
];

pub fn run(check: &Check, workspace: &Workspace, report: &mut Report) {
    let Ok(bytes) = workspace.catalog.asset(&check.id, FILE) else {
        return;
    };
    let document = match Document::parse(&format!("{}/{FILE}", check.id), &text::decode(&bytes)) {
        Ok(document) => document,
        Err(problems) => {
            report.fail(FILE, problems.to_string());
            return;
        }
    };
    for (key, value) in &document.root {
        let Some(tests) = value.as_array().filter(|_| key == "test") else {
            let why = "is not a test: start each one with [[test]]";
            report.fail(FILE, document.problem(key, why));
            continue;
        };
        for (index, test) in tests.iter().enumerate() {
            let name = match test["name"].as_str() {
                Some(name) => name.to_owned(),
                None => format!("test {}", index + 1),
            };
            let place_of = |key: &str| document.place(&format!("test.{index}.{key}"));
            let fault = run_one(check, test, place_of, report).err();
            report.findings.push(Finding { name, fault });
        }
    }
}

/// `place_of` gives the file and line of one of the test's keys.
fn run_one(
    check: &Check,
    test: &Json,
    place_of: impl Fn(&str) -> String,
    report: &mut Report,
) -> Result<(), Fault> {
    let blame = |key: &str, why: &str| Fault::plain(format!("{}: `{key}` {why}", place_of(key)));
    let mut recipe = Recipe {
        mods: check.mods.clone(),
        seed: 1,
        ..Recipe::default()
    };
    for (key, value) in test.as_object().into_iter().flatten() {
        read_key(&mut recipe, &check.id, key, value).map_err(|why| blame(key, &why))?;
    }
    let Some(expected) = test["expect"]
        .as_object()
        .filter(|expected| !expected.is_empty())
    else {
        return Err(blame(
            "expect",
            "is missing: say what must hold, as in expect = { score = 4 }",
        ));
    };
    let workspace = check.workspace(&recipe)?;
    let result = play(check, &recipe, &workspace, report)
        .map_err(|error| recipe.fault(format!("{error:#}")))?;
    compare(check, expected, &result)
        .map_err(|why| recipe.fault(format!("{}: {why}", place_of("expect"))))
}

fn read_key(recipe: &mut Recipe, mod_id: &str, key: &str, value: &Json) -> Result<(), String> {
    let table = || {
        value
            .as_object()
            .ok_or_else(|| fields::mismatch("a table", value))
    };
    match key {
        "name" | "expect" => {}
        "board" => recipe.board = Some(fields::text(value)?.to_owned()),
        "level" if value.is_number() => recipe.level_number = Some(fields::count(value)?),
        "level" => {
            let rows = fields::text(value)?.trim_matches('\n').to_owned();
            recipe.level = Some(GivenLevel::Typed(rows));
        }
        "state" => {
            recipe.states.insert(mod_id.to_owned(), json!(table()?));
        }
        "moves" => recipe.moves = fields::text(value)?.to_owned(),
        "seed" => recipe.seed = fields::count(value)? as u64,
        "with" => {
            recipe.mods.splice(..0, fields::names(value)?);
        }
        "set" => recipe.set.extend(table()?.clone()),
        "settings" => {
            for (name, setting) in table()? {
                recipe
                    .set
                    .push((format!("settings.{mod_id}.{name}"), setting.clone()));
            }
        }
        _ => return Err(format!("is not a test's key; {}", suggest(key, KEYS))),
    }
    Ok(())
}

/// Returns everything that can be expected.
fn play(
    check: &Check,
    recipe: &Recipe,
    workspace: &Workspace,
    report: &mut Report,
) -> anyhow::Result<Json> {
    let mut game = check.start(recipe, workspace)?;
    let instructions = notation::parse(&recipe.moves)?;
    game.check_actions(&instructions)
        .map_err(anyhow::Error::msg)?;
    for instruction in &instructions {
        game.perform(instruction)?;
        show::check_notices(&mut *game, &workspace.catalog, report)?;
    }
    show::check_position(&mut *game, &workspace.catalog, report)?;
    let mut result = game.summary();
    result["hud"] = game
        .hud()?
        .into_iter()
        .map(|item| (item.label, item.value))
        .collect();
    for (key, value) in game.test_fields()? {
        result[key] = value;
    }
    Ok(result)
}

fn compare(check: &Check, expected: &Map<String, Json>, result: &Json) -> Result<(), String> {
    let mut mismatches = Vec::new();
    for (key, wanted) in expected {
        let Some(actual) = result.get(key) else {
            let known = result.as_object().into_iter().flat_map(Map::keys);
            return Err(format!(
                "`{key}` cannot be expected; {}",
                suggest(key, known.map(String::as_str))
            ));
        };
        let wanted = match wanted.as_str() {
            Some(rows) if key == "board" => json!(check.game().tidy_board(rows)?),
            _ => wanted.clone(),
        };
        let actual = match key.as_str() {
            "message" => json!(actual.as_str().unwrap_or("")),
            "question" if wanted.is_boolean() => json!(!actual.is_null()),
            "question" if wanted.is_string() => actual["name"].clone(),
            "state" => actual[&check.id].clone(),
            _ => actual.clone(),
        };
        if !holds(&wanted, &actual) {
            mismatches.push(format!("expected {key} {wanted}, but got {actual}"));
        }
    }
    if mismatches.is_empty() {
        Ok(())
    } else {
        Err(mismatches.join("\n  "))
    }
}

/// A table need only have the keys that are wanted. The HUD's values are text, so a number matches its digits.
fn holds(wanted: &Json, actual: &Json) -> bool {
    match (wanted, actual) {
        (Json::Object(wanted), Json::Object(_)) => {
            wanted.iter().all(|(key, value)| holds(value, &actual[key]))
        }
        (Json::Array(wanted), Json::Array(actual)) => {
            wanted.len() == actual.len() && wanted.iter().zip(actual).all(|(a, b)| holds(a, b))
        }
        // In Lua an empty list and an empty table are one thing.
        (Json::Array(wanted), Json::Object(actual)) => wanted.is_empty() && actual.is_empty(),
        (Json::Number(wanted), Json::String(actual)) => {
            actual.parse().ok().as_ref() == Some(wanted)
        }
        (Json::Number(a), Json::Number(b)) if a.is_f64() || b.is_f64() => a.as_f64() == b.as_f64(),
        _ => wanted == actual,
    }
}
