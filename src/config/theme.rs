//! Themes: named colours, and a ramp that gives every tile value one.

use std::collections::BTreeMap;

use serde_json::Value as Json;

use crate::color::Color;
use crate::fields;
use crate::text::{Document, Problems, suggest};

pub const BUNDLED: [(&str, &str); 5] = [
    ("classic", include_str!("../../config/themes/classic.toml")),
    ("dark", include_str!("../../config/themes/dark.toml")),
    (
        "high-contrast",
        include_str!("../../config/themes/high-contrast.toml"),
    ),
    (
        "colorblind",
        include_str!("../../config/themes/colorblind.toml"),
    ),
    (
        "spectrum",
        include_str!("../../config/themes/spectrum.toml"),
    ),
];

macro_rules! theme {
    ($($field:ident $key:literal)*) => {
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Theme {
            $(pub $field: Color,)*
            ramp: Vec<Color>,
            /// A tile's colour, and maybe its text's.
            tiles: BTreeMap<i64, (Color, Option<Color>)>,
        }

        pub const KEYS: [&str; [$($key),*].len() + 2] = [$($key,)* "ramp", "tiles"];

        impl Theme {
            fn color_mut(&mut self, key: &str) -> Option<&mut Color> {
                match key {
                    $($key => Some(&mut self.$field),)*
                    _ => None,
                }
            }
        }
    };
}

theme! {
    background "background" text "text" muted_text "muted_text" panel "panel"
    button "button" button_text "button_text" accent "accent" danger "danger"
    score_box "score_box" score_text "score_text" win_sheet "win_sheet" lose_sheet "lose_sheet"
    board "board" empty_cell "empty_cell" tile_text "tile_text" tile_text_light "tile_text_light"
    wall "wall" floor "floor" goal "goal" loose_box "box" box_on_goal "box_on_goal" player "player"
}

fn read_color(value: &Json) -> Result<Color, String> {
    fields::text(value)?
        .parse()
        .map_err(|why| format!("is wrong: {why}"))
}

impl Theme {
    /// The theme that every other starts from.
    pub fn classic() -> Self {
        let mut theme = Self::default();
        if let Ok(document) = Document::parse(BUNDLED[0].0, BUNDLED[0].1) {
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
        entries.sort_by_key(|(key, _)| *key != "ramp");
        let apply = |(key, value): (&String, _)| {
            self.set(key, value)
                .err()
                .map(|why| document.problem(key, &why))
        };
        Problems(entries.into_iter().filter_map(apply).collect())
    }

    /// The error reads on from the key's name.
    pub fn set(&mut self, key: &str, value: &Json) -> Result<(), String> {
        match (key, value) {
            _ if let Some(color) = self.color_mut(key) => *color = read_color(value)?,
            ("ramp", Json::Array(colors)) if !colors.is_empty() => {
                self.ramp = colors.iter().map(read_color).collect::<Result<_, _>>()?;
                // Single tiles were chosen to go with the old ramp.
                self.tiles.clear();
            }
            ("ramp", _) => return Err(fields::mismatch("a list of one or more colours", value)),
            ("tiles", Json::Object(tiles)) => {
                tiles
                    .iter()
                    .try_for_each(|(number, value)| self.set_tile(number, value))?;
            }
            ("tiles", _) => {
                return Err(fields::mismatch(
                    "a table such as { 2 = \"#eee4da\" }",
                    value,
                ));
            }
            _ if let Some(number) = key.strip_prefix("tiles.") => self.set_tile(number, value)?,
            _ => {
                return Err(format!(
                    "is not a theme's key; {}",
                    suggest(key, KEYS.into_iter().chain(["extends"]))
                ));
            }
        }
        Ok(())
    }

    fn set_tile(&mut self, number: &str, value: &Json) -> Result<(), String> {
        let number = number.parse().map_err(|_| {
            super::misplaced(number)
                .unwrap_or_else(|| format!("has `{number}`, which is not a tile's value"))
        })?;
        let colors = match value {
            Json::Object(parts) if parts.keys().any(|part| part != "color" && part != "text") => {
                return Err(format!(
                    "may give tile {number} only a `color` and a `text`"
                ));
            }
            Json::Object(parts) => (
                read_color(&value["color"])?,
                parts.get("text").map(read_color).transpose()?,
            ),
            _ => (read_color(value)?, None),
        };
        self.tiles.insert(number, colors);
        Ok(())
    }

    /// A tile's colour and its text's.
    pub fn tile(&self, value: i64) -> (Color, Color) {
        let (color, text) = self
            .tiles
            .get(&value)
            .copied()
            .unwrap_or_else(|| (self.on_ramp(value), None));
        (color, text.unwrap_or_else(|| self.text_on(color)))
    }

    fn on_ramp(&self, value: i64) -> Color {
        let stop = |at: usize| {
            self.ramp
                .get(at % self.ramp.len().max(1))
                .copied()
                .unwrap_or_default()
        };
        let place = (value.unsigned_abs() as f64).log2() - 1.0;
        let color = match value.unsigned_abs() {
            0 => stop(0).mix(self.empty_cell, 0.5),
            1 => stop(0).mix(Color::WHITE, if self.is_dark() { 0.2 } else { 0.6 }),
            _ => stop(place as usize).mix(stop(place as usize + 1), place.fract() as f32),
        };
        if value < 0 {
            color.mix(self.player, 0.6)
        } else {
            color
        }
    }

    /// The tile text that reads on `color`.
    pub fn text_on(&self, color: Color) -> Color {
        let is_light = Color::BLACK.contrast(color) > Color::WHITE.contrast(color) + 0.3;
        if is_light {
            self.tile_text
        } else {
            self.tile_text_light
        }
        .readable_on(color)
    }

    pub fn is_dark(&self) -> bool {
        self.background.luminance() < 0.2
    }
}
