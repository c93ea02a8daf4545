//! The browser of a mod's levels.

use std::sync::Arc;

use super::board::TileBoard;
use super::results::level_figure;
use super::screen::TilesScreen;
use crate::app::games::tiles::levels::{self, LevelResult};
use crate::app::{Match, Playable};
use crate::engine::record::Script;
use crate::games::tiles::{Best, Level, Levels, Setup, Tiles};
use crate::lua;
use crate::ui::context::{Context, Screen};
use crate::ui::geometry::Rect;
use crate::ui::screens::level_grid::{LevelCard, LevelDetails, LevelGrid, LevelList, tally};
use crate::ui::screens::page;
use crate::ui::thumbnail::{Thumbnail, Thumbnails, at_once};
use crate::ui::widgets::{GAP, TextStyle, Ui};
use crate::ui::words::{Phrases, title_of};

/// Of the pictures of levels that deal their own board.
const PREVIEW_SEED: u64 = 1;

pub struct LevelBrowser {
    list: ModLevels,
    grid: LevelGrid,
    /// The workspace's revision that `list` is from.
    revision: u64,
}

struct ModLevels {
    setup: Setup,
    mods: Vec<Script>,
    levels: Arc<Levels>,
    best: Best,
    /// For each level.
    results: Vec<LevelResult>,
    pictures: Thumbnails,
}

impl LevelBrowser {
    /// `None` for a game without levels.
    pub fn new(game: &Match<Tiles>, cx: &Context) -> Option<Self> {
        let number = game.setup().level.as_ref()?.number;
        let installed = ModLevels::installed(game.setup(), cx);
        let list = installed.or_else(|| ModLevels::new(game.setup(), game.mods().to_vec(), cx))?;
        Some(Self {
            list,
            grid: LevelGrid::starting_at(number.saturating_sub(1)),
            revision: cx.revision(),
        })
    }
}

impl Screen for LevelBrowser {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        if self.revision != cx.revision() {
            self.revision = cx.revision();
            if let Some(list) = ModLevels::installed(&self.list.setup, cx) {
                self.list = list;
            }
        }
        let mut view = page(ui, cx, tr!("levels"));
        let style = TextStyle::bold(16.0, ui.theme.muted_text).shrinking(0.7);
        ui.label(
            &self.list.progress(cx),
            view.take_top(22.0, GAP + 4.0),
            style,
        );
        self.grid.show(ui, cx, view, &mut self.list);
    }
}

impl ModLevels {
    /// Under the mods that a level would open with now, if they load.
    fn installed(setup: &Setup, cx: &Context) -> Option<Self> {
        let game = Tiles::kind_of(setup);
        let setup = levels::wanted_setup(cx.library(), game, setup.level.as_ref());
        Self::new(&setup, cx.workspace().scripts(game).ok()?, cx)
    }

    fn new(setup: &Setup, mods: Vec<Script>, cx: &Context) -> Option<Self> {
        let loaded = Tiles::load(setup, None, &mods, lua::Options::default()).ok()?;
        let rules = loaded.engine.game();
        Some(Self {
            levels: rules.parts().levels.clone()?,
            best: rules.setup().best,
            results: levels::results(cx.library(), setup, &mods, &loaded),
            setup: setup.clone(),
            mods,
            pictures: Thumbnails::default(),
        })
    }

    fn level(&self, index: usize) -> &Level {
        &self.levels.list[index]
    }

    fn progress(&self, cx: &Context) -> String {
        let id = &self.levels.mod_id;
        let name = cx
            .workspace()
            .catalog
            .get(id)
            .map_or_else(|| id.to_string(), title_of);
        let progress: Vec<_> = self.results.iter().map(|it| it.progress).collect();
        format!("{name} · {}", tally(&progress))
    }

    /// Its par and the player's best.
    fn figures(&self, index: usize) -> Vec<String> {
        let mut figures = Vec::new();
        if let Some(par) = self.level(index).par {
            figures.push(tr!("fact-par", par = par));
        }
        if let Some(best) = &self.results[index].best {
            figures.push(tr!("fact-best", best = level_figure(best, self.best)));
        }
        figures
    }

    fn say(&self, text: &str) -> String {
        Phrases::of_scripts(&self.mods).say(text)
    }

    fn caption(&self, index: usize) -> String {
        let caption = format!("{}  {}", index + 1, self.say(&self.level(index).title));
        caption.trim().to_owned()
    }
}

impl LevelList for ModLevels {
    fn count(&self) -> usize {
        self.levels.list.len()
    }

    fn card(&self, index: usize) -> LevelCard {
        LevelCard {
            caption: self.caption(index),
            note: self.figures(index).join(" · "),
            progress: self.results[index].progress,
        }
    }

    fn draw_preview(&mut self, ui: &mut Ui, cx: &mut Context, index: usize, rect: Rect) {
        self.pictures.draw(ui, cx, index, rect, |_| {
            let setup = Setup {
                level: self.levels.choice(index + 1),
                ..self.setup.clone()
            };
            let mods = self.mods.clone();
            at_once(move |_| {
                let game = Match::new(setup, mods, PREVIEW_SEED, lua::Options::default());
                game.map(Thumbnail::of::<TileBoard>)
                    .map_err(|why| why.to_string())
            })
        });
    }

    fn details(&self, index: usize) -> LevelDetails {
        let mut facts = vec![self.caption(index)];
        facts.extend(self.figures(index));
        let result = &self.results[index];
        if result.progress.is_solved && result.best.is_none() {
            facts.push(tr!("solved-with-help").into());
        }
        LevelDetails {
            facts: facts.join(" · "),
            text: match self.pictures.fault(index) {
                Some(why) => Err(why.to_owned()),
                None => Ok(self.say(&self.level(index).lesson)),
            },
        }
    }

    fn play(&self, index: usize, cx: &mut Context) {
        if let Some(level) = self.levels.choice(index + 1) {
            TilesScreen::play_level(Tiles::kind_of(&self.setup), level, cx);
        }
    }

    fn has_notes(&self) -> bool {
        true
    }
}
