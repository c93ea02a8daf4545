//! Explains each mod, and each special tile, the first time that the player meets it.

use std::rc::Rc;
use std::time::Duration;

use super::note_card::NoteCard;
use super::view::{Introduction, MatchView};
use crate::app::AnyMatch;
use crate::catalog::Mod;
use crate::config::keys::Command;
use crate::text::fingerprint;
use crate::ui::context::Context;
use crate::ui::format::sentence;
use crate::ui::geometry::{CellShape, Figure, Rect};
use crate::ui::looks::LegendEntry;
use crate::ui::overlays::time_to_read;
use crate::ui::stage::BoardView;
use crate::ui::widgets::{Button, GAP, TextStyle, Ui};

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

fn seen_name(it: &Mod) -> String {
    format!("mod {}", it.id)
}

impl<B: BoardView> MatchView<B> {
    fn described_mods<'a>(&self, cx: &'a Context) -> Vec<&'a Mod> {
        let installed = self
            .game
            .mods()
            .iter()
            .filter_map(|script| cx.workspace().catalog.get(&script.id));
        installed.filter(|it| !it.summary().is_empty()).collect()
    }

    fn unseen_mods<'a>(&self, cx: &'a Context) -> Vec<&'a Mod> {
        let mut mods = self.described_mods(cx);
        mods.retain(|it| cx.is_unseen(&seen_name(it)));
        mods
    }

    /// Whether a card explains its mods.
    pub fn is_briefing(&self, cx: &Context) -> bool {
        !self.has_sheet() && !self.unseen_mods(cx).is_empty()
    }

    /// The card stays until it is dismissed, or the player plays.
    pub(super) fn show_briefing(&mut self, ui: &mut Ui, cx: &mut Context) {
        let has_played = std::mem::take(&mut self.has_played);
        if self.unseen_mods(cx).is_empty() || (self.has_sheet() && !has_played) {
            return;
        }
        let mods = self.unseen_mods(cx);
        let (title, text) = match mods[..] {
            [it] => (it.title().to_owned(), rules_of(it).to_owned()),
            _ => {
                let lines: Vec<String> = mods
                    .iter()
                    .map(|it| format!("{}: {}", it.title(), it.summary()))
                    .collect();
                ("New rules".to_owned(), lines.join("\n"))
            }
        };
        let names: Vec<String> = mods.into_iter().map(seen_name).collect();
        let card = NoteCard {
            title: &title,
            text: &text,
            buttons: &[(Button::new("Got it"), ())],
        };
        if has_played || card.show(ui).is_some() {
            for name in &names {
                cx.note_seen(name);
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
        ui.fill(place, 8.0, ui.theme.panel);
        ui.outline(place, 8.0, 1.5, ui.theme.accent);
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
            let mut text = rules_of(it).to_owned();
            for spec in &it.manifest.settings {
                if let Some(value) = script
                    .settings
                    .get(&spec.name)
                    .filter(|value| **value != spec.default)
                {
                    text += &format!("\n{}: {}", sentence(&spec.label), spec.shown(value));
                }
            }
            chapters.push(Chapter {
                title: it.title().to_owned(),
                text: text.trim().to_owned(),
            });
        }
        let legend = self.stage.board.looks().legend.entries().iter();
        let legend = legend
            .filter(|entry| !(is_own && entry.is_bare))
            .cloned()
            .collect();
        let mut controls = self.control_lessons(cx);
        if controls.is_empty() {
            controls
                .push("Move with the arrows, or on the board with the mouse or a finger.".into());
        }
        let key = |command: Command| Some(format!("{}: {}", command.label(), cx.key_for(command)?));
        controls.extend(
            [
                Command::Undo,
                Command::Hint,
                Command::Restart,
                Command::Help,
            ]
            .into_iter()
            .filter_map(key),
        );
        RuleNotes {
            title,
            aim,
            chapters,
            controls: controls.join("\n"),
            legend,
        }
    }
}

fn rules_of(it: &Mod) -> &str {
    match it.manifest.description.as_str() {
        "" => it.summary(),
        description => description,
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
