//! The cards of a level browser, and the details of the one that the player points at.

use std::mem;

use crate::ui::context::Context;
use crate::ui::format::{counted, sentence};
use crate::ui::geometry::Rect;
use crate::ui::paint::sprites::Symbol;
use crate::ui::widgets::{GAP, TextStyle, Ui};

const CARD: f32 = 116.0;
const NOTE: f32 = 16.0;
const DETAILS: f32 = 60.0;
const LIST: &str = "levels";

/// A game's levels, by their index.
pub trait LevelList {
    fn count(&self) -> usize;

    fn card(&self, index: usize) -> LevelCard;

    fn draw_preview(&mut self, ui: &mut Ui, cx: &mut Context, index: usize, rect: Rect);

    fn details(&self, index: usize) -> LevelDetails;

    fn play(&self, index: usize, cx: &mut Context);

    /// Whether cards have a line for their `note`.
    fn has_notes(&self) -> bool {
        false
    }

    /// What stands below the last card.
    fn afterword(&self) -> Option<&str> {
        None
    }
}

pub struct LevelCard {
    pub caption: String,
    pub note: String,
    pub attainment: Attainment,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attainment {
    Unsolved,
    Solved,
    /// In no more moves than its par, and without help.
    AtPar,
}

pub struct LevelDetails {
    pub facts: String,
    /// Its lesson, or else why it is broken.
    pub text: Result<String, String>,
}

pub struct LevelGrid {
    /// The index of the level that the details are about.
    current: usize,
    /// Whether the list has yet to be scrolled to `current`.
    is_fresh: bool,
}

impl LevelGrid {
    pub fn starting_at(index: usize) -> Self {
        Self {
            current: index,
            is_fresh: true,
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        mut view: Rect,
        list: &mut dyn LevelList,
    ) {
        let details = view.take_bottom(DETAILS, GAP + 4.0);
        let across = ((view.w + GAP) / (CARD + GAP)).max(1.0) as usize;
        let height = if list.has_notes() { CARD + NOTE } else { CARD };
        if mem::take(&mut self.is_fresh) {
            let row_above = (self.current / across).saturating_sub(1);
            ui.scroll_to(LIST, row_above as f32 * (height + GAP));
            ui.focus_first(&card_name(self.current));
        }
        ui.scroll(LIST, view, |ui, rows| {
            for first in (0..list.count()).step_by(across) {
                let row = rows.take_top(height, GAP);
                if !ui.is_near(row) {
                    continue;
                }
                for (index, rect) in (first..list.count()).zip(row.columns(across, GAP)) {
                    self.show_card(ui, cx, list, index, rect);
                }
            }
            if let Some(afterword) = list.afterword() {
                ui.note(afterword, rows, ui.theme.muted_text);
            }
        });
        if self.current < list.count() {
            show_details(ui, &list.details(self.current), details);
        }
    }

    fn show_card(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        list: &mut dyn LevelList,
        index: usize,
        rect: Rect,
    ) {
        let response = ui.card(&card_name(index), rect);
        let card = list.card(index);
        let mut inner = rect.inset(7.0, 6.0);
        if list.has_notes() {
            let ink = ui.theme.muted_text.readable_on(ui.theme.panel);
            let style = TextStyle::new(12.0, ink).centered().shrinking(0.8);
            ui.label(&card.note, inner.take_bottom(NOTE, 0.0), style);
        }
        let style = TextStyle::bold(12.0, ui.theme.text).centered();
        ui.label(&card.caption, inner.take_bottom(18.0, 3.0), style);
        if ui.is_visible(rect) {
            ui.clipped(inner, |ui| list.draw_preview(ui, cx, index, inner));
        }
        show_attainment(ui, card.attainment, rect);
        if response.hovered || (response.focused && ui.pointer.at.is_none()) {
            self.current = index;
        }
        if response.clicked {
            list.play(index, cx);
        }
    }
}

/// `counts` says what a win took, and this adds how its `moves` compare.
pub fn against_par(counts: String, moves: u64, par: Option<u64>) -> String {
    match par {
        Some(par) if moves < par => format!("{counts}: {} under par!", par - moves),
        Some(par) if moves == par => format!("{counts}: par!"),
        Some(par) => format!("{counts}. Par is {}.", counted(par, "move", "moves")),
        None => counts,
    }
}

fn card_name(index: usize) -> String {
    format!("level {}", index + 1)
}

fn show_attainment(ui: &mut Ui, attainment: Attainment, card: Rect) {
    let disc = Rect::new(card.right() - 27.0, card.y + 3.0, 24.0, 24.0);
    let (symbol, color) = match attainment {
        Attainment::Unsolved => return,
        Attainment::Solved => (Symbol::Tick, ui.theme.box_on_goal),
        Attainment::AtPar => (Symbol::Star, ui.theme.accent),
    };
    ui.fill(disc, 12.0, color);
    ui.symbol(symbol, disc.scaled(0.66), ui.theme.text_on(color));
}

fn show_details(ui: &mut Ui, details: &LevelDetails, mut rows: Rect) {
    let style = TextStyle::bold(15.0, ui.theme.text);
    ui.label(&details.facts, rows.take_top(22.0, 0.0), style);
    let (text, color) = match &details.text {
        Ok(text) => (text, ui.theme.muted_text),
        Err(why) => (why, ui.theme.danger),
    };
    ui.paragraph(&sentence(text), &mut rows, TextStyle::new(14.0, color), 2);
}
