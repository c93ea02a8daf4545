//! Reads a base16 or base24 colour scheme, in YAML, as a theme.

use std::collections::BTreeMap;

use saphyr_parser::{Event, Parser};

use super::derive::panel_for;
use super::layer::Layer;
use super::ramp;
use crate::color::Color;
use crate::text::{Problems, clip};

const BACKGROUND: u8 = 0x00;
const LIGHTER_BACKGROUND: u8 = 0x01;
const FOREGROUND: u8 = 0x05;
const RED: u8 = 0x08;
const ORANGE: u8 = 0x09;
const YELLOW: u8 = 0x0a;
const GREEN: u8 = 0x0b;
const CYAN: u8 = 0x0c;
const BLUE: u8 = 0x0d;
const MAGENTA: u8 = 0x0e;
const BROWN: u8 = 0x0f;
/// Round the hues, and then base24's bright ones.
const RAMP: [u8; 14] = [
    YELLOW, ORANGE, RED, MAGENTA, BLUE, CYAN, GREEN, BROWN, 0x13, 0x12, 0x17, 0x16, 0x15, 0x14,
];
const IN_BASE16: u8 = 16;
const IN_BASE24: u8 = 24;

/// `name` is what messages call the file.
pub fn read_scheme(name: &str, text: &str) -> Result<Layer, Problems> {
    // A scheme that was copied from a web page has no-break spaces.
    let palette = read_palette(name, &text.replace('\u{a0}', " "))?;
    let missing: Vec<String> = (0..IN_BASE16)
        .filter(|slot| !palette.contains_key(slot))
        .map(|slot| format!("base{slot:02X}"))
        .collect();
    match missing.len() {
        0 => Ok(layer_of(&palette)),
        _ if palette.is_empty() => Err(Problems::one(format!(
            "{name} is no base16 or base24 scheme: it has no `base00`"
        ))),
        _ => Err(Problems::one(format!(
            "{name} lacks {}; a scheme has base00 to base0F",
            missing.join(", ")
        ))),
    }
}

/// Wherever they stand: at the top, or under `palette`. Values are read as they are written, since YAML would
/// make numbers of `181818` and `1e2021`.
fn read_palette(name: &str, text: &str) -> Result<BTreeMap<u8, Color>, Problems> {
    let mut palette = BTreeMap::new();
    let mut anchors = BTreeMap::new();
    let mut problems = Problems::default();
    let mut open_slot = None;
    // `base16` is a key of base24, but also the value of `system`.
    let mut is_system_next = false;
    for step in Parser::new_from_str(text) {
        let (event, span) = step.map_err(|error| {
            Problems::one(format!(
                "{name}:{}: this is not YAML: {}",
                error.marker().line(),
                error.info()
            ))
        })?;
        let scalar = match event {
            Event::Scalar(text, _, anchor, _) => {
                anchors.insert(anchor, text.clone());
                text
            }
            Event::Alias(anchor) => anchors.get(&anchor).cloned().unwrap_or_default(),
            _ => "(a list or a table)".into(),
        };
        let follows_system = std::mem::replace(&mut is_system_next, scalar == "system");
        let Some(Slot { number, line }) = open_slot.take() else {
            let number = slot_named(&scalar).filter(|_| !follows_system);
            open_slot = number.map(|number| Slot {
                number,
                line: span.start.line(),
            });
            continue;
        };
        match read_color(&scalar) {
            Ok(color) => {
                palette.insert(number, color);
            }
            Err(why) => problems.push(format!("{name}:{line}: `base{number:02X}` {why}")),
        }
    }
    problems.0.truncate(IN_BASE24.into());
    problems.or(palette)
}

/// A key whose value comes next.
struct Slot {
    number: u8,
    line: usize,
}

fn slot_named(key: &str) -> Option<u8> {
    let key = key.to_lowercase();
    let digits = key
        .strip_prefix("base")
        .filter(|digits| digits.len() == 2)?;

    u8::from_str_radix(digits, 16)
        .ok()
        .filter(|&slot| slot < IN_BASE24)
}

fn read_color(text: &str) -> Result<Color, String> {
    if matches!(text, "" | "~") {
        return Err("is empty; in YAML a # starts a comment, so write the colour in quotes".into());
    }
    let color: Result<Color, _> = text.parse();
    color.map(Color::opaque).map_err(|_| {
        format!(
            "must be a colour such as \"1d1f21\", not \"{}\"",
            clip(text, 40)
        )
    })
}

/// Schemes are made for code, where dim text is wanted, so text is shaded until it reads.
fn layer_of(palette: &BTreeMap<u8, Color>) -> Layer {
    let page = palette[&BACKGROUND];
    let foreground = palette[&FOREGROUND].readable_on(page);
    // Some schemes have a bright colour there.
    let is_panel = |color: &Color| {
        (1.04..1.5).contains(&color.contrast(page)) && color.is_dark() == page.is_dark()
    };
    let panel = Some(palette[&LIGHTER_BACKGROUND])
        .filter(is_panel)
        .unwrap_or_else(|| panel_for(page, foreground));
    let text = foreground.readable_on(panel);
    let board = page.mix(text, if page.is_dark() { 0.11 } else { 0.28 });
    let cell = ramp::paler(board, 0.055);
    let quiet = ramp::quiet_start(cell, palette[&BLUE]);
    let bright = RAMP.iter().filter_map(|slot| palette.get(slot).copied());
    // The higher tiles stay within the scheme too.
    let shades = [Color::WHITE, Color::BLACK]
        .into_iter()
        .flat_map(|limit| bright.clone().map(move |color| color.mix(limit, 0.42)));
    let stops = ramp::without_twins(
        [cell]
            .into_iter()
            .chain(quiet)
            .chain(bright.clone())
            .chain(shades),
    );
    Layer {
        colors: BTreeMap::from([
            ("background", page),
            ("panel", panel),
            ("text", text),
            ("board", board),
            ("empty_cell", cell),
            ("accent", palette[&BLUE].readable_on(page)),
            ("danger", palette[&RED].readable_on(page)),
            ("goal", palette[&RED]),
            ("box", palette[&ORANGE]),
            ("box_on_goal", palette[&GREEN]),
            ("player", palette[&BLUE]),
        ]),
        ramp: Some(stops[1..].to_vec()),
        ..Layer::default()
    }
}
