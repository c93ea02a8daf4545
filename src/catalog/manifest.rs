//! What a mod says about itself: `mod.toml`, or a leading `--[[mod … ]]` comment.

use serde_json::{Value as Json, json};

use super::setting;
pub use super::setting::SettingSpec;
use super::tables::NamedTable;
use crate::fields;
use crate::games::{GameKind, Symbols};
use crate::schema::{self, Key, Values, WORDS};
use crate::text::{Document, Problems, read_language, suggest};

const API: i64 = 2;
pub const KEYS: [Key; 15] = [
    Key::new("name", WORDS, "What players call the mod."),
    Key::new("version", WORDS, "The mod's own version."),
    Key::new(
        "description",
        WORDS,
        "Its rules, for players. {NAME} stands for a setting's value.",
    ),
    Key::new("summary", WORDS, "The rule in one line."),
    Key::new("aim", WORDS, "What wins."),
    Key::new(
        "difficulty",
        WORDS,
        "A word or two, such as Easy, Moderate or Hard.",
    ),
    Key::new(
        "challenges",
        Values::Other(any_tables),
        "A table for each challenge, with three medals.",
    ),
    Key::new("author", WORDS, "Who made it."),
    Key::new(
        "language",
        Values::Text,
        "The code of the language that it is written in, if that is not English.",
    ),
    Key::new(
        "api",
        Values::Whole(1, Some(API)),
        "The version of the Lua API that it needs.",
    ),
    Key::new(
        "game",
        WORDS,
        "The built-in game or the mod's game that it changes, or \"own\" for a game of its own.",
    ),
    Key::new(
        "depends",
        Values::Names,
        "Mods that load before it, and are switched on with it.",
    ),
    Key::new(
        "conflicts",
        Values::Names,
        "Mods that cannot be played with it.",
    ),
    Key::new(
        "settings",
        Values::Other(settings_schema),
        "A table for each setting that players can change.",
    ),
    Key::new(
        "symbols",
        Values::Text,
        "The characters that its levels may hold, besides the usual ones.",
    ),
];

fn any_tables() -> Json {
    schema::table_with_any(&json!({ "type": "object" }))
}

fn settings_schema() -> Json {
    let mut setting = schema::table_of(&setting::KEYS);
    setting["required"] = json!(["default"]);
    schema::table_with_any(&setting)
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Manifest {
    pub name: String,
    pub version: String,
    pub description: String,
    /// The rule in one line.
    pub summary: String,
    /// What wins.
    pub aim: String,
    /// A word or two.
    pub difficulty: String,
    pub challenges: Vec<NamedTable>,
    pub author: String,
    /// The code of the language that it is written in, if that is not English.
    pub language: String,
    pub game: Purpose,
    pub depends: Vec<String>,
    pub conflicts: Vec<String>,
    pub settings: Vec<SettingSpec>,
    /// The characters that its levels may hold, besides the usual ones.
    pub symbols: Symbols,
}

/// What a manifest's `game` says.
#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    BuiltIn(GameKind),
    /// The mod is a game in itself.
    Own,
    /// It changes another mod's game. Only the catalog can tell whether there is one.
    OtherMod {
        id: String,
        /// The file and line that name it.
        place: String,
    },
}

impl Default for Purpose {
    fn default() -> Self {
        Self::BuiltIn(GameKind::default())
    }
}

impl Purpose {
    pub const OWN: &str = "own";

    /// Whether `game` means something else by this name than a mod's id.
    pub fn is_reserved(name: &str) -> bool {
        !matches!(Self::named(name, String::new()), Self::OtherMod { .. })
    }

    fn named(name: &str, place: String) -> Self {
        let id = name.trim().to_owned();
        let name = id.to_lowercase();
        match GameKind::from_name(&name) {
            Some(game) => Self::BuiltIn(game),
            None if name == Self::OWN => Self::Own,
            None => Self::OtherMod { id, place },
        }
    }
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
            } else if key == "challenges" {
                match NamedTable::all_in(&document, key) {
                    Ok(tables) => manifest.challenges = tables,
                    Err(more) => problems.0.extend(more.0),
                }
            } else if let Err(why) = manifest.set(key, value, &document) {
                problems.push(document.problem(key, &why));
            }
        }
        if !manifest.symbols.is_empty() && manifest.game != Purpose::BuiltIn(GameKind::OF_PACKS) {
            let game = GameKind::OF_PACKS.name();
            let why = format!(
                "is for a mod with game = \"{game}\"; a `map` may hold any symbol without it"
            );
            problems.push(document.problem("symbols", &why));
        }
        problems.or(manifest)
    }

    fn set(&mut self, key: &str, value: &Json, document: &Document) -> Result<(), String> {
        let text = || fields::text_or_number(value);
        match key {
            "name" => self.name = text()?,
            "version" => self.version = text()?,
            "description" => self.description = text()?,
            "summary" => self.summary = text()?,
            "aim" => self.aim = text()?,
            "difficulty" => self.difficulty = text()?,
            "author" => self.author = text()?,
            "language" if read_language(&text()?).is_some() => self.language = text()?,
            "language" => {
                return Err(fields::mismatch(
                    r#"a language's code, such as "de" or "pt-BR""#,
                    value,
                ));
            }
            "api" if (1..=API).contains(&fields::whole(value)?) => {}
            "api" => return Err(fields::mismatch("1 or 2", value)),
            "game" => self.game = Purpose::named(&text()?, document.place(key)),
            "symbols" => self.symbols = fields::text(value)?.parse()?,
            "depends" => self.depends = fields::names(value)?,
            "conflicts" => self.conflicts = fields::names(value)?,
            "settings" => {
                return Err(
                    "must hold a table for each setting, such as [settings.percent]".into(),
                );
            }
            _ => {
                return Err(format!(
                    "is not a manifest's key; {}",
                    suggest(key, Key::names(&KEYS))
                ));
            }
        }
        Ok(())
    }
}
