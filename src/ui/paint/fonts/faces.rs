//! Picks a family's regular and bold faces out of a list of fonts.

use std::sync::Arc;

use cosmic_text::fontdb::{Database, FaceInfo, Family, ID, Query, Source, Weight};

use crate::platform::bundled_bytes;

pub const PLAIN_EMOJI: &[u8] = epaint_default_fonts::NOTO_EMOJI_REGULAR;

pub fn inter() -> &'static [u8] {
    bundled_bytes!("fonts/inter.ttf", damascene_fonts_inter::INTER_VARIABLE)
}

pub fn hack() -> &'static [u8] {
    bundled_bytes!("fonts/hack.ttf", epaint_default_fonts::HACK_REGULAR)
}

/// The weights in which Inter is drawn. Every other font is filed under them too, since cosmic-text passes over
/// one of another weight.
pub const REGULAR: Weight = Weight(450);
pub const BOLD: Weight = Weight(720);

/// What `serif` means, besides what the system says that it does.
const SERIFS: [&str; 4] = [
    "Noto Serif",
    "Liberation Serif",
    "DejaVu Serif",
    "Times New Roman",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Bold,
    Code,
}

impl Face {
    pub(super) fn weight(self) -> Weight {
        if self == Self::Bold { BOLD } else { REGULAR }
    }
}

/// They may be the same face.
#[derive(Clone)]
pub struct FacePair {
    pub regular: FaceInfo,
    pub bold: FaceInfo,
}

impl FacePair {
    /// The first family in a font's file.
    pub fn in_file(bytes: Arc<dyn AsRef<[u8]> + Send + Sync>) -> Option<Self> {
        let mut fonts = Database::new();
        let first = *fonts.load_font_source(Source::Binary(bytes)).first()?;
        Self::of_kin(&fonts, first)
    }

    pub fn embedded(bytes: &'static [u8]) -> Self {
        Self::in_file(Arc::new(bytes)).expect("the embedded fonts can be read")
    }

    /// The embedded font that a theme's `font` means by `name`.
    pub fn embedded_as(name: &str) -> Option<Self> {
        match name.to_lowercase().as_str() {
            "inter" | "sans-serif" | "sans" => Some(Self::embedded(inter())),
            "hack" | "monospace" | "mono" => Some(Self::embedded(hack())),
            _ => None,
        }
    }

    /// In any case.
    pub fn named(fonts: &Database, name: &str) -> Option<Self> {
        if is_serif(name) {
            let serifs = SERIFS
                .into_iter()
                .chain([fonts.family_name(&Family::Serif)]);
            return serifs
                .filter(|name| !is_serif(name))
                .find_map(|name| Self::named(fonts, name));
        }
        let is_meant = |face: &&FaceInfo| {
            face.families
                .iter()
                .any(|(family, _)| family.eq_ignore_ascii_case(name))
        };
        Self::of_kin(fonts, fonts.faces().find(is_meant)?.id)
    }

    /// Of the family that a face belongs to.
    pub fn of_kin(fonts: &Database, id: ID) -> Option<Self> {
        let (family, _) = fonts.face(id)?.families.first()?;
        let nearest = |weight: Weight| {
            let query = Query {
                families: &[Family::Name(family)],
                weight,
                ..Query::default()
            };
            fonts.face(fonts.query(&query)?).cloned()
        };
        Some(Self {
            regular: nearest(Weight::NORMAL)?,
            bold: nearest(Weight::BOLD)?,
        })
    }
}

/// Whether a family's name asks for any with serifs.
pub fn is_serif(name: &str) -> bool {
    name.eq_ignore_ascii_case("serif")
}
