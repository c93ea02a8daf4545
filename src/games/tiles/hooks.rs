//! The hooks that only 2048 has. The defaults are the classic rules.

use super::{Kind, Tile, Turn};
use crate::board::Pos;
use crate::engine::hooks::{self, Failure, NoMods};

pub trait Hooks: hooks::Hooks<Turn> {
    /// What `tiles` become, leading tile first. None of them is fixed.
    fn merge(&self, tiles: &[&Tile]) -> Result<Option<Tile>, Failure> {
        Ok(default_merge(tiles))
    }

    /// Whether a mod declared `kind`.
    fn knows(&self, _kind: &Kind) -> bool {
        false
    }

    fn is_fixed(&self, _kind: &Kind) -> bool {
        false
    }

    fn after_slide(&self, _turn: &mut Turn) -> Result<(), Failure> {
        Ok(())
    }

    /// Every tile, given or returned, has an empty cell of its own.
    fn spawn(
        &self,
        _turn: &mut Turn,
        tiles: Vec<(Pos, Tile)>,
    ) -> Result<Vec<(Pos, Tile)>, Failure> {
        Ok(tiles)
    }

    fn score(&self, _turn: &mut Turn, points: i64) -> Result<i64, Failure> {
        Ok(points)
    }

    fn look(&self, _tile: &Tile) -> Result<Look, Failure> {
        Ok(Look::default())
    }

    /// Whether any mod defines the hook of that Lua name.
    fn defines(&self, _hook: &str) -> bool {
        false
    }
}

impl Hooks for NoMods {}

/// Equal plain tiles merge into their sum, unless it overflows.
pub fn default_merge(tiles: &[&Tile]) -> Option<Tile> {
    let value = tiles.first()?.value;
    let equal = tiles
        .iter()
        .all(|tile| tile.kind.is_none() && tile.value == value);
    equal
        .then(|| value.checked_mul(tiles.len() as i64))?
        .map(Tile::plain)
}

/// How mods want a tile drawn. The theme fills in the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub label: Option<String>,
    pub color: Option<crate::color::Color>,
    pub text_color: Option<crate::color::Color>,
    /// A mod's id, and a path within that mod.
    pub image: Option<(String, String)>,
    pub badge: Option<String>,
}

impl Look {
    /// The text on `tile`: its label, or else its value, or else its kind.
    pub fn label_of(&self, tile: &Tile) -> String {
        self.label.clone().unwrap_or_else(|| match &tile.kind {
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
    }
}
