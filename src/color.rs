//! Colours, as themes and mods write them.

use std::str::FromStr;

use crate::text::clip;

/// The contrast that WCAG asks of text.
pub const READABLE: f32 = 4.5;

/// sRGB with straight alpha.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Color {
    pub r: u8,
    pub g: u8,
    pub b: u8,
    pub a: u8,
}

impl Color {
    pub const WHITE: Self = Self::rgb(255, 255, 255);
    pub const BLACK: Self = Self::rgb(0, 0, 0);

    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self { r, g, b, a: 255 }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self {
            a: (f32::from(self.a) * opacity.clamp(0.0, 1.0)).round() as u8,
            ..self
        }
    }

    pub fn opaque(self) -> Self {
        Self { a: 255, ..self }
    }

    /// `amount` of the way to `other`.
    pub fn mix(self, other: Self, amount: f32) -> Self {
        let mix =
            |a: u8, b: u8| (f32::from(a) + (f32::from(b) - f32::from(a)) * amount).round() as u8;
        Self {
            r: mix(self.r, other.r),
            g: mix(self.g, other.g),
            b: mix(self.b, other.b),
            a: mix(self.a, other.a),
        }
    }

    /// What shows where this lies on `ground`.
    pub fn over(self, ground: Self) -> Self {
        ground.mix(self.opaque(), f32::from(self.a) / 255.0)
    }

    /// WCAG relative luminance.
    pub fn luminance(self) -> f32 {
        let [r, g, b, _] =
            csscolorparser::Color::from_rgba8(self.r, self.g, self.b, 255).to_linear_rgba();
        0.2126 * r + 0.7152 * g + 0.0722 * b
    }

    /// WCAG contrast ratio, from 1 to 21.
    pub fn contrast(self, other: Self) -> f32 {
        let ours = self.luminance() + 0.05;
        let theirs = other.luminance() + 0.05;
        ours.max(theirs) / ours.min(theirs)
    }

    /// Whether white reads better on it than black.
    pub fn is_dark(self) -> bool {
        Self::WHITE.contrast(self) >= Self::BLACK.contrast(self)
    }

    /// Black or white.
    pub fn best_ink(self) -> Self {
        if self.is_dark() {
            Self::WHITE
        } else {
            Self::BLACK
        }
    }

    /// This colour, darkened or lightened just enough to read at 4.5:1 on `background`.
    pub fn readable_on(self, background: Self) -> Self {
        let limit = background.best_ink();
        let mut shades = (0..20_u8).map(|step| self.mix(limit, f32::from(step) / 20.0));
        shades
            .find(|shade| shade.contrast(background) >= READABLE)
            .unwrap_or(limit)
    }
}

/// A colour as the eye takes it (Oklch): equal steps look equal.
#[derive(Clone, Copy, Debug)]
pub struct Tone {
    /// From 0 to 1.
    pub lightness: f32,
    /// From 0 for grey to about 0.3.
    pub chroma: f32,
    /// In degrees.
    pub hue: f32,
}

impl Tone {
    pub fn of(color: Color) -> Self {
        let [lightness, chroma, hue, _] =
            csscolorparser::Color::from_rgba8(color.r, color.g, color.b, 255).to_oklcha();
        Self {
            lightness,
            chroma,
            hue: hue.to_degrees(),
        }
    }

    /// The nearest that a screen can show.
    pub fn color(self) -> Color {
        let [r, g, b, _] = csscolorparser::Color::from_oklcha(
            self.lightness,
            self.chroma,
            self.hue.to_radians(),
            1.0,
        )
        .clamp()
        .to_rgba8();
        Color::rgb(r, g, b)
    }

    /// About 0.02 can just be seen.
    pub fn distance(self, other: Self) -> f32 {
        let turn = (self.hue - other.hue).to_radians().cos();
        let across =
            self.chroma.powi(2) + other.chroma.powi(2) - 2.0 * self.chroma * other.chroma * turn;
        ((self.lightness - other.lightness).powi(2) + across.max(0.0)).sqrt()
    }
}

impl FromStr for Color {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let invalid = |_| {
            format!(
                "\"{}\" is not a colour: write \"#rrggbb\", \"#rgb\" or a CSS name",
                clip(text, 40)
            )
        };
        let [r, g, b, a] = csscolorparser::parse(text).map_err(invalid)?.to_rgba8();
        Ok(Self { r, g, b, a })
    }
}
