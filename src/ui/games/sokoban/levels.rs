//! The browser of one pack's levels.

use super::preview::Preview;
use super::screen::SokobanScreen;
use crate::app::games::sokoban::Place;
use crate::app::medal::LevelProgress;
use crate::app::packs::PackSource;
use crate::games::sokoban::generate::Difficulty;
use crate::games::sokoban::generate::is_recipe;
use crate::games::sokoban::pack::{Numbered, Pack};
use crate::text::set_apart;
use crate::ui::context::{Context, Page, Request, Screen};
use crate::ui::format::sentence;
use crate::ui::geometry::{CellLayout, Rect};
use crate::ui::paint::Symbol;
use crate::ui::screens::level_grid::{LevelCard, LevelDetails, LevelGrid, LevelList, tally};
use crate::ui::screens::page;
use crate::ui::thumbnail::show_broken;
use crate::ui::widgets::{Button, GAP, ROW, TextStyle, Ui};
use crate::ui::words::{Phrases, said};

pub struct Levels {
    name: String,
    pack: Result<PackLevels, String>,
    grid: LevelGrid,
    /// Whether the list of packs lies under it.
    is_from_list: bool,
}

struct PackLevels {
    source: PackSource,
    pack: Pack,
    /// For each level.
    progress: Vec<LevelProgress>,
    preview: Preview,
}

impl Levels {
    /// Starts at the level in play, if that is in a pack.
    pub fn new(in_play: &Place, cx: &Context) -> Self {
        let source = in_play
            .source
            .clone()
            .unwrap_or_else(|| PackSource::default_in(cx.workspace()));
        Self {
            grid: LevelGrid::starting_at(in_play.number.saturating_sub(1)),
            is_from_list: false,
            ..Self::of_pack(source, cx)
        }
    }

    /// Starts at its first unsolved level.
    pub fn of_pack(source: PackSource, cx: &Context) -> Self {
        let pack = PackLevels::read(&source, cx);
        let levels = pack.as_ref().ok();
        let title = levels
            .map(|it| Phrases::of_pack(Some(&source)).say(&it.pack.title))
            .filter(|title| !title.is_empty());
        let unsolved = levels.and_then(|it| it.progress.iter().position(|level| !level.is_solved));
        Self {
            name: title.unwrap_or_else(|| source.name()),
            grid: LevelGrid::starting_at(unsolved.unwrap_or(0)),
            pack,
            is_from_list: true,
        }
    }
}

impl Screen for Levels {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut view = page(ui, cx, &self.name);
        let mut row = view.take_top(ROW - 4.0, GAP + 4.0);
        if ui.button(
            Button::tool(tr!("all-packs"), Symbol::Grid),
            row.take_right(140.0, GAP),
        ) {
            cx.ask(if self.is_from_list {
                Request::Back
            } else {
                Request::Open(Page::Packs)
            });
        }
        let footer = view.take_bottom(ROW, GAP);
        match &mut self.pack {
            Ok(levels) => {
                ui.label(
                    &tally(&levels.progress),
                    row,
                    TextStyle::bold(16.0, ui.theme.muted_text).shrinking(0.7),
                );
                self.grid.show(ui, cx, view, levels);
            }
            Err(why) => ui.note(&sentence(why), &mut view, ui.theme.danger),
        }
        show_footer(ui, cx, footer);
    }
}

impl PackLevels {
    fn caption(&self, index: usize) -> String {
        let number = index + 1;
        let title = Phrases::of_pack(Some(&self.source)).say(&self.pack.entries[index].title);
        let name = set_apart(Numbered::name_in(&title, number));
        format!("{number}  {name}").trim().to_owned()
    }

    fn read(source: &PackSource, cx: &Context) -> Result<Self, String> {
        let pack = source.read(Some(cx.workspace()))?;
        Ok(Self {
            source: source.clone(),
            progress: Place::progress(cx.library(), &pack),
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
            caption: self.caption(index),
            note: String::new(),
            progress: self.progress[index],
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
        let mut facts = self.caption(index);
        let phrases = Phrases::of_pack(Some(&self.source));
        let author = self.pack.author_of(entry);
        if !author.is_empty() {
            facts += &format!(" · {}", tr!("fact-author", author = set_apart(author)));
        }
        if !entry.difficulty.is_empty() {
            facts += &format!(" · {}", said(&entry.difficulty));
        }
        if let LevelProgress {
            fewest_moves: Some(best),
            par,
            ..
        } = self.progress[index]
        {
            facts += &format!(" · {}", tr!("fact-best", best = best));
            facts += &par
                .map(|par| format!(" · {}", tr!("fact-par", par = par)))
                .unwrap_or_default();
        }
        let own = [&entry.hint, &entry.description, &self.pack.description]
            .into_iter()
            .find(|text| !text.is_empty() && !is_recipe(text));
        let text = match &entry.level {
            Ok(_) => Ok(own.map(|text| phrases.say(text)).unwrap_or_default()),
            Err(why) => Err(said(why)),
        };
        LevelDetails { facts, text }
    }

    fn play(&self, index: usize, cx: &mut Context) {
        if self.pack.entries[index].level.is_ok() {
            cx.ask(Request::PlayLevel(self.source.clone(), Some(index + 1)));
        }
    }
}

fn show_footer(ui: &mut Ui, cx: &mut Context, mut row: Rect) {
    let editor = row.take_right(90.0, 2.0 * GAP);
    ui.fitted(
        tr!("new-puzzle"),
        row.take_left(96.0, 0.0),
        TextStyle::bold(15.0, ui.theme.text).shrinking(0.8),
    );
    let names = Difficulty::ALL.map(|difficulty| sentence(said(difficulty.name())));
    let buttons: Vec<_> = names
        .iter()
        .map(|name| Button::new(name))
        .zip(Difficulty::ALL)
        .collect();
    if let Some(difficulty) = ui.buttons(&buttons, row) {
        SokobanScreen::play_new_puzzle(difficulty, cx);
    }
    if ui.button(Button::new(tr!("editor")), editor) {
        cx.ask(Request::Open(Page::Editor));
    }
}
