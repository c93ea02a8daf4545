//! Symbols and mods' images, each rasterised once for a size.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use tiny_skia::{
    FilterQuality, LineCap, LineJoin, Paint, PathBuilder, Pixmap, PixmapPaint, Stroke, Transform,
};

use super::shape::{Sprite, hash_of};
use crate::app::window_limits::MAX_IMAGE_SIDE;
use crate::board::Direction;

/// Larger images are halved until they fit, which saves memory and makes shrinking them smooth.
const KEPT_IMAGE_SIDE: u32 = 512;
const MAX_CACHED: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    Cross,
    Tick,
    Arrow(Direction),
    Chevron(Direction),
}

impl Symbol {
    /// Strokes through a square of side 1. Those that point are drawn pointing left.
    fn strokes(self) -> &'static [&'static [(f32, f32)]] {
        match self {
            Self::Cross => &[&[(0.2, 0.2), (0.8, 0.8)], &[(0.8, 0.2), (0.2, 0.8)]],
            Self::Tick => &[&[(0.18, 0.54), (0.41, 0.76), (0.82, 0.27)]],
            Self::Arrow(_) => &[
                &[(0.85, 0.5), (0.17, 0.5)],
                &[(0.47, 0.2), (0.17, 0.5), (0.47, 0.8)],
            ],
            Self::Chevron(_) => &[&[(0.63, 0.2), (0.33, 0.5), (0.63, 0.8)]],
        }
    }

    fn degrees(self) -> f32 {
        match self {
            Self::Cross | Self::Tick => 0.0,
            Self::Arrow(direction) | Self::Chevron(direction) => match direction {
                Direction::Left => 0.0,
                Direction::Up => 90.0,
                Direction::Right => 180.0,
                Direction::Down => 270.0,
            },
        }
    }

    fn draw(self, side: u32) -> Option<Pixmap> {
        let mut pixmap = Pixmap::new(side, side)?;
        let mut path = PathBuilder::new();
        for stroke in self.strokes() {
            let (&(x, y), rest) = stroke.split_first()?;
            path.move_to(x, y);
            for &(x, y) in rest {
                path.line_to(x, y);
            }
        }
        let transform = Transform::from_rotate_at(self.degrees(), 0.5, 0.5)
            .post_scale(side as f32, side as f32);
        let stroke = Stroke {
            width: 0.15,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        pixmap.stroke_path(&path.finish()?, &Paint::default(), &stroke, transform, None);
        Some(pixmap)
    }
}

pub struct Image {
    id: u64,
    pixmap: Pixmap,
}

impl Image {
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

fn scaled(source: &Pixmap, width: u32, height: u32) -> Option<Pixmap> {
    let mut target = Pixmap::new(width.max(1), height.max(1))?;
    let scale = |new: u32, old: u32| new as f32 / old as f32;
    let transform = Transform::from_scale(
        scale(target.width(), source.width()),
        scale(target.height(), source.height()),
    );
    let paint = PixmapPaint {
        quality: FilterQuality::Bilinear,
        ..PixmapPaint::default()
    };
    target.draw_pixmap(0, 0, source.as_ref(), &paint, transform, None);
    Some(target)
}

fn shrunk(mut pixmap: Pixmap, side: u32) -> Pixmap {
    while pixmap.width().max(pixmap.height()) > side
        && let Some(half) = scaled(&pixmap, pixmap.width() / 2, pixmap.height() / 2)
    {
        pixmap = half;
    }
    pixmap
}

#[derive(Default)]
pub struct Sprites(FxHashMap<u64, Rc<Sprite>>);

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

    /// The image fitted into a square.
    pub fn image(&mut self, image: &Image, side: u32) -> Option<Rc<Sprite>> {
        let id = hash_of((image.id, side));
        self.cached(id, || {
            let source = shrunk(image.pixmap.clone(), 2 * side.max(1));
            let longest = source.width().max(source.height());
            let fitted = |length: u32| length * side / longest;
            let pixmap = scaled(&source, fitted(source.width()), fitted(source.height()))?;
            let (pixels, _) = pixmap.data().as_chunks();
            Some(Sprite {
                colors: pixels.to_vec(),
                ..blank_like(&pixmap, id)
            })
        })
    }

    fn cached(&mut self, id: u64, make: impl FnOnce() -> Option<Sprite>) -> Option<Rc<Sprite>> {
        if let Some(sprite) = self.0.get(&id) {
            return Some(sprite.clone());
        }
        if self.0.len() >= MAX_CACHED {
            // The frame in progress still holds those that are on show.
            self.0.retain(|_, sprite| Rc::strong_count(sprite) > 1);
        }
        let sprite = Rc::new(make()?);
        self.0.insert(id, sprite.clone());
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
