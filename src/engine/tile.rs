//! A tile apart from any board. Any game can show one, in the HUD or on a card.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::data::Table;
use super::kind::Kind;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredTile", into = "StoredTile")]
pub struct Tile {
    pub value: i64,
    /// `None` for a plain number.
    pub kind: Option<Kind>,
    /// Each mod's own table on this tile, under the mod's id.
    pub data: Table,
}

impl Tile {
    pub fn new(value: i64, kind: Option<Kind>) -> Self {
        Self {
            value,
            kind,
            data: Table::default(),
        }
    }

    pub fn plain(value: i64) -> Self {
        Self::new(value, None)
    }

    /// As commands print it, without its data.
    pub fn to_plain_json(&self) -> Json {
        match self.kind {
            Some(kind) => json!({ "value": self.value, "kind": kind }),
            None => json!(self.value),
        }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.kind {
            Some(kind) => write!(f, "{kind}:{}", self.value),
            None if self.value == 0 => f.write_str(":0"),
            None => write!(f, "{}", self.value),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(
    untagged,
    expecting = "a tile: a whole number, or an object with a value"
)]
enum StoredTile {
    Plain(i64),
    Full {
        value: i64,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        kind: Option<Kind>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        data: Option<Table>,
    },
}

impl From<StoredTile> for Tile {
    fn from(stored: StoredTile) -> Self {
        match stored {
            StoredTile::Plain(value) => Self::plain(value),
            StoredTile::Full { value, kind, data } => Self {
                value,
                kind,
                data: data.unwrap_or_default(),
            },
        }
    }
}

impl From<Tile> for StoredTile {
    fn from(Tile { value, kind, data }: Tile) -> Self {
        let data = (!data.is_empty()).then_some(data);
        if kind.is_none() && data.is_none() {
            Self::Plain(value)
        } else {
            Self::Full { value, kind, data }
        }
    }
}
