//! A mod's `mod.levels`, and which of them a game is of.

use serde::{Deserialize, Serialize};

use super::board::Board;

/// Never empty.
#[derive(Debug)]
pub struct Levels {
    pub mod_id: String,
    pub list: Vec<Level>,
}

#[derive(Debug)]
pub struct Level {
    /// Stands for all that the entry says of play. It does not depend on the level's place, title, lesson or
    /// par, so a player's results outlast a change to those.
    pub key: String,
    pub title: String,
    pub lesson: String,
    pub par: Option<u64>,
    pub board: Option<Board>,
}

/// A level, as records and `window.json` name it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LevelChoice {
    #[serde(rename = "mod")]
    pub mod_id: String,
    /// From 1.
    pub number: usize,
    pub key: String,
    pub title: String,
}

impl LevelChoice {
    /// That level of whichever mod has levels.
    pub fn numbered(number: usize) -> Self {
        Self {
            number,
            ..Self::default()
        }
    }

    /// Its number, and its title if it has one.
    pub fn name(&self) -> String {
        match self.title.as_str() {
            "" => format!("Level {}", self.number),
            title => format!("Level {}: {title}", self.number),
        }
    }
}

impl Levels {
    /// `number` counts from 1.
    pub fn get(&self, number: usize) -> Option<&Level> {
        self.list.get(number.checked_sub(1)?)
    }

    pub fn choices(&self) -> impl Iterator<Item = LevelChoice> {
        (1..=self.list.len()).filter_map(|number| self.choice(number))
    }

    pub fn choice(&self, number: usize) -> Option<LevelChoice> {
        let level = self.get(number)?;
        Some(LevelChoice {
            mod_id: self.mod_id.clone(),
            number,
            key: level.key.clone(),
            title: level.title.clone(),
        })
    }

    /// The number of the wanted level wherever it has moved to, or else of the one that has taken its place.
    /// It is 1 when none of these levels is wanted.
    pub fn find(&self, wanted: Option<&LevelChoice>) -> usize {
        let is_ours = |it: &&LevelChoice| it.mod_id.is_empty() || it.mod_id == self.mod_id;
        let Some(wanted) = wanted.filter(is_ours) else {
            return 1;
        };
        match self.list.iter().position(|level| level.key == wanted.key) {
            Some(index) => index + 1,
            None => wanted.number.clamp(1, self.list.len()),
        }
    }
}
