//! What one theme file, or the config's `[colors]`, says.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};

use super::look::{Asset, COLOR_KEYS, Font, TileArt, TileColors, TileStyle};
use crate::color::Color;
use crate::fields;
use crate::schema::{self, Key, Values};
use crate::text::{Document, Problems, clip, suggest};

const FONT_EXTENSIONS: [&str; 4] = [".ttf", ".otf", ".ttc", ".otc"];
const WEB_FONT_EXTENSIONS: [&str; 2] = [".woff", ".woff2"];
const PICTURE_EXTENSIONS: [&str; 3] = [".png", ".jpg", ".jpeg"];
const MOST_FAMILIES: usize = 16;

const LONGEST_LABEL: usize = 40;

const OTHER_KEYS: [Key; 8] = [
    Key::new(
        "ramp",
        Values::Other(ramp_schema),
        "The colours of 2, 4, 8 and so on. Higher tiles get others.",
    ),
    Key::new(
        "tiles",
        Values::Other(tiles_schema),
        "Colours, labels and pictures for single values.",
    ),
    Key::new(
        "tile_style",
        Values::Choice(&TileStyle::NAMES),
        "Classic is flat, with ornament from 128.",
    ),
    Key::new(
        "radius",
        Values::Number(0.0, 50.0),
        "Of corners, in percent of a tile's width.",
    ),
    Key::new(
        "gap",
        Values::Number(0.0, 50.0),
        "Between tiles, in percent of their width.",
    ),
    Key::new(
        "font",
        Values::Names,
        "A family, a list of them, or a .ttf or .otf file.",
    ),
    Key::new(
        "background_image",
        Values::Text,
        "A PNG or JPEG file that covers the window.",
    ),
    Key::new(
        "background_veil",
        Values::Number(0.0, 1.0),
        "How much of that image is hidden behind text.",
    ),
];

const TILE_KEYS: [Key; 5] = [
    Key::new("color", Values::Color, "The tile."),
    Key::new("text", Values::Color, "Its text."),
    Key::new(
        "label",
        Values::Other(label_schema),
        "In place of its number.",
    ),
    Key::new("image", Values::Text, "A PNG or JPEG file."),
    Key::new(
        "fill",
        Values::Flag,
        "Whether the image covers all of the tile.",
    ),
];

pub const EXTENDS: Key = Key::new(
    "extends",
    Values::Text,
    "The theme that this one starts from: a name or a path.",
);

/// Those of `[colors]`. A theme's file also has [`EXTENDS`].
pub fn keys() -> Vec<Key> {
    [COLOR_KEYS, &OTHER_KEYS].concat()
}

fn ramp_schema() -> Json {
    json!({ "type": "array", "minItems": 1, "items": Values::Color.schema() })
}

fn label_schema() -> Json {
    json!({ "type": ["string", "number"], "maxLength": LONGEST_LABEL })
}

fn tiles_schema() -> Json {
    let mut tiles = schema::table_with_any(
        &json!({ "anyOf": [Values::Color.schema(), schema::table_of(&TILE_KEYS)] }),
    );
    tiles["propertyNames"] = json!({ "pattern": "^-?[0-9]+$" });
    tiles
}

/// Reads a file that a theme names. The error is a sentence of its own.
pub type ReadFile<'a> = &'a mut dyn FnMut(&str) -> Result<Asset, String>;

#[derive(Clone, Debug, Default)]
pub struct Layer {
    pub(super) colors: BTreeMap<&'static str, Color>,
    pub(super) ramp: Option<Vec<Color>>,
    pub(super) tile_colors: BTreeMap<i64, TileColors>,
    pub(super) tile_art: BTreeMap<i64, TileArt>,
    pub(super) tile_style: Option<TileStyle>,
    pub(super) radius: Option<f32>,
    pub(super) gap: Option<f32>,
    pub(super) font: Option<Font>,
    pub(super) background_image: Option<Backdrop>,
    pub(super) background_veil: Option<f32>,
    pub(super) origins: BTreeMap<String, String>,
}

#[derive(Clone, Debug)]
pub(super) enum Backdrop {
    Plain,
    Image(Asset),
}

impl Layer {
    /// All of a theme's file but its `extends`.
    pub fn read(document: &Document, read_file: ReadFile) -> Result<Self, Problems> {
        let mut layer = Self::default();
        let mut problems = Problems::default();
        let mut set = |key: &str, value: &Json| {
            if let Err(why) = layer.set(key, value, &document.place(key), read_file) {
                problems.push(document.problem(key, &why));
            }
        };
        for (key, value) in document.root.iter().filter(|(key, _)| *key != EXTENDS.name) {
            match value {
                // Each has a line of its own.
                Json::Object(tiles) if key == "tiles" => {
                    for (number, style) in tiles {
                        set(&format!("tiles.{number}"), style);
                    }
                }
                _ => set(key, value),
            }
        }
        problems.or(layer)
    }

    /// `name` may be dotted, as `tiles.2`. The error reads on from it.
    pub fn set(
        &mut self,
        name: &str,
        value: &Json,
        place: &str,
        read_file: ReadFile,
    ) -> Result<(), String> {
        if let Some(number) = name.strip_prefix("tiles.") {
            return self.set("tiles", &json!({ number: value }), place, read_file);
        }
        let Some(key) = Key::find(&keys(), name) else {
            return Err(unknown(name, value));
        };
        match name {
            "ramp" => self.ramp = Some(read_ramp(value)?),
            "tiles" => self.set_tiles(value, read_file)?,
            "tile_style" => self.tile_style = Some(TileStyle::ALL[key.choice(value)?]),
            "radius" => self.radius = Some(key.number(value)? / 100.0),
            "gap" => self.gap = Some(key.number(value)? / 100.0),
            "font" => self.font = Some(read_font(value, read_file)?),
            "background_image" if value == "" => self.background_image = Some(Backdrop::Plain),
            "background_image" => {
                self.background_image = Some(Backdrop::Image(read_asset(value, read_file)?))
            }
            "background_veil" => self.background_veil = Some(key.number(value)?),
            _ => {
                self.colors.insert(key.name, read_color(value)?);
            }
        }
        self.origins.insert(name.to_owned(), place.to_owned());
        Ok(())
    }

    fn set_tiles(&mut self, value: &Json, read_file: ReadFile) -> Result<(), String> {
        let Some(tiles) = value.as_object() else {
            return Err(fields::mismatch(
                "a table such as { 2 = \"#eee4da\" }",
                value,
            ));
        };

        for (number, style) in tiles {
            let Ok(number) = number.parse() else {
                let is_key = number == EXTENDS.name || Key::find(&keys(), number).is_some();
                let advice = if is_key {
                    "; move it above [tiles]"
                } else {
                    ""
                };
                return Err(format!(
                    "has `{}`, which is not a tile's value{advice}",
                    clip(number, 40)
                ));
            };
            self.set_tile(number, style, read_file)?;
        }
        Ok(())
    }

    fn set_tile(&mut self, number: i64, style: &Json, read_file: ReadFile) -> Result<(), String> {
        let mut colors = TileColors::default();
        let mut art = TileArt::default();
        let Json::Object(parts) = style else {
            return self.set_tile(number, &json!({ "color": style }), read_file);
        };
        for (name, value) in parts {
            let outcome = match name.as_str() {
                "color" => read_color(value).map(|color| colors.color = Some(color)),
                "text" => read_color(value)
                    .map(|color| colors.text = Some(color))
                    .map_err(|why| format!("{why}; for words, write `label`")),
                "label" => read_label(value).map(|label| art.label = Some(label)),
                "image" => read_asset(value, read_file).map(|image| art.image = Some(image)),
                "fill" => fields::flag(value).map(|fill| art.fill = fill),
                _ => Err(format!(
                    "is not a tile's key; {}",
                    suggest(name, Key::names(&TILE_KEYS))
                )),
            };
            outcome.map_err(|why| {
                format!(
                    "has for tile {number} the key `{}`, which {why}",
                    clip(name, 40)
                )
            })?;
        }
        if colors != TileColors::default() {
            self.tile_colors.insert(number, colors);
        }
        if art != TileArt::default() {
            self.tile_art.insert(number, art);
        }
        Ok(())
    }
}

fn unknown(name: &str, value: &Json) -> String {
    let advice = match name {
        "colors" if value.is_object() => "in a theme, leave out the line [colors]".into(),
        "name" | "author" | "description" => {
            "a theme goes by its file's name, so make this a # comment".into()
        }
        "font_size" | "text_size" => "the config's `ui_scale` sets the size of text".into(),
        "bg" => "did you mean `background`?".into(),
        "fg" | "foreground" => "did you mean `text`?".into(),
        _ => suggest(name, Key::names(&keys()).chain([EXTENDS.name])),
    };
    format!("is not a theme's key; {advice}")
}

fn read_color(value: &Json) -> Result<Color, String> {
    let text = fields::text(value)?;
    if ends_in(text, &PICTURE_EXTENSIONS) {
        return Err(
            "takes a colour; for a picture, write `background_image`, or a tile's `image`".into(),
        );
    }
    text.parse().map_err(|why| format!("is wrong: {why}"))
}

fn ends_in(name: &str, extensions: &[&str]) -> bool {
    extensions
        .iter()
        .any(|it| name.to_lowercase().ends_with(it))
}

fn read_ramp(value: &Json) -> Result<Vec<Color>, String> {
    match value.as_array() {
        Some(colors) if colors.is_empty() => Err("must have one or more colours".into()),
        Some(colors) => colors.iter().map(read_color).collect(),
        None => Err(fields::mismatch("a list of one or more colours", value)),
    }
}

fn read_label(value: &Json) -> Result<String, String> {
    let label = fields::text_or_number(value)?;
    if label.chars().count() > LONGEST_LABEL {
        return Err(format!(
            "is longer than the limit of {LONGEST_LABEL} characters"
        ));
    }
    Ok(label)
}

fn read_asset(value: &Json, read_file: ReadFile) -> Result<Asset, String> {
    read_file(fields::path(value)?.trim()).map_err(|why| format!("is wrong: {why}"))
}

fn read_font(value: &Json, read_file: ReadFile) -> Result<Font, String> {
    let names = fields::paths(value)?;

    let is_file = |name: &String| ends_in(name, &FONT_EXTENSIONS) || name.contains(['/', '\\']);
    if names.iter().any(|name| ends_in(name, &WEB_FONT_EXTENSIONS)) {
        return Err("is a font for the web; use its .ttf or .otf file".into());
    }
    match &names[..] {
        [] => Ok(Font::Usual),
        [name] if is_file(name) => read_asset(&name.as_str().into(), read_file).map(Font::File),
        _ if names.iter().any(is_file) => Err("takes one file, or a list of families".into()),
        _ => {
            // CSS lists them in one string.
            let families = names.iter().flat_map(|name| name.split(','));
            let bare = families.map(|name| name.trim_matches([' ', '\'', '"']).to_owned());
            Ok(Font::Families(bare.take(MOST_FAMILIES).collect()))
        }
    }
}
