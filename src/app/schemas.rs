//! JSON Schemas of the config, themes and manifests, with which TOML editors complete and check keys.

use std::path::Path;

use serde_json::{Map, Value as Json, json};

use super::contests::{CHALLENGE_KEYS, MIX_KEYS};
use super::languages::AUTO;
use super::medal::Medal;
use super::workspace::Workspace;
use crate::catalog::manifest::{self, Purpose};
use crate::catalog::{Catalog, Mod};
use crate::config::schema::{TABLES, TOP_KEYS};
use crate::config::{self, theme};
use crate::games::GameKind;
use crate::schema::{Values, WORDS, closed_table, described, one_or_list, table_of};
use crate::store::write_atomically;
use crate::text::{self, Document};

/// The version that TOML editors know best.
const DRAFT: &str = "http://json-schema.org/draft-07/schema#";
/// A name with a folder or an extension.
const PATH: &str = r"[/\\.]";
const LANGUAGE_CODE: &str = "^[a-zA-Z]{2,3}([-_.].+)?$";

#[derive(Clone, Copy)]
pub enum Schema {
    Config,
    Theme,
    Manifest,
}

impl Schema {
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Config => "config.schema.json",
            Self::Theme => "theme.schema.json",
            Self::Manifest => "mod.schema.json",
        }
    }

    /// With what is installed in `workspace`.
    pub fn text(self, workspace: &Workspace) -> String {
        let (title, body) = match self {
            Self::Config => ("Tilewright's config", of_config(workspace)),
            Self::Theme => ("A theme for Tilewright", of_theme(workspace)),
            Self::Manifest => (
                "The manifest of a mod for Tilewright",
                of_manifest(workspace),
            ),
        };
        let mut schema = Map::from_iter([
            ("$schema".into(), DRAFT.into()),
            ("title".into(), title.into()),
        ]);
        schema.extend(body.as_object().cloned().unwrap_or_default());
        format!("{:#}\n", Json::Object(schema))
    }
}

/// Brings the schemas beside a config up to date, if that config points to them.
pub fn write_beside_config(workspace: &Workspace) -> std::io::Result<()> {
    let points_to_schema = |file: &&Path| {
        text::read_text(file).is_ok_and(|text| text.contains(Schema::Config.file_name()))
    };
    let Some(config_file) = workspace
        .paths
        .config_file
        .as_deref()
        .filter(points_to_schema)
    else {
        return Ok(());
    };
    for schema in [Schema::Config, Schema::Theme] {
        let path = config_file.with_file_name(schema.file_name());
        let fresh = schema.text(workspace);
        if text::read_text(&path).ok().as_ref() != Some(&fresh) {
            write_atomically(&path, fresh.as_bytes())?;
        }
    }
    Ok(())
}

/// One of `names`, which an editor offers, or anything that matches `others`.
fn one_of_or(names: impl IntoIterator<Item = String>, others: &str) -> Json {
    json!({ "type": "string", "anyOf": [{ "enum": Vec::from_iter(names) }, { "pattern": others }] })
}

fn theme_name(workspace: &Workspace) -> Json {
    one_of_or(workspace.themes().names(), PATH)
}

/// Gives a key another schema, and keeps its description.
fn refine(table: &mut Json, key: &str, schema: Json) {
    let about = table["properties"][key]["description"].take();
    table["properties"][key] = described(schema, about.as_str().unwrap_or_default());
}

fn of_config(workspace: &Workspace) -> Json {
    let mut root = table_of(&TOP_KEYS);
    for table in TABLES.iter() {
        root["properties"][table.name] = described(table_of(&table.keys), table.about);
    }
    root["properties"]["settings"] = described(
        settings(&workspace.catalog),
        "A table of settings for each mod.",
    );
    let name = theme_name(workspace);
    let halves = ["light", "dark"].map(|half| (half.to_owned(), name.clone()));
    refine(
        &mut root,
        "theme",
        json!({ "anyOf": [name, closed_table(Map::from_iter(halves))] }),
    );
    let codes = workspace
        .languages()
        .installed()
        .into_iter()
        .map(|it| it.to_string());
    refine(
        &mut root,
        "language",
        one_of_or([AUTO.to_owned()].into_iter().chain(codes), LANGUAGE_CODE),
    );
    let ids = workspace.catalog.mods().map(|it| it.id.clone());
    refine(&mut root, "mods", one_or_list(&one_of_or(ids, PATH)));
    if let Ok(defaults) = Document::parse("", config::DEFAULT) {
        add_defaults(&mut root, &defaults.root);
    }
    root
}

fn add_defaults(table: &mut Json, defaults: &Map<String, Json>) {
    for (key, default) in defaults {
        let schema = &mut table["properties"][key];
        match default {
            Json::Object(inner) => add_defaults(schema, inner),
            _ => schema["default"] = default.clone(),
        }
    }
}

/// Settings for a mod that is not installed are no mistake.
fn settings(catalog: &Catalog) -> Json {
    let of_mod = |it: &Mod| {
        let specs = it.manifest.settings.iter();
        let table = closed_table(
            specs
                .map(|spec| (spec.name.clone(), spec.schema()))
                .collect(),
        );
        (it.id.clone(), described(table, it.title()))
    };
    let mut table = closed_table(
        catalog
            .mods()
            .filter(|it| it.fault.is_none())
            .map(of_mod)
            .collect(),
    );
    table["additionalProperties"] = json!({ "type": "object" });
    table
}

fn of_theme(workspace: &Workspace) -> Json {
    let mut root = table_of(&[&[theme::EXTENDS], &theme::keys()[..]].concat());
    refine(&mut root, theme::EXTENDS.name, theme_name(workspace));
    root
}

/// It is passed on with its mod, so it names nothing that is installed here.
fn of_manifest(workspace: &Workspace) -> Json {
    let mut root = table_of(&manifest::KEYS);
    let games = GameKind::ALL.map(GameKind::name);
    root["properties"]["game"]["examples"] = json!([&games[..], &[Purpose::OWN]].concat());
    let mut config = of_config(workspace);
    refine(&mut config, "mods", Values::Names.schema());
    refine(&mut config, "settings", json!({ "type": "object" }));
    let mut challenge = table_of(&CHALLENGE_KEYS);
    for key in MIX_KEYS {
        let as_in_config = config["properties"].get(key).cloned();
        challenge["properties"][key] = as_in_config.unwrap_or_else(|| WORDS.schema());
    }
    challenge["required"] = json!(Medal::ALL.map(Medal::name));
    root["properties"]["challenges"]["additionalProperties"] = challenge;
    root
}
