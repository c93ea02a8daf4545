//! Paints a frame's shapes into pixels, wherever they differ from the last frame's.

use std::mem;

use tiny_skia::{IntSize, Pixmap};

use super::changes::Fingerprint;
use super::raster::{Pixel, paint_row};
use super::shape::{Bounds, DrawnShape};

#[derive(Default)]
pub struct Compositor {
    size: Bounds,
    pixels: Vec<Pixel>,
    last_frame: Fingerprint,
}

impl Compositor {
    /// Returns the parts that changed.
    pub fn paint(&mut self, size: Bounds, shapes: &[DrawnShape]) -> Vec<Bounds> {
        let mut pixels = mem::take(&mut self.pixels);
        pixels.resize((size.width() * size.height()) as usize, [0; 4]);
        let changed = self.paint_onto(&mut pixels, size, shapes);
        self.pixels = pixels;
        changed
    }

    /// Like [`Self::paint`], without pixels of its own. `pixels` has that size, and holds the last frame.
    pub fn paint_onto(
        &mut self,
        pixels: &mut [Pixel],
        size: Bounds,
        shapes: &[DrawnShape],
    ) -> Vec<Bounds> {
        if size != self.size {
            self.size = size;
            self.forget();
        }
        let frame = Fingerprint::of(size, shapes);
        let changed = frame.changes_since(&self.last_frame);
        self.last_frame = frame;
        for &part in &changed {
            // Whatever lies under a shape that covers the whole part need not be painted.
            let lowest = shapes.iter().rposition(|shape| shape.covers(part));
            for shape in &shapes[lowest.unwrap_or(0)..] {
                let visible = shape.visible_in(part);
                if !visible.is_empty() {
                    self.draw(pixels, shape, visible);
                }
            }
        }
        changed
    }

    /// Makes the next frame be painted whole.
    pub fn forget(&mut self) {
        self.last_frame = Fingerprint::default();
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        self.pixels.as_flattened_mut()
    }

    /// The last frame as an image.
    pub fn to_pixmap(&self) -> Option<Pixmap> {
        let size = IntSize::from_wh(self.size.right as u32, self.size.bottom as u32)?;
        let bytes = self.pixels.iter().flat_map(|&[b, g, r, _]| [r, g, b, 255]);
        Pixmap::from_vec(bytes.collect(), size)
    }

    fn draw(&self, pixels: &mut [Pixel], shape: &DrawnShape, visible: Bounds) {
        let stride = self.size.right as usize;
        let x = visible.left - shape.bounds.left;
        for y in visible.top..visible.bottom {
            let start = y as usize * stride + visible.left as usize;
            let row = &mut pixels[start..][..visible.width() as usize];
            paint_row(row, x, y - shape.bounds.top, shape);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::color::Color;
    use crate::ui::paint::shape::Form;

    fn shapes() -> impl Strategy<Value = Vec<DrawnShape>> {
        let shape = (
            -20..120,
            -20..120,
            0..90,
            0..90,
            0..50,
            prop::option::of(1..9),
            any::<[u8; 2]>(),
        );
        let shape =
            shape.prop_map(
                |(left, top, width, height, radius, outline, [r, a])| DrawnShape {
                    bounds: Bounds {
                        left,
                        top,
                        right: left + width,
                        bottom: top + height,
                    },
                    clip: Bounds::sized(95, 100),
                    color: Color {
                        r,
                        g: 9,
                        b: 200,
                        a: if a > 128 { 255 } else { a },
                    },
                    form: Form::Box { radius, outline },
                },
            );
        prop::collection::vec(shape, 0..8)
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn painting_only_the_changes_equals_painting_everything(kept in shapes(), old in shapes(), new in shapes()) {
            let size = Bounds::sized(100, 110);
            let page = DrawnShape { bounds: size, clip: size, color: Color::WHITE, form: Form::Box { radius: 0, outline: None } };
            let frame = |own: &[DrawnShape]| [std::slice::from_ref(&page), own, &kept].concat();
            let mut updated = Compositor::default();
            let mut fresh = Compositor::default();
            updated.paint(size, &frame(&old));
            updated.paint(size, &frame(&new));
            fresh.paint(size, &frame(&new));
            prop_assert!(updated.pixels == fresh.pixels);
            prop_assert!(updated.paint(size, &frame(&new)).is_empty());
        }
    }
}
