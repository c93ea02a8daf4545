//! The JSON Schemas, held against the checks and the project's own files.

use std::path::Path;

use serde_json::{Map, Value, json};

use crate::common::{Home, files_under, project_file, words};

struct Schema {
    json: Value,
    schemas: boon::Schemas,
    index: boon::SchemaIndex,
}

impl Schema {
    fn of(home: &Home, kind: &str) -> Self {
        let json: Value =
            serde_json::from_str(&home.run(&["config", "schema", kind]).ok()).unwrap();
        let mut schemas = boon::Schemas::new();
        let mut compiler = boon::Compiler::new();
        compiler.add_resource("schema.json", json.clone()).unwrap();
        let index = compiler.compile("schema.json", &mut schemas).unwrap();
        Self {
            json,
            schemas,
            index,
        }
    }

    fn check(&self, toml: &str) -> Result<(), String> {
        let document: toml_edit::DocumentMut = toml.parse().unwrap();
        let value = to_json(&document.as_table().clone().into_inline_table().into());
        self.schemas
            .validate(&value, self.index)
            .map_err(|error| format!("{error:#}"))
    }

    #[track_caller]
    fn assert_takes(&self, file: &Path) {
        assert_eq!(
            self.check(&std::fs::read_to_string(file).unwrap()),
            Ok(()),
            "{}",
            file.display()
        );
    }
}

fn to_json(value: &toml_edit::Value) -> Value {
    use toml_edit::Value as Toml;
    match value {
        Toml::String(text) => json!(text.value()),
        Toml::Integer(number) => json!(number.value()),
        Toml::Float(number) => json!(number.value()),
        Toml::Boolean(flag) => json!(flag.value()),
        Toml::Datetime(time) => json!(time.to_string()),
        Toml::Array(items) => items.iter().map(to_json).collect(),
        Toml::InlineTable(table) => table
            .iter()
            .map(|(key, value)| (key.to_owned(), to_json(value)))
            .collect::<Map<_, _>>()
            .into(),
    }
}

#[test]
fn the_projects_own_files_pass() {
    let home = Home::new();
    Schema::of(&home, "config").assert_takes(&project_file("config/default.toml"));
    for (kind, folder, ending, least) in [
        ("theme", "config/themes", ".toml", 12),
        ("mod", "mods", "mod.toml", 28),
    ] {
        let schema = Schema::of(&home, kind);
        let mut files = files_under(&project_file(folder));
        files.retain(|file| file.to_string_lossy().ends_with(ending));
        assert!(files.len() >= least);
        for file in files {
            schema.assert_takes(&file);
        }
    }
}

/// Every key that takes a number, a switch or a choice, dotted.
fn simple_keys(schema: &Value, prefix: &str) -> Vec<String> {
    let mut keys = Vec::new();
    for (name, inner) in schema["properties"].as_object().into_iter().flatten() {
        let key = format!("{prefix}{name}");
        if matches!(
            inner["type"].as_str(),
            Some("number" | "integer" | "boolean")
        ) || inner["enum"].is_array()
        {
            keys.push(key.clone());
        }
        keys.extend(simple_keys(inner, &format!("{key}.")));
    }
    keys
}

#[test]
fn the_schema_and_config_check_agree_on_every_simple_key() {
    let home = Home::new();
    let schema = Schema::of(&home, "config");
    let mut keys = simple_keys(&schema.json, "");
    assert!(keys.iter().any(|key| key == "settings.combo.percent") && keys.len() > 50);
    keys.extend(["grid_size", "audio.volme", "settings.combo.percnt"].map(String::from));
    for value in [
        "-1", "0", "0.5", "1", "2", "8", "9", "10", "33", "51", "1001", "10001", "true", "'hex'",
        "'flat'", "'linear'", "'moves'", "'odd'",
    ] {
        let lines: Vec<String> = keys.iter().map(|key| format!("{key} = {value}")).collect();
        home.write("config.toml", lines.join("\n"));
        let findings = home.run(&words("config check --json")).stdout;
        for (line, number) in lines.iter().zip(1..) {
            let is_taken = !findings.contains(&format!("config.toml:{number}:"));
            assert_eq!(schema.check(line).is_ok(), is_taken, "{line}");
        }
    }
}

#[test]
fn it_knows_what_is_installed() {
    let home = Home::new();
    home.write("themes/mine.toml", "");
    home.write(
        "mods/m.lua",
        "--[[mod\n[settings.pace]\ndefault = 'slow'\nchoices = ['slow', 'fast']\n]]",
    );
    let schema = Schema::of(&home, "config");
    assert_eq!(schema.check("theme = { dark = 'mine' }\nmods = ['m', './x.lua']\nsettings.m.pace = 'fast'\nsettings.absent.x = 1"), Ok(()));
    for wrong in [
        "theme = 'mien'",
        "mods = ['n']",
        "settings.m.pace = 'quick'",
        "colors.text = '#12345'",
        "colors.tiles.two = 'red'",
    ] {
        assert!(schema.check(wrong).is_err(), "{wrong}");
    }
}

#[test]
fn a_new_config_and_a_new_mod_point_to_their_schemas() {
    let home = Home::new();
    home.run(&words("config init")).ok();
    home.run(&words("mod new m")).ok();
    for (folder, file, kind) in [
        ("", "config.toml", "config"),
        ("mods/m/", "mod.toml", "mod"),
    ] {
        let text = home.read(&format!("{folder}{file}"));
        let pointed_to = text
            .lines()
            .next()
            .unwrap()
            .strip_prefix("#:schema ")
            .unwrap();
        assert_eq!(
            home.read_json(&format!("{folder}{pointed_to}"))["title"],
            Schema::of(&home, kind).json["title"]
        );
        assert_eq!(Schema::of(&home, kind).check(&text), Ok(()));
    }
    assert!(home.read_json("theme.schema.json")["properties"]["radius"].is_object());
}
