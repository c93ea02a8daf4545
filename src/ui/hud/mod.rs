//! What mods show beside the board: boxes, bars, a shelf of tiles, and their explanations.

mod arrangement;
mod boxes;
mod explanation;
mod shown;

use arrangement::Arrangement;
pub use arrangement::{HudNeeds, HudRoom, SHELF_SIDE, SLOTS_ABOVE};
use shown::{DrawTile, Place, ShownItem};

use crate::engine::HudItem;
use crate::ui::geometry::Rect;
use crate::ui::widgets::Ui;
use crate::ui::words::Phrases;

#[derive(Default)]
pub struct Hud {
    /// `None` before the game's first frame.
    needs: Option<HudNeeds>,
    /// As of the last pass.
    on_show: Vec<ShownItem>,
}

impl Hud {
    /// The room to keep for `items`. A HUD that `is_expected` gets some before it has any.
    ///
    /// So that the board stays still, the room is that of the game's first frame. Later items squeeze into it,
    /// and only get more when they could no longer be read.
    pub fn reserve(&mut self, items: &[HudItem], is_expected: bool) -> HudNeeds {
        let now = Arrangement::of(items).needs();
        let kept = self.needs.get_or_insert(HudNeeds {
            slots: now.slots.max(is_expected.into()),
            ..now
        });
        if now.slots > kept.most_squeezed() {
            kept.slots = now.slots;
        }
        kept.shelved = kept.shelved.max(now.shelved);
        *kept
    }

    /// How many of `items` are on the shelf.
    pub fn shelved(items: &[HudItem]) -> usize {
        Arrangement::of(items).needs().shelved
    }

    pub fn draw(
        &mut self,
        ui: &mut Ui,
        items: &[HudItem],
        phrases: &Phrases,
        room: HudRoom,
        draw_tile: DrawTile,
    ) {
        self.on_show = Arrangement::of(items).place_in(room, phrases);
        for shown in &self.on_show {
            match &shown.item.tile {
                Some(tile) if shown.place != Place::Box => {
                    ui.fill(shown.rect, ui.corner(6.0), ui.theme.score_box);
                    let rim = shown.rect.w * 0.06;
                    draw_tile(ui, tile, shown.rect.inset(rim, rim));
                }
                _ => boxes::draw(ui, &shown.item, shown.rect, draw_tile),
            }
        }
    }

    pub fn rect_of(&self, label: &str) -> Option<Rect> {
        let shown = self.on_show.iter().find(|it| it.name == label)?;
        Some(shown.rect)
    }

    /// Explains the item that is pointed at, tapped or focused. It comes after all that it may cover.
    pub fn explain(&self, ui: &mut Ui, draw_tile: DrawTile) {
        let mut asked = None;
        for (index, shown) in self.on_show.iter().enumerate() {
            if shown.item.text.is_none() && shown.place == Place::Box {
                continue;
            }
            let response = ui.interact(&format!("item {index}"), shown.rect);
            ui.focus_ring(response, shown.rect, 6.0);
            // The keys go back to the game.
            if response.clicked {
                ui.memory.focus = None;
            }
            if response.hovered || (response.focused && asked.is_none()) {
                asked = Some(shown);
            }
        }
        if let Some(shown) = asked {
            explanation::draw(ui, shown, draw_tile);
        }
    }
}
