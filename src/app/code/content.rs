//! What a code says. Codes are shared for good, so variants and words may only be added, at the end.

use serde::{Deserialize, Serialize};

use crate::app::packs::SharedLevel;
use crate::engine::record::Script;
use crate::text::fingerprint;

/// One a line. Each takes a byte, which is its place there.
const WORDS: &str = include_str!("../../../data/code-words.txt");

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Content {
    pub seed: u64,
    pub parts: Vec<Part>,
}

/// Values are JSON text.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Part {
    Rule {
        field: Word,
        value: String,
    },
    /// Every later release plays it alike, so it needs no version.
    BundledMod(Word),
    Mod {
        id: String,
        version: Version,
    },
    /// Of the mod before it.
    Setting {
        name: Word,
        value: String,
    },
    LevelNumber(usize),
    Level(SharedLevel),
    Board(String),
    States(String),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Word {
    Listed(usize),
    Spelt(String),
}

impl Word {
    pub fn of(text: &str) -> Self {
        let place = WORDS.lines().position(|word| word == text);
        place.map_or_else(|| Self::Spelt(text.to_owned()), Self::Listed)
    }

    /// `None` for one that a later release has listed.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Listed(place) => WORDS.lines().nth(*place),
            Self::Spelt(text) => Some(text),
        }
    }
}

/// Tells one version of a mod from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Version([u8; 4]);

impl Version {
    /// It is the same for a file, a folder and a zip, and whatever ends their lines.
    pub fn of(script: &Script) -> Self {
        let mut text = String::new();
        let main = script.files.get(&script.main).map(|source| ("", source));
        let others = script
            .files
            .iter()
            .filter(|(path, _)| **path != script.main);
        for (path, source) in main
            .into_iter()
            .chain(others.map(|(path, source)| (path.as_str(), source)))
        {
            for line in [path].into_iter().chain(source.trim_end().lines()) {
                text += line;
                text.push('\n');
            }
        }
        // A default that has changed makes another game too.
        for (name, value) in &script.settings {
            text += &format!("{name}={value}\n");
        }
        Self((fingerprint(text.as_bytes()) as u32).to_le_bytes())
    }
}
