//! A card that tells the player something at the start of a game. Play goes on around it.

use crate::ui::widgets::{Button, GAP, MessagePlace, TextStyle, Ui};

const BUTTON_HEIGHT: f32 = 30.0;
const BUTTON_WIDTH: f32 = 104.0;

pub struct NoteCard<'a, T> {
    pub title: &'a str,
    pub text: &'a str,
    pub buttons: &'a [(Button<'a>, T)],
}

impl<T: Copy> NoteCard<'_, T> {
    /// It covers what the screen can spare. Returns the value of the button that was pressed.
    pub fn show(&self, ui: &mut Ui) -> Option<T> {
        let panel = ui.panel_place?;
        let ground = ui.panel_ground();
        let ink = ui.text_on_panel();
        ui.fill(panel, ui.corner(10.0), ground);
        ui.outline(panel, ui.corner(10.0), 2.0, ui.theme.accent);
        let mut inner = panel.inset(12.0, 7.0);
        let mut heading = inner.take_top(BUTTON_HEIGHT, 2.0);
        let is_tall = panel.h > panel.w * 0.45;
        let buttons = if is_tall {
            inner
                .take_bottom(BUTTON_HEIGHT + 4.0, 4.0)
                .take_top(BUTTON_HEIGHT, 0.0)
        } else {
            heading.take_right(self.buttons.len() as f32 * (BUTTON_WIDTH + GAP) - GAP, GAP)
        };
        ui.label(
            self.title,
            heading,
            TextStyle::bold(22.0, ink).shrinking(0.6),
        );
        ui.fitted(self.text, inner, TextStyle::new(16.0, ink).shrinking(0.72));
        ui.message_place = MessagePlace {
            rect: heading,
            ground,
        };
        let pressed = ui.buttons(self.buttons, buttons)?;
        ui.memory.focus = None;
        Some(pressed)
    }
}
