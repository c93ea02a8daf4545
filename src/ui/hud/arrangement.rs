//! Which of the HUD's items get a box and which go on the shelf, and where each is.

use super::shown::{Place, ShownItem};
use crate::app::window_limits::{MOST_HUD_ITEMS, MOST_HUD_TILES};
use crate::engine::HudItem;
use crate::ui::geometry::Rect;
use crate::ui::widgets::GAP;
use crate::ui::words::Phrases;

const BOX_HEIGHT: f32 = 46.0;
/// Of a tile on the shelf, unless there are too many.
pub const SHELF_SIDE: f32 = 44.0;
const SHELF_GAP: f32 = 4.0;
/// With more slots than the first, tiles that have an explanation go on the shelf. With more than the
/// second, all do, unless they are so few that they need their labels, as a next tile does.
const ROOMY_SLOTS: usize = 4;
const FULL_SLOTS: usize = 6;
const FEW_TILES: usize = 2;
/// The slots in a row above the board: when room is made for them, and at most.
pub const SLOTS_ABOVE: usize = 6;
const SQUEEZED_SLOTS: usize = 8;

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
    /// How many slots a row has, unless there is no room for another row.
    pub across: usize,
    /// A row or a column.
    pub shelf: Rect,
}

impl HudNeeds {
    /// Of the rows of boxes, with a gap under each.
    pub fn height(self, across: usize) -> f32 {
        self.slots.div_ceil(across) as f32 * (BOX_HEIGHT + GAP)
    }

    /// How many slots its rows can be made to hold.
    pub(super) fn most_squeezed(self) -> usize {
        self.slots.div_ceil(SLOTS_ABOVE) * SQUEEZED_SLOTS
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

    pub fn place_in(&self, room: HudRoom, phrases: &Phrases) -> Vec<ShownItem> {
        let on_shelf = if is_row(room.shelf) {
            Place::ShelfRow
        } else {
            Place::ShelfColumn
        };
        let mut shown = Vec::new();
        let mut show = |items: &[&HudItem], rects: Vec<Rect>, place: Place| {
            for (&item, rect) in items.iter().zip(rects) {
                shown.push(ShownItem {
                    item: phrases.hud_item(item),
                    name: item.label.clone(),
                    rect,
                    place,
                });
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
        let most_rows = (((rows.h + GAP + 0.5) / (BOX_HEIGHT + GAP)) as usize).max(1);
        for rows_left in (1..=slots_of(left).div_ceil(room.across.max(1)).min(most_rows)).rev() {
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

    /// From the start of the shelf, in as many lines as make them largest.
    fn shelf_rects(&self, shelf: Rect) -> Vec<Rect> {
        let count = self.shelf.len();
        let side_with = |columns: &usize| {
            let share = |length: f32, parts: usize| (length + SHELF_GAP) / parts as f32 - SHELF_GAP;
            share(shelf.w, *columns)
                .min(share(shelf.h, count.div_ceil(*columns)))
                .min(SHELF_SIDE)
        };
        let widest = if is_row(shelf) { count } else { count.min(1) };
        let Some(columns) = (1..=widest).max_by(|a, b| side_with(a).total_cmp(&side_with(b)))
        else {
            return Vec::new();
        };
        let side = side_with(&columns);
        let pitch = side + SHELF_GAP;
        let top = if is_row(shelf) {
            shelf.center().1 - (count.div_ceil(columns) as f32 * pitch - SHELF_GAP) / 2.0
        } else {
            shelf.y
        };
        let place = |index: usize| {
            Rect::new(
                shelf.x + (index % columns) as f32 * pitch,
                top + (index / columns) as f32 * pitch,
                side,
                side,
            )
        };
        (0..count).map(place).collect()
    }
}

fn is_row(shelf: Rect) -> bool {
    shelf.h <= 2.0 * SHELF_SIDE || shelf.w >= shelf.h
}
