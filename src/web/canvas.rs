//! Copies what has changed of a frame to the page's canvas.

use serde_json::json;

use crate::platform::page;
use crate::ui::paint::{Bounds, Compositor, DrawnShape};

/// A large part goes in strips, which stay in the processor's cache.
const STRIP_PIXELS: i32 = 1 << 16;

#[derive(Default)]
pub struct Canvas {
    compositor: Compositor,
    size: Bounds,
    strip: Vec<[u8; 4]>,
}

impl Canvas {
    /// The page's canvas is blank afterwards.
    pub fn resize(&mut self, size: Bounds) {
        self.size = size;
        self.compositor.forget();
    }

    pub fn draw(&mut self, shapes: &[DrawnShape]) {
        for part in self.compositor.paint(self.size, shapes) {
            let rows = (STRIP_PIXELS / part.width().max(1)).max(1);
            for top in (part.top..part.bottom).step_by(rows as usize) {
                let bottom = part.bottom.min(top + rows);
                self.copy(Bounds {
                    top,
                    bottom,
                    ..part
                });
            }
        }
    }

    fn copy(&mut self, part: Bounds) {
        let (pixels, _) = self.compositor.bytes_mut().as_chunks::<4>();
        let width = part.width() as usize;
        self.strip.resize(width * part.height() as usize, [0; 4]);
        for (y, row) in (part.top..).zip(self.strip.chunks_exact_mut(width)) {
            let start = (y * self.size.right + part.left) as usize;
            as_rgba(&pixels[start..][..width], row);
        }
        let place = json!({ "x": part.left, "y": part.top, "width": width });
        // A canvas that refuses is drawn again when it is restored.
        let _ = page::call("putPixels", place, self.strip.as_flattened());
    }
}

/// Two pixels at a time, since a build for size is not vectorised.
fn as_rgba(from: &[[u8; 4]], to: &mut [[u8; 4]]) {
    const LOW_BYTES: u64 = 0x0000_00ff_0000_00ff;
    const OPAQUE: u64 = LOW_BYTES << 24;
    let (from_pairs, _) = from.as_flattened().as_chunks::<8>();
    let (to_pairs, _) = to.as_flattened_mut().as_chunks_mut::<8>();
    for (from, to) in from_pairs.iter().zip(to_pairs) {
        let pair = u64::from_le_bytes(*from);
        let red = (pair >> 16) & LOW_BYTES;
        let green = pair & (LOW_BYTES << 8);
        let blue = (pair & LOW_BYTES) << 16;
        *to = (red | green | blue | OPAQUE).to_le_bytes();
    }
    if let (Some(&[blue, green, red, _]), Some(last)) = (from.last(), to.last_mut()) {
        *last = [red, green, blue, u8::MAX];
    }
}
