//! Reads a theme's keys, from a theme file or from the config's `[colors]`.

use serde_json::Value as Json;

use super::schema::misplaced;
use super::theme::{BUNDLED, KEYS, Theme, TileStyle};
use crate::color::Color;
use crate::fields;
use crate::text::{Document, Problems, suggest};

impl Theme {
    /// The theme that every other starts from.
    pub fn classic() -> Self {
        let (name, text) = BUNDLED[0];
        let mut theme = Self::default();
        if let Ok(document) = Document::parse(name, text) {
            theme.read(&document);
        }
        theme
    }

    /// Takes a theme file's colours. The caller has dealt with `extends`.
    pub fn read(&mut self, document: &Document) -> Problems {
        let mut entries: Vec<_> = document
            .root
            .iter()
            .filter(|(key, _)| *key != "extends")
            .collect();
        // The ramp goes first, because it clears the single tiles.
        entries.sort_by_key(|(key, _)| *key != "ramp");
        let mut problems = Problems::default();
        for (key, value) in entries {
            if let Err(why) = self.set(key, value) {
                problems.push(document.problem(key, &why));
            }
        }
        problems
    }

    /// The error reads on from the key's name.
    pub fn set(&mut self, key: &str, value: &Json) -> Result<(), String> {
        if let Some(color) = self.color_mut(key) {
            *color = read_color(value)?;
            return Ok(());
        }
        match key {
            "ramp" => self.set_ramp(value),
            "tiles" => self.set_tiles(value),
            _ if let Some(number) = key.strip_prefix("tiles.") => self.set_tile(number, value),
            _ => {
                let advice = suggest(key, KEYS.into_iter().chain(["extends"]));
                Err(format!("is not a theme's key; {advice}"))
            }
        }
    }

    fn set_ramp(&mut self, value: &Json) -> Result<(), String> {
        let Some(colors) = value.as_array().filter(|colors| !colors.is_empty()) else {
            return Err(fields::mismatch("a list of one or more colours", value));
        };
        self.ramp = colors.iter().map(read_color).collect::<Result<_, _>>()?;
        // Single tiles were chosen to go with the old ramp.
        self.tiles.clear();
        Ok(())
    }

    fn set_tiles(&mut self, value: &Json) -> Result<(), String> {
        let Some(tiles) = value.as_object() else {
            return Err(fields::mismatch(
                "a table such as { 2 = \"#eee4da\" }",
                value,
            ));
        };
        for (number, style) in tiles {
            self.set_tile(number, style)?;
        }
        Ok(())
    }

    fn set_tile(&mut self, number: &str, value: &Json) -> Result<(), String> {
        let Ok(number) = number.parse() else {
            return Err(misplaced(number)
                .unwrap_or_else(|| format!("has `{number}`, which is not a tile's value")));
        };
        let style = match value {
            Json::Object(parts) if parts.keys().any(|part| part != "color" && part != "text") => {
                return Err(format!(
                    "may give tile {number} only a `color` and a `text`"
                ));
            }
            Json::Object(parts) => TileStyle {
                color: read_color(&value["color"])?,
                text: parts.get("text").map(read_color).transpose()?,
            },
            _ => TileStyle {
                color: read_color(value)?,
                text: None,
            },
        };
        self.tiles.insert(number, style);
        Ok(())
    }
}

fn read_color(value: &Json) -> Result<Color, String> {
    fields::text(value)?
        .parse()
        .map_err(|why| format!("is wrong: {why}"))
}
