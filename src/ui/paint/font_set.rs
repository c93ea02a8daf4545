//! The fonts that are loaded, and which of them draws a character.

use std::borrow::Cow;

use swash::{CacheKey, FontRef};

use super::system_fonts::{SystemFonts, Wanted};
use crate::platform::threads::Waker;

const EMBEDDED: [&[u8]; 3] = [
    damascene_fonts_inter::INTER_VARIABLE,
    epaint_default_fonts::HACK_REGULAR,
    epaint_default_fonts::NOTO_EMOJI_REGULAR,
];
const INTER: FontId = FontId(0);
const HACK: FontId = FontId(1);
const PLAIN_EMOJI: FontId = FontId(2);

/// After a character, it asks for that character as an emoji.
const EMOJI_SELECTOR: char = '\u{fe0f}';
const PICTOGRAPHS: std::ops::Range<char> = '\u{1f000}'..'\u{20000}';

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Bold,
    Code,
}

impl Face {
    pub(super) fn variations(self) -> [(&'static str, f32); 1] {
        let weight = if self == Self::Bold { 720.0 } else { 450.0 };
        [("wght", weight)]
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct FontId(usize);

struct Font {
    data: Cow<'static, [u8]>,
    offset: u32,
    key: CacheKey,
    is_color: bool,
}

pub struct FontSet {
    /// The embedded ones, and then the system's as they are found.
    fonts: Vec<Font>,
    system: SystemFonts,
}

impl FontSet {
    pub fn new(waker: Waker) -> Self {
        let mut set = Self {
            fonts: Vec::new(),
            system: SystemFonts::new(waker),
        };
        for data in EMBEDDED {
            set.add(data.into(), 0, false);
        }
        set
    }

    fn add(&mut self, data: Cow<'static, [u8]>, index: usize, is_color: bool) {
        if let Some(FontRef { offset, key, .. }) = FontRef::from_index(&data, index) {
            self.fonts.push(Font {
                data,
                offset,
                key,
                is_color,
            });
        }
    }

    /// Takes up the system fonts that have been found. With `wait`, every search ends first.
    pub fn add_found(&mut self, wait: bool) {
        for font in self.system.take_found(wait) {
            self.add(font.data.into(), font.index, font.is_color);
        }
    }

    pub fn count(&self) -> usize {
        self.fonts.len()
    }

    pub fn get(&self, id: FontId) -> FontRef<'_> {
        let font = &self.fonts[id.0];
        FontRef {
            data: &font.data,
            offset: font.offset,
            key: font.key,
        }
    }

    /// Where no loaded font suits, this gives a stand-in and starts a search among the system's.
    pub fn font_for(&mut self, grapheme: &str, face: Face) -> FontId {
        let usual = if face == Face::Code { HACK } else { INTER };
        if grapheme.is_ascii() {
            return usual;
        }
        let character = grapheme.chars().next().unwrap_or(' ');
        let has_it = |id: &FontId| self.get(*id).charmap().map(character) != 0;
        let is_picture = grapheme.contains(EMOJI_SELECTOR) || PICTOGRAPHS.contains(&character);
        if !is_picture && let Some(embedded) = [usual, INTER, HACK].into_iter().find(has_it) {
            return embedded;
        }
        let in_color = is_picture || has_it(&PLAIN_EMOJI);
        let mut from_system = (EMBEDDED.len()..self.fonts.len())
            .map(FontId)
            .filter(has_it);
        if let Some(found) = from_system.find(|id| self.fonts[id.0].is_color == in_color) {
            return found;
        }
        let stand_in = [PLAIN_EMOJI, INTER].into_iter().find(has_it);
        self.system.look_for(Wanted {
            character,
            in_color,
        });
        stand_in.unwrap_or(usual)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_icons_of_the_bundled_mods_need_no_font_of_the_systems() {
        let fonts = EMBEDDED.map(|data| FontRef::from_index(data, 0).unwrap());
        let mut icons = Vec::new();
        for folder in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/mods")).unwrap() {
            let code = std::fs::read_to_string(folder.unwrap().path().join("init.lua"));
            let code = code.unwrap_or_default();
            let starts = code.split("icon = \"").skip(1);
            icons.extend(starts.filter_map(|rest| rest.chars().next()));
        }
        assert!(!icons.is_empty());
        icons.retain(|&icon| fonts.iter().all(|font| font.charmap().map(icon) == 0));
        assert_eq!(icons, []);
    }
}
