//! Makes a whole theme of what its files give.

use std::collections::BTreeMap;

use super::layer::{Backdrop, Layer};
use super::look::Theme;
use super::ramp;
use crate::color::{Color, READABLE, Tone};

/// The colours of the things on a board, which look right on a light page and a dark one alike.
const PIECES: [&str; 7] = [
    "accent",
    "tile_text",
    "tile_text_light",
    "goal",
    "box",
    "box_on_goal",
    "player",
];

/// A page on which neither black nor white has this contrast is neither light nor dark.
const MIDDLING: f32 = 8.5;
/// How far an empty cell is from the board, and a goal at least from the floor, as the eye takes it.
const CELL_STEP: f32 = 0.055;
const LEAST_MARK: f32 = 0.2;

/// A colour of text, and those that it lies on.
struct Ink {
    key: &'static str,
    /// The last counts most.
    grounds: &'static [&'static str],
}

const INKS: [Ink; 5] = [
    Ink {
        key: "text",
        grounds: &["panel", "background"],
    },
    Ink {
        key: "muted_text",
        grounds: &["background"],
    },
    Ink {
        key: "danger",
        grounds: &["background"],
    },
    Ink {
        key: "button_text",
        grounds: &["button"],
    },
    Ink {
        key: "score_text",
        grounds: &["score_box"],
    },
];

impl Theme {
    /// With a layer that extends no theme. If it has a background, every colour that it lacks is derived.
    pub fn begin_with(&mut self, layer: &Layer) {
        if layer.colors.contains_key("background") {
            self.derive_colors(&layer.colors);
            if layer.ramp.is_none() {
                self.derive_ramp(layer.colors.get("accent").copied());
            }
        }
        self.take(layer);
    }

    /// What the layer lacks stays, but for the colours of the page when that turns from light to dark, or back.
    pub fn extend_with(&mut self, layer: &Layer) {
        if layer
            .colors
            .get("background")
            .is_some_and(|it| it.is_dark() != self.is_dark())
        {
            let mut given = BTreeMap::from(PIECES.map(|key| (key, self.color(key))));
            given.extend(&layer.colors);
            self.derive_colors(&given);
            if !layer.colors.contains_key("accent") {
                self.accent = self.accent.readable_on(self.background);
            }
        }
        self.take(layer);
    }

    fn take(&mut self, layer: &Layer) {
        for (key, given) in &layer.colors {
            if let Some(color) = self.color_mut(key) {
                *color = *given;
            }
        }
        self.shade_inks_for(layer);
        if let Some(given) = &layer.ramp {
            self.ramp = ramp::lengthened(given.clone(), self.cell_ground());
            // Single tiles were chosen to go with the old ramp.
            self.tile_colors.clear();
        }
        self.tile_colors.extend(&layer.tile_colors);
        self.tile_art.extend(layer.tile_art.clone());
        self.tile_style = layer.tile_style.unwrap_or(self.tile_style);
        self.radius = layer.radius.unwrap_or(self.radius);
        self.gap = layer.gap.unwrap_or(self.gap);
        self.background_veil = layer.background_veil.unwrap_or(self.background_veil);
        if let Some(font) = &layer.font {
            self.font = font.clone();
        }
        match &layer.background_image {
            Some(Backdrop::Image(image)) => self.background_image = Some(image.clone()),
            Some(Backdrop::Plain) => self.background_image = None,
            // The old picture would hide the new background.
            None if layer.colors.contains_key("background") => self.background_image = None,
            None => {}
        }
        self.origins.extend(layer.origins.clone());
    }

    /// Text that the layer leaves out follows the grounds that it gives.
    fn shade_inks_for(&mut self, layer: &Layer) {
        let is_given = |key: &str| layer.colors.contains_key(key);
        for Ink { key, grounds } in INKS {
            if is_given(key) || !(is_given("background") || grounds.iter().any(|it| is_given(it))) {
                continue;
            }
            let shade = |ink: Color, ground: &&str| ink.readable_on(self.on_page(ground));
            let shaded = grounds.iter().fold(self.color(key), shade);
            if let Some(color) = self.color_mut(key) {
                *color = shaded;
            }
        }
    }

    /// What a colour comes to on the background.
    fn on_page(&self, key: &str) -> Color {
        self.color(key).over(self.background.opaque())
    }

    /// `given` has the background.
    fn derive_colors(&mut self, given: &BTreeMap<&str, Color>) {
        let or = |key: &str, derived: Color| given.get(key).copied().unwrap_or(derived);
        let page = or("background", self.background).opaque();
        let is_dark = page.is_dark();
        let by_page = |on_dark: Color, on_light: Color| if is_dark { on_dark } else { on_light };
        let text = or("text", page.mix(page.best_ink(), 0.85).readable_on(page));
        // Shades of the page are made with this, in case the text is too near the page to make any.
        let ink = text.opaque().readable_on(page);
        // On a page of middling lightness, text reads only on shades that lead away from it.
        let is_middling = page.best_ink().contrast(page) < MIDDLING;
        let away = |amount: f32| page.mix(page.best_ink().best_ink(), 0.2 + amount);
        let shade = |on_dark: f32, on_light: f32| match (is_middling, is_dark) {
            (true, _) => away(on_dark),
            (false, true) => page.mix(ink, on_dark),
            (false, false) => page.mix(ink, on_light),
        };
        self.background = page;
        self.text = text;
        self.panel = or(
            "panel",
            if is_middling {
                away(0.0)
            } else {
                panel_for(page, ink)
            },
        );
        self.muted_text = ink
            .mix(page, 0.3)
            .readable_on(self.on_page("panel"))
            .readable_on(page);
        self.accent = or(
            "accent",
            by_page(Color::rgb(0xf2, 0xa6, 0x5a), Color::rgb(0xc8, 0x43, 0x1d)).readable_on(page),
        );
        self.danger = by_page(Color::rgb(0xff, 0x8a, 0x80), Color::rgb(0xb3, 0x26, 0x1e));
        self.button = or("button", by_page(shade(0.24, 0.24), page.mix(ink, 0.85)));
        self.button_text = by_page(ink, page);
        self.score_box = or("score_box", shade(0.11, 0.2));
        self.score_text = ink;
        let gold = page.mix(Color::rgb(0xf3, 0xd6, 0x6b), 0.8);
        self.win_sheet = by_page(
            self.panel
                .mix(self.accent, if is_middling { 0.0 } else { 0.2 }),
            gold,
        )
        .faded(0.6);
        self.lose_sheet = page.faded(0.63);
        self.board = or("board", shade(0.1, 0.3));
        let board = self.on_page("board");
        self.empty_cell = or("empty_cell", ramp::paler(board, CELL_STEP));
        self.tile_text = or("tile_text", by_page(page, ink).mix(Color::BLACK, 0.2));
        self.wall = page.mix(ink, if is_dark { 0.28 } else { 0.5 });
        self.floor = shade(0.08, 0.09);
        if Tone::of(self.goal).distance(Tone::of(self.floor)) < LEAST_MARK {
            self.goal = self.goal.readable_on(self.floor);
        }
    }

    fn derive_ramp(&mut self, accent: Option<Color>) {
        let rest = ramp::bright_rest(accent);
        let cell = self.cell_ground();
        let start = ramp::quiet_start(cell, rest[0]);
        self.ramp = ramp::lengthened([&start[..], &rest].concat(), cell);
    }

    /// A warning for each text that has less contrast than it needs, with the line that can mend it.
    pub fn unreadable_text(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        let mut check = |keys: [&str; 2], what: String, ink: Color, ground: Color| {
            let contrast = ink.over(ground).contrast(ground);
            if contrast < READABLE {
                let place = keys.iter().find_map(|key| self.origins.get(*key));
                let place = place.map_or("the theme", String::as_str);
                // Rounding up could make it read as enough.
                let shown = (contrast * 10.0).floor() / 10.0;
                let advice = format!("text needs {READABLE}:1 to be easy to read");
                warnings.push(format!(
                    "{place}: {what} has a contrast of {shown:.1}:1; {advice}"
                ));
            }
        };
        for Ink { key, grounds } in INKS {
            for ground in grounds.iter().rev() {
                check(
                    [key, ground],
                    format!("`{key}` on `{ground}`"),
                    self.color(key),
                    self.on_page(ground),
                );
            }
        }
        for &value in self.tile_colors.keys() {
            let key = format!("tiles.{value}");
            let paint = self.tile(value);
            check(
                [&key, "tiles"],
                format!("the text of tile {value}"),
                paint.ink,
                paint.ground.over(self.cell_ground()),
            );
        }
        warnings
    }
}

/// A step from the page toward its text, or away from it where the text would then no longer read.
pub(super) fn panel_for(page: Color, ink: Color) -> Color {
    let nearer = page.mix(ink, 0.07);
    if ink.contrast(nearer) >= READABLE {
        nearer
    } else {
        page.mix(page.best_ink().best_ink(), 0.18)
    }
}
