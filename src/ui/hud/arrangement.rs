//! Which of the HUD's items get a box and which go on the shelf, and where each is.

use super::shown::{Place, ShownItem};
use crate::app::window_limits::{MOST_HUD_ITEMS, MOST_HUD_TILES};
use crate::engine::HudItem;
use crate::ui::geometry::Rect;
use crate::ui::widgets::GAP;

const BOX_HEIGHT: f32 = 46.0;
/// Of a tile on the shelf, unless there are too many.
pub const SHELF_SIDE: f32 = 44.0;
const SHELF_GAP: f32 = 4.0;
/// With more slots than the first, tiles that have an explanation go on the shelf. With more than the
/// second, all do, unless they are so few that they need their labels, as a next tile does.
const ROOMY_SLOTS: usize = 4;
const FULL_SLOTS: usize = 6;
const FEW_TILES: usize = 2;

#[derive(Clone, Copy, Default)]
pub struct HudNeeds {
    /// A box takes one, and a bar two.
    pub slots: usize,
    pub shelved: usize,
}

#[derive(Clone, Copy, Default)]
pub struct HudRoom {
    /// For whole rows of boxes.
    pub boxes: Rect,
    /// How many slots a row has at most.
    pub across: usize,
    /// A row or a column.
    pub shelf: Rect,
}

impl HudNeeds {
    /// Of the rows of boxes, with a gap under each.
    pub fn height(self, across: usize) -> f32 {
        self.slots.div_ceil(across) as f32 * (BOX_HEIGHT + GAP)
    }

    /// How long a shelf is whose tiles have their full size.
    pub fn shelf_length(count: usize) -> f32 {
        (count as f32 * (SHELF_SIDE + SHELF_GAP) - SHELF_GAP).max(0.0)
    }
}

pub(super) struct Arrangement<'a> {
    boxes: Vec<&'a HudItem>,
    shelf: Vec<&'a HudItem>,
}

fn slots_of(items: &[&HudItem]) -> usize {
    let slots = |item: &&HudItem| if item.bar.is_some() { 2 } else { 1 };
    items.iter().map(slots).sum()
}

impl<'a> Arrangement<'a> {
    pub fn of(items: &'a [HudItem]) -> Self {
        let split = |is_shelved: fn(&HudItem) -> bool| {
            let (shelf, boxes) = items.iter().partition(|item| is_shelved(item));
            Self { boxes, shelf }
        };
        let mut arrangement = split(|_| false);
        if slots_of(&arrangement.boxes) > ROOMY_SLOTS {
            arrangement = split(|item| item.is_tile() && item.text.is_some());
        }
        let pictures = arrangement.boxes.iter().filter(|item| item.is_tile());
        if slots_of(&arrangement.boxes) > FULL_SLOTS && pictures.count() > FEW_TILES {
            arrangement = split(HudItem::is_tile);
        }
        arrangement.boxes.truncate(MOST_HUD_ITEMS);
        arrangement.shelf.truncate(MOST_HUD_TILES);
        arrangement
    }

    pub fn needs(&self) -> HudNeeds {
        HudNeeds {
            slots: slots_of(&self.boxes),
            shelved: self.shelf.len(),
        }
    }

    pub fn place_in(&self, room: HudRoom) -> Vec<ShownItem> {
        let on_shelf = if is_row(room.shelf) {
            Place::ShelfRow
        } else {
            Place::ShelfColumn
        };
        let mut shown = Vec::new();
        let mut show = |items: &[&HudItem], rects: Vec<Rect>, place: Place| {
            for (&item, rect) in items.iter().zip(rects) {
                let item = item.clone();
                shown.push(ShownItem { item, rect, place });
            }
        };
        show(&self.boxes, self.box_rects(room), Place::Box);
        show(&self.shelf, self.shelf_rects(room.shelf), on_shelf);
        shown
    }

    /// The rows are evenly filled.
    fn box_rects(&self, room: HudRoom) -> Vec<Rect> {
        let mut rects = Vec::new();
        let mut rows = room.boxes;
        let mut left = self.boxes.as_slice();
        for rows_left in (1..=slots_of(left).div_ceil(room.across.max(1))).rev() {
            let share = slots_of(left).div_ceil(rows_left);
            let fits = |count: &usize| *count == 1 || slots_of(&left[..*count]) <= share;
            let count = (1..=left.len()).take_while(fits).count();
            let (in_row, rest) = left.split_at(count);
            let mut row = rows.take_top(BOX_HEIGHT, GAP);
            let pitch = (row.w + GAP) / slots_of(in_row) as f32;
            for item in in_row {
                rects.push(row.take_left(pitch * slots_of(&[item]) as f32 - GAP, GAP));
            }
            left = rest;
        }
        rects
    }

    /// From the start of the shelf, and as large as it allows.
    fn shelf_rects(&self, shelf: Rect) -> Vec<Rect> {
        let count = self.shelf.len();
        let pitch = (shelf.w.max(shelf.h) + SHELF_GAP) / count.max(1) as f32;
        let side = (pitch - SHELF_GAP)
            .min(shelf.w.min(shelf.h))
            .min(SHELF_SIDE);
        let mut rest = shelf;
        let mut next = || {
            if is_row(shelf) {
                rest.take_left(side, SHELF_GAP)
            } else {
                rest.take_top(side, SHELF_GAP)
            }
        };
        (0..count).map(|_| next().centered(side, side)).collect()
    }
}

fn is_row(shelf: Rect) -> bool {
    shelf.w >= shelf.h
}
