//! A whole theme: named colours, a colour for every tile value, shapes, a font and pictures.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use rustc_hash::FxBuildHasher;

use crate::color::Color;
use crate::schema::{Key, Values};

macro_rules! theme {
    ($($field:ident $key:literal $about:literal,)*) => {
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Theme {
            $(pub $field: Color,)*
            /// The colours of 2, 4, 8 and so on.
            pub(super) ramp: Vec<Color>,
            /// By value. They outrank the ramp.
            pub(super) tile_colors: BTreeMap<i64, TileColors>,
            pub tile_art: BTreeMap<i64, TileArt>,
            pub tile_style: TileStyle,
            /// Of a tile's corners, as a share of its width.
            pub radius: f32,
            /// Between tiles, as a share of their width.
            pub gap: f32,
            pub font: Font,
            pub background_image: Option<Asset>,
            /// How much of that image the background's colour hides behind text, from 0 to 1.
            pub background_veil: f32,
            /// `file:line` of each key that a file gave.
            pub(super) origins: BTreeMap<String, String>,
        }

        pub(super) const COLOR_KEYS: &[Key] = &[$(Key::new($key, Values::Color, $about),)*];

        impl Theme {
            pub(super) fn color_mut(&mut self, key: &str) -> Option<&mut Color> {
                match key {
                    $($key => Some(&mut self.$field),)*
                    _ => None,
                }
            }

            /// Nothing, for a key that is not a colour's.
            pub(super) fn color(&self, key: &str) -> Color {
                match key {
                    $($key => self.$field,)*
                    _ => Color::default(),
                }
            }
        }
    };
}

theme! {
    background "background" "The window.",
    text "text" "Text.",
    muted_text "muted_text" "Small print.",
    panel "panel" "Cards and rows.",
    button "button" "Buttons.",
    button_text "button_text" "Text on buttons.",
    accent "accent" "Highlights, and the main button.",
    danger "danger" "Errors.",
    score_box "score_box" "Counters.",
    score_text "score_text" "Text on counters.",
    win_sheet "win_sheet" "The card of a win.",
    lose_sheet "lose_sheet" "A faint veil over the cells at a loss.",
    board "board" "The frame of the board.",
    empty_cell "empty_cell" "A cell without a tile.",
    tile_text "tile_text" "Text on light tiles.",
    tile_text_light "tile_text_light" "Text on dark tiles.",
    wall "wall" "Sokoban's walls.",
    floor "floor" "Sokoban's floor.",
    goal "goal" "Sokoban's goals.",
    loose_box "box" "Sokoban's boxes.",
    box_on_goal "box_on_goal" "A box that is on a goal.",
    player "player" "Sokoban's player.",
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct TileColors {
    pub color: Option<Color>,
    pub text: Option<Color>,
}

/// What one value's tile shows in place of its number.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TileArt {
    pub label: Option<String>,
    pub image: Option<Asset>,
    /// Whether the image covers all of the tile.
    pub fill: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TileStyle {
    /// Flat, with more ornament the higher a tile is.
    #[default]
    Classic,
    Flat,
    Raised,
    Outlined,
}

impl TileStyle {
    pub(super) const ALL: [Self; 4] = [Self::Classic, Self::Flat, Self::Raised, Self::Outlined];
    pub(super) const NAMES: [&str; 4] = ["classic", "flat", "raised", "outlined"];
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Font {
    #[default]
    Usual,
    /// The first of them that is installed.
    Families(Vec<String>),
    File(Asset),
}

/// A picture or a font, as it was read from its file.
#[derive(Clone, Debug, Default)]
pub struct Asset {
    /// What messages call it.
    pub name: String,
    pub bytes: Arc<Vec<u8>>,
    /// Equal for equal content. Themes are compared in every frame.
    pub id: u64,
}

impl Asset {
    pub fn new(name: String, bytes: Vec<u8>) -> Self {
        Self {
            name,
            id: FxBuildHasher.hash_one(&bytes),
            bytes: Arc::new(bytes),
        }
    }
}

impl PartialEq for Asset {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Asset {}

impl Hash for Asset {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

/// How a tile's body is painted.
#[derive(Clone, Copy)]
pub struct TilePaint {
    /// The colour that stands for its value.
    pub color: Color,
    /// What its text lies on.
    pub ground: Color,
    pub ink: Color,
}

/// How much of its colour the inside of an outlined tile has.
const OUTLINED_TINT: f32 = 0.16;

impl Theme {
    pub fn tile(&self, value: i64) -> TilePaint {
        let given = self.tile_colors.get(&value).copied().unwrap_or_default();
        let color = given.color.unwrap_or_else(|| self.on_ramp(value));
        if self.tile_style != TileStyle::Outlined {
            let ink = given
                .text
                .unwrap_or_else(|| self.text_on(color.over(self.cell_ground())));
            return TilePaint {
                color,
                ground: color,
                ink,
            };
        }
        let ground = self.cell_ground().mix(color.opaque(), OUTLINED_TINT);
        let ink = given
            .text
            .unwrap_or_else(|| color.opaque().readable_on(ground));
        TilePaint { color, ground, ink }
    }

    /// The colour that an empty cell comes to.
    pub(super) fn cell_ground(&self) -> Color {
        self.empty_cell
            .over(self.board.over(self.background.opaque()))
    }

    fn on_ramp(&self, value: i64) -> Color {
        let color = match value.unsigned_abs() {
            0 => self.ramp_stop(0).mix(self.empty_cell, 0.5),
            1 => {
                let paleness = if self.is_dark() { 0.2 } else { 0.6 };
                self.ramp_stop(0).mix(Color::WHITE, paleness)
            }
            size => {
                let place = (size as f64).log2() - 1.0;
                let below = self.ramp_stop(place as usize);
                let above = self.ramp_stop(place as usize + 1);
                below.mix(above, place.fract() as f32)
            }
        };
        if value < 0 {
            color.mix(self.player, 0.6)
        } else {
            color
        }
    }

    fn ramp_stop(&self, index: usize) -> Color {
        let wrapped = index.checked_rem(self.ramp.len());
        wrapped.map(|index| self.ramp[index]).unwrap_or_default()
    }

    /// The tile text that reads on `color`.
    pub fn text_on(&self, color: Color) -> Color {
        let is_light = Color::BLACK.contrast(color) > Color::WHITE.contrast(color) + 0.3;
        let text = if is_light {
            self.tile_text
        } else {
            self.tile_text_light
        };
        text.readable_on(color)
    }

    pub fn is_dark(&self) -> bool {
        self.background.is_dark()
    }
}
