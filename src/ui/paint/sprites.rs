//! Symbols and mods' images, each rasterised once for a size.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};

use super::hexagon::Hexagon;
use super::raster::depth_in_box;
use super::shape::{Bounds, Sprite, hash_of};
use super::symbol::Symbol;
use crate::app::window_limits::MAX_IMAGE_SIDE;

use crate::ui::geometry::CellShape;

/// Larger images are halved until they fit, which saves memory and makes shrinking them smooth.
const KEPT_IMAGE_SIDE: u32 = 512;
const MAX_CACHED: usize = 256;

pub struct Image {
    id: u64,
    pixmap: Pixmap,
}

impl Image {
    pub(super) fn new(id: u64, pixmap: Pixmap) -> Self {
        Self { id, pixmap }
    }

    fn sprite(&self, fit: ImageFit) -> Option<Sprite> {
        let pixmap = fit.apply(&self.pixmap)?;
        let (pixels, _) = pixmap.data().as_chunks();
        Some(Sprite {
            colors: pixels.to_vec(),
            ..blank_like(&pixmap, hash_of((self.id, fit)))
        })
    }

    /// A mod's.
    pub fn decode(bytes: &[u8]) -> Result<Self, String> {
        // An oversized image is refused before it is unpacked.
        if let Some((width, height)) = size_in_png_header(bytes)
            && width.max(height) > MAX_IMAGE_SIDE
        {
            return Err(format!(
                "is {width}x{height}, past the limit of 4,096 pixels a side"
            ));
        }
        let pixmap =
            Pixmap::decode_png(bytes).map_err(|error| format!("is not a PNG image: {error}"))?;
        Ok(Self {
            id: hash_of(bytes),
            pixmap: shrunk(pixmap, KEPT_IMAGE_SIDE),
        })
    }
}

fn size_in_png_header(bytes: &[u8]) -> Option<(u32, u32)> {
    if !bytes.starts_with(b"\x89PNG") {
        return None;
    }
    let number_at = |at: usize| Some(u32::from_be_bytes(*bytes.get(at..)?.first_chunk()?));
    Some((number_at(16)?, number_at(20)?))
}

/// `source` in the middle of a new picture, stretched by `scale`.
fn redrawn(
    source: &Pixmap,
    (width, height): (u32, u32),
    scale: (f32, f32),
    quality: FilterQuality,
) -> Option<Pixmap> {
    let mut target = Pixmap::new(width, height)?;
    let left = (width as f32 - source.width() as f32 * scale.0) / 2.0;
    let top = (height as f32 - source.height() as f32 * scale.1) / 2.0;
    let transform = Transform::from_scale(scale.0, scale.1).post_translate(left, top);
    let paint = PixmapPaint {
        quality,
        ..PixmapPaint::default()
    };
    target.draw_pixmap(0, 0, source.as_ref(), &paint, transform, None);
    Some(target)
}

fn scaled(source: &Pixmap, width: u32, height: u32, quality: FilterQuality) -> Option<Pixmap> {
    let width = width.max(1);
    let height = height.max(1);
    let scale = (
        width as f32 / source.width() as f32,
        height as f32 / source.height() as f32,
    );
    redrawn(source, (width, height), scale, quality)
}

fn shrunk(mut pixmap: Pixmap, side: u32) -> Pixmap {
    while pixmap.width().max(pixmap.height()) > side
        && let Some(half) = halved(&pixmap)
    {
        pixmap = half;
    }
    pixmap
}

fn halved(pixmap: &Pixmap) -> Option<Pixmap> {
    let quality = FilterQuality::Bilinear;
    scaled(pixmap, pixmap.width() / 2, pixmap.height() / 2, quality)
}

/// How an image is to be drawn. Its lengths are in pixels.
#[derive(Clone, Copy, Hash)]
pub struct ImageFit {
    pub width: u32,
    pub height: u32,
    /// The image covers this shape and is cut off at it. Otherwise all of the image shows.
    pub covers: Option<CellShape>,
    /// Of that shape's corners.
    pub radius: i32,
    pub is_pixelated: bool,
}

impl ImageFit {
    fn apply(self, image: &Pixmap) -> Option<Pixmap> {
        let Self { width, height, .. } = self;
        let source = shrunk(image.clone(), 2 * width.max(height).max(1));
        let across = width as f32 / source.width() as f32;
        let down = height as f32 / source.height() as f32;
        let quality = if self.is_pixelated && across.max(down) >= 1.0 {
            FilterQuality::Nearest
        } else {
            FilterQuality::Bilinear
        };
        let Some(shape) = self.covers else {
            let longest = source.width().max(source.height());
            let fitted = |length: u32| length * width.min(height) / longest;
            return scaled(
                &source,
                fitted(source.width()),
                fitted(source.height()),
                quality,
            );
        };
        let scale = across.max(down);
        let mut pixmap = redrawn(&source, (width, height), (scale, scale), quality)?;
        if self.radius > 0 || shape == CellShape::Hexagon {
            cut_out(&mut pixmap, shape, self.radius);
        }
        Some(pixmap)
    }
}

fn cut_out(pixmap: &mut Pixmap, shape: CellShape, radius: i32) {
    let width = pixmap.width() as i32;
    let height = pixmap.height() as i32;
    let radius = radius.min(width / 2).min(height / 2) as f32;
    let half_width = width as f32 / 2.0;
    let depth = |x: i32, y: i32| match shape {
        CellShape::Hexagon => Hexagon { half_width, radius }.depth(
            x as f32 + 0.5 - half_width,
            y as f32 + 0.5 - height as f32 / 2.0,
        ),
        CellShape::Square | CellShape::Rounded => {
            depth_in_box(x.min(width - 1 - x), y.min(height - 1 - y), radius as i32)
        }
    };
    for (pixel, index) in pixmap.data_mut().chunks_exact_mut(4).zip(0..) {
        let coverage = (depth(index % width, index / width) + 0.5).clamp(0.0, 1.0);
        for channel in pixel {
            *channel = (f32::from(*channel) * coverage) as u8;
        }
    }
}

#[derive(Default)]
pub struct Sprites {
    cached: FxHashMap<u64, Rc<Sprite>>,
    /// It is as large as the window, so only the last is kept.
    backdrop: Option<Rc<Sprite>>,
}

impl Sprites {
    pub fn symbol(&mut self, symbol: Symbol, side: u32) -> Option<Rc<Sprite>> {
        let id = hash_of((symbol, side));
        self.cached(id, || {
            let pixmap = symbol.draw(side)?;
            let mask = pixmap.pixels().iter().map(|pixel| pixel.alpha()).collect();
            Some(Sprite {
                mask,
                ..blank_like(&pixmap, id)
            })
        })
    }

    pub fn image(&mut self, image: &Image, fit: ImageFit) -> Option<Rc<Sprite>> {
        self.cached(hash_of((image.id, fit)), || image.sprite(fit))
    }

    /// `image`, covering a window of that size. Without one, the last is let go.
    pub fn backdrop(&mut self, image: Option<&Image>, size: Bounds) -> Option<Rc<Sprite>> {
        let fit = ImageFit {
            width: size.width() as u32,
            height: size.height() as u32,
            covers: Some(CellShape::Square),
            radius: 0,
            is_pixelated: false,
        };
        let id = image.map(|image| hash_of((image.id, fit)));
        self.backdrop.take_if(|kept| Some(kept.id) != id);
        if self.backdrop.is_none() {
            self.backdrop = image?.sprite(fit).map(Rc::new);
        }
        self.backdrop.clone()
    }

    fn cached(&mut self, id: u64, make: impl FnOnce() -> Option<Sprite>) -> Option<Rc<Sprite>> {
        if let Some(sprite) = self.cached.get(&id) {
            return Some(sprite.clone());
        }
        if self.cached.len() >= MAX_CACHED {
            // The frame in progress still holds those that are on show.
            self.cached.retain(|_, sprite| Rc::strong_count(sprite) > 1);
        }
        let sprite = Rc::new(make()?);
        self.cached.insert(id, sprite.clone());
        Some(sprite)
    }
}

fn blank_like(pixmap: &Pixmap, id: u64) -> Sprite {
    Sprite {
        id,
        width: pixmap.width() as usize,
        height: pixmap.height() as usize,
        ..Sprite::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_image_may_have_4096_pixels_a_side_and_no_more() {
        let png = |width| Pixmap::new(width, 1).unwrap().encode_png().unwrap();
        assert!(Image::decode(&png(4096)).is_ok());
        assert!(Image::decode(&png(4097)).err().unwrap().contains("4,096"));
        assert!(Image::decode(b"GIF89a").err().unwrap().contains("PNG"));
    }
}
