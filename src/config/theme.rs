//! Themes: named colours, and a ramp that gives every tile value one.

use std::collections::BTreeMap;

use crate::color::Color;

/// Names and files. The first is the one that every other starts from.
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
    ($($field:ident $key:literal,)*) => {
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Theme {
            $(pub $field: Color,)*
            /// The colours of 2, 4, 8 and so on, round and round.
            pub(super) ramp: Vec<Color>,
            /// By value. They outrank the ramp.
            pub(super) tiles: BTreeMap<i64, TileStyle>,
        }

        pub const KEYS: [&str; [$($key),*].len() + 2] = [$($key,)* "ramp", "tiles"];

        impl Theme {
            pub(super) fn color_mut(&mut self, key: &str) -> Option<&mut Color> {
                match key {
                    $($key => Some(&mut self.$field),)*
                    _ => None,
                }
            }
        }
    };
}

theme! {
    background "background",
    text "text",
    muted_text "muted_text",
    panel "panel",
    button "button",
    button_text "button_text",
    accent "accent",
    danger "danger",
    score_box "score_box",
    score_text "score_text",
    win_sheet "win_sheet",
    lose_sheet "lose_sheet",
    board "board",
    empty_cell "empty_cell",
    tile_text "tile_text",
    tile_text_light "tile_text_light",
    wall "wall",
    floor "floor",
    goal "goal",
    loose_box "box",
    box_on_goal "box_on_goal",
    player "player",
}

/// What a theme says about one value's tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct TileStyle {
    pub color: Color,
    pub text: Option<Color>,
}

/// Whether a dotted key, such as `tiles.2`, belongs to a theme.
pub(super) fn is_key(key: &str) -> bool {
    key.split('.')
        .next()
        .is_some_and(|first| KEYS.contains(&first))
}

impl Theme {
    /// A tile's colour and its text's.
    pub fn tile(&self, value: i64) -> (Color, Color) {
        let style = self.tiles.get(&value);
        let color = style.map_or_else(|| self.on_ramp(value), |style| style.color);
        let text = style.and_then(|style| style.text);
        (color, text.unwrap_or_else(|| self.text_on(color)))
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
        self.background.luminance() < 0.2
    }
}
