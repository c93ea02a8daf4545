//! The top of most screens.

use crate::ui::context::{Context, Request};
use crate::ui::geometry::Rect;
use crate::ui::widgets::Ui;

/// Starts a screen with a title and a Back button. Returns the room below them.
pub fn page(ui: &mut Ui, cx: &mut Context, title: &str) -> Rect {
    let (room, goes_back) = ui.page(title);
    if goes_back {
        cx.ask(Request::Back);
    }
    room
}
