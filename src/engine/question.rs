//! What a mod asks the player.

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::tile::Tile;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// The mod that asks, and gets the answer.
    pub mod_id: String,
    pub name: String,
    pub title: String,
    pub options: Vec<Card>,
}

/// One of a question's options.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub label: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tile: Option<Tile>,
}

impl Question {
    pub const MAX_OPTIONS: usize = 12;
    /// How many can be open or waiting.
    pub const MAX_WAITING: usize = 64;

    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.options.iter().map(|card| card.label.as_str())
    }

    /// As commands print it.
    pub fn to_plain_json(&self) -> Json {
        let labels: Vec<&str> = self.labels().collect();
        json!({ "name": self.name, "title": self.title, "options": labels })
    }
}
