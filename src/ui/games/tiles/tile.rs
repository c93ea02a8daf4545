//! Draws one 2048 tile, as the theme and the mods want it.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::color::Color;
use crate::engine::{Engine, Failure};
use crate::engine::{ImageFile, Kind, Look, Tile};
use crate::games::tiles::Tiles;
use crate::ui::context::Context;
use crate::ui::format::compact;
use crate::ui::geometry::Rect;
use crate::ui::messages::Trouble;
use crate::ui::paint::sprites::Image;
use crate::ui::widgets::{TextStyle, Ui};

/// Shares of a tile's side, from the original game.
pub const RADIUS: f32 = 0.06;
const LARGEST_TEXT: f32 = 0.52;
const TEXT_WIDTH: f32 = 0.86;
/// Digits smaller than the larger of these give way to a short form.
const SMALLEST_SHARE: f32 = 0.2;
const SMALLEST_PIXELS: f32 = 9.0;
const MOST_FACES: usize = 4096;

/// All that is needed to draw a tile.
pub struct TileFace {
    tile: Tile,
    label: String,
    look: Look,
    image: Option<Rc<Image>>,
}

/// Remembers what `look` said of each tile.
#[derive(Default)]
pub struct TileFaces {
    /// Tiles of one value and kind can still differ in their data.
    known: FxHashMap<(i64, Option<Kind>), Vec<Rc<TileFace>>>,
    count: usize,
    /// `None` for one that could not be read.
    images: FxHashMap<ImageFile, Option<Rc<Image>>>,
    /// A `look` that fails is not asked again, since it may take its whole budget each time.
    has_failed: bool,
}

impl TileFaces {
    pub fn of(&mut self, tile: &Tile, engine: &Engine<Tiles>, cx: &mut Context) -> Rc<TileFace> {
        let key = (tile.value, tile.kind);
        if let Some(alike) = self.known.get(&key)
            && let Some(face) = alike.iter().find(|face| face.tile == *tile)
        {
            return face.clone();
        }
        let look = self.ask_mods(tile, engine, cx);
        let image = look.image.clone().and_then(|file| {
            let image = self
                .images
                .entry(file)
                .or_insert_with_key(|file| read_image(file, cx));
            image.clone()
        });
        let face = Rc::new(TileFace {
            tile: tile.clone(),
            label: look.label_of(tile),
            look,
            image,
        });
        if self.count == MOST_FACES {
            self.known.clear();
            self.count = 0;
        }
        self.count += 1;
        self.known.entry(key).or_default().push(face.clone());
        face
    }

    fn ask_mods(&mut self, tile: &Tile, engine: &Engine<Tiles>, cx: &mut Context) -> Look {
        if self.has_failed {
            return Look::default();
        }
        let look = engine.mods().look(tile);
        self.has_failed = look.is_err();
        cx.or_report(Trouble::Hook, look).unwrap_or_default()
    }
}

fn read_image(file: &ImageFile, cx: &mut Context) -> Option<Rc<Image>> {
    let ImageFile { mod_id, path } = file;
    let catalog = &cx.workspace().catalog;
    // A record outlives its mods, and then the label is all there is to show.
    catalog.get(mod_id)?;
    let decode = |bytes: Vec<u8>| Image::decode(&bytes).map_err(|why| format!("{path} {why}"));
    let image = catalog.asset(mod_id, path).and_then(decode);
    cx.or_report(
        Trouble::Hook,
        image.map_err(|why| Failure::in_mod(mod_id, why)),
    )
    .map(Rc::new)
}

impl TileFace {
    /// `zoom` scales the whole tile about its centre.
    pub fn draw(&self, ui: &mut Ui, cell: Rect, zoom: f32) {
        let rect = cell.scaled(zoom);
        let (color, ink) = match self.look.color {
            Some(color) => (color, ui.theme.text_on(color.opaque())),
            None => ui.theme.tile(self.tile.value),
        };
        ui.fill(rect, rect.w * RADIUS, color);

        let image_side = (cell.w * TEXT_WIDTH * ui.scale) as u32;
        match self
            .image
            .as_ref()
            .and_then(|image| ui.sprites.image(image, image_side))
        {
            Some(sprite) => ui.sprite(sprite, cell.center(), zoom, Color::WHITE),
            None => self.draw_label(ui, cell, self.look.text_color.unwrap_or(ink), zoom),
        }
        if let Some(badge) = &self.look.badge
            && !badge.is_empty()
            && zoom > 0.8
        {
            draw_badge(ui, badge, rect, cell.w, color, ink);
        }
    }

    fn draw_label(&self, ui: &mut Ui, cell: Rect, ink: Color, zoom: f32) {
        let room = cell.centered(cell.w * TEXT_WIDTH, cell.h);
        let largest = cell.w * LARGEST_TEXT;
        let smallest = (cell.w * SMALLEST_SHARE).max(SMALLEST_PIXELS * ui.pixel());
        // Every number of one length gets one size.
        let size_for = |digits: usize| room.w / (0.67 * digits as f32 + 0.3);
        let mut draw = |label: &str, size: f32| {
            ui.zoomed_label(
                label,
                room,
                TextStyle::bold(size, ink).centered().shrinking(0.3),
                zoom,
            );
        };
        let fitting = size_for(self.label.len());
        match self.label.parse() {
            Ok(number) if fitting < smallest * 0.95 => draw(&compact(number), size_for(3)),
            Ok(_) => draw(&self.label, fitting.min(largest)),
            Err(_) => draw(&self.label, largest),
        }
    }
}

/// In the tile's top right corner, with the tile's colours swapped. `side` is the tile's at rest.
fn draw_badge(ui: &mut Ui, text: &str, tile: Rect, side: f32, color: Color, ink: Color) {
    let style = TextStyle::bold(side * 0.17, color.opaque().readable_on(ink))
        .centered()
        .shrinking(0.6);
    let margin = side * 0.04;
    let height = side * 0.24;
    let width = (ui.text_width(text, style) + side * 0.11).clamp(height, side * 0.8);
    let pill = Rect::new(
        tile.right() - margin - width,
        tile.y + margin,
        width,
        height,
    );
    ui.fill(pill, height / 2.0, ink);
    ui.label(text, pill.inset(side * 0.03, 0.0), style);
}
