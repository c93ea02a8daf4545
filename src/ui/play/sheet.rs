//! The sheet over a game that was just won or has ended.

use std::time::Duration;

use crate::engine::Standing;
use crate::platform::time::Instant;
use crate::ui::geometry::Rect;
use crate::ui::input::Nav;
use crate::ui::widgets::{Button, ROW, TextStyle, Ui};

const DELAY: Duration = Duration::from_millis(350);
const FADE: Duration = Duration::from_millis(400);
/// The names of its buttons start with this.
const BUTTON_NAME: &str = "sheet";

pub struct Sheet {
    pub is_for_win: bool,
    /// `None` when it was up from the first, and so does not fade in.
    pub raised_at: Option<Instant>,
}

/// What a game has to say on it.
pub struct SheetText<'a, T> {
    pub is_win: bool,
    pub title: &'a str,
    /// A mod's message takes its place.
    pub detail: &'a str,
    pub buttons: &'a [(&'a str, T)],
}

impl Sheet {
    pub fn has_button(name: &str) -> bool {
        name.starts_with(BUTTON_NAME)
    }

    /// Covers `board`. Returns the value of the button that was pressed.
    pub fn show<T: Copy>(
        &self,
        ui: &mut Ui,
        board: Rect,
        standing: &Standing,
        text: &SheetText<T>,
    ) -> Option<T> {
        let opacity = self
            .raised_at
            .map_or(1.0, |raised_at| ui.progress(raised_at + DELAY, FADE));
        // Keys that were meant for the game must not wander among the buttons.
        if opacity < 1.0 {
            ui.take(|event| matches!(event.nav, Some(Nav::Toward(_))).then_some(()));
        }
        let message = if text.is_win {
            standing.win_message()
        } else {
            standing.loss_message()
        };
        let message = message.unwrap_or(text.detail);
        let frame = board.centered(board.w.max(360.0).min(ui.area.w), board.h.max(200.0));
        ui.faded(opacity, |ui| show_card(ui, frame, message, text))
    }
}

fn show_card<T: Copy>(ui: &mut Ui, frame: Rect, message: &str, text: &SheetText<T>) -> Option<T> {
    let color = if text.is_win {
        ui.theme.win_sheet
    } else {
        ui.theme.lose_sheet
    };
    let ink = ui.theme.text.readable_on(color.opaque());
    ui.fill(frame, 10.0, color);

    let style = TextStyle::bold(18.0, ink).centered();
    let width = (frame.w - 60.0)
        .min(110.0 + 110.0 * text.buttons.len() as f32)
        .max(300.0);
    let lines = ui.wrap(message, width - 24.0, style, 2);
    let mut rows = frame.centered(
        width,
        64.0 + lines.len() as f32 * style.line_height() + 16.0 + ROW,
    );
    // A card of its own keeps the words clear of the tiles' digits.
    ui.fill(rows.inset(-14.0, -14.0), 14.0, color.opaque());
    ui.label(
        text.title,
        rows.take_top(60.0, 4.0),
        TextStyle::bold(52.0, ink).centered().shrinking(0.5),
    );
    ui.lines(&lines, &mut rows, style);

    let name_of = |index: usize| format!("{BUTTON_NAME} {index}");
    let names: Vec<String> = (0..text.buttons.len()).map(name_of).collect();
    let mut buttons = Vec::new();
    for (&(label, value), name) in text.buttons.iter().zip(&names) {
        buttons.push((Button::new(label).named(name), value));
    }
    ui.focus_first(&name_of(0));
    ui.buttons(&buttons, rows.take_bottom(ROW, 0.0))
}
