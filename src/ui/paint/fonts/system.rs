//! Finds the system's fonts for what the embedded ones lack. Listing them is slow, and so is trying each, so
//! that happens on a thread of its own, which starts only when one is first wanted.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

use cosmic_text::fontdb::{Database, ID, Source};
use cosmic_text::{Attrs, AttrsList, Family, FontSystem, ShapeLine, Shaping};
use swash::FontRef;

use super::faces::{FacePair, inter};
use crate::platform::job::Waker;
use crate::platform::threads;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Wanted {
    Character(char),
    ColorEmoji,
    /// The first of them that there is.
    Families(Vec<String>),
}

pub struct Answer {
    pub wanted: Wanted,
    /// `None` if there is no new font for it.
    pub faces: Option<FacePair>,
}

pub struct SystemFonts {
    waker: Waker,
    /// It decides between the Chinese, Japanese and Korean forms of a character.
    locale: String,
    finder: Option<Finder>,
    asked: HashSet<Wanted>,
}

impl SystemFonts {
    pub fn new(waker: Waker, locale: String) -> Self {
        Self {
            waker,
            locale,
            finder: None,
            asked: HashSet::new(),
        }
    }

    pub fn look_for(&mut self, wanted: Wanted) {
        if !self.asked.insert(wanted.clone()) {
            return;
        }
        let finder = self
            .finder
            .get_or_insert_with(|| Finder::start(self.waker.clone(), self.locale.clone()));
        if finder.requests.send(wanted).is_ok() {
            finder.unanswered += 1;
        }
    }

    /// Those since the last call. With `wait`, every search ends first.
    pub fn take_answers(&mut self, wait: bool) -> Vec<Answer> {
        let mut answers = Vec::new();
        let Some(finder) = &mut self.finder else {
            return answers;
        };
        while finder.unanswered > 0 {
            let answer = if wait {
                finder.answers.recv().ok()
            } else {
                finder.answers.try_recv().ok()
            };
            let Some(answer) = answer else { break };
            finder.unanswered -= 1;
            answers.push(answer);
        }
        answers
    }
}

/// The window's end of the thread.
struct Finder {
    requests: Sender<Wanted>,
    answers: Receiver<Answer>,
    unanswered: usize,
}

impl Finder {
    fn start(wake: Waker, locale: String) -> Self {
        let (requests, inbox) = channel();
        let (outbox, answers) = channel();
        threads::spawn(move || {
            let mut installed = InstalledFonts::list(locale);
            for wanted in inbox {
                let faces = installed.find(&wanted);
                let is_new = faces.is_some();
                if outbox.send(Answer { wanted, faces }).is_ok() && is_new {
                    wake();
                }
            }
        });
        Self {
            requests,
            answers,
            unanswered: 0,
        }
    }
}

struct InstalledFonts {
    /// All but those for emoji.
    text: FontSystem,
    color_emoji: Option<FacePair>,
    /// Those that have been found for a character.
    given: Vec<ID>,
}

impl InstalledFonts {
    fn list(locale: String) -> Self {
        let mut fonts = Database::new();
        // Shaping needs at least one font.
        fonts.load_font_source(Source::Binary(Arc::new(inter())));
        fonts.load_system_fonts();
        let for_emoji: Vec<ID> = fonts
            .faces()
            .filter(|face| face.post_script_name.contains("Emoji"))
            .map(|face| face.id)
            .collect();
        let in_color = for_emoji
            .iter()
            .find(|&&id| is_font_that(&fonts, id, is_color));
        let color_emoji = in_color
            .and_then(|&id| fonts.face(id))
            .map(|face| FacePair {
                regular: face.clone(),
                bold: face.clone(),
            });
        for id in for_emoji {
            fonts.remove_face(id);
        }
        Self {
            text: FontSystem::new_with_locale_and_db(locale, fonts),
            color_emoji,
            given: Vec::new(),
        }
    }

    fn find(&mut self, wanted: &Wanted) -> Option<FacePair> {
        match wanted {
            Wanted::Character(character) => self.fallback_for(*character),
            Wanted::ColorEmoji => self.color_emoji.take(),
            Wanted::Families(names) => names.iter().find_map(|name| {
                FacePair::embedded_as(name).or_else(|| FacePair::named(self.text.db(), name))
            }),
        }
    }

    /// The font that cosmic-text chooses, unless one that was found before will do.
    fn fallback_for(&mut self, character: char) -> Option<FacePair> {
        let has_it = |fonts: &Database, id: ID| {
            is_font_that(fonts, id, |font| font.charmap().map(character) != 0)
        };
        if self.given.iter().any(|&id| has_it(self.text.db(), id)) {
            return None;
        }
        // No family has this name, so that the one made for the script comes first.
        let plain = AttrsList::new(&Attrs::new().family(Family::Name("")));
        let line = ShapeLine::new(
            &mut self.text,
            &character.to_string(),
            &plain,
            Shaping::Advanced,
            1,
        );
        let glyph = line
            .spans
            .first()?
            .words
            .first()?
            .glyphs
            .first()
            .filter(|glyph| glyph.glyph_id != 0)?;
        self.given.push(glyph.font_id);
        let fonts = self.text.db();
        let chosen = fonts.face(glyph.font_id)?.clone();
        let bold = FacePair::of_kin(fonts, chosen.id)
            .map(|kin| kin.bold)
            .filter(|bold| has_it(fonts, bold.id));
        Some(FacePair {
            bold: bold.unwrap_or_else(|| chosen.clone()),
            regular: chosen,
        })
    }
}

fn is_font_that(fonts: &Database, id: ID, holds: impl FnOnce(&FontRef) -> bool) -> bool {
    let ask = |data: &[u8], index: u32| {
        FontRef::from_index(data, index as usize).is_some_and(|font| holds(&font))
    };
    fonts.with_face_data(id, ask) == Some(true)
}

/// Whether it has colour glyphs of a kind that can be drawn: bitmaps, or the first version of layered outlines.
fn is_color(font: &FontRef) -> bool {
    let has_bitmaps = font.color_strikes().next().is_some();
    let layers = font.table(swash::tag_from_bytes(b"COLR"));
    let layered_glyphs = layers.and_then(|table| table.get(2..4));
    has_bitmaps || layered_glyphs.is_some_and(|count| count != [0, 0])
}
