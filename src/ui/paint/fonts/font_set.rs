//! The fonts that are loaded: the embedded ones, a theme's, and the system's as they are found.

use cosmic_text::fontdb::{Database, FaceInfo, ID, Language, Stretch, Style, Weight};
use cosmic_text::{Fallback, FontSystem, PlatformFallback};
use rustc_hash::FxHashMap;
use unicode_script::Script;

use super::faces::{BOLD, FacePair, PLAIN_EMOJI, REGULAR, hack, inter};
use super::lent;
use super::system::{Answer, SystemFonts, Wanted};
use crate::config::theme::Font;
use crate::platform::IS_BROWSER;
use crate::platform::job::Waker;

/// The names under which fonts are filed here, whatever their own are.
pub const USUAL_FAMILY: &str = "(usual)";
pub const CODE_FAMILY: &str = "(code)";
const COLOR_EMOJI_FAMILY: &str = "(colour emoji)";
const PLAIN_EMOJI_FAMILY: &str = "(plain emoji)";

/// What no script's own font has comes from the embedded fonts, and so looks the same on every system.
struct EmbeddedFirst;

impl Fallback for EmbeddedFirst {
    fn common_fallback(&self) -> &[&'static str] {
        &[
            USUAL_FAMILY,
            CODE_FAMILY,
            COLOR_EMOJI_FAMILY,
            PLAIN_EMOJI_FAMILY,
        ]
    }

    fn forbidden_fallback(&self) -> &[&'static str] {
        &[]
    }

    fn script_fallback(&self, script: Script, locale: &str) -> &[&'static str] {
        PlatformFallback.script_fallback(script, locale)
    }
}

pub struct FontSet {
    pub loaded: FontSystem,
    system: SystemFonts,
    /// A browser has its own.
    plain_emoji: Option<[ID; 2]>,
    has_color_emoji: bool,
    /// The names under which themes' fonts are filed.
    of_themes: FxHashMap<Font, String>,
    /// The bold faces of themes' fonts that have no bold of their own.
    pub thin_bolds: Vec<ID>,
}

impl FontSet {
    pub fn new(waker: Waker, locale: String) -> Self {
        let mut fonts = Database::new();
        file_in(&mut fonts, FacePair::embedded(inter()), Some(USUAL_FAMILY));
        file_in(&mut fonts, FacePair::embedded(hack()), Some(CODE_FAMILY));
        let plain_emoji = if IS_BROWSER {
            None
        } else {
            Some(file_in(
                &mut fonts,
                FacePair::embedded(PLAIN_EMOJI),
                Some(PLAIN_EMOJI_FAMILY),
            ))
        };
        Self {
            loaded: FontSystem::new_with_locale_and_db_and_fallback(
                locale.clone(),
                fonts,
                EmbeddedFirst,
            ),
            system: SystemFonts::new(waker, locale),
            plain_emoji,
            has_color_emoji: false,
            of_themes: FxHashMap::default(),
            thin_bolds: Vec::new(),
        }
    }

    /// Takes up the system fonts that have been found, and returns whether there were any. With `wait`, every
    /// search ends first.
    pub fn add_found(&mut self, wait: bool) -> bool {
        let mut has_any = false;
        for Answer { wanted, faces } in self.system.take_answers(wait) {
            let Some(faces) = faces else { continue };
            has_any = true;
            match wanted {
                Wanted::Character(_) => {
                    file_in(self.loaded.db_mut(), faces, None);
                }
                Wanted::ColorEmoji => {
                    file_in(self.loaded.db_mut(), faces, Some(COLOR_EMOJI_FAMILY));
                    self.has_color_emoji = true;
                }
                Wanted::Families(names) => self.add_for_theme(Font::Families(names), faces),
            }
        }
        has_any
    }

    pub fn emoji_family(&self) -> &'static str {
        if self.has_color_emoji {
            COLOR_EMOJI_FAMILY
        } else {
            PLAIN_EMOJI_FAMILY
        }
    }

    pub fn is_plain_emoji(&self, font: ID) -> bool {
        self.plain_emoji.is_some_and(|faces| faces.contains(&font))
    }

    pub fn look_for(&mut self, wanted: Wanted) {
        if !IS_BROWSER {
            self.system.look_for(wanted);
        }
    }

    /// `None` if there is no such font, or the search for it has only begun.
    pub fn family_of(&mut self, font: &Font) -> Option<String> {
        if !self.of_themes.contains_key(font) {
            let faces = match font {
                Font::Usual => return Some(USUAL_FAMILY.into()),
                Font::File(file) => FacePair::in_file(file.bytes.clone())?,
                Font::Families(names)
                    if let Some(faces) = FacePair::embedded_as(names.first()?) =>
                {
                    faces
                }
                Font::Families(names) if IS_BROWSER => return Some(lent::family_of(names)),
                Font::Families(names) => {
                    self.look_for(Wanted::Families(names.clone()));
                    return None;
                }
            };
            self.add_for_theme(font.clone(), faces);
        }
        self.of_themes.get(font).cloned()
    }

    fn add_for_theme(&mut self, font: Font, faces: FacePair) {
        let family = format!("(theme {})", self.of_themes.len());
        let is_thin = faces.bold.weight < Weight::SEMIBOLD;
        let [_, bold] = file_in(self.loaded.db_mut(), faces, Some(&family));
        if is_thin {
            self.thin_bolds.push(bold);
        }
        self.of_themes.insert(font, family);
    }
}

/// Returns the ids of the regular face and the bold one.
fn file_in(fonts: &mut Database, faces: FacePair, family: Option<&str>) -> [ID; 2] {
    let mut file = |mut face: FaceInfo, weight: Weight| {
        if let Some(family) = family {
            face.families = vec![(family.to_owned(), Language::English_UnitedStates)];
        }
        fonts.push_face_info(FaceInfo {
            weight,
            style: Style::Normal,
            stretch: Stretch::Normal,
            ..face
        })
    };
    [file(faces.regular, REGULAR), file(faces.bold, BOLD)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_icons_of_the_bundled_mods_need_no_font_of_the_systems() {
        let fonts =
            [inter(), hack(), PLAIN_EMOJI].map(|data| swash::FontRef::from_index(data, 0).unwrap());
        let mut icons = Vec::new();
        for folder in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/mods")).unwrap() {
            let code = std::fs::read_to_string(folder.unwrap().path().join("init.lua"));
            let code = code.unwrap_or_default();
            let starts = code.split("icon = \"").skip(1);
            icons.extend(starts.filter_map(|rest| rest.chars().next()));
        }
        assert!(!icons.is_empty());
        icons.retain(|&icon| fonts.iter().all(|font| font.charmap().map(icon) == 0));
        assert!(icons.is_empty(), "{icons:?}");
    }
}
