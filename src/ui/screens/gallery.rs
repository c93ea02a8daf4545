//! Every variant and game, each a card that plays it.

use std::collections::BTreeSet;

use super::cards::take_cards;
use super::exhibit::{Detail, Exhibit};
use super::page::wide_page;
use crate::app::mixing;
use crate::games::GameKind;
use crate::ui::context::{Context, Page, Request, Screen};
use crate::ui::game_ui::FindUi;
use crate::ui::geometry::Rect;
use crate::ui::mixing::{back_to_classic, surprise};
use crate::ui::paint::Symbol;
use crate::ui::thumbnail::Thumbnails;
use crate::ui::widgets::{Button, GAP, ROW, Ui};

pub struct Gallery {
    find_ui: FindUi,
    rooms: Vec<Room>,
    pictures: Thumbnails,
    /// The workspace's revision that the rest is from.
    revision: u64,
}

struct Room {
    heading: String,
    exhibits: Vec<Exhibit>,
}

#[derive(Clone, Copy)]
enum Shortcut {
    Mix,
    Surprise,
    Classic,
}

impl Gallery {
    pub fn new(find_ui: FindUi, cx: &Context) -> Self {
        let workspace = cx.workspace();
        let catalog = &workspace.catalog;
        let mods_of = |game: GameKind| {
            let mods = catalog
                .mods()
                .filter(move |it| !it.is_game() && catalog.game_of(it) == game);
            mods.map(move |it| Exhibit::of_mod(it, find_ui, workspace))
        };
        let first = GameKind::default();
        let others = || catalog.games().filter(move |&game| game != first);

        let mut rooms = vec![
            Room {
                heading: heading_with_own_rules(find_ui(first).title(), cx),
                exhibits: [Exhibit::classic(find_ui, workspace)]
                    .into_iter()
                    .chain(mods_of(first))
                    .collect(),
            },
            Room {
                heading: tr!("other-games").into(),
                exhibits: others()
                    .map(|game| Exhibit::of_game(game, find_ui, workspace))
                    .collect(),
            },
        ];
        for game in others() {
            let heading = tr!(
                "variants-of",
                game = Exhibit::of_game(game, find_ui, workspace).title
            );
            rooms.push(Room {
                heading,
                exhibits: mods_of(game).collect(),
            });
        }
        rooms.retain(|room| !room.exhibits.is_empty());
        Self {
            find_ui,
            rooms,
            pictures: Thumbnails::default(),
            revision: cx.revision(),
        }
    }
}

impl Screen for Gallery {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        if self.revision != cx.revision() {
            *self = Self::new(self.find_ui, cx);
        }
        let mut view = wide_page(ui, cx, tr!("variants"));
        show_shortcuts(ui, cx, view.take_top(ROW, GAP));
        let chosen = self.rooms[0]
            .exhibits
            .iter()
            .find(|it| it.is_chosen(cx.workspace()));
        ui.focus_first(chosen.map_or(tr!("mix-your-own"), |it| &it.name));
        ui.scroll("gallery", view, |ui, rows| {
            let mut indices = 0..;
            for Room { heading, exhibits } in &self.rooms {
                ui.heading(heading, rows);
                let places = take_cards(rows, exhibits.len(), true);
                for ((exhibit, rect), index) in exhibits.iter().zip(places).zip(&mut indices) {
                    exhibit.show(ui, cx, rect, Detail::Everything, &mut self.pictures, index);
                }
            }
            ui.note(tr!("add-variant-game-drop"), rows, ui.theme.muted_text);
        });
    }
}

/// What the config changes in every variant, to follow their heading.
fn heading_with_own_rules(game: &str, cx: &Context) -> String {
    let rules = &cx.config().rules;
    let name = |field: &String| match field.as_str() {
        "width" | "height" => tr!("own-board", width = rules.width, height = rules.height),
        "goal" => tr!("own-goal", goal = rules.goal.to_string()),
        _ => tr!("own-rules").into(),
    };
    let names: BTreeSet<String> = rules.unusual_fields().keys().map(name).collect();
    let both = |first, second| tr!("both", first = first, second = second);
    match names.into_iter().reduce(both) {
        Some(rules) => tr!("variants-with", game = game, rules = rules),
        None => tr!("variants-of", game = game),
    }
}

fn show_shortcuts(ui: &mut Ui, cx: &mut Context, row: Rect) {
    let classic = Button::tool(tr!("back-to-classic"), Symbol::Undo)
        .enabled(!mixing::is_classic(cx.workspace()));
    let buttons = [
        (
            Button::tool(tr!("mix-your-own"), Symbol::Sliders),
            Shortcut::Mix,
        ),
        (
            Button::tool(tr!("surprise-me"), Symbol::Die),
            Shortcut::Surprise,
        ),
        (classic, Shortcut::Classic),
    ];
    match ui.buttons(&buttons, row) {
        Some(Shortcut::Mix) => cx.ask(Request::Open(Page::Mix)),
        Some(Shortcut::Surprise) => {
            surprise(cx);
            cx.ask(Request::Switch(GameKind::default()));
        }
        Some(Shortcut::Classic) => {
            back_to_classic(cx);
            cx.ask(Request::Switch(GameKind::default()));
        }
        None => {}
    }
}
