//! The pictures of themes, each decoded once.

use std::io::Cursor;
use std::rc::Rc;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Limits};
use rustc_hash::FxHashMap;
use tiny_skia::{ColorU8, Pixmap};

use super::shape::hash_of;
use super::sprites::Image;
use crate::config::theme::{Asset, Theme};

const MAX_SIDE: u32 = 8192;
/// A background is kept no larger than this.
const KEPT_SIDE: u32 = 2560;
/// Nor is a tile's picture, or a background for a preview.
const KEPT_SMALL_SIDE: u32 = 512;
const MOST_KEPT: usize = 300;

#[derive(Default)]
pub struct Pictures {
    small: FxHashMap<u64, Result<Rc<Image>, String>>,
    /// Only the one that is on show, since it can take many megabytes.
    background: Option<Background>,
}

struct Background {
    id: u64,
    image: Result<Rc<Image>, String>,
}

impl Pictures {
    pub fn small(&mut self, file: &Asset) -> Result<Rc<Image>, String> {
        if self.small.len() > MOST_KEPT {
            self.small.clear();
        }
        self.small
            .entry(file.id)
            .or_insert_with(|| decode(file, KEPT_SMALL_SIDE))
            .clone()
    }

    /// That of `theme`, if it has one that can be read.
    pub fn background(&mut self, theme: &Theme) -> Option<Rc<Image>> {
        let Some(file) = &theme.background_image else {
            self.background = None;
            return None;
        };
        self.large(file).ok()
    }

    fn large(&mut self, file: &Asset) -> Result<Rc<Image>, String> {
        self.background.take_if(|kept| kept.id != file.id);
        let load = || Background {
            id: file.id,
            image: decode(file, KEPT_SIDE),
        };
        self.background.get_or_insert_with(load).image.clone()
    }

    /// Why some of a theme's pictures cannot be shown.
    pub fn faults_of(&mut self, theme: &Theme) -> Vec<String> {
        let mut faults = Vec::from_iter(
            theme
                .background_image
                .as_ref()
                .and_then(|file| self.large(file).err()),
        );
        for file in theme.tile_art.values().filter_map(|art| art.image.as_ref()) {
            faults.extend(self.small(file).err());
        }
        faults
    }
}

fn decode(file: &Asset, kept_side: u32) -> Result<Rc<Image>, String> {
    let name = &file.name;
    let mut picture = read_upright(&file.bytes).map_err(|error| match error {
        ImageError::Limits(_) => format!("{name} is past the limit of {MAX_SIDE} pixels a side"),
        ImageError::Unsupported(_) => format!("{name} is not a PNG or JPEG image"),
        _ => format!("{name} is damaged: {error}"),
    })?;
    if picture.width().max(picture.height()) > kept_side {
        picture = picture.thumbnail(kept_side, kept_side);
    }
    let picture = picture.into_rgba8();
    let mut pixmap =
        Pixmap::new(picture.width(), picture.height()).ok_or_else(|| format!("{name} is empty"))?;
    for (pixel, &image::Rgba([r, g, b, a])) in pixmap.pixels_mut().iter_mut().zip(picture.pixels())
    {
        *pixel = ColorU8::from_rgba(r, g, b, a).premultiply();
    }
    Ok(Rc::new(Image::new(hash_of((file.id, kept_side)), pixmap)))
}

/// A camera stores a photo as it was held, with a note of how to turn it.
fn read_upright(bytes: &[u8]) -> Result<DynamicImage, ImageError> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    let mut limits = Limits::default();
    limits.max_image_width = Some(MAX_SIDE);
    limits.max_image_height = Some(MAX_SIDE);
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}
