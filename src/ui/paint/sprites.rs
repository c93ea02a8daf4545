//! Symbols and mods' images, each rasterised once for a size.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use tiny_skia::{
    FilterQuality, LineCap, LineJoin, Paint, PathBuilder, Pixmap, PixmapPaint, Stroke, Transform,
};

use super::{Sprite, hash_of};
use crate::board::Direction;

const MAX_IMAGE_SIDE: u32 = 4096;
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
    /// Strokes through a square of side 1.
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

    fn draw(self, side: u32) -> Option<Pixmap> {
        let (mut pixmap, mut path) = (Pixmap::new(side, side)?, PathBuilder::new());
        for stroke in self.strokes() {
            path.move_to(stroke[0].0, stroke[0].1);
            stroke[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
        }
        let turns = if let Self::Arrow(way) | Self::Chevron(way) = self {
            f32::from(way as u8)
        } else {
            0.0
        };
        let transform =
            Transform::from_rotate_at(90.0 * turns, 0.5, 0.5).post_scale(side as f32, side as f32);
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
        // The size is in the header, so that an oversized image is refused before it is unpacked.
        let side = |at: usize| {
            bytes
                .get(at..)
                .and_then(|rest| rest.first_chunk())
                .map_or(0, |it| u32::from_be_bytes(*it))
        };
        if bytes.starts_with(b"\x89PNG") && side(16).max(side(20)) > MAX_IMAGE_SIDE {
            return Err(format!(
                "is {}x{}, past the limit of 4,096 pixels a side",
                side(16),
                side(20)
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
    fn cached(
        &mut self,
        id: u64,
        is_mask: bool,
        draw: impl FnOnce() -> Option<Pixmap>,
    ) -> Option<Rc<Sprite>> {
        if !self.0.contains_key(&id) {
            if self.0.len() >= MAX_CACHED {
                self.0.retain(|_, sprite| Rc::strong_count(sprite) > 1);
            }
            let pixmap = draw()?;
            let mut sprite = Sprite {
                id,
                width: pixmap.width() as usize,
                height: pixmap.height() as usize,
                ..Sprite::default()
            };
            match is_mask {
                true => sprite.mask = pixmap.pixels().iter().map(|pixel| pixel.alpha()).collect(),
                false => sprite.colors = pixmap.data().as_chunks().0.to_vec(),
            }
            self.0.insert(id, Rc::new(sprite));
        }
        self.0.get(&id).cloned()
    }

    pub fn symbol(&mut self, symbol: Symbol, side: u32) -> Option<Rc<Sprite>> {
        self.cached(hash_of((symbol, side)), true, || symbol.draw(side))
    }

    /// The image fitted into a square.
    pub fn image(&mut self, image: &Image, side: u32) -> Option<Rc<Sprite>> {
        self.cached(hash_of((image.id, side)), false, || {
            let source = shrunk(image.pixmap.clone(), 2 * side.max(1));
            let longest = source.width().max(source.height());
            scaled(
                &source,
                source.width() * side / longest,
                source.height() * side / longest,
            )
        })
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
