//! The top of most screens.

use crate::ui::context::{Context, Request};
use crate::ui::geometry::Rect;
use crate::ui::widgets::{Button, GAP, ROW, TextStyle, Ui};

const WIDEST: f32 = 640.0;

/// Starts a screen with a title and a Back button. Returns the room below them.
pub fn page(ui: &mut Ui, cx: &mut Context, title: &str) -> Rect {
    let width = (ui.area.w - 44.0).min(WIDEST);
    let mut room = ui.area.centered(width, ui.area.h - 36.0);
    let mut header = room.take_top(ROW, 16.0);
    if ui.button(Button::new("Back"), header.take_right(84.0, GAP)) {
        cx.ask(Request::Back);
    }
    let style = TextStyle::bold(30.0, ui.theme.text).shrinking(0.6);
    ui.label(title, header, style);
    room
}
