//! Finds system fonts for characters that the embedded ones lack. The search runs on a thread of its own,
//! and starts only when such a character first appears.

use std::collections::HashSet;
use std::sync::mpsc::{Receiver, Sender, channel};

use swash::FontRef;

use crate::platform::threads::{self, Waker};

pub struct SystemFont {
    pub data: Vec<u8>,
    pub index: usize,
    pub is_color: bool,
}

pub struct Fallback {
    waker: Waker,
    thread: Option<(Sender<Request>, Receiver<Option<SystemFont>>)>,
    asked: HashSet<Request>,
    unanswered: usize,
}

/// A character, and whether it must be in colour.
type Request = (char, bool);

impl Fallback {
    pub fn new(waker: Waker) -> Self {
        Self {
            waker,
            thread: None,
            asked: HashSet::new(),
            unanswered: 0,
        }
    }

    pub fn ask(&mut self, character: char, in_color: bool) {
        if self.asked.insert((character, in_color)) {
            let (requests, _) = self.thread.get_or_insert_with(|| start(self.waker.clone()));
            self.unanswered += usize::from(requests.send((character, in_color)).is_ok());
        }
    }

    /// The fonts found since the last call. With `wait`, every search ends first.
    pub fn collect(&mut self, wait: bool) -> Vec<SystemFont> {
        let mut found = Vec::new();
        while let Some((_, answers)) = self.thread.as_ref().filter(|_| self.unanswered > 0)
            && let Some(answer) = if wait {
                answers.recv().ok()
            } else {
                answers.try_recv().ok()
            }
        {
            self.unanswered -= 1;
            found.extend(answer);
        }
        found
    }
}

fn start(waker: Waker) -> (Sender<Request>, Receiver<Option<SystemFont>>) {
    let ((ask, requests), (answer, answers)) = (channel::<Request>(), channel());
    threads::spawn(move || {
        let mut fonts = fontdb::Database::new();
        fonts.load_system_fonts();
        let mut faces: Vec<&fontdb::FaceInfo> = fonts.faces().collect();
        faces.sort_by_key(|face| {
            let name = &face.post_script_name;
            (
                face.style != fontdb::Style::Normal,
                !name.contains("Sans"),
                face.weight.0.abs_diff(560),
                name.clone(),
            )
        });
        let mut sent = 0;
        for (character, in_color) in requests {
            // Those already sent are at the front, so that a font is never loaded twice.
            let fits = |data: &[u8], index: u32| {
                FontRef::from_index(data, index as usize).is_some_and(|font| {
                    font.charmap().map(character) != 0 && is_color(&font) == in_color
                })
            };
            let found = faces
                .iter()
                .position(|face| fonts.with_face_data(face.id, fits) == Some(true));
            let font = found.filter(|&at| at >= sent).and_then(|at| {
                faces[sent..=at].rotate_right(1);
                sent += 1;
                let copy = |data: &[u8], index| SystemFont {
                    data: data.to_vec(),
                    index: index as usize,
                    is_color: in_color,
                };
                fonts.with_face_data(faces[sent - 1].id, copy)
            });
            let is_news = font.is_some();
            if answer.send(font).is_ok() && is_news {
                waker();
            }
        }
    });
    (ask, answers)
}

/// Whether it has colour glyphs of a kind that can be drawn: bitmaps, or the first version of layered outlines.
fn is_color(font: &FontRef) -> bool {
    let has_layers = |table: &[u8]| {
        table
            .get(2..4)
            .is_some_and(|base_glyphs| base_glyphs != [0, 0])
    };
    font.color_strikes().next().is_some()
        || font
            .table(swash::tag_from_bytes(b"COLR"))
            .is_some_and(has_layers)
}
