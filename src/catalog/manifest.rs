//! What a mod says about itself: `mod.toml`, or a leading `--[[mod … ]]` comment.

use serde_json::Value as Json;

use crate::engine::record::Setting;
use crate::fields;
use crate::text::{Document, Problems, suggest};

const API: i64 = 1;
const KEYS: [&str; 9] = [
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
const SETTING_KEYS: [&str; 6] = ["default", "label", "min", "max", "choices", "description"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameKind {
    #[default]
    Merge,
    Sokoban,
}

impl GameKind {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Merge => "2048",
            Self::Sokoban => "sokoban",
        }
    }
}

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

#[derive(Clone, Debug, PartialEq)]
pub struct SettingSpec {
    pub name: String,
    /// What its control is called.
    pub label: String,
    pub default: Setting,
    pub min: Option<f64>,
    pub max: Option<f64>,
    pub choices: Vec<Setting>,
    pub description: String,
}

/// The TOML in a Lua file's leading comment, with blank lines before it so that line numbers hold.
pub fn in_comment(source: &str) -> Option<String> {
    let mut start = 0;
    for line in source.split_inclusive('\n') {
        let code = line.trim_start();
        if let Some(opener) = code.strip_prefix("--[") {
            let level = opener.bytes().take_while(|&byte| byte == b'=').count();
            let after = opener[level..].strip_prefix('[')?.trim_start_matches(' ');
            let rest = after
                .get(3..)
                .filter(|_| after[..3].eq_ignore_ascii_case("mod"))?;
            let body = &source[start + line.len() - rest.len()..];
            let closer = format!("]{}]", "=".repeat(level));
            let is_alone = rest.trim().is_empty() || rest.starts_with(' ') && rest.contains('=');
            let toml = body
                .split(&closer)
                .next()
                .filter(|_| is_alone)?
                .trim_end()
                .trim_end_matches("--");
            return Some("\n".repeat(source[..start].lines().count()) + toml);
        }
        if !code.trim().is_empty() && !code.starts_with("--") && !code.starts_with("#!") {
            break;
        }
        start += line.len();
    }
    None
}

impl Manifest {
    pub fn read(file: &str, text: &str) -> Result<Self, Problems> {
        let document = Document::parse(file, text)?;
        // A newer mod may have keys that mean nothing here, so its version is the only thing to report.
        if let Some(api @ 2..) = document
            .root
            .get("api")
            .and_then(|api| fields::whole(api).ok())
        {
            let why = format!(
                "is {api}, but this Tilewright knows only version {API}; update Tilewright"
            );
            return Err(Problems::one(document.problem("api", &why)));
        }
        let (mut manifest, mut problems) = (Self::default(), Problems::default());
        for (key, value) in &document.root {
            match (key.as_str(), value) {
                ("settings", Json::Object(settings)) => {
                    for (name, spec) in settings {
                        match SettingSpec::read(name, spec) {
                            Ok(spec) => manifest.settings.push(spec),
                            Err((part, why)) => {
                                problems.0.push(
                                    document.problem(&format!("settings.{name}{part}"), &why),
                                );
                            }
                        }
                    }
                }
                _ => problems.0.extend(
                    manifest
                        .set(key, value)
                        .err()
                        .map(|why| document.problem(key, &why)),
                ),
            }
        }
        problems.or(manifest)
    }

    fn set(&mut self, key: &str, value: &Json) -> Result<(), String> {
        let text = || {
            if value.is_number() {
                Ok(value.to_string())
            } else {
                fields::text(value).map(str::to_owned)
            }
        };
        match key {
            "name" => self.name = text()?,
            "version" => self.version = text()?,
            "description" => self.description = text()?,
            "author" => self.author = text()?,
            "api" if fields::whole(value)? == API => {}
            "api" => return Err(fields::mismatch("1", value)),
            "game" => {
                let name = text()?.trim().to_lowercase();
                let game = [GameKind::Merge, GameKind::Sokoban]
                    .into_iter()
                    .find(|game| game.name() == name);
                self.game =
                    game.ok_or_else(|| fields::mismatch("\"2048\" or \"sokoban\"", value))?;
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

impl SettingSpec {
    /// The error has the part of the key at fault, such as `.min`.
    fn read(name: &str, spec: &Json) -> Result<Self, (String, String)> {
        let at = |part: &str| {
            let part = format!(".{part}");
            move |why: String| (part, why)
        };
        let keys = spec
            .as_object()
            .into_iter()
            .flatten()
            .map(|(key, _)| key.as_str());
        if let Some(key) = keys.into_iter().find(|key| !SETTING_KEYS.contains(key)) {
            return Err(at(key)(match KEYS.contains(&key) {
                true => "is a top-level key: move it above the first [table]".into(),
                false => format!("is not a setting's key; {}", suggest(key, SETTING_KEYS)),
            }));
        }
        let default = serde_json::from_value(spec["default"].clone()).map_err(|_| {
            (
                String::new(),
                format!(
                    "needs a table [settings.{name}] whose `default` is a number, a boolean or text"
                ),
            )
        })?;
        let bound = |part| {
            spec.get(part)
                .map(fields::number)
                .transpose()
                .map_err(at(part))
        };
        let description = spec
            .get("description")
            .map_or(Ok(""), fields::text)
            .map_err(at("description"))?;
        let label = spec
            .get("label")
            .map_or(Ok(name), fields::text)
            .map_err(at("label"))?
            .replace('_', " ");
        let (name, description) = (name.to_owned(), description.to_owned());
        let mut read = Self {
            name,
            label,
            default,
            min: bound("min")?,
            max: bound("max")?,
            choices: vec![],
            description,
        };
        if let Some(choices) = spec.get("choices") {
            let choices = choices
                .as_array()
                .ok_or_else(|| at("choices")(fields::mismatch("a list", choices)))?;
            read.choices = choices
                .iter()
                .map(|it| read.accept(it))
                .collect::<Result<_, _>>()
                .map_err(at("choices"))?;
        }
        read.accept(&spec["default"]).map_err(at("default"))?;
        Ok(read)
    }

    /// A player's value as this setting's type. The error reads on from the setting's name.
    pub fn accept(&self, value: &Json) -> Result<Setting, String> {
        let setting = match &self.default {
            Setting::Boolean(_) => Setting::Boolean(fields::flag(value)?),
            Setting::Integer(_) => Setting::Integer(fields::whole(value)?),
            Setting::Float(_) => Setting::Float(fields::number(value)?),
            Setting::Text(_) if value.is_number() => Setting::Text(value.to_string()),
            Setting::Text(_) => Setting::Text(fields::text(value)?.to_owned()),
        };
        if !self.choices.is_empty() {
            let is_same = |choice: &&Setting| {
                choice.to_string().to_lowercase() == setting.to_string().to_lowercase()
            };
            let names: Vec<String> = self.choices.iter().map(Setting::to_string).collect();
            let exact = self.choices.iter().find(|choice| **choice == setting);
            let found = exact.or_else(|| self.choices.iter().find(is_same)).cloned();
            return found
                .ok_or_else(|| fields::mismatch(&format!("one of {}", names.join(", ")), value));
        }
        let number = fields::number(value)
            .ok()
            .filter(|_| !matches!(setting, Setting::Text(_)));
        match (number, self.min, self.max) {
            (Some(n), Some(min), Some(max)) if n < min || n > max => {
                Err(fields::mismatch(&format!("{min} to {max}"), value))
            }
            (Some(n), Some(min), _) if n < min => {
                Err(fields::mismatch(&format!("at least {min}"), value))
            }
            (Some(n), _, Some(max)) if n > max => {
                Err(fields::mismatch(&format!("at most {max}"), value))
            }
            _ => Ok(setting),
        }
    }
}
