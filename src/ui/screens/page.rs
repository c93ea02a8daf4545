//! The top of most screens.

use crate::board::Direction;
use crate::ui::context::{Context, Request};
use crate::ui::geometry::Rect;
use crate::ui::paint::Symbol;
use crate::ui::widgets::{Button, GAP, ROW, TextStyle, Ui};

const WIDEST: f32 = 640.0;
pub(super) const WIDEST_FOR_CARDS: f32 = 1060.0;

/// Starts a screen with a title and a Back button. Returns the room below them.
pub fn page(ui: &mut Ui, cx: &mut Context, title: &str) -> Rect {
    page_in(room_of(ui, WIDEST), ui, cx, title)
}

/// Like [`page`], for a screen of cards.
pub fn wide_page(ui: &mut Ui, cx: &mut Context, title: &str) -> Rect {
    page_in(room_of(ui, WIDEST_FOR_CARDS), ui, cx, title)
}

/// The window without its margins.
pub(super) fn room_of(ui: &Ui, widest: f32) -> Rect {
    ui.area
        .centered((ui.area.w - 44.0).min(widest), ui.area.h - 36.0)
}

fn page_in(mut room: Rect, ui: &mut Ui, cx: &mut Context, title: &str) -> Rect {
    let mut header = room.take_top(ROW, 16.0);
    let back = Button::tool(tr!("back"), Symbol::Chevron(Direction::Left));
    if ui.button(back, header.take_right(96.0, GAP)) {
        cx.ask(Request::Back);
    }
    let style = TextStyle::bold(30.0, ui.theme.text).shrinking(0.5);
    ui.fitted(title, header, style);
    ui.put_messages_in(header);
    room
}
