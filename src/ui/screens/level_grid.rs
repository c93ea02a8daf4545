//! The cards of a level browser, and the details of the one that the player points at.

use std::mem;

use crate::app::medal::{LevelProgress, Medal};
use crate::ui::context::Context;
use crate::ui::format::medal_name;
use crate::ui::format::sentence;
use crate::ui::geometry::Rect;

use crate::ui::widgets::{GAP, TextStyle, Ui};

const CARD: f32 = 116.0;
/// For a name of two lines.
const CAPTION: f32 = 30.0;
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
}

pub struct LevelCard {
    pub caption: String,
    pub note: String,
    pub progress: LevelProgress,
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
        let height = CARD + 12.0 + if list.has_notes() { NOTE } else { 0.0 };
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
            let ink = ui.muted_on_panel();
            let style = TextStyle::new(12.0, ink).centered().shrinking(0.8);
            ui.label(&card.note, inner.take_bottom(NOTE, 0.0), style);
        }
        let style = TextStyle::bold(12.5, ui.theme.text)
            .centered()
            .shrinking(0.8);
        ui.fitted(&card.caption, inner.take_bottom(CAPTION, 2.0), style);
        if ui.is_visible(rect) {
            ui.clipped(inner, |ui| list.draw_preview(ui, cx, index, inner));
        }
        let corner = Rect::new(rect.right() - 29.0, rect.y + 3.0, 26.0, 26.0);
        ui.attainment(card.progress.medal(), card.progress.is_solved, corner);
        if response.hovered || (response.focused && ui.pointer.at.is_none()) {
            self.current = index;
        }
        if response.clicked {
            list.play(index, cx);
        }
    }
}

/// `12/40 solved · 3 gold · 1 bronze`.
pub fn tally(levels: &[LevelProgress]) -> String {
    let solved = levels.iter().filter(|level| level.is_solved).count();
    let mut facts = vec![tr!("levels-solved", solved = solved, count = levels.len())];
    for medal in Medal::ALL.into_iter().rev() {
        let held = levels
            .iter()
            .filter(|level| level.medal() == Some(medal))
            .count();
        if held > 0 {
            facts.push(tr!("medals-held", count = held, medal = medal_name(medal)));
        }
    }
    facts.join(" · ")
}

fn card_name(index: usize) -> String {
    format!("level {}", index + 1)
}

fn show_details(ui: &mut Ui, details: &LevelDetails, mut rows: Rect) {
    let style = TextStyle::bold(15.0, ui.theme.text).shrinking(0.7);
    ui.label(&details.facts, rows.take_top(22.0, 0.0), style);
    let (text, color) = match &details.text {
        Ok(text) => (text, ui.theme.muted_text),
        Err(why) => (why, ui.theme.danger),
    };
    ui.fitted(
        &sentence(text),
        rows,
        TextStyle::new(14.0, color).shrinking(0.75),
    );
}
