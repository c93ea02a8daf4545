//! What a mod says about itself: `mod.toml`, or a leading `--[[mod … ]]` comment.

use serde_json::Value as Json;

pub use super::setting::SettingSpec;
use crate::fields;
use crate::games::GameKind;
use crate::text::{Document, Problems, suggest};

const API: i64 = 2;
pub(super) const KEYS: [&str; 9] = [
    "name",
    "version",
    "description",
    "author",
    "api",
    "game",
    "depends",
    "conflicts",
    "settings",
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Manifest {
    pub name: String,
    pub version: String,
    pub description: String,
    pub author: String,
    pub game: GameKind,
    pub depends: Vec<String>,
    pub conflicts: Vec<String>,
    pub settings: Vec<SettingSpec>,
}

impl Manifest {
    pub fn read(file: &str, text: &str) -> Result<Self, Problems> {
        let document = Document::parse(file, text)?;
        // A newer mod may have keys that mean nothing here, so its version is the only thing to report.
        if let Some(Ok(api)) = document.root.get("api").map(fields::whole)
            && api > API
        {
            let why = format!(
                "is {api}, but this Tilewright knows only versions up to {API}; update Tilewright"
            );
            return Err(Problems::one(document.problem("api", &why)));
        }
        let mut manifest = Self::default();
        let mut problems = Problems::default();
        for (key, value) in &document.root {
            if key == "settings"
                && let Json::Object(settings) = value
            {
                for (name, table) in settings {
                    match SettingSpec::read(name, table, &KEYS) {
                        Ok(spec) => manifest.settings.push(spec),
                        Err(mistake) => problems.push(document.problem(&mistake.key, &mistake.why)),
                    }
                }
            } else if let Err(why) = manifest.set(key, value) {
                problems.push(document.problem(key, &why));
            }
        }
        problems.or(manifest)
    }

    fn set(&mut self, key: &str, value: &Json) -> Result<(), String> {
        let text = || fields::text_or_number(value);
        match key {
            "name" => self.name = text()?,
            "version" => self.version = text()?,
            "description" => self.description = text()?,
            "author" => self.author = text()?,
            "api" if (1..=API).contains(&fields::whole(value)?) => {}
            "api" => return Err(fields::mismatch("1 or 2", value)),
            "game" => {
                let name = text()?.trim().to_lowercase();
                self.game = GameKind::from_name(&name).ok_or_else(|| {
                    let names = GameKind::ALL.map(|game| format!("\"{}\"", game.name()));
                    fields::mismatch(&names.join(" or "), value)
                })?;
            }
            "depends" => self.depends = fields::names(value)?,
            "conflicts" => self.conflicts = fields::names(value)?,
            "settings" => {
                return Err(
                    "must hold a table for each setting, such as [settings.percent]".into(),
                );
            }
            _ => return Err(format!("is not a manifest's key; {}", suggest(key, KEYS))),
        }
        Ok(())
    }
}
