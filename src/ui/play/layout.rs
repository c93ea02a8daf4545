//! Where the board and everything around it go.

use crate::ui::geometry::Rect;
use crate::ui::widgets::{GAP, ROW};

const NARROWEST: f32 = 440.0;
const SIDEBAR: f32 = 264.0;
const SIDEBAR_GAP: f32 = 28.0;
const COUNTER: f32 = 56.0;
const HUD_ITEM: f32 = 46.0;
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
    pub hud: usize,
    pub actions: usize,
    pub buttons: usize,
}

pub struct PlayLayout {
    pub title: Rect,
    pub caption: Rect,
    pub counters: Vec<Rect>,
    pub hud: Vec<Rect>,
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
        } = *needs;
        let extras =
            hud.div_ceil(4) as f32 * (HUD_ITEM + GAP) + actions.div_ceil(4) as f32 * (ROW + GAP);
        let around = COUNTER + 46.0 + ROW + 14.0 + extras;
        let room = area.h - around;
        let snug_width = (room * aspect).max(NARROWEST).min(area.w);
        let (width, height, title_share) = match heading {
            Heading::Short => (snug_width, (snug_width / aspect).min(room), 0.31),
            Heading::Level => (snug_width.max(500.0).min(area.w), room, 0.46),
        };
        let height = height.max(20.0);

        let mut rows = area.centered(width, height + around);
        let mut header = rows.take_top(COUNTER, 4.0);
        let title_width = (header.w * title_share).max(header.w - 120.0 * counters as f32);
        Self {
            title: header.take_left(title_width, GAP),
            counters: header.columns(counters, GAP).collect(),
            caption: rows.take_top(38.0, 4.0),
            hud: grid(&mut rows, hud, 4, HUD_ITEM),
            board: rows.take_top(height, 14.0),
            actions: grid(&mut rows, actions, 4, ROW),
            buttons: grid(&mut rows, buttons, 6, ROW),
        }
    }

    fn side_by_side(area: Rect, needs: &LayoutNeeds) -> Self {
        let LayoutNeeds {
            aspect,
            counters,
            hud,
            actions,
            buttons,
            ..
        } = *needs;
        let mut board = area.centered(
            (area.h * aspect + SIDEBAR + SIDEBAR_GAP).min(area.w),
            area.h,
        );
        let mut top = board.take_left(SIDEBAR, SIDEBAR_GAP);
        let button_rows = actions.div_ceil(2) + buttons.div_ceil(2);
        let mut bottom = top.take_bottom(button_rows as f32 * (ROW + GAP) - GAP, GAP);
        let hud_across = if hud > 4 { 3 } else { 2 };
        Self {
            title: top.take_top(COUNTER, 0.0),
            caption: top.take_top(62.0, GAP),
            counters: grid(&mut top, counters, 2, COUNTER),
            hud: grid(&mut top, hud, hud_across, HUD_ITEM),
            board,
            actions: grid(&mut bottom, actions, 2, ROW),
            buttons: grid(&mut bottom, buttons, 2, ROW),
        }
    }

    fn sidebar_fits(&self) -> bool {
        let lowest_counter = self.hud.last().or(self.counters.last());
        let highest_button = self.actions.first().or(self.buttons.first());
        match (lowest_counter, highest_button) {
            (Some(counter), Some(button)) => counter.bottom() < button.y,
            _ => true,
        }
    }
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
