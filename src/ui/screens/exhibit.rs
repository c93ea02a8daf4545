//! A game or a variant as a card that plays it.

use super::cards::Card;
use crate::app::Workspace;
use crate::app::mixing::mods_change;
use crate::app::packs::PackSource;
use crate::catalog::Mod;
use crate::games::GameKind;
use crate::ui::context::{Context, Request};
use crate::ui::game_ui::FindUi;
use crate::ui::geometry::Rect;
use crate::ui::thumbnail::{Sitting, Thumbnails};
use crate::ui::widgets::Ui;
use crate::ui::words::{Phrases, said, title_of, words_of};

pub struct Exhibit {
    pub game: GameKind,
    /// The mods that it is played with, or `None` for those that are switched on.
    pub mods: Option<Vec<String>>,
    /// Of its card.
    pub name: String,
    pub title: String,
    pub summary: String,
    difficulty: String,
    find_ui: FindUi,
}

/// What a card says below its title.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Standing,
    Everything,
}

impl Exhibit {
    pub fn of_game(game: GameKind, find_ui: FindUi, workspace: &Workspace) -> Self {
        let built_in = find_ui(game);
        let own = workspace.catalog.mod_of(game);
        Self {
            game,
            mods: None,
            name: format!("game {}", game.name()),
            title: own.map_or_else(|| built_in.title().to_owned(), title_of),
            summary: own.map_or_else(
                || built_in.summary().to_owned(),
                |it| words_of(it, &workspace.settings_of(it)).summary,
            ),
            difficulty: own.map_or_else(|| said(built_in.difficulty()), difficulty_of),
            find_ui,
        }
    }

    pub fn of_mod(it: &Mod, find_ui: FindUi, workspace: &Workspace) -> Self {
        Self {
            game: workspace.catalog.game_of(it),
            mods: Some(vec![it.id.clone()]),
            name: format!("variant {}", it.id),
            title: title_of(it),
            summary: words_of(it, &workspace.settings_of(it)).summary,
            difficulty: difficulty_of(it),
            find_ui,
        }
    }

    /// Its title, with the mods that are switched on for it.
    pub fn titled_with_mods(mut self, workspace: &Workspace) -> Self {
        let enabled = workspace
            .enabled
            .iter()
            .filter_map(|id| workspace.catalog.get(id));
        let is_for_it = |it: &&Mod| !it.is_game() && workspace.catalog.game_of(it) == self.game;
        match enabled.filter(is_for_it).collect::<Vec<_>>()[..] {
            [] => {}
            [only] => self.title += &format!(" · {}", title_of(only)),
            ref several => {
                self.title += &format!(" · {}", tr!("count-mods", count = several.len()))
            }
        }
        self
    }

    /// The first game without mods.
    pub fn classic(find_ui: FindUi, workspace: &Workspace) -> Self {
        let is_classic = workspace.config.rules.unusual_fields().is_empty();
        Self {
            mods: Some(Vec::new()),
            name: "Classic".into(),
            title: if is_classic {
                tr!("classic")
            } else {
                tr!("no-mods")
            }
            .into(),
            ..Self::of_game(GameKind::default(), find_ui, workspace)
        }
    }

    pub fn sitting(&self, cx: &Context) -> Sitting {
        let workspace = match &self.mods {
            Some(ids) => cx.workspace().with_only(ids),
            None => cx.workspace().clone(),
        };
        (self.find_ui)(self.game).thumbnail(workspace, cx)
    }

    /// Whether its mods are just those of its game that are switched on.
    pub fn is_chosen(&self, workspace: &Workspace) -> bool {
        let chosen = workspace.enabled_for(self.game);
        self.mods.as_ref().is_some_and(|ids| chosen.eq(ids))
    }

    fn play(&self, cx: &mut Context) {
        let workspace = cx.workspace();
        let it = self
            .mods
            .iter()
            .flatten()
            .find_map(|id| workspace.catalog.get(id));
        let pack = it
            .filter(|_| self.game == GameKind::OF_PACKS)
            .and_then(|it| PackSource::of_mod(it, workspace));
        // A mod's own levels are played under it whether or not it is switched on.
        if let Some(pack) = pack {
            return cx.ask(Request::PlayLevel(pack, None));
        }
        if let Some(ids) = self.mods.as_ref().filter(|_| !self.is_chosen(workspace)) {
            cx.change(&[mods_change(workspace, self.game, ids)]);
        }
        cx.ask(Request::Switch(self.game));
    }

    /// `index` is that of its picture among `pictures`.
    pub fn show(
        &self,
        ui: &mut Ui,
        cx: &mut Context,
        rect: Rect,
        detail: Detail,
        pictures: &mut Thumbnails,
        index: usize,
    ) {
        let standing = pictures.standing(index);
        let difficulty = match (&standing.rating, self.difficulty.as_str()) {
            _ if detail == Detail::Standing => String::new(),
            (Some(rating), _) => said(rating),
            (None, "") => tr!("not-rated").into(),
            (None, stated) => stated.into(),
        };
        let card = Card {
            name: &self.name,
            title: &self.title,
            text: (detail == Detail::Everything).then_some(&self.summary),
            fault: pictures.fault(index),
            standing: &standing.words,
            remark: &difficulty,
            progress: standing.share,
            is_in_play: self.is_chosen(cx.workspace()),
        };
        let shown = card.show(ui, rect);
        pictures.draw(ui, cx, index, shown.picture, |cx| self.sitting(cx));
        if shown.clicked {
            self.play(cx);
        }
    }
}

fn difficulty_of(it: &Mod) -> String {
    Phrases::of_mod(it)
        .and_program()
        .say(&it.manifest.difficulty)
}
