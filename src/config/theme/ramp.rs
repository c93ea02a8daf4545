//! Colours for the tiles that a theme gives none.

use std::ops::Range;

use crate::color::{Color, Tone};

/// Up to the tile of 1,048,576. Higher ones start over.
const STOPS: usize = 20;
/// Two tiles this far apart are never mistaken.
const DISTINCT: f32 = 0.1;
const HUE_STEP: f32 = 20.0;
const HUES: u8 = 18;
/// These hues turn to mud when they darken.
const YELLOWS: Range<f32> = 60.0..135.0;
/// The best first: dark yellows and oranges are muddy.
const LIGHTNESSES: [f32; 4] = [0.76, 0.64, 0.88, 0.5];

/// Those of 8 to 2048 in the original game's spirit: orange to red, then yellow to gold.
const WARM: [Color; 9] = [
    Color::rgb(0xf2, 0xb1, 0x79),
    Color::rgb(0xf0, 0x8f, 0x55),
    Color::rgb(0xee, 0x70, 0x58),
    Color::rgb(0xc9, 0x3a, 0x26),
    Color::rgb(0xf0, 0xe0, 0xa6),
    Color::rgb(0xec, 0xcf, 0x76),
    Color::rgb(0xf2, 0xb5, 0x47),
    Color::rgb(0xf5, 0x94, 0x1d),
    Color::rgb(0xff, 0xd2, 0x1f),
];

/// `color` with just enough white to be `step` from it, or with black if it is too near white for that.
pub fn paler(color: Color, step: f32) -> Color {
    let from = Tone::of(color);
    let limit = if Tone::of(Color::WHITE).distance(from) > step {
        Color::WHITE
    } else {
        Color::BLACK
    };
    let mut shades = (1..50_u8).map(|part| color.mix(limit, f32::from(part) / 50.0));
    shades
        .find(|shade| Tone::of(*shade).distance(from) >= step)
        .unwrap_or(limit)
}

/// Those of 2 and 4, which are quiet and of the empty `cell`'s own hue.
pub fn quiet_start(cell: Color, tint: Color) -> [Color; 2] {
    let first = paler(cell, 0.14);
    [first, first.mix(tint, 0.38)]
}

/// Those of 8 to 2048: round the hues from the accent's, if the theme has one with a hue.
pub fn bright_rest(accent: Option<Color>) -> Vec<Color> {
    let Some(accent) = accent.map(Tone::of).filter(|tone| tone.chroma > 0.04) else {
        return WARM.to_vec();
    };
    let stop = |step: u8| {
        let hue = (accent.hue - f32::from(step) * 36.0).rem_euclid(360.0);
        // Each three darken, as 8 to 64 do in the original.
        let place = usize::from(step % 3);
        let lightness = if YELLOWS.contains(&hue) {
            [0.9, 0.84, 0.78][place]
        } else {
            [0.8, 0.69, 0.56][place]
        };
        Tone {
            lightness,
            chroma: accent.chroma.clamp(0.1, 0.15),
            hue,
        }
    };
    (0..9).map(|step| stop(step).color()).collect()
}

/// `ramp`, gone on with colours as strong as its own that are unlike each other and an empty `cell`.
pub fn lengthened(mut ramp: Vec<Color>, cell: Color) -> Vec<Color> {
    let mut taken: Vec<Tone> = [cell]
        .iter()
        .chain(&ramp)
        .map(|&color| Tone::of(color))
        .collect();
    let strongest = taken.iter().map(|tone| tone.chroma).fold(0.0, f32::max);
    let chroma = strongest.clamp(0.08, 0.15);
    while ramp.len() < STOPS {
        let next = next_after(&taken, chroma);
        ramp.push(next);
        taken.push(Tone::of(next));
    }
    ramp
}

/// The first along the hues that is distinct, or else the most distinct.
fn next_after(taken: &[Tone], chroma: f32) -> Color {
    let last = taken[taken.len() - 1];
    let mut best = Color::default();
    let mut best_distance = -1.0;
    for lightness in LIGHTNESSES {
        for step in 1..=HUES {
            let color = Tone {
                lightness,
                chroma,
                hue: last.hue - f32::from(step) * HUE_STEP,
            }
            .color();
            let tone = Tone::of(color);
            let distance = taken
                .iter()
                .map(|other| other.distance(tone))
                .fold(f32::MAX, f32::min);
            if distance >= DISTINCT {
                return color;
            }
            if distance > best_distance {
                best = color;
                best_distance = distance;
            }
        }
    }
    best
}

/// Without those that look like an earlier one.
pub fn without_twins(colors: impl IntoIterator<Item = Color>) -> Vec<Color> {
    let mut kept: Vec<Color> = Vec::new();
    for color in colors {
        let is_twin = |other: &Color| Tone::of(*other).distance(Tone::of(color)) < DISTINCT / 2.5;
        if !kept.iter().any(is_twin) {
            kept.push(color);
        }
    }
    kept
}
