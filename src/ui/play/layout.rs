//! Where the board and everything around it go.

use crate::ui::geometry::Rect;
use crate::ui::hud::{HudNeeds, HudRoom, SHELF_SIDE};
use crate::ui::widgets::{GAP, ROW};

const NARROWEST: f32 = 440.0;
/// A row of the HUD widens the layout to keep so much for each slot.
const NARROWEST_SLOT: f32 = 80.0;
const SIDEBAR: f32 = 264.0;
const SIDEBAR_GAP: f32 = 28.0;
const COUNTER: f32 = 56.0;
/// A counter is at most so wide, and at least so wide beside a long title.
const WIDEST_COUNTER: f32 = 120.0;
const NARROWEST_COUNTER: f32 = 92.0;
const CAPTION: f32 = 38.0;
/// The HUD's slots in a row above the board, and in the sidebar.
const SLOTS_ABOVE: usize = 6;
const SLOTS_BESIDE: usize = 3;
/// This many tiles share the caption's row, so that they come without moving the board. More get their own.
const MOST_BESIDE_CAPTION: usize = 10;
const SHELF_GAP: f32 = 10.0;
/// A sidebar must make the board this much larger to be worth it.
const SIDEBAR_GAIN: f32 = 1.08;

/// What a game's title is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    /// A few large characters, just above the board.
    Short,
    /// A level's name. It and the buttons stay in place from one level to the next.
    Level,
}

/// What needs room.
pub struct LayoutNeeds {
    pub heading: Heading,
    /// The board's width over its height.
    pub aspect: f32,
    pub counters: usize,
    /// The widths that the title and the caption would like.
    pub title_width: f32,
    pub caption_width: f32,
    /// All that the HUD has needed so far, and the tiles that are on its shelf now.
    pub hud: HudNeeds,
    pub shelved: usize,
    pub actions: usize,
    pub buttons: usize,
}

pub struct PlayLayout {
    pub title: Rect,
    pub caption: Rect,
    pub counters: Vec<Rect>,
    pub hud: HudRoom,
    pub board: Rect,
    pub actions: Vec<Rect>,
    pub buttons: Vec<Rect>,
}

impl PlayLayout {
    /// Whichever gives the larger board.
    pub fn best(area: Rect, needs: &LayoutNeeds) -> Self {
        let upright = Self::upright(area, needs);
        let wide = Self::side_by_side(area, needs);
        let board_height = |layout: &Self| layout.board.h.min(layout.board.w / needs.aspect);
        if board_height(&wide) > board_height(&upright) * SIDEBAR_GAIN && wide.sidebar_fits() {
            wide
        } else {
            upright
        }
    }

    fn upright(area: Rect, needs: &LayoutNeeds) -> Self {
        let LayoutNeeds {
            heading,
            aspect,
            counters,
            hud,
            actions,
            buttons,
            ..
        } = *needs;
        let has_shelf_row = hud.shelved > MOST_BESIDE_CAPTION;
        let shelf_height = if has_shelf_row { SHELF_SIDE } else { 0.0 };
        let hud_height = hud.height(SLOTS_ABOVE);
        // With a HUD, the caption's row is as high as a shelf.
        let spare = if hud.slots > 0 {
            SHELF_SIDE - CAPTION
        } else {
            0.0
        };
        let extras = spare + shelf_height + hud_height + actions.div_ceil(4) as f32 * (ROW + GAP);
        let around = COUNTER + CAPTION + GAP + ROW + 14.0 + extras;
        let room = area.h - around;
        let least_width = NARROWEST.max(hud.slots.min(SLOTS_ABOVE) as f32 * NARROWEST_SLOT);
        let snug_width = (room * aspect).max(least_width).min(area.w);
        let (width, height, title_share) = match heading {
            Heading::Short => (snug_width, (snug_width / aspect).min(room), 0.31),
            Heading::Level => (snug_width.max(500.0).min(area.w), room, 0.46),
        };
        let height = height.max(20.0);

        let mut rows = area.centered(width, height + around);
        let mut header = rows.take_top(COUNTER, 4.0);
        let beside = |counter_width: f32| header.w - counter_width * counters as f32;
        let title_width = (header.w * title_share)
            .max(beside(WIDEST_COUNTER))
            .max(beside(NARROWEST_COUNTER).min(needs.title_width));
        let mut caption = rows.take_top(CAPTION + spare, 4.0);
        let shelf = if has_shelf_row {
            rows.take_top(shelf_height - 4.0, 4.0)
        } else {
            shelf_beside(&mut caption, needs)
        };
        Self {
            title: header.take_left(title_width, GAP),
            counters: header.columns(counters, GAP).collect(),
            caption,
            hud: HudRoom {
                boxes: rows.take_top(hud_height, 0.0),
                across: SLOTS_ABOVE,
                shelf,
            },
            board: rows.take_top(height, 14.0),
            actions: grid(&mut rows, actions, 4, ROW),
            buttons: grid(&mut rows, buttons, 6, ROW),
        }
    }

    /// The HUD's shelf stands on the board's other side.
    fn side_by_side(area: Rect, needs: &LayoutNeeds) -> Self {
        let LayoutNeeds {
            aspect,
            counters,
            hud,
            actions,
            buttons,
            ..
        } = *needs;
        let has_hud = hud.slots > 0;
        let shelf_width = if has_hud { SHELF_SIDE + SHELF_GAP } else { 0.0 };
        let width = area.h * aspect + SIDEBAR + SIDEBAR_GAP + shelf_width;
        let mut board = area.centered(width.min(area.w), area.h);
        let mut top = board.take_left(SIDEBAR, SIDEBAR_GAP);
        let mut shelf = board.take_right(shelf_width, 0.0);
        shelf.take_left(SHELF_GAP, 0.0);
        let button_rows = actions.div_ceil(2) + buttons.div_ceil(2);
        let mut bottom = top.take_bottom(button_rows as f32 * (ROW + GAP) - GAP, GAP);
        Self {
            title: top.take_top(COUNTER, 0.0),
            caption: top.take_top(62.0, GAP),
            counters: grid(&mut top, counters, if has_hud { 3 } else { 2 }, COUNTER),
            hud: HudRoom {
                boxes: top.take_top(hud.height(SLOTS_BESIDE), 0.0),
                across: SLOTS_BESIDE,
                shelf: shelf.centered(shelf.w, (board.w / aspect).clamp(shelf.h * 0.8, shelf.h)),
            },
            board,
            actions: grid(&mut bottom, actions, 2, ROW),
            buttons: grid(&mut bottom, buttons, 2, ROW),
        }
    }

    fn sidebar_fits(&self) -> bool {
        let highest_button = self.actions.first().or(self.buttons.first());
        highest_button.is_none_or(|button| self.hud.boxes.bottom() - GAP < button.y)
    }
}

/// Takes it off the right of `caption`. The tiles shrink for a short caption, such as a prompt, but not for a long one.
fn shelf_beside(caption: &mut Rect, needs: &LayoutNeeds) -> Rect {
    if needs.shelved == 0 {
        return Rect::default();
    }
    let two_lines = needs.caption_width.min(needs.caption_width / 2.0 + 50.0);
    let is_short = two_lines < caption.w * 0.6;
    let room = caption.w - if is_short { two_lines + GAP } else { 0.0 };
    caption.take_right(HudNeeds::shelf_length(needs.shelved).min(room), GAP)
}

/// Rectangles for `count` items, at most `across` in a row, with the rows evenly filled.
fn grid(rows: &mut Rect, count: usize, across: usize, height: f32) -> Vec<Rect> {
    let mut rects = Vec::new();
    for rows_left in (1..=count.div_ceil(across)).rev() {
        let in_row = (count - rects.len()).div_ceil(rows_left);
        rects.extend(rows.take_top(height, GAP).columns(in_row, GAP));
    }
    rects
}
