//! An item of the HUD in its place.

use crate::engine::{HudItem, Tile};
use crate::ui::geometry::Rect;
use crate::ui::widgets::Ui;

/// Draws a tile in the middle of a rectangle.
pub type DrawTile<'a> = &'a mut dyn FnMut(&mut Ui, &Tile, Rect);

pub(super) struct ShownItem {
    /// In the player's language.
    pub item: HudItem,
    /// Its label as its mod knows it.
    pub name: String,
    pub rect: Rect,
    pub place: Place,
}

/// On a shelf, only an item's tile is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Box,
    ShelfRow,
    ShelfColumn,
}
