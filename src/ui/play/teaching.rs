//! Explains each mod, and each special tile, the first time that the player meets it.

use std::rc::Rc;
use std::time::Duration;

use super::note_card::NoteCard;
use super::view::{Introduction, MatchView};
use crate::app::AnyMatch;
use crate::catalog::Words;
use crate::config::keys::Command;
use crate::engine::HudItem;
use crate::engine::record::Script;
use crate::text::fingerprint;
use crate::ui::context::Context;
use crate::ui::format::labelled;
use crate::ui::format::sentence;
use crate::ui::geometry::{CellShape, Figure, Rect};
use crate::ui::looks::LegendEntry;
use crate::ui::overlays::time_to_read;
use crate::ui::stage::BoardView;
use crate::ui::widgets::{Button, GAP, TextStyle, Ui};
use crate::ui::words::{Phrases, title_of, words_of};

/// A player whose eyes are on the board needs this long to notice a caption.
const TIME_TO_NOTICE: Duration = Duration::from_secs(3);

/// All that a game's page of rules says.
pub struct RuleNotes {
    pub title: String,
    pub aim: String,
    /// Of the game, and then of each of its mods.
    pub chapters: Vec<Chapter>,
    pub controls: String,
    pub legend: Vec<Rc<LegendEntry>>,
}

pub struct Chapter {
    pub title: String,
    pub text: String,
}

/// A mod that the player has not had explained.
struct News {
    seen_name: String,
    title: String,
    words: Words,
}

impl<B: BoardView> MatchView<B> {
    fn news(&self, cx: &Context) -> Vec<News> {
        let news_of = |script: &Script| {
            let seen_name = Some(format!("mod {}", script.id)).filter(|name| cx.is_unseen(name))?;
            let it = cx.workspace().catalog.get(&script.id)?;
            let words = words_of(it, &script.settings);
            (!words.summary.is_empty()).then(|| News {
                seen_name,
                title: title_of(it),
                words,
            })
        };
        self.game.mods().iter().filter_map(news_of).collect()
    }

    /// Whether a card explains its mods.
    pub fn is_briefing(&self, cx: &Context) -> bool {
        !self.has_sheet() && !self.news(cx).is_empty()
    }

    /// The card stays until it is dismissed, or the player plays.
    pub(super) fn show_briefing(&mut self, ui: &mut Ui, cx: &mut Context) {
        let has_played = std::mem::take(&mut self.has_played);
        let news = self.news(cx);
        // The banner has the card's place.
        let is_put_off = !cx.banner_text().is_empty() || (self.has_sheet() && !has_played);
        let (title, text) = match &news[..] {
            [] => return,
            _ if is_put_off => return,
            [it] if self.game.kind().own_id().is_some() => {
                (it.title.clone(), it.words.rules.clone())
            }
            [it] => (tr!("new-rule", name = &it.title), it.words.rules.clone()),
            _ => {
                let line = |it: &News| labelled(&it.title, &it.words.summary);
                (
                    tr!("new-rules").to_owned(),
                    Vec::from_iter(news.iter().map(line)).join("\n"),
                )
            }
        };
        let card = NoteCard {
            title: &title,
            text: &text,
            buttons: &[(Button::new(tr!("got-it")), ())],
        };
        if has_played || card.show(ui).is_some() {
            for it in &news {
                cx.note_seen(&it.seen_name);
            }
            ui.wake_at(ui.now);
        }
    }

    /// Takes up the next special tile that has come on show, if the caption's place is free.
    pub(super) fn find_introduction(&mut self, ui: &mut Ui, cx: &mut Context) {
        if self.introduction.is_some()
            || self.is_briefing(cx)
            || self.has_sheet()
            || cx.toast().is_some()
        {
            return;
        }
        // In a game of its own every tile may have a kind, and its name alone says nothing.
        let names_kinds = self.game.kind().own_id().is_none();
        while let Some(entry) = self.stage.board.looks().legend.take_new() {
            let name = format!("look {:x}", fingerprint(entry.about.as_bytes()));
            if cx.is_unseen(&name) && (names_kinds || !entry.is_bare) {
                cx.note_seen(&name);
                let until = ui.now + TIME_TO_NOTICE + time_to_read(entry.about.len());
                self.introduction = Some(Introduction { entry, until });
                return ui.wake_at(ui.now);
            }
        }
    }

    /// Returns whether there is one.
    pub(super) fn show_introduction(&mut self, ui: &mut Ui, cx: &Context, place: Rect) -> bool {
        self.introduction.take_if(|it| it.until <= ui.now);
        let Some(Introduction { entry, until }) =
            self.introduction.as_ref().filter(|_| cx.toast().is_none())
        else {
            return false;
        };
        ui.wake_at(*until);
        ui.fill(place, ui.corner(8.0), ui.theme.panel);
        ui.outline(place, ui.corner(8.0), 1.5, ui.theme.accent);
        show_legend_entry(ui, entry, place.inset(4.0, 4.0));
        true
    }

    /// `base` tells the rules of the game that the mods change, unless it is one of its own.
    pub fn rule_notes(
        &mut self,
        title: String,
        aim: String,
        base: Chapter,
        cx: &mut Context,
    ) -> RuleNotes {
        for look in B::declared_looks(&self.game) {
            self.stage.board.looks().face(look, cx);
        }
        let is_own = self.game.kind().own_id().is_some();
        let mut chapters = Vec::from_iter((!is_own).then_some(base));
        for script in self.game.mods() {
            let Some(it) = cx.workspace().catalog.get(&script.id) else {
                continue;
            };
            let mut text = words_of(it, &script.settings).rules;
            for spec in &it.manifest.settings {
                if let Some(value) = script
                    .settings
                    .get(&spec.name)
                    .filter(|value| **value != spec.default)
                {
                    let phrases = Phrases::of_mod(it).and_switches();
                    let label = sentence(phrases.say(&spec.label));
                    text += "\n";
                    text += &labelled(&label, &phrases.say(&spec.shown(value)));
                }
            }
            chapters.push(Chapter {
                title: title_of(it),
                text: text.trim().to_owned(),
            });
        }
        chapters.extend(self.hud_chapter());
        let legend = self.stage.board.looks().legend.entries().iter();
        let legend = legend
            .filter(|entry| !(is_own && entry.is_bare))
            .cloned()
            .collect();
        RuleNotes {
            title,
            aim,
            chapters,
            controls: self.controls_in_words(cx),
            legend,
        }
    }

    /// The items that have an explanation, such as the relics that the player holds.
    fn hud_chapter(&self) -> Option<Chapter> {
        let line = |item: &HudItem| {
            let item = self.stage.phrases().hud_item(item);
            Some(labelled(&item.label, &item.text?))
        };
        let lines: Vec<String> = self.hud.iter().filter_map(line).collect();
        (!lines.is_empty()).then(|| Chapter {
            title: tr!("beside-the-board").into(),
            text: lines.join("\n"),
        })
    }

    fn controls_in_words(&self, cx: &Context) -> String {
        let mut lines = self.control_lessons(cx);
        if lines.is_empty() {
            lines.push(tr!("move-arrows-on-board").into());
        }
        lines.extend(self.keys_of_buttons(cx));
        let commands = [
            (tr!("undo"), Command::Undo),
            (tr!("hint"), Command::Hint),
            (tr!("start-again"), Command::Restart),
            (tr!("all-the-keys"), Command::Help),
        ];
        for (label, command) in commands {
            lines.extend(cx.key_for(command).map(|key| labelled(label, &key)));
        }
        lines.join("\n")
    }
}

/// Its picture, and what is said about it. It lies on a panel.
pub fn show_legend_entry(ui: &mut Ui, entry: &LegendEntry, mut rect: Rect) {
    let room = rect.take_left(rect.h.min(52.0), GAP);
    entry
        .picture
        .draw(ui, Figure::within(CellShape::Rounded, room), 1.0);
    let ink = ui.text_on_panel();
    ui.fitted(&entry.about, rect, TextStyle::new(15.0, ink).shrinking(0.7));
}
