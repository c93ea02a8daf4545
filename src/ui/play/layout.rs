//! Where the board and everything around it go. The board's place depends only on what is known when a game begins.

use crate::ui::geometry::Rect;
use crate::ui::hud::{HudNeeds, HudRoom, SHELF_SIDE, SLOTS_ABOVE};
use crate::ui::widgets::{GAP, ROW, TOOL};

const NARROWEST: f32 = 440.0;
/// A level's surroundings have at least this width, whatever its shape.
pub const LEVEL_WIDTH: f32 = 500.0;
/// A row of the HUD widens the layout to keep so much for each slot.
const NARROWEST_SLOT: f32 = 80.0;
const NARROWEST_TOOL: f32 = 66.0;
/// The sidebar takes the width that the board cannot use, up to the second. A crowded one takes the third.
const SIDEBAR: [f32; 3] = [272.0, 340.0, 420.0];
const SIDEBAR_GAP: f32 = 24.0;
const COUNTER: f32 = 52.0;
/// A counter is at most so wide, and at least so wide beside a long title.
const WIDEST_COUNTER: f32 = 112.0;
const NARROWEST_COUNTER: f32 = 84.0;
const AIM: f32 = 22.0;
const CAPTION: f32 = 40.0;
pub const CAPTION_LINE: f32 = 17.0;
const BOARD_GAP: f32 = 12.0;
const TOOL_GAP: f32 = 6.0;
/// In a row under the board. Actions that have icons join the tools if they are no more than this together.
pub const MOST_TOOLS: usize = 8;
/// The share of the caption's row that the HUD's shelf may take.
const SHELF_SHARE: f32 = 0.56;
/// How far a card reaches past the title and the caption that it covers.
const PANEL_RIM: f32 = 4.0;
/// How much of an empty sidebar a card may take besides.
const PANEL_GROWTH: f32 = 70.0;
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
    /// The width that the title would like.
    pub title_width: f32,
    /// Of the game's lesson, at [`LEVEL_WIDTH`].
    pub lesson_lines: usize,
    /// What is kept for the HUD, and the tiles that are on its shelf now.
    pub hud: HudNeeds,
    pub shelved: usize,
    pub actions: usize,
    pub tools: usize,
}

pub struct PlayLayout {
    pub title: Rect,
    pub aim: Rect,
    /// Messages come here too.
    pub caption: Rect,
    pub counters: Vec<Rect>,
    pub hud: HudRoom,
    pub board: Rect,
    pub actions: Vec<Rect>,
    pub tools: Vec<Rect>,
    pub places: CardPlaces,
}

/// What cards may cover.
#[derive(Clone, Copy, Default)]
pub struct CardPlaces {
    /// From the title to the caption.
    pub panel: Rect,
    /// That of the tools.
    pub choices: Rect,
}

impl PlayLayout {
    /// Whichever gives the larger board.
    pub fn best(area: Rect, needs: &LayoutNeeds) -> Self {
        let upright = Self::upright(area, needs);
        let [narrowest, widest, crowded] = SIDEBAR;
        let spare = (area.w - area.h * needs.aspect - SIDEBAR_GAP).clamp(narrowest, widest);
        let wide = [spare, crowded]
            .into_iter()
            .find_map(|width| Self::side_by_side(area, needs, width));
        let board_height = |layout: &Self| layout.board.h.min(layout.board.w / needs.aspect);
        match wide {
            Some(wide) if board_height(&wide) > board_height(&upright) * SIDEBAR_GAIN => wide,
            _ => upright,
        }
    }

    fn upright(area: Rect, needs: &LayoutNeeds) -> Self {
        let LayoutNeeds {
            aspect,
            counters,
            hud,
            actions,
            ..
        } = *needs;
        let caption_height = CAPTION.max(needs.lesson_lines as f32 * CAPTION_LINE);
        let header_height = COUNTER + 2.0 + AIM + caption_height;
        let hud_height = hud.height(SLOTS_ABOVE);
        let around = header_height
            + GAP
            + hud_height
            + BOARD_GAP
            + actions.div_ceil(4) as f32 * (ROW + TOOL_GAP)
            + TOOL;
        let room = area.h - around;
        let hud_width = hud.slots.min(SLOTS_ABOVE) as f32 * NARROWEST_SLOT;
        let least_width = NARROWEST
            .max(hud_width)
            .max(needs.tools as f32 * NARROWEST_TOOL);
        let snug_width = (room * aspect).max(least_width).min(area.w);
        let (width, height) = match needs.heading {
            Heading::Short => (snug_width, (snug_width / aspect).min(room)),
            Heading::Level => (snug_width.max(LEVEL_WIDTH).min(area.w), room),
        };
        let height = height.max(20.0);
        let mut rows = area.centered(width, height + around);
        let mut notes = rows.take_top(header_height, GAP);
        let panel = notes.inset(-PANEL_RIM, -PANEL_RIM);
        let mut header = notes.take_top(COUNTER, 2.0);
        let beside = |counter_width: f32| header.w - counter_width * counters as f32;
        let title_width =
            beside(WIDEST_COUNTER).max(beside(NARROWEST_COUNTER).min(needs.title_width));
        let shelf = match needs.shelved {
            0 => Rect::default(),
            count => notes
                .take_right(
                    HudNeeds::shelf_length(count).min(notes.w * SHELF_SHARE),
                    GAP,
                )
                .inset(0.0, 2.0),
        };
        Self {
            title: header.take_left(title_width, GAP),
            counters: header.columns(counters, GAP).collect(),
            aim: notes.take_top(AIM, 0.0),
            caption: notes,
            hud: HudRoom {
                boxes: rows.take_top(hud_height, 0.0),
                across: SLOTS_ABOVE,
                shelf,
            },
            board: rows.take_top(height, BOARD_GAP),
            actions: rows.take_grid(actions, 4, ROW, TOOL_GAP),
            places: CardPlaces {
                panel,
                choices: rows,
            },
            tools: rows.take_grid(needs.tools, MOST_TOOLS, TOOL, TOOL_GAP),
        }
    }

    /// `None` if a sidebar of that width cannot hold everything.
    fn side_by_side(area: Rect, needs: &LayoutNeeds, sidebar: f32) -> Option<Self> {
        let LayoutNeeds {
            aspect,
            counters,
            hud,
            actions,
            tools,
            ..
        } = *needs;
        let width = area.h * aspect + sidebar + SIDEBAR_GAP;
        let mut board = area.centered(width.min(area.w), area.h);
        let mut column = board.take_left(sidebar, SIDEBAR_GAP);
        let across = (sidebar / 84.0) as usize;
        let mut tool_rows = column.take_bottom(2.0 * TOOL + TOOL_GAP, TOOL_GAP);
        let mut action_rows = column
            .take_bottom(actions.div_ceil(across) as f32 * (ROW + TOOL_GAP), 0.0)
            .moved(0.0, TOOL_GAP);
        let lesson_height =
            (needs.lesson_lines as f32 * LEVEL_WIDTH / sidebar).ceil() * CAPTION_LINE;
        let caption_height = lesson_height.max(4.0 * CAPTION_LINE);
        let mut header = column.take_top(2.0 * COUNTER + 1.6 * AIM + GAP + caption_height, GAP);
        if column.h < hud.height(across + 1).max(1.0) - GAP {
            return None;
        }
        // Boxes are as wide as the height allows.
        let room = column.h - if needs.shelved > 0 { SHELF_SIDE } else { 0.0 };
        let fitting = (2..across).find(|&fewer| hud.height(fewer) <= room);
        let slots_across = fitting.unwrap_or(across);
        let boxes_height = hud.height(slots_across);
        let shelf_height = if needs.shelved > 0 {
            (column.h - boxes_height).clamp(SHELF_SIDE * 0.6, 1.5 * SHELF_SIDE)
        } else {
            0.0
        };
        let boxes = column.take_top((column.h - shelf_height).min(boxes_height), 0.0);
        let is_column_free = boxes.h == 0.0 && needs.shelved == 0;
        let spare = if is_column_free {
            column.h.min(PANEL_GROWTH)
        } else {
            0.0
        };
        let panel = Rect {
            h: header.h + spare,
            ..header
        };
        Some(Self {
            places: CardPlaces {
                panel: panel.inset(-PANEL_RIM, -PANEL_RIM),
                choices: tool_rows,
            },
            title: header.take_top(COUNTER, 0.0),
            aim: header.take_top(1.6 * AIM, GAP / 2.0),
            counters: header
                .take_top(COUNTER, GAP / 2.0)
                .columns(counters, GAP)
                .collect(),
            caption: header,
            hud: HudRoom {
                boxes,
                across: slots_across,
                shelf: column.take_top(shelf_height, 0.0),
            },
            board,
            actions: action_rows.take_grid(actions, across, ROW, TOOL_GAP),
            tools: tool_rows.take_grid(tools, tools.div_ceil(2), TOOL, TOOL_GAP),
        })
    }
}
