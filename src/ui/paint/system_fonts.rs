//! Finds system fonts for characters that the embedded ones lack. The search runs on a thread of its own,
//! and starts only when such a character first appears.

use std::collections::HashSet;
use std::sync::mpsc::{Receiver, Sender, channel};

use cosmic_text::fontdb::{Database, FaceInfo, ID, Style};
use swash::FontRef;

use crate::platform::threads::{self, Waker};

/// Between the weights of regular and bold text, since one font stands in for both.
const BEST_WEIGHT: u16 = 560;

pub struct SystemFont {
    pub data: Vec<u8>,
    pub index: usize,
    pub is_color: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Wanted {
    pub character: char,
    pub in_color: bool,
}

pub struct SystemFonts {
    waker: Waker,
    finder: Option<Finder>,
    asked: HashSet<Wanted>,
}

impl SystemFonts {
    pub fn new(waker: Waker) -> Self {
        Self {
            waker,
            finder: None,
            asked: HashSet::new(),
        }
    }

    pub fn look_for(&mut self, wanted: Wanted) {
        if !self.asked.insert(wanted) {
            return;
        }
        let finder = self
            .finder
            .get_or_insert_with(|| Finder::start(self.waker.clone()));
        if finder.requests.send(wanted).is_ok() {
            finder.unanswered += 1;
        }
    }

    /// The fonts found since the last call. With `wait`, every search ends first.
    pub fn take_found(&mut self, wait: bool) -> Vec<SystemFont> {
        let mut found = Vec::new();
        let Some(finder) = &mut self.finder else {
            return found;
        };
        while finder.unanswered > 0 {
            let answer = if wait {
                finder.answers.recv().ok()
            } else {
                finder.answers.try_recv().ok()
            };
            let Some(font) = answer else { break };
            finder.unanswered -= 1;
            found.extend(font);
        }
        found
    }
}

/// The window's end of the thread.
struct Finder {
    requests: Sender<Wanted>,
    /// One for each request: `None` if there is no new font for it.
    answers: Receiver<Option<SystemFont>>,
    unanswered: usize,
}

impl Finder {
    fn start(wake: Waker) -> Self {
        let (requests, inbox) = channel();
        let (outbox, answers) = channel();
        threads::spawn(move || {
            let mut installed = InstalledFonts::list();
            for wanted in inbox {
                let font = installed.load(wanted);
                let is_new = font.is_some();
                if outbox.send(font).is_ok() && is_new {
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
    database: Database,
    loaded: Vec<ID>,
    /// The best first.
    unused: Vec<ID>,
}

impl InstalledFonts {
    fn list() -> Self {
        let mut database = Database::new();
        database.load_system_fonts();
        let mut faces: Vec<&FaceInfo> = database.faces().collect();
        faces.sort_by_key(|face| {
            let name = &face.post_script_name;
            (
                face.style != Style::Normal,
                !name.contains("Sans"),
                face.weight.0.abs_diff(BEST_WEIGHT),
                name.clone(),
            )
        });
        let unused = faces.iter().map(|face| face.id).collect();
        Self {
            database,
            loaded: Vec::new(),
            unused,
        }
    }

    /// The best font for `wanted`, unless one that is loaded will do.
    fn load(&mut self, wanted: Wanted) -> Option<SystemFont> {
        if self.loaded.iter().any(|&id| self.can_draw(id, wanted)) {
            return None;
        }
        let at = self
            .unused
            .iter()
            .position(|&id| self.can_draw(id, wanted))?;
        let id = self.unused.remove(at);
        self.loaded.push(id);
        self.database.with_face_data(id, |data, index| SystemFont {
            data: data.to_vec(),
            index: index as usize,
            is_color: wanted.in_color,
        })
    }

    fn can_draw(&self, id: ID, wanted: Wanted) -> bool {
        let fits = |data: &[u8], index: u32| {
            FontRef::from_index(data, index as usize).is_some_and(|font| {
                font.charmap().map(wanted.character) != 0 && is_color(&font) == wanted.in_color
            })
        };
        self.database.with_face_data(id, fits) == Some(true)
    }
}

/// Whether it has colour glyphs of a kind that can be drawn: bitmaps, or the first version of layered outlines.
fn is_color(font: &FontRef) -> bool {
    let has_bitmaps = font.color_strikes().next().is_some();
    let layers = font.table(swash::tag_from_bytes(b"COLR"));
    let layered_glyphs = layers.and_then(|table| table.get(2..4));
    has_bitmaps || layered_glyphs.is_some_and(|count| count != [0, 0])
}
