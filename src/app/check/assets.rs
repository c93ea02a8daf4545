//! Whether the images and sounds that mods name are there, and are what the window can use.

use crate::app::playable::ModFile;
use crate::app::sounds::Effect;
use crate::app::window_limits::MAX_IMAGE_SIDE;
use crate::catalog::Catalog;
use crate::engine::{Failure, Notice};
use crate::text::suggest;

/// A PNG file's signature, and the head of the chunk that starts with its width and height.
const PNG_START: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR";

/// The first of `images` that its mod has no usable file for.
pub fn missing_image(catalog: &Catalog, images: &[ModFile]) -> Option<Failure> {
    images.iter().find_map(|image| {
        let why = image_fault(catalog, &image.mod_id, &image.path)?;
        Some(Failure::in_mod(&image.mod_id, why))
    })
}

/// The first sound among `notices` that is neither built in nor a usable file of its mod.
pub fn missing_sound(catalog: &Catalog, notices: &[Notice]) -> Option<Failure> {
    notices.iter().find_map(|notice| {
        let Notice::Sound { mod_id, name, .. } = notice else {
            return None;
        };
        Some(Failure::in_mod(mod_id, sound_fault(catalog, mod_id, name)?))
    })
}

pub(super) fn image_fault(catalog: &Catalog, mod_id: &str, path: &str) -> Option<String> {
    let bytes = match catalog.asset(mod_id, path.trim_start_matches("./")) {
        Ok(bytes) => bytes,
        Err(why) => return Some(why),
    };
    let Some(header) = bytes.strip_prefix(PNG_START) else {
        return Some(format!("{path} is not a PNG file"));
    };
    let (numbers, _) = header.as_chunks();
    let mut sides = numbers.iter().take(2).map(|&side| u32::from_be_bytes(side));
    sides
        .any(|side| side > MAX_IMAGE_SIDE)
        .then(|| format!("{path} is larger than the limit of {MAX_IMAGE_SIDE} pixels a side"))
}

pub(super) fn sound_fault(catalog: &Catalog, mod_id: &str, name: &str) -> Option<String> {
    let name = name.trim_start_matches("./");
    if Effect::named(name).is_some() {
        return None;
    }
    let path = Effect::file_for(name);
    match catalog.asset(mod_id, &path) {
        Ok(bytes) if bytes.starts_with(b"RIFF") => None,
        Ok(_) => Some(format!("{path} is not a WAV file")),
        Err(why) => {
            let advice = suggest(name, Effect::names());
            Some(format!("{why}, and as a built-in sound, {advice}"))
        }
    }
}
