//! A mod's `tests.toml`: a position, moves and the expected result. See `docs/modding.md`.

use std::sync::Arc;

use serde_json::{Value as Json, json};

use super::{Check, Fault, Finding, Recipe};
use crate::app::{Game, Session, Sokoban, Workspace};
use crate::board::notation;
use crate::catalog::GameKind;
use crate::fields;
use crate::games::sokoban::Setup;
use crate::games::sokoban::level::Level;
use crate::games::tiles::Board;
use crate::lua::Options;
use crate::text::{self, Document, suggest};

const KEYS: [&str; 9] = [
    "name", "board", "level", "moves", "seed", "set", "settings", "with", "expect",
];

pub fn run(check: &Check, workspace: &Workspace) -> Vec<Finding> {
    let Ok(bytes) = workspace.catalog.asset(&check.id, "tests.toml") else {
        return Vec::new();
    };
    let unreadable = |message: String| Finding {
        name: "tests.toml".into(),
        fault: Some(Fault {
            message,
            recipe: None,
        }),
    };
    let document = match Document::parse(&format!("{}/tests.toml", check.id), &text::decode(&bytes))
    {
        Ok(document) => document,
        Err(problems) => return vec![unreadable(problems.to_string())],
    };
    let mut findings = Vec::new();
    for (key, value) in &document.root {
        let Some(tests) = value.as_array().filter(|_| key == "test") else {
            findings.push(unreadable(
                document.problem(key, "is not a test: start each one with [[test]]"),
            ));
            continue;
        };
        for (at, test) in tests.iter().enumerate() {
            let name = test["name"]
                .as_str()
                .map_or_else(|| format!("test {}", at + 1), String::from);
            let place = |key: &str| document.place(&format!("test.{at}.{key}"));
            let outcome = match read(check, test) {
                Ok(recipe) => play(check, &recipe).and_then(|got| {
                    compare(check, &test["expect"], &got)
                        .map_err(|why| recipe.fault(format!("{}: {why}", place("expect"))))
                }),
                Err((key, why)) => Err(Fault {
                    message: format!("{}: `{key}` {why}", place(&key)),
                    recipe: None,
                }),
            };
            findings.push(Finding {
                name,
                fault: outcome.err(),
            });
        }
    }
    findings
}

/// The error is a key and what is wrong with it.
fn read(check: &Check, test: &Json) -> Result<Recipe, (String, String)> {
    let mut recipe = Recipe {
        mods: check.mods.clone(),
        seed: 1,
        ..Recipe::default()
    };
    let mut set = |key: &str, value: &Json| {
        let table = || {
            value
                .as_object()
                .ok_or_else(|| fields::mismatch("a table", value))
        };
        match key {
            "name" | "expect" => {}
            "board" => recipe.board = Some(fields::text(value)?.to_owned()),
            "level" => recipe.level = Some(fields::text(value)?.trim_matches('\n').to_owned()),
            "moves" => recipe.moves = fields::text(value)?.to_owned(),
            "seed" => recipe.seed = fields::count(value)? as u64,
            "with" => drop(recipe.mods.splice(..0, fields::names(value)?)),
            "set" => recipe.set.extend(table()?.clone()),
            "settings" => {
                recipe.set.extend(
                    table()?
                        .iter()
                        .map(|(name, it)| (format!("settings.{}.{name}", check.id), it.clone())),
                );
            }
            _ => return Err(format!("is not a test's key; {}", suggest(key, KEYS))),
        }
        Ok(())
    };
    for (key, value) in test.as_object().into_iter().flatten() {
        set(key, value).map_err(|why| (key.clone(), why))?;
    }
    match test["expect"].as_object() {
        Some(expected) if !expected.is_empty() => Ok(recipe),
        _ => Err((
            "expect".into(),
            "is missing: say what must hold, as in expect = { score = 4 }".into(),
        )),
    }
}

fn play(check: &Check, recipe: &Recipe) -> Result<Json, Fault> {
    let workspace = check.workspace(recipe)?;
    let outcome = || -> anyhow::Result<Json> {
        let (mods, options) = (workspace.scripts(check.game)?, Options::default());
        if check.game == GameKind::Sokoban {
            let rows = recipe
                .level
                .as_deref()
                .ok_or_else(|| anyhow::anyhow!("the test needs a `level`"))?;
            let level = Level::from_rows(&Vec::from_iter(rows.lines()))
                .map_err(|why| anyhow::anyhow!("`level`: {why}"))?;
            let mut session = Session::<Sokoban>::new(
                Setup::new(Arc::new(level), 1, ""),
                mods,
                recipe.seed,
                options,
            )?;
            let mut result = finish(&mut session, recipe)?;
            result["board"] = session.engine().game().picture(session.state()).into();
            return Ok(result);
        }
        let rules = workspace.config.rules.clone();
        let mut session = match recipe.board.as_deref().map(Board::parse) {
            Some(board) => Session::on_board(
                rules,
                mods,
                recipe.seed,
                board.map_err(anyhow::Error::msg)?,
                options,
            )?,
            None => Session::new(rules, mods, recipe.seed, options)?,
        };
        let mut result = finish(&mut session, recipe)?;
        let (board, mut labels) = (&session.state().board, Vec::new());
        for row in board.rows() {
            let label = |cell: &Option<crate::games::tiles::Tile>| match cell {
                Some(tile) => session
                    .engine()
                    .mods()
                    .look(tile)
                    .map(|look| look.label_of(tile)),
                None => Ok(".".into()),
            };
            labels.push(
                row.iter()
                    .map(label)
                    .collect::<Result<Vec<_>, _>>()?
                    .join(" "),
            );
        }
        (result["board"], result["labels"]) =
            (Board::to_line(board).into(), labels.join("/").into());
        Ok(result)
    };
    outcome().map_err(|error| recipe.fault(format!("{error:#}")))
}

fn finish<G: Game>(session: &mut Session<G>, recipe: &Recipe) -> anyhow::Result<Json> {
    let commands = notation::parse(&recipe.moves)?;
    session
        .check_actions(&commands)
        .map_err(anyhow::Error::msg)?;
    commands
        .iter()
        .try_for_each(|command| session.perform(command).map(drop))?;
    let mut result = session.summary();
    result["hud"] = session
        .engine()
        .hud(session.state())?
        .into_iter()
        .map(|it| (it.label, it.value))
        .collect();
    Ok(result)
}

fn compare(check: &Check, expected: &Json, got: &Json) -> Result<(), String> {
    let mut mismatches = Vec::new();
    for (key, wanted) in expected.as_object().into_iter().flatten() {
        let Some(actual) = got.get(key) else {
            let known = got
                .as_object()
                .into_iter()
                .flatten()
                .map(|(key, _)| key.as_str());
            return Err(format!(
                "`{key}` cannot be expected; {}",
                suggest(key, known)
            ));
        };
        let (wanted, actual) = match (key.as_str(), wanted.as_str()) {
            ("board", Some(rows)) if check.game == GameKind::Merge => {
                (json!(Board::to_line(&Board::parse(rows)?)), actual.clone())
            }
            ("board", Some(rows)) => (json!(rows.trim_matches('\n')), actual.clone()),
            ("message", _) => (wanted.clone(), json!(actual.as_str().unwrap_or(""))),
            ("state", _) => (wanted.clone(), actual[&check.id].clone()),
            _ => (wanted.clone(), actual.clone()),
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
            wanted.iter().all(|(key, it)| holds(it, &actual[key]))
        }
        (Json::Array(wanted), Json::Array(actual)) => {
            wanted.len() == actual.len() && wanted.iter().zip(actual).all(|(a, b)| holds(a, b))
        }
        (Json::Array(wanted), Json::Object(actual)) => wanted.is_empty() && actual.is_empty(),
        (Json::Number(wanted), Json::String(actual)) => {
            actual.parse().ok().as_ref() == Some(wanted)
        }
        (Json::Number(a), Json::Number(b)) if a.is_f64() || b.is_f64() => a.as_f64() == b.as_f64(),
        _ => wanted == actual,
    }
}
