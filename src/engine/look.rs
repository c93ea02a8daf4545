//! How a tile, a box or a cell looks.

use super::tile::Tile;
use crate::color::Color;

/// How mods want something drawn. The theme fills in the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub label: Option<String>,
    pub color: Option<Color>,
    pub text_color: Option<Color>,
    pub image: Option<ImageFile>,
    pub badge: Option<String>,
    /// Small text along the bottom edge.
    pub caption: Option<String>,
    /// Whether the image covers all of it.
    pub fill: Option<bool>,
    /// Whether the image is enlarged without smoothing.
    pub pixelated: Option<bool>,
    /// What it is and does, for a player who has not met it before.
    pub about: Option<String>,
}

/// A PNG file in a mod's folder.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ImageFile {
    pub mod_id: String,
    pub path: String,
}

impl Look {
    /// The text on `tile`: its label, or else its value, or else its kind.
    pub fn label_of(&self, tile: &Tile) -> String {
        self.label.clone().unwrap_or_else(|| match tile.kind {
            Some(kind) if tile.value == 0 => kind.to_string(),
            _ => tile.value.to_string(),
        })
    }

    /// Takes every field that `later` has an opinion on.
    pub fn overlay(&mut self, later: Self) {
        self.label = later.label.or(self.label.take());
        self.color = later.color.or(self.color);
        self.text_color = later.text_color.or(self.text_color);
        self.image = later.image.or(self.image.take());
        self.badge = later.badge.or(self.badge.take());
        self.caption = later.caption.or(self.caption.take());
        self.fill = later.fill.or(self.fill);
        self.pixelated = later.pixelated.or(self.pixelated);
        self.about = later.about.or(self.about.take());
    }
}
