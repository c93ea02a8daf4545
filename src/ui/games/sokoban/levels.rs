//! The browser of Sokoban packs and levels.

use super::preview::Preview;
use super::screen::SokobanScreen;
use crate::app::games::sokoban::Place;
use crate::app::packs::PackSource;
use crate::games::sokoban::generate::Difficulty;
use crate::games::sokoban::pack::{Entry, Numbered, Pack};
use crate::ui::context::{Context, Page, Request, Screen};
use crate::ui::format::sentence;
use crate::ui::geometry::{CellLayout, Rect};
use crate::ui::screens::level_grid::{Attainment, LevelCard, LevelDetails, LevelGrid, LevelList};
use crate::ui::screens::page;
use crate::ui::thumbnail::show_broken;
use crate::ui::widgets::{Button, GAP, ROW, TextStyle, Ui};

pub struct Levels {
    /// Never empty, since some packs are bundled.
    sources: Vec<PackSource>,
    shown: usize,
    pack: Result<PackLevels, String>,
    grid: LevelGrid,
}

struct PackLevels {
    source: PackSource,
    pack: Pack,
    /// For each level.
    solved: Vec<bool>,
    preview: Preview,
}

impl Levels {
    /// Starts at the level in play, if that is in a pack.
    pub fn new(in_play: &Place, cx: &Context) -> Self {
        let mut sources = PackSource::all(cx.workspace());
        let mut shown = 0;
        let mut current = 0;
        if let Some(own) = &in_play.source {
            if !sources.contains(own) {
                sources.push(own.clone());
            }
            shown = sources.iter().position(|source| source == own).unwrap_or(0);
            current = in_play.number.saturating_sub(1);
        }
        Self {
            pack: PackLevels::read(&sources[shown], cx),
            sources,
            shown,
            grid: LevelGrid::starting_at(current),
        }
    }

    fn show_pack_stepper(&mut self, ui: &mut Ui, cx: &Context, row: Rect) {
        let name = match &self.pack {
            Ok(levels) if !levels.pack.title.is_empty() => levels.pack.title.clone(),
            _ => self.sources[self.shown].name(),
        };
        let levels = self.pack.as_ref().map_or(&[][..], |levels| &levels.solved);
        let solved = levels.iter().filter(|&&is_solved| is_solved).count();
        let label = format!("{name} · {solved}/{} solved", levels.len());
        if let Some(by) = ui.stepper("Pack", "", &label, row) {
            self.shown = (self.shown as i32 + by).rem_euclid(self.sources.len() as i32) as usize;
            self.grid = LevelGrid::starting_at(0);
            self.pack = PackLevels::read(&self.sources[self.shown], cx);
        }
    }
}

impl Screen for Levels {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut view = page(ui, cx, "Levels");
        self.show_pack_stepper(ui, cx, view.take_top(ROW, GAP + 4.0));
        let footer = view.take_bottom(ROW, GAP);
        match &mut self.pack {
            Ok(levels) => self.grid.show(ui, cx, view, levels),
            Err(why) => ui.note(&sentence(why), &mut view, ui.theme.danger),
        }
        show_footer(ui, cx, footer);
    }
}

impl PackLevels {
    fn read(source: &PackSource, cx: &Context) -> Result<Self, String> {
        let pack = source.read(Some(cx.workspace()))?;
        Ok(Self {
            source: source.clone(),
            solved: Place::solved_levels(cx.library(), &pack).collect(),
            preview: Preview::new(pack.owner.as_deref(), cx),
            pack,
        })
    }
}

impl LevelList for PackLevels {
    fn count(&self) -> usize {
        self.pack.entries.len()
    }

    fn card(&self, index: usize) -> LevelCard {
        LevelCard {
            caption: caption(&self.pack.entries[index], index),
            note: String::new(),
            attainment: if self.solved[index] {
                Attainment::Solved
            } else {
                Attainment::Unsolved
            },
        }
    }

    fn draw_preview(&mut self, ui: &mut Ui, cx: &mut Context, index: usize, rect: Rect) {
        let Ok(level) = &self.pack.entries[index].level else {
            show_broken(ui, rect);
            return;
        };
        let cells = CellLayout::fit(rect, (level.width(), level.height()), 0.0, ui.pixel());
        self.preview
            .draw(ui, cx, &cells, level.map(), |pos| level.is_inside(pos));
    }

    fn details(&self, index: usize) -> LevelDetails {
        let entry = &self.pack.entries[index];
        let mut facts = caption(entry, index);
        let author = self.pack.author_of(entry);
        if !author.is_empty() {
            facts += &format!(" · by {author}");
        }
        if !entry.difficulty.is_empty() {
            facts += &format!(" · {}", entry.difficulty);
        }
        let own = [&entry.hint, &entry.description]
            .into_iter()
            .find(|text| !text.is_empty());
        let text = match &entry.level {
            Ok(_) => Ok(own.unwrap_or(&self.pack.description).clone()),
            Err(why) => Err(why.clone()),
        };
        LevelDetails { facts, text }
    }

    fn play(&self, index: usize, cx: &mut Context) {
        if self.pack.entries[index].level.is_ok() {
            cx.ask(Request::PlayLevel(self.source.clone(), Some(index + 1)));
        }
    }

    fn afterword(&self) -> Option<&str> {
        Some("To add a pack, drop its file or folder on this window.")
    }
}

/// A level's number, and its title if that says more.
fn caption(entry: &Entry, index: usize) -> String {
    let number = index + 1;
    let name = Numbered::name_in(&entry.title, number);
    format!("{number}  {name}").trim().to_owned()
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
