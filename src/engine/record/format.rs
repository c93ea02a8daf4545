//! What a record holds, and reading one.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::board::Step;
use crate::engine::history::History;

const FORMAT: &str = "tilewright-record";
const VERSION: u32 = 1;

/// `C` is a game's setup before any mod changes it, and `S` its state.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record<C, S> {
    #[serde(flatten)]
    pub header: Header,
    pub about: About,
    pub segments: Vec<Arc<Segment<C, S>>>,
    /// How many of the last segment's steps are in effect.
    pub cursor: usize,
    pub state: Arc<S>,
}

/// The fields that say what a stored file is. They are read before anything else.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Header {
    format: String,
    version: u32,
    pub game: String,
}

/// What is true of a game as a whole, whatever is undone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct About {
    pub seed: u64,
    /// Seconds since 1970.
    pub started: u64,
    pub played_ms: u64,
    pub assisted: bool,
    /// Of an assisted game, whether the AI has made a move in it. Release 1 does not tell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub autoplayed: Option<bool>,
    /// What it began from besides its rules, mods and seed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub given: Option<Given>,
    /// The moves that its latest win took, where results go by that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub won_in: Option<u64>,
    /// The saved game that this one displaced, which undo can bring back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replaces: Option<String>,
}

impl About {
    /// Notes help from something other than autoplay.
    pub fn assist(&mut self) {
        if !self.assisted {
            self.assisted = true;
            self.autoplayed = Some(false);
        }
    }
}

/// A game's `--board` and `--state`, which its code must carry.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Given {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<String>,
    #[serde(skip_serializing_if = "serde_json::Map::is_empty")]
    pub states: serde_json::Map<String, serde_json::Value>,
}

/// A stretch of play under unchanging rules.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Segment<C, S> {
    pub rules: C,
    pub mods: Vec<Script>,
    pub start: Arc<S>,
    #[serde(with = "steps_as_text")]
    pub steps: Vec<Step>,
    #[serde(default = "BTreeMap::new")]
    pub checkpoints: BTreeMap<usize, Arc<S>>,
}

/// All of a mod that can affect play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Script {
    pub id: String,
    #[serde(default)]
    pub depends: Vec<String>,
    #[serde(default)]
    pub settings: BTreeMap<String, Setting>,
    /// The file that runs first: `NAME.lua`, or a folder's `init.lua`.
    pub main: String,
    /// Lua source by path within the mod.
    pub files: Arc<BTreeMap<String, String>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Setting {
    Boolean(bool),
    Integer(i64),
    Float(f64),
    Text(String),
}

impl std::fmt::Display for Setting {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Boolean(flag) => flag.fmt(f),
            Self::Integer(n) => n.fmt(f),
            Self::Float(n) => n.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

impl Header {
    pub fn new(game: &str) -> Self {
        Self {
            format: FORMAT.into(),
            version: VERSION,
            game: game.into(),
        }
    }

    /// Whether `text` means to be a record, even a damaged one.
    pub fn is_claimed_by(text: &str) -> bool {
        text.trim_start().starts_with('{') && text.contains(&format!("\"{FORMAT}\""))
    }

    pub fn read(text: &str) -> Result<Self, String> {
        let header: Self = serde_json::from_str(text).map_err(describe)?;
        match header.version {
            _ if header.format != FORMAT => {
                Err(format!("it is not a record: its format is not `{FORMAT}`"))
            }
            1..=VERSION => Ok(header),
            0 => Err("it has no valid version".into()),
            newer => Err(format!(
                "it is from a newer Tilewright (record version {newer}; this one reads {VERSION})"
            )),
        }
    }
}

fn describe(error: serde_json::Error) -> String {
    if error.is_eof() {
        format!("it is cut off ({error})")
    } else {
        format!("it is not a valid record: {error}")
    }
}

impl<C: DeserializeOwned, S: DeserializeOwned> Record<C, S> {
    pub fn read(text: &str, game: &str) -> Result<Self, String> {
        let header = Header::read(text)?;
        if header.game != game {
            return Err(format!("it is a game of {}, not of {game}", header.game));
        }
        let record: Self = serde_json::from_str(text).map_err(describe)?;
        match record.segments.last() {
            None => Err("it has no segments".into()),
            Some(last) if record.cursor > last.steps.len() => {
                Err("its cursor is past its last step".into())
            }
            Some(_) => Ok(record),
        }
    }
}

impl<C, S: Clone> Segment<C, S> {
    pub fn new(rules: C, mods: Vec<Script>, history: &History<S>) -> Self {
        Self {
            rules,
            mods,
            start: history.start().clone(),
            steps: history.steps().to_vec(),
            checkpoints: history.checkpoints_to_store(),
        }
    }

    pub fn history(&self) -> History<S> {
        History::from_parts(
            self.start.clone(),
            self.steps.clone(),
            self.checkpoints.clone(),
        )
    }

    pub fn states(&self) -> impl Iterator<Item = &Arc<S>> {
        std::iter::once(&self.start).chain(self.checkpoints.values())
    }
}

pub(super) mod steps_as_text {
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::board::{Step, notation};

    pub fn serialize<S: Serializer>(steps: &[Step], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&notation::write(steps))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Step>, D::Error> {
        notation::parse_steps(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
