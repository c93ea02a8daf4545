//! Every game that can be played: the built-in ones, and mods that are games of their own.

use std::rc::Rc;

use super::page::page;
use crate::games::GameKind;
use crate::ui::context::{Context, Request, Screen};
use crate::ui::game_ui::GameUi;
use crate::ui::geometry::Rect;
use crate::ui::thumbnail::Thumbnails;
use crate::ui::widgets::{GAP, TextStyle, Ui};

const CARD: f32 = 112.0;
const LIST: &str = "games";

/// Gives the window's part of a game.
pub type FindUi = fn(GameKind) -> Rc<dyn GameUi>;

pub struct Games {
    in_play: GameKind,
    find_ui: FindUi,
    games: Vec<GameKind>,
    pictures: Thumbnails,
    /// The workspace's revision that the rest is from.
    revision: u64,
}

impl Games {
    pub fn new(in_play: GameKind, find_ui: FindUi, cx: &Context) -> Self {
        Self {
            in_play,
            find_ui,
            games: cx.workspace().catalog.games().collect(),
            pictures: Thumbnails::default(),
            revision: cx.revision(),
        }
    }

    fn show_card(&mut self, ui: &mut Ui, cx: &mut Context, index: usize, rect: Rect) {
        let kind = self.games[index];
        let game = (self.find_ui)(kind);
        if ui.card(&card_name(kind), rect).clicked {
            cx.ask(Request::Switch(kind));
        }
        let mut inner = rect.inset(10.0, 10.0);
        let picture = inner.take_left(inner.h, 16.0);
        if ui.is_visible(rect) {
            self.pictures
                .draw(ui, cx, index, picture, |cx| game.thumbnail(cx));
        }

        let muted = TextStyle::new(14.0, ui.theme.muted_text.readable_on(ui.theme.panel));
        let mut heading = inner.take_top(28.0, 2.0);
        if kind == self.in_play {
            ui.label("in play", heading.take_right(60.0, GAP), muted.right());
        }
        let own = cx.workspace().catalog.mod_of(kind);
        let title = own.map_or(game.title(), |it| it.title());
        ui.label(
            title,
            heading,
            TextStyle::bold(21.0, ui.theme.text).shrinking(0.7),
        );
        let rules = own.map_or(game.description(), |it| &it.manifest.description);
        match self.pictures.fault(index) {
            Some(why) => ui.paragraph(why, &mut inner, TextStyle::new(14.0, ui.theme.danger), 3),
            None => ui.paragraph(rules, &mut inner, muted, 3),
        }
    }
}

impl Screen for Games {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        if self.revision != cx.revision() {
            *self = Self::new(self.in_play, self.find_ui, cx);
        }
        let view = page(ui, cx, "Games");
        ui.focus_first(&card_name(GameKind::default()));
        ui.scroll(LIST, view, |ui, rows| {
            for index in 0..self.games.len() {
                let rect = rows.take_top(CARD, GAP);
                if ui.is_near(rect) {
                    self.show_card(ui, cx, index, rect);
                }
            }
            let note = "To add a game, drop it on this window.";
            ui.note(note, rows, ui.theme.muted_text);
        });
    }
}

fn card_name(game: GameKind) -> String {
    format!("game {}", game.name())
}
