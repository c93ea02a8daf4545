//! What a mod says about itself: `mod.toml`, or a leading `--[[mod … ]]` comment.

use serde_json::Value as Json;

pub use super::setting::SettingSpec;
use crate::fields;
use crate::games::GameKind;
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

/// The TOML in a Lua file's leading comment, with blank lines before it so that line numbers hold.
pub fn in_comment(source: &str) -> Option<String> {
    let mut start = 0;
    for (lines_before, line) in source.split_inclusive('\n').enumerate() {
        let code = line.trim_start();
        if code.starts_with("--[") {
            let toml = in_long_comment(source[start..].trim_start())?;
            return Some("\n".repeat(lines_before) + toml);
        }
        let is_preamble = code.is_empty() || code.starts_with("--") || code.starts_with("#!");
        if !is_preamble {
            break;
        }
        start += line.len();
    }
    None
}

/// What follows the word `mod` in the comment that `source` begins with: `--[[mod … ]]` or `--[==[mod … ]==]`.
fn in_long_comment(source: &str) -> Option<&str> {
    let after_bracket = source.strip_prefix("--[")?;
    let level = after_bracket
        .bytes()
        .take_while(|&byte| byte == b'=')
        .count();
    let content = after_bracket[level..].strip_prefix('[')?;
    let (word, body) = content.trim_start_matches(' ').split_at_checked(3)?;
    // A comment that opens with "mod for…" or "modified…" is prose.
    let first_line = body.lines().next().unwrap_or_default();
    let is_toml =
        first_line.trim().is_empty() || first_line.starts_with(' ') && first_line.contains('=');
    if !word.eq_ignore_ascii_case("mod") || !is_toml {
        return None;
    }
    let closer = format!("]{}]", "=".repeat(level));
    let toml = body.split(&closer).next()?;
    Some(toml.trim_end().trim_end_matches("--"))
}

impl Manifest {
    pub fn read(file: &str, text: &str) -> Result<Self, Problems> {
        let document = Document::parse(file, text)?;
        // A newer mod may have keys that mean nothing here, so its version is the only thing to report.
        if let Some(Ok(api)) = document.root.get("api").map(fields::whole)
            && api > API
        {
            let why = format!(
                "is {api}, but this Tilewright knows only version {API}; update Tilewright"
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
            "api" if fields::whole(value)? == API => {}
            "api" => return Err(fields::mismatch("1", value)),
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
