//! The list of level packs.

use super::levels::Levels;
use super::picture;
use crate::app::packs::PackSource;
use crate::games::sokoban::generate::is_recipe;
use crate::ui::context::{Context, Request, Screen};
use crate::ui::format::sentence;
use crate::ui::screens::cards::{Card, take_cards};
use crate::ui::screens::wide_page;
use crate::ui::thumbnail::Thumbnails;
use crate::ui::widgets::Ui;
use crate::ui::words::Phrases;

pub struct Packs {
    /// Never empty, since some packs are bundled.
    listings: Vec<Listing>,
    /// The place of the pack in play, if one is.
    in_play: Option<usize>,
    pictures: Thumbnails,
}

struct Listing {
    source: PackSource,
    /// `None` until its card comes into view, since a pack can be large.
    words: Option<Words>,
}

struct Words {
    title: String,
    text: String,
}

impl Words {
    fn read(source: &PackSource, cx: &Context) -> Self {
        let pack = source.read(Some(cx.workspace())).unwrap_or_default();
        let phrases = Phrases::of_pack(Some(source));
        let is_for_players = !pack.description.is_empty() && !is_recipe(&pack.description);
        Self {
            title: if pack.title.is_empty() {
                source.name()
            } else {
                phrases.say(&pack.title)
            },
            text: match pack.author.as_str() {
                _ if is_for_players => phrases.say(&pack.description),
                "" => String::new(),
                author => sentence(tr!("fact-author", author = author)),
            },
        }
    }
}

impl Packs {
    pub fn new(in_play: Option<&PackSource>, cx: &Context) -> Self {
        let mut sources = PackSource::all(cx.workspace());
        sources.extend(in_play.filter(|own| !sources.contains(own)).cloned());
        Self {
            in_play: sources.iter().position(|source| Some(source) == in_play),
            listings: sources
                .into_iter()
                .map(|source| Listing {
                    source,
                    words: None,
                })
                .collect(),
            pictures: Thumbnails::default(),
        }
    }
}

impl Screen for Packs {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let view = wide_page(ui, cx, tr!("level-packs"));
        ui.focus_first(&format!("pack {}", self.in_play.unwrap_or(0) + 1));
        ui.scroll("packs", view, |ui, rows| {
            let places = take_cards(rows, self.listings.len(), true);
            for (index, (Listing { source, words }, rect)) in
                self.listings.iter_mut().zip(places).enumerate()
            {
                if words.is_none() && ui.is_visible(rect) {
                    *words = Some(Words::read(source, cx));
                }
                let standing = self.pictures.standing(index);
                let card = Card {
                    name: &format!("pack {}", index + 1),
                    title: words.as_ref().map_or("", |it| &it.title),
                    text: Some(words.as_ref().map_or("", |it| &it.text)),
                    fault: self.pictures.fault(index),
                    standing: &standing.words,
                    progress: standing.share,
                    is_in_play: self.in_play == Some(index),
                    ..Card::default()
                };
                let shown = card.show(ui, rect);
                self.pictures.draw(ui, cx, index, shown.picture, |cx| {
                    picture::of_packs(vec![source.clone()], cx.workspace().clone())
                });
                if shown.clicked {
                    cx.ask(Request::Push(Box::new(Levels::of_pack(source.clone(), cx))));
                }
            }
            ui.note(tr!("add-pack-drop-its"), rows, ui.theme.muted_text);
        });
    }
}
