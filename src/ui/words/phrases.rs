//! Translates what mods, levels and the layers below the window say. They never learn the language, so it
//! cannot change a game or a record.

use std::sync::Arc;

use super::speech::{Author, Speech};
use crate::app::AnyMatch;
use crate::app::contests::Challenge;
use crate::app::messages::originals::Topic;
use crate::app::packs::PackSource;
use crate::catalog::Mod;
use crate::engine::record::Script;
use crate::engine::{Card, HudItem, Look, Notice, Question};

/// Those of some authors. Text that is nobody's stays as it is.
#[derive(Clone, Default)]
pub struct Phrases(Vec<Author>);

impl Phrases {
    pub fn of_game(game: &dyn AnyMatch) -> Self {
        Self::of_scripts(game.scripts())
    }

    pub fn of_scripts(scripts: &[Script]) -> Self {
        let authors = |script: &Script| {
            [
                Author::Code(script.id.clone()),
                Author::Manifest(script.id.clone()),
            ]
        };
        Self(scripts.iter().flat_map(authors).collect())
    }

    pub fn of_mod(it: &Mod) -> Self {
        Self::of_id(&it.id)
    }

    fn of_id(id: &str) -> Self {
        Self(vec![
            Author::Manifest(id.to_owned()),
            Author::Code(id.to_owned()),
        ])
    }

    pub fn of_challenge(challenge: &Challenge) -> Self {
        match challenge.id.rsplit_once('.') {
            Some((owner, _)) => Self::of_id(owner),
            None => Self::of_presets(),
        }
    }

    pub fn of_presets() -> Self {
        Self(vec![Author::Program(Topic::Contests)])
    }

    /// A player's own pack has none.
    pub fn of_pack(source: Option<&PackSource>) -> Self {
        match source {
            Some(PackSource::Bundled(_)) => Self(vec![Author::Program(Topic::Levels)]),
            Some(PackSource::InMod(id, _)) => Self::of_id(id),
            Some(PackSource::File(_)) | None => Self::default(),
        }
    }

    /// Scores keep a rule set's label as text, and any mod may be named in it.
    pub(super) fn of_rule_sets() -> Self {
        let mut authors =
            Vec::from([Topic::Named, Topic::Contests, Topic::Levels].map(Author::Program));
        let speech = Speech::current();
        authors.extend(speech.catalog.mods().flat_map(|it| Self::of_mod(it).0));
        Self(authors)
    }

    pub fn and_program(mut self) -> Self {
        self.0.push(Author::Program(Topic::Said));
        self
    }

    /// For a setting's value, which may be `on` or `off`.
    pub fn and_switches(mut self) -> Self {
        self.0.push(Author::Program(Topic::Named));
        self
    }

    pub fn say(&self, text: &str) -> String {
        Speech::current()
            .translate(text, &self.0)
            .unwrap_or_else(|| text.to_owned())
    }

    /// A title that is also a word of the game's, as Mines is, means the mod's name.
    pub fn say_title(&self, title: &str) -> String {
        let mut authors = self.0.clone();
        authors.sort_by_key(|author| matches!(author, Author::Code(_)));
        Self(authors).say(title)
    }

    fn maybe_say(&self, text: Option<&String>) -> Option<String> {
        text.map(|text| self.say(text))
    }

    pub fn look(&self, look: Look) -> Look {
        Look {
            label: self.maybe_say(look.label.as_ref()),
            badge: self.maybe_say(look.badge.as_ref()),
            caption: self.maybe_say(look.caption.as_ref()),
            about: self.maybe_say(look.about.as_ref()),
            ..look
        }
    }

    pub fn hud_item(&self, item: &HudItem) -> HudItem {
        HudItem {
            label: self.say(&item.label),
            value: self.say(&item.value),
            text: self.maybe_say(item.text.as_ref()),
            tile: item.tile.clone(),
            bar: item.bar,
        }
    }

    pub fn question(&self, question: &Question) -> Arc<Question> {
        let card = |card: &Card| Card {
            label: self.say(&card.label),
            text: self.maybe_say(card.text.as_ref()),
            tile: card.tile.clone(),
        };
        Arc::new(Question {
            mod_id: question.mod_id.clone(),
            name: question.name.clone(),
            title: self.say(&question.title),
            options: question.options.iter().map(card).collect(),
        })
    }

    /// What is for the modder stays as it is.
    pub fn reword(&self, notices: &mut [Notice]) {
        for notice in notices {
            match notice {
                Notice::Say(text) => *text = self.say(text),
                Notice::Effect(effect) => effect.text = self.maybe_say(effect.text.as_ref()),
                _ => {}
            }
        }
    }
}
