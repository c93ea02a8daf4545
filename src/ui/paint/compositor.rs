//! Paints a frame's shapes into pixels, wherever they differ from the last frame's.

use super::{Bounds, Form, Shape, Sprite, hash_of};
use crate::color::Color;

/// The side of the squares in which changes are tracked.
const CELL: i32 = 32;

/// Blue, green, red and an unused byte.
pub type Pixel = [u8; 4];

#[derive(Default)]
pub struct Compositor {
    size: Bounds,
    pixels: Vec<Pixel>,
    /// A hash of the shapes that touch each square.
    cells: Vec<u64>,
}

impl Compositor {
    /// Returns the parts that changed.
    pub fn paint(&mut self, size: Bounds, shapes: &[Shape]) -> Vec<Bounds> {
        if size != self.size {
            *self = Self {
                size,
                pixels: vec![[0; 4]; (size.width() * size.height()) as usize],
                cells: Vec::new(),
            };
        }
        let changed = self.changes(shapes);
        for &part in &changed {
            // Whatever lies under a shape that covers the whole part need not be painted.
            let first = shapes
                .iter()
                .rposition(|shape| covers(shape, part))
                .unwrap_or(0);
            for shape in &shapes[first..] {
                let visible = shape.bounds.within(shape.clip).within(part);
                if !visible.is_empty() {
                    self.draw(shape, visible);
                }
            }
        }
        changed
    }

    /// Makes the next frame be painted whole.
    pub fn forget(&mut self) {
        self.cells.clear();
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        self.pixels.as_flattened_mut()
    }

    /// The last frame as an image.
    pub fn to_pixmap(&self) -> Option<tiny_skia::Pixmap> {
        let bytes = self
            .pixels
            .iter()
            .flat_map(|&[b, g, r, _]| [r, g, b, 255])
            .collect();
        tiny_skia::Pixmap::from_vec(
            bytes,
            tiny_skia::IntSize::from_wh(self.size.right as u32, self.size.bottom as u32)?,
        )
    }

    fn changes(&mut self, shapes: &[Shape]) -> Vec<Bounds> {
        let (columns, rows) = (
            (self.size.right + CELL - 1) / CELL,
            (self.size.bottom + CELL - 1) / CELL,
        );
        let mut cells = vec![1_u64; (columns * rows) as usize];
        for shape in shapes {
            let (visible, hash) = (
                shape.bounds.within(shape.clip).within(self.size),
                hash_of(shape),
            );
            for row in
                (visible.top / CELL..=(visible.bottom - 1) / CELL).filter(|_| !visible.is_empty())
            {
                let (first, last) = (
                    row * columns + visible.left / CELL,
                    row * columns + (visible.right - 1) / CELL,
                );
                for cell in &mut cells[first as usize..=last as usize] {
                    *cell = (cell.rotate_left(23) ^ hash).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                }
            }
        }
        let mut parts: Vec<Bounds> = Vec::new();
        for row in 0..rows {
            let differs = |column: i32| {
                let at = (row * columns + column) as usize;
                column < columns && self.cells.get(at) != Some(&cells[at])
            };
            let mut column = 0;
            while let Some(first) = (column..columns).find(|&column| differs(column)) {
                column = (first..=columns)
                    .find(|&column| !differs(column))
                    .unwrap_or(columns);
                let run = Bounds {
                    left: first * CELL,
                    top: row * CELL,
                    right: column * CELL,
                    bottom: (row + 1) * CELL,
                };
                let run = run.within(self.size);
                match parts
                    .iter_mut()
                    .find(|it| (it.left, it.right, it.bottom) == (run.left, run.right, run.top))
                {
                    Some(above) => above.bottom = run.bottom,
                    None => parts.push(run),
                }
            }
        }
        self.cells = cells;
        parts
    }

    fn draw(&mut self, shape: &Shape, visible: Bounds) {
        let stride = self.size.right as usize;
        for y in visible.top..visible.bottom {
            let row = &mut self.pixels[y as usize * stride..]
                [visible.left as usize..visible.right as usize];
            let (x, y) = (visible.left - shape.bounds.left, y - shape.bounds.top);
            match &shape.form {
                Form::Box { radius, outline } => box_row(row, x, y, shape, *radius, *outline),
                Form::Sprite(sprite) => sprite_row(row, x, y, shape, sprite),
            }
        }
    }
}

fn covers(shape: &Shape, part: Bounds) -> bool {
    let Form::Box {
        radius,
        outline: None,
    } = shape.form
    else {
        return false;
    };
    let solid = Bounds {
        left: shape.bounds.left + radius,
        right: shape.bounds.right - radius,
        ..shape.bounds
    };
    shape.color.a == 255 && solid.within(shape.clip).within(part) == part
}

/// `alpha` is from 0 to 255. Red and blue are blended in one multiplication.
#[inline]
fn blend(pixel: &mut Pixel, color: Color, alpha: u32) {
    let (under, over) = (
        u32::from_le_bytes(*pixel),
        u32::from_le_bytes([color.b, color.g, color.r, 0]),
    );
    let alpha = alpha + (alpha >> 7);
    let mix = |mask: u32| {
        (((over & mask) * alpha + (under & mask) * (256 - alpha) + (0x80_8080 & mask)) >> 8) & mask
    };
    *pixel = (mix(0xff_00ff) | mix(0xff00)).to_le_bytes();
}

/// One row of a rounded box, from the box's own pixel `x, y`.
fn box_row(row: &mut [Pixel], x: i32, y: i32, shape: &Shape, radius: i32, outline: Option<i32>) {
    let (width, height, color) = (shape.bounds.width(), shape.bounds.height(), shape.color);
    let radius = radius.min(width / 2).min(height / 2);
    let from_edge = y.min(height - 1 - y);
    let corner = if from_edge < radius { radius } else { 0 };
    let is_hollow = outline.is_some_and(|thickness| from_edge >= thickness);
    let margin = if is_hollow {
        corner.max(outline.unwrap_or(0))
    } else {
        corner
    };
    let place = |at: i32| (at - x).clamp(0, row.len() as i32) as usize;
    let (start, end) = (place(margin), place((width - margin).max(margin)));
    for at in (0..start).chain(end..row.len()) {
        let from_side = (x + at as i32).min(width - 1 - x - at as i32);
        let (dx, dy) = (
            (radius - from_side) as f32 - 0.5,
            (radius - from_edge) as f32 - 0.5,
        );
        let depth = match dx > 0.0 && dy > 0.0 {
            true => radius as f32 - (dx * dx + dy * dy).sqrt(),
            false => from_side.min(from_edge) as f32 + 0.5,
        };
        let inner = outline.map_or(0.0, |thickness| {
            (depth - thickness as f32 + 0.5).clamp(0.0, 1.0)
        });
        blend(
            &mut row[at],
            color,
            (((depth + 0.5).clamp(0.0, 1.0) - inner) * f32::from(color.a)) as u32,
        );
    }
    match color.a {
        _ if is_hollow => {}
        255 => row[start..end].fill([color.b, color.g, color.r, 0]),
        alpha => row[start..end]
            .iter_mut()
            .for_each(|pixel| blend(pixel, color, alpha.into())),
    }
}

fn sprite_row(row: &mut [Pixel], x: i32, y: i32, shape: &Shape, sprite: &Sprite) {
    let (width, height, color) = (
        shape.bounds.width() as usize,
        shape.bounds.height() as usize,
        shape.color,
    );
    let faded = |value: u8| u32::from(value) * u32::from(color.a) / 255;
    let paint_color = |pixel: &mut Pixel, [r, g, b, a]: [u8; 4]| {
        for (channel, over) in pixel.iter_mut().zip([b, g, r]) {
            *channel = (faded(over) + u32::from(*channel) * (255 - faded(a)) / 255).min(255) as u8;
        }
    };
    if (width, height) == (sprite.width, sprite.height) {
        let start = y as usize * width + x as usize;
        for (pixel, &coverage) in row
            .iter_mut()
            .zip(sprite.mask.get(start..).unwrap_or_default())
        {
            if coverage > 0 {
                blend(pixel, color, faded(coverage));
            }
        }
        row.iter_mut()
            .zip(sprite.colors.get(start..).unwrap_or_default())
            .for_each(|(pixel, over)| paint_color(pixel, *over));
        return;
    }
    // Bilinear, in 256ths of a pixel.
    let source = |at: usize, size: usize, sprite_size: usize| {
        let place = ((2 * at + 1) * sprite_size * 128 / size).saturating_sub(128);
        (
            place >> 8,
            ((place >> 8) + 1).min(sprite_size - 1),
            (place & 255) as u32,
        )
    };
    let (top, bottom, down) = source(y as usize, height, sprite.height);
    for (pixel, at) in row.iter_mut().zip(x as usize..) {
        let (left, right, across) = source(at, width, sprite.width);
        let sample = |value: &dyn Fn(usize) -> u8| {
            let line = |y: usize| {
                u32::from(value(y * sprite.width + left)) * (256 - across)
                    + u32::from(value(y * sprite.width + right)) * across
            };
            ((line(top) * (256 - down) + line(bottom) * down) >> 16) as u8
        };
        if !sprite.mask.is_empty() {
            blend(pixel, color, faded(sample(&|at| sprite.mask[at])));
        }
        if !sprite.colors.is_empty() {
            paint_color(
                pixel,
                [0, 1, 2, 3].map(|channel| sample(&|at| sprite.colors[at][channel])),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn shapes() -> impl Strategy<Value = Vec<Shape>> {
        let shape = (
            -20..120,
            -20..120,
            0..90,
            0..90,
            0..50,
            prop::option::of(1..9),
            any::<[u8; 2]>(),
        );
        let shape = shape.prop_map(
            |(left, top, width, height, radius, outline, [r, a])| Shape {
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
            let page = Shape { bounds: size, clip: size, color: Color::WHITE, form: Form::Box { radius: 0, outline: None } };
            let frame = |own: &[Shape]| [std::slice::from_ref(&page), own, &kept].concat();
            let (mut updated, mut fresh) = (Compositor::default(), Compositor::default());
            updated.paint(size, &frame(&old));
            updated.paint(size, &frame(&new));
            fresh.paint(size, &frame(&new));
            prop_assert!(updated.pixels == fresh.pixels);
            prop_assert!(updated.paint(size, &frame(&new)).is_empty());
        }
    }
}
