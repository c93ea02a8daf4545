//! Whether the images and sounds that mods name are there.

use crate::app::playable::ModFile;
use crate::app::sounds::Effect;
use crate::catalog::Catalog;
use crate::engine::{Failure, Notice};
use crate::text::suggest;

/// The first of `images` that its mod has no file for.
pub fn missing_image(catalog: &Catalog, images: &[ModFile]) -> Option<Failure> {
    images.iter().find_map(|image| {
        let why = catalog.asset(&image.mod_id, &image.path).err()?;
        Some(Failure::in_mod(&image.mod_id, why))
    })
}

/// The first sound among `notices` that is neither built in nor a file of its mod.
pub fn missing_sound(catalog: &Catalog, notices: &[Notice]) -> Option<Failure> {
    for notice in notices {
        if let Notice::Sound { mod_id, name } = notice
            && Effect::named(name).is_none()
            && let Err(why) = catalog.asset(mod_id, &Effect::file_for(name))
        {
            let advice = suggest(name, Effect::names());
            return Some(Failure::in_mod(
                mod_id,
                format!("{why}, and as a built-in sound, {advice}"),
            ));
        }
    }
    None
}
