//! Where a replay's counters and HUD go.

use crate::ui::geometry::Rect;
use crate::ui::hud::{HudNeeds, HudRoom, SHELF_SIDE, SLOTS_ABOVE};
use crate::ui::widgets::GAP;

/// The slots in a row beside the board.
const SLOTS_BESIDE: usize = 2;
const SIDEBAR: f32 = 200.0;

/// Takes it from above `board` or from its sides, whichever leaves more.
pub(super) fn take_hud_room(board: &mut Rect, needs: HudNeeds, aspect: f32) -> HudRoom {
    let shelf_side = if needs.shelved > 0 { SHELF_SIDE } else { 0.0 };
    let mut below = *board;
    let above = HudRoom {
        boxes: below.take_top(needs.height(SLOTS_ABOVE), 0.0),
        across: SLOTS_ABOVE,
        shelf: below.take_top(shelf_side, 4.0),
    };
    let mut between = *board;
    let beside = HudRoom {
        boxes: between.take_left(SIDEBAR, GAP),
        across: SLOTS_BESIDE,
        shelf: between.take_right(shelf_side, GAP),
    };
    let height_in = |room: Rect| room.h.min(room.w / aspect);
    let fits_beside = needs.height(SLOTS_BESIDE) - GAP <= board.h;
    if fits_beside && height_in(between) > height_in(below) {
        *board = between;
        beside
    } else {
        *board = below;
        above
    }
}
