//! The browser of Sokoban packs and levels.

use std::mem;

use super::map;
use super::screen::SokobanScreen;
use crate::app::games::sokoban::Place;
use crate::app::packs::PackSource;
use crate::games::sokoban::generate::Difficulty;
use crate::games::sokoban::pack::{Entry, Numbered, Pack};
use crate::ui::context::{Context, Page, Request, Screen};
use crate::ui::format::sentence;
use crate::ui::geometry::{CellLayout, Rect};
use crate::ui::paint::sprites::Symbol;
use crate::ui::screens::page;
use crate::ui::widgets::{Button, GAP, ROW, TextStyle, Ui};

const CARD: f32 = 116.0;
const LIST: &str = "levels";

pub struct Levels {
    /// Never empty, since some packs are bundled.
    sources: Vec<PackSource>,
    shown: usize,
    pack: Result<Pack, String>,
    /// For each level.
    solved: Vec<bool>,
    /// The index of the level that the details are about.
    current: usize,
    /// Whether the list has yet to be scrolled to `current`.
    is_fresh: bool,
}

impl Levels {
    /// Starts at the level in play, if that is in a pack.
    pub fn new(in_play: &Place, cx: &Context) -> Self {
        let mut levels = Self {
            sources: PackSource::all(cx.workspace()),
            shown: 0,
            pack: Ok(Pack::default()),
            solved: Vec::new(),
            current: 0,
            is_fresh: true,
        };
        if let Some(own) = &in_play.source {
            if !levels.sources.contains(own) {
                levels.sources.push(own.clone());
            }
            levels.shown = levels
                .sources
                .iter()
                .position(|source| source == own)
                .unwrap_or(0);
            levels.current = in_play.number.saturating_sub(1);
        }
        levels.read_pack(cx);
        levels
    }

    fn source(&self) -> &PackSource {
        &self.sources[self.shown]
    }

    fn read_pack(&mut self, cx: &Context) {
        self.pack = self.source().read(Some(cx.workspace()));
        self.solved = match &self.pack {
            Ok(pack) => Place::solved_levels(cx.library(), pack).collect(),
            Err(_) => Vec::new(),
        };
    }

    fn show_pack_stepper(&mut self, ui: &mut Ui, cx: &Context, row: Rect) {
        let name = match &self.pack {
            Ok(pack) if !pack.title.is_empty() => pack.title.clone(),
            _ => self.source().name(),
        };
        let solved = self.solved.iter().filter(|&&is_solved| is_solved).count();
        let label = format!("{name} · {solved}/{} solved", self.solved.len());
        if let Some(by) = ui.stepper("Pack", "", &label, row) {
            self.shown = (self.shown as i32 + by).rem_euclid(self.sources.len() as i32) as usize;
            self.current = 0;
            self.is_fresh = true;
            self.read_pack(cx);
        }
    }

    /// Returns the index of the level that the player points at.
    fn show_cards(
        &self,
        ui: &mut Ui,
        cx: &mut Context,
        pack: &Pack,
        across: usize,
        rows: &mut Rect,
    ) -> Option<usize> {
        let mut pointed = None;
        for first in (0..pack.entries.len()).step_by(across) {
            let row = rows.take_top(CARD, GAP);
            if !ui.is_near(row) {
                continue;
            }
            for (index, rect) in (first..pack.entries.len()).zip(row.columns(across, GAP)) {
                let entry = &pack.entries[index];
                let response = ui.card(&card_name(index), rect);
                show_card(ui, entry, index, rect);
                if self.solved[index] {
                    show_tick(ui, rect);
                }
                if response.hovered || (response.focused && ui.pointer.at.is_none()) {
                    pointed = Some(index);
                }
                if response.clicked && entry.level.is_ok() {
                    cx.ask(Request::PlayLevel(self.source().clone(), Some(index + 1)));
                }
            }
        }
        ui.note(
            "To add a pack, drop its file or folder on this window.",
            rows,
            ui.theme.muted_text,
        );
        pointed
    }
}

impl Screen for Levels {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut view = page(ui, cx, "Levels");
        self.show_pack_stepper(ui, cx, view.take_top(ROW, GAP + 4.0));
        let footer = view.take_bottom(ROW, GAP);
        let details = view.take_bottom(60.0, GAP + 4.0);
        let across = ((view.w + GAP) / (CARD + GAP)).max(1.0) as usize;
        if mem::take(&mut self.is_fresh) {
            let row_above = (self.current / across).saturating_sub(1);
            ui.scroll_to(LIST, row_above as f32 * (CARD + GAP));
            ui.focus_first(&card_name(self.current));
        }
        match &self.pack {
            Ok(pack) => {
                let mut pointed = None;
                ui.scroll(LIST, view, |ui, rows| {
                    pointed = self.show_cards(ui, cx, pack, across, rows)
                });
                self.current = pointed.unwrap_or(self.current);
                show_details(ui, pack, self.current, details);
            }
            Err(why) => ui.note(&sentence(why), &mut view, ui.theme.danger),
        }
        show_footer(ui, cx, footer);
    }
}

fn card_name(index: usize) -> String {
    format!("level {}", index + 1)
}

/// A level's number, and its title if that says more.
fn caption(entry: &Entry, index: usize) -> String {
    let number = index + 1;
    let name = Numbered::name_in(&entry.title, number);
    format!("{number}  {name}").trim().to_owned()
}

fn show_card(ui: &mut Ui, entry: &Entry, index: usize, rect: Rect) {
    let mut inner = rect.inset(7.0, 6.0);
    ui.label(
        &caption(entry, index),
        inner.take_bottom(18.0, 3.0),
        TextStyle::bold(12.0, ui.theme.text).centered(),
    );
    let Ok(level) = &entry.level else {
        ui.label(
            "broken",
            inner,
            TextStyle::bold(15.0, ui.theme.danger).centered(),
        );
        return;
    };
    if ui.is_visible(rect) {
        let cells = CellLayout::fit(inner, (level.width(), level.height()), 0.0, ui.pixel());
        ui.clipped(inner, |ui| {
            map::still(ui, &cells, level.map(), |pos| level.is_inside(pos))
        });
    }
}

fn show_tick(ui: &mut Ui, card: Rect) {
    let disc = Rect::new(card.right() - 27.0, card.y + 3.0, 24.0, 24.0);
    let color = ui.theme.box_on_goal;
    ui.fill(disc, 12.0, color);
    ui.symbol(Symbol::Tick, disc.scaled(0.66), ui.theme.text_on(color));
}

fn show_details(ui: &mut Ui, pack: &Pack, index: usize, mut rows: Rect) {
    let Some(entry) = pack.entries.get(index) else {
        return;
    };
    let mut facts = caption(entry, index);
    let author = pack.author_of(entry);
    if !author.is_empty() {
        facts += &format!(" · by {author}");
    }
    if !entry.difficulty.is_empty() {
        facts += &format!(" · {}", entry.difficulty);
    }
    ui.label(
        &facts,
        rows.take_top(22.0, 0.0),
        TextStyle::bold(15.0, ui.theme.text),
    );

    let (text, color) = match &entry.level {
        Ok(_) => {
            let own = [&entry.hint, &entry.description]
                .into_iter()
                .find(|text| !text.is_empty());
            (own.unwrap_or(&pack.description), ui.theme.muted_text)
        }
        Err(why) => (why, ui.theme.danger),
    };
    ui.paragraph(&sentence(text), &mut rows, TextStyle::new(14.0, color), 2);
}

fn show_footer(ui: &mut Ui, cx: &mut Context, mut row: Rect) {
    let editor = row.take_right(90.0, 2.0 * GAP);
    ui.label(
        "New puzzle",
        row.take_left(96.0, 0.0),
        TextStyle::bold(15.0, ui.theme.text),
    );
    let names = Difficulty::ALL.map(|difficulty| sentence(difficulty.name()));
    let buttons: Vec<_> = names
        .iter()
        .map(|name| Button::new(name))
        .zip(Difficulty::ALL)
        .collect();
    if let Some(difficulty) = ui.buttons(&buttons, row) {
        SokobanScreen::play_new_puzzle(difficulty, cx);
    }
    if ui.button(Button::new("Editor"), editor) {
        cx.ask(Request::Open(Page::Editor));
    }
}
