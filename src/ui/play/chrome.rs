//! Draws a match: its board, title, counters, mods' items, buttons and sheet.

use super::board::{BoardView, Counter};
use super::layout::{Heading, LayoutNeeds, PlayLayout};
use super::sheet::SheetText;
use super::view::MatchView;
use crate::app::window_limits::MOST_HUD_ITEMS;
use crate::config::keys::Command;
use crate::engine::GameState;
use crate::ui::context::Context;
use crate::ui::geometry::Rect;
use crate::ui::widgets::{Button, TextStyle, Ui};

const MARGIN: f32 = 20.0;

/// What a game puts around its board.
pub struct Chrome<'a> {
    pub heading: Heading,
    pub title: String,
    pub caption: String,
    pub counters: Vec<Counter>,
    pub buttons: Vec<(Button<'a>, Command)>,
}

pub struct Shown {
    /// That of the button that was pressed.
    pub command: Option<Command>,
    pub first_counter: Rect,
}

impl<B: BoardView> MatchView<B> {
    /// Draws everything but the sheet.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context, chrome: &Chrome) -> Shown {
        let layout = PlayLayout::best(ui.area.inset(MARGIN, MARGIN), &self.needs(chrome));
        let title_size = match chrome.heading {
            Heading::Short => 56.0,
            Heading::Level => 34.0,
        };
        ui.label(
            &chrome.title,
            layout.title,
            TextStyle::bold(title_size, ui.theme.text).shrinking(0.5),
        );
        match self.prompt(cx) {
            Some(prompt) => show_caption(
                ui,
                &prompt,
                layout.caption,
                TextStyle::new(14.0, ui.theme.accent),
            ),
            None => show_caption(
                ui,
                &chrome.caption,
                layout.caption,
                TextStyle::new(14.0, ui.theme.muted_text),
            ),
        }
        for (counter, rect) in chrome.counters.iter().zip(&layout.counters) {
            ui.counter(&counter.label, &counter.value, *rect);
        }
        for (item, rect) in self.hud.iter().zip(&layout.hud) {
            ui.counter(&item.label, &item.value, *rect);
        }

        let (cells, is_moving) =
            ui.watch_for_motion(|ui| self.stage.draw(ui, cx, layout.board, &self.game));
        self.cells = cells;
        ui.toast_floor = layout.board.bottom() - 20.0;

        self.show_buttons(ui, cx, &layout.actions);
        let mut command = None;
        for (&(button, its_command), rect) in chrome.buttons.iter().zip(layout.buttons) {
            if ui.button(button, rect) {
                command = Some(its_command);
                ui.memory.focus = None;
            }
        }
        self.show_guidance(ui, cx, layout.board, is_moving);
        Shown {
            command,
            first_counter: layout.counters.first().copied().unwrap_or_default(),
        }
    }

    fn needs(&self, chrome: &Chrome) -> LayoutNeeds {
        LayoutNeeds {
            heading: chrome.heading,
            aspect: B::aspect(&self.game),
            counters: chrome.counters.len(),
            hud: self.hud.len().min(MOST_HUD_ITEMS),
            actions: self.button_count(),
            buttons: chrome.buttons.len(),
        }
    }

    /// Draws the sheet, if it is up. Returns the value of the button that was pressed.
    pub fn show_sheet<T: Copy>(&self, ui: &mut Ui, text: &SheetText<T>) -> Option<T> {
        self.sheet
            .as_ref()?
            .show(ui, self.cells.frame, self.game.state().standing(), text)
    }
}

fn show_caption(ui: &mut Ui, text: &str, rect: Rect, style: TextStyle) {
    let most_lines = (rect.h / style.line_height()) as usize;
    let lines = ui.wrap(text, rect.w, style, most_lines);
    let mut rows = rect.centered(rect.w, lines.len() as f32 * style.line_height());
    ui.lines(&lines, &mut rows, style);
}
