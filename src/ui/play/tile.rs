//! Draws one 2048 tile, as the theme and the mods want it.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::app::Merge;
use crate::color::Color;
use crate::engine::Failure;
use crate::games::tiles::{ImageFile, Kind, Look, Tile};
use crate::ui::context::{Context, Trouble};
use crate::ui::format::compact;
use crate::ui::geometry::Rect;
use crate::ui::paint::sprites::Image;
use crate::ui::widgets::{Style, Ui};

/// Shares of a tile's side, from the original game.
pub const RADIUS: f32 = 0.06;
const LARGEST_TEXT: f32 = 0.52;
const TEXT_WIDTH: f32 = 0.86;
/// Digits smaller than both of these give way to a short form.
const SMALLEST_SHARE: f32 = 0.2;
const SMALLEST_PIXELS: f32 = 9.0;
const MAX_LOOKS: usize = 4096;

struct Dress {
    label: String,
    look: Look,
    image: Option<Rc<Image>>,
}

/// Tiles of one value and kind, which can still differ in their data.
type Lookalikes = Vec<(Tile, Rc<Dress>)>;

/// Remembers what `look` said of each tile.
#[derive(Default)]
pub struct Tailor {
    dresses: FxHashMap<(i64, Option<Kind>), Lookalikes>,
    count: usize,
    images: FxHashMap<ImageFile, Option<Rc<Image>>>,
    /// A `look` that fails is not asked again, since it may take its whole budget each time.
    has_failed: bool,
}

impl Tailor {
    fn dress(
        &mut self,
        cx: &mut Context,
        engine: &crate::engine::Engine<Merge>,
        tile: &Tile,
    ) -> Rc<Dress> {
        let key = (tile.value, tile.kind);
        if let Some((_, dress)) = self
            .dresses
            .get(&key)
            .and_then(|known| known.iter().find(|it| it.0 == *tile))
        {
            return dress.clone();
        }
        let look = if self.has_failed {
            Ok(Look::default())
        } else {
            engine.mods().look(tile)
        };
        self.has_failed |= look.is_err();
        let look = look
            .map_err(|failure| cx.report(Trouble::Hook, failure))
            .unwrap_or_default();
        let image = look.image.clone().and_then(|file| self.image(cx, file));
        let dress = Rc::new(Dress {
            label: look.label_of(tile),
            look,
            image,
        });
        if self.count == MAX_LOOKS {
            (self.dresses, self.count) = Default::default();
        }
        self.count += 1;
        self.dresses
            .entry(key)
            .or_default()
            .push((tile.clone(), dress.clone()));
        dress
    }

    fn image(&mut self, cx: &mut Context, file: ImageFile) -> Option<Rc<Image>> {
        let load = |ImageFile {
                        mod_id: id,
                        path: name,
                    }: &ImageFile| {
            // A record outlives its mods, and then the label is all there is to show.
            cx.workspace.catalog.get(id)?;
            let bytes = cx.workspace.catalog.asset(id, name);
            let image = bytes
                .and_then(|bytes| Image::decode(&bytes).map_err(|why| format!("{name} {why}")));
            image
                .map(Rc::new)
                .map_err(|why| cx.report(Trouble::Hook, Failure::in_mod(id, why)))
                .ok()
        };
        self.images.entry(file).or_insert_with_key(load).clone()
    }

    /// `zoom` scales the whole tile about its centre.
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        engine: &crate::engine::Engine<Merge>,
        tile: &Tile,
        cell: Rect,
        zoom: f32,
    ) {
        let (dress, rect) = (self.dress(cx, engine, tile), cell.scaled(zoom));
        let (color, text) = match dress.look.color {
            Some(color) => (color, ui.theme.text_on(color.opaque())),
            None => ui.theme.tile(tile.value),
        };
        ui.fill(rect, rect.w * RADIUS, color);
        let side = (cell.w * TEXT_WIDTH * ui.scale) as u32;
        match dress
            .image
            .as_ref()
            .and_then(|image| ui.sprites.image(image, side))
        {
            Some(sprite) => ui.sprite(sprite, cell.center(), zoom, Color::WHITE),
            None => {
                let style =
                    Style::bold(cell.w * LARGEST_TEXT, dress.look.text_color.unwrap_or(text))
                        .centered();
                let room = cell.centered(cell.w * TEXT_WIDTH, cell.h);
                // Every number of one length gets one size.
                let is_number = dress.label.parse::<i64>().is_ok();
                let size_for =
                    |label: &str| room.w / (0.67 * label.chars().count().max(1) as f32 + 0.3);
                let smallest = (cell.w * SMALLEST_SHARE).max(SMALLEST_PIXELS * ui.pixel());
                let short = (is_number && size_for(&dress.label) < smallest * 0.95)
                    .then(|| dress.label.parse().map(compact).ok());
                let short = short.flatten();
                let label = short.as_deref().unwrap_or(&dress.label);
                let size = match (is_number, &short) {
                    (false, _) => style.size,
                    (true, None) => size_for(label).min(style.size),
                    (true, Some(_)) => size_for("000"),
                };
                ui.zoomed_label(label, room, Style { size, ..style }.shrinking(0.3), zoom);
            }
        }
        if let Some(badge) = dress
            .look
            .badge
            .as_ref()
            .filter(|badge| zoom > 0.8 && !badge.is_empty())
        {
            let style = Style::bold(cell.w * 0.17, color.opaque().readable_on(text))
                .centered()
                .shrinking(0.6);
            let width =
                (ui.text_width(badge, style) + cell.w * 0.11).clamp(cell.w * 0.24, cell.w * 0.8);
            let pill = Rect::new(
                rect.right() - cell.w * 0.04 - width,
                rect.y + cell.w * 0.04,
                width,
                cell.w * 0.24,
            );
            ui.fill(pill, pill.h / 2.0, text);
            ui.label(badge, pill.inset(cell.w * 0.03, 0.0), style);
        }
    }
}
