//! An effect that is on show, and where it plays.

use crate::engine::{EffectTarget, VisualEffect};
use crate::ui::geometry::{CellLayout, Figure, Rect};
use crate::ui::hud::Hud;
use crate::ui::widgets::ShapeMark;

/// What effects play on, as it has been drawn in this pass.
pub struct Scenery<'a> {
    pub cells: &'a CellLayout,
    pub hud: &'a Hud,
    /// For floating text that belongs to no cell.
    pub floats: Rect,
    /// The board's shapes start here, and the HUD's before them.
    pub board_shapes: ShapeMark,
    pub hud_shapes: ShapeMark,
}

/// Where an effect plays.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Site {
    Board(Rect),
    Cell(Figure),
    Item(Rect),
}

impl Site {
    /// An item that is not on show leaves its effects to the board.
    pub fn of(target: &EffectTarget, scenery: &Scenery) -> Self {
        let board = Self::Board(scenery.cells.frame);
        match target {
            EffectTarget::Board => board,
            EffectTarget::Place(at) => Self::Cell(scenery.cells.figure(*at)),
            EffectTarget::Item(label) => scenery.hud.rect_of(label).map_or(board, Self::Item),
        }
    }

    pub fn rect(self) -> Rect {
        match self {
            Self::Board(rect) | Self::Item(rect) | Self::Cell(Figure { rect, .. }) => rect,
        }
    }
}

/// An effect that is on show.
pub(super) struct Running<'a> {
    pub effect: &'a VisualEffect,
    pub site: Site,
    /// From 0 to 1.
    pub done: f32,
    pub is_still: bool,
}
