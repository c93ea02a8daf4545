//! Draws a match: its board, title, counters, mods' items, buttons and sheet.

use super::layout::{Heading, LayoutNeeds, PlayLayout};
use super::sheet::SheetText;
use super::view::MatchView;
use crate::config::keys::Command;
use crate::engine::GameState;
use crate::text::{clip, one_line};
use crate::ui::context::Context;
use crate::ui::geometry::Rect;
use crate::ui::hud::Hud;
use crate::ui::stage::{BoardView, Counter, Staging};
use crate::ui::widgets::{Button, TextStyle, Ui};

const MARGIN: f32 = 20.0;
const CAPTION_SIZE: f32 = 14.0;
const MOST_SENTENCES: usize = 4;
const NARROWEST_CUT_CAPTION: f32 = 260.0;
/// A title that would be smaller than the first size on one line takes two, and shrinks toward the last.
const WRAPPED_TITLE_SIZES: [f32; 5] = [25.0, 22.0, 19.0, 17.0, 15.0];
const TITLE_LEADING: f32 = 1.12;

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
        let title_style = match chrome.heading {
            Heading::Short => TextStyle::bold(56.0, ui.theme.text),
            Heading::Level => TextStyle::bold(34.0, ui.theme.text),
        };
        let prompt = self.prompt(cx);
        let (caption, color) = match &prompt {
            Some(prompt) => (prompt.as_str(), ui.theme.accent),
            None if chrome.caption == chrome.title => ("", ui.theme.muted_text),
            None => (chrome.caption.as_str(), ui.theme.muted_text),
        };
        let caption_style = TextStyle::new(CAPTION_SIZE, color);
        self.counters.clone_from(&chrome.counters);
        let finale = self.stage.finale(ui.now);
        let (hud, counters) = if ui.now < finale {
            ui.wake_at(finale);
            (&self.before_step.hud, &self.before_step.counters)
        } else {
            (&self.hud, &self.counters)
        };
        let needs = LayoutNeeds {
            heading: chrome.heading,
            aspect: B::aspect(&self.game),
            counters: counters.len(),
            title_width: width_of(ui, &chrome.title, title_style),
            caption_width: width_of(ui, caption, caption_style),
            hud: self.stage.reserve_hud(hud, &self.game),
            shelved: Hud::shelved(hud),
            actions: self.button_count(),
            buttons: chrome.buttons.len(),
        };
        let layout = PlayLayout::best(ui.area.inset(MARGIN, MARGIN), &needs);
        show_title(ui, &chrome.title, layout.title, title_style);
        show_caption(ui, caption, layout.caption, caption_style);
        for (counter, rect) in counters.iter().zip(&layout.counters) {
            ui.counter(&counter.label, &counter.value, *rect);
        }

        let staging = Staging {
            game: &self.game,
            board: layout.board,
            items: hud,
            hud: layout.hud,
        };
        let (cells, is_moving) = ui.watch_for_motion(|ui| self.stage.draw(ui, cx, staging));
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
        self.stage.explain_hud(ui, cx, &self.game);
        Shown {
            command,
            first_counter: layout.counters.first().copied().unwrap_or_default(),
        }
    }

    /// Draws the sheet, if it is up. Returns the value of the button that was pressed.
    pub fn show_sheet<T: Copy>(&self, ui: &mut Ui, text: &SheetText<T>) -> Option<T> {
        self.sheet
            .as_ref()?
            .show(ui, self.cells.frame, self.game.state().standing(), text)
    }
}

/// A mod's text may be of any length, and only its start is worth measuring.
fn width_of(ui: &mut Ui, text: &str, style: TextStyle) -> f32 {
    ui.text_width(&one_line(&clip(text, 200)), style) + 1.0
}

fn show_title(ui: &mut Ui, title: &str, rect: Rect, style: TextStyle) {
    let sized = |size: f32| TextStyle { size, ..style };
    let [largest, .., smallest] = WRAPPED_TITLE_SIZES.map(sized);
    if !title.contains(' ') || width_of(ui, title, largest) <= rect.w {
        return ui.label(title, rect, style.shrinking(smallest.size / style.size));
    }
    let fits = |style: &TextStyle| {
        let lines = ui.wrap(title, rect.w, *style, 3);
        let words = lines.iter().flat_map(|line| line.split_whitespace());
        lines.len() <= 2 && words.eq(title.split_whitespace())
    };
    let style = WRAPPED_TITLE_SIZES.into_iter().map(sized).find(fits);
    let style = style.unwrap_or(smallest);
    let lines = ui.wrap(title, rect.w, style, 3);
    let line_height = style.size * TITLE_LEADING;
    let mut rows = rect.centered(rect.w, lines.len() as f32 * line_height);
    for line in &lines {
        ui.label(line, rows.take_top(line_height, 0.0), style);
    }
}

/// One that is too long loses its last sentences, and is only then cut off.
fn show_caption(ui: &mut Ui, text: &str, rect: Rect, style: TextStyle) {
    let most_lines = (rect.h / style.line_height()) as usize;
    let ends = text.match_indices(". ").map(|(at, _)| at + 1);
    let ends: Vec<usize> = ends.take(MOST_SENTENCES).chain([text.len()]).collect();
    let fits =
        |end: &usize| ui.wrap(&text[..*end], rect.w, style, most_lines + 1).len() <= most_lines;
    let end = match ends.into_iter().rev().find(fits) {
        Some(end) => end,
        None if rect.w < NARROWEST_CUT_CAPTION => return,
        None => text.len(),
    };
    let lines = ui.wrap(&text[..end], rect.w, style, most_lines);
    let mut rows = rect.centered(rect.w, lines.len() as f32 * style.line_height());
    ui.lines(&lines, &mut rows, style);
}
