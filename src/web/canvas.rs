//! Copies what has changed of a frame to the page's canvas.

use serde_json::json;

use crate::platform::page;
use crate::ui::paint::{Bounds, Compositor, DrawnShape};

#[derive(Default)]
pub struct Canvas {
    compositor: Compositor,
    size: Bounds,
}

impl Canvas {
    /// The page's canvas is blank afterwards.
    pub fn resize(&mut self, size: Bounds) {
        self.size = size;
        self.compositor.forget();
    }

    pub fn draw(&mut self, shapes: &[DrawnShape]) {
        let changed = self.compositor.paint(self.size, shapes);
        let rectangle = |part: &Bounds| [part.left, part.top, part.width(), part.height()];
        let parts = Vec::from_iter(changed.iter().map(rectangle));
        // A canvas that refuses is drawn again when it is restored.
        let _ = page::call(
            "putPixels",
            json!({ "parts": parts }),
            self.compositor.bytes_mut(),
        );
    }
}
