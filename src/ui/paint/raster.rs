//! Paints one row of one shape.

use super::hexagon::Hexagon;
use super::shape::{DrawnShape, Form, Sprite};
use crate::color::Color;
use crate::platform::IS_BROWSER;

/// As the screen takes it: blue, green, red and an unused byte, or in a browser opaque RGBA.
pub type Pixel = [u8; 4];

const LAST_BYTE: u8 = if IS_BROWSER { u8::MAX } else { 0 };

#[inline(always)]
fn pixel_of(r: u8, g: u8, b: u8) -> Pixel {
    if IS_BROWSER {
        [r, g, b, LAST_BYTE]
    } else {
        [b, g, r, LAST_BYTE]
    }
}

/// `row` starts at the shape's own pixel `x, y`.
#[inline]
pub fn paint_row(row: &mut [Pixel], x: i32, y: i32, shape: &DrawnShape) {
    match &shape.form {
        Form::Box { radius, outline } => box_row(row, x, y, shape, *radius, *outline),
        Form::Hexagon { radius, outline } => hexagon_row(row, x, y, shape, *radius, *outline),
        Form::Sprite(sprite) => {
            let width = shape.bounds.width() as usize;
            let height = shape.bounds.height() as usize;
            if width == sprite.width && height == sprite.height {
                sprite_row(row, y as usize * width + x as usize, sprite, shape.color);
            } else {
                stretched_row(row, x as usize, y as usize, shape, sprite);
            }
        }
    }
}

fn box_row(
    row: &mut [Pixel],
    x: i32,
    y: i32,
    shape: &DrawnShape,
    radius: i32,
    outline: Option<i32>,
) {
    let width = shape.bounds.width();
    let height = shape.bounds.height();
    let color = shape.color;
    let radius = radius.min(width / 2).min(height / 2);
    let from_edge = y.min(height - 1 - y);
    let hollow_from = outline.filter(|&thickness| from_edge >= thickness);

    // Only the ends of the row need working out pixel by pixel.
    let corner = if from_edge < radius { radius } else { 0 };
    let margin = corner.max(hollow_from.unwrap_or(0));
    if margin == 0 {
        return fill(row, color);
    }
    let index_of = |column: i32| (column - x).clamp(0, row.len() as i32) as usize;
    let middle = index_of(margin)..index_of((width - margin).max(margin));
    for end in [0..middle.start, middle.end..row.len()] {
        let first_column = x + end.start as i32;
        for (pixel, column) in row[end].iter_mut().zip(first_column..) {
            let depth = depth_in_box(column.min(width - 1 - column), from_edge, radius);
            blend_edge(pixel, color, depth, outline);
        }
    }

    if hollow_from.is_none() {
        fill(&mut row[middle], color);
    }
}

fn hexagon_row(
    row: &mut [Pixel],
    x: i32,
    y: i32,
    shape: &DrawnShape,
    radius: i32,
    outline: Option<i32>,
) {
    let half_width = shape.bounds.width() as f32 / 2.0;
    let radius = half_width.min(radius as f32);
    let hexagon = Hexagon { half_width, radius };
    let down = y as f32 + 0.5 - shape.bounds.height() as f32 / 2.0;
    let first_across = x as f32 + 0.5 - half_width;
    let index_of = |across: f32| ((across - first_across).ceil().max(0.0) as usize).min(row.len());
    let within = |reach: f32| index_of(-reach.max(0.0))..index_of(reach.max(0.0));

    let touched = within(hexagon.reach_at_most(down, -0.5));
    let middle = within(hexagon.reach_at_least(down, outline.unwrap_or(0) as f32 + 0.5));
    for index in (touched.start..middle.start).chain(middle.end..touched.end) {
        let depth = hexagon.depth(first_across + index as f32, down);
        blend_edge(&mut row[index], shape.color, depth, outline);
    }
    if outline.is_none() {
        fill(&mut row[middle], shape.color);
    }
}

/// For a pixel whose centre is `depth` inside a shape.
#[inline(always)]
fn blend_edge(pixel: &mut Pixel, color: Color, depth: f32, outline: Option<i32>) {
    let deeper_than = |limit: i32| (depth - limit as f32 + 0.5).clamp(0.0, 1.0);
    let coverage = deeper_than(0) - outline.map_or(0.0, deeper_than);
    blend(pixel, color, (coverage * f32::from(color.a)) as u32);
}

#[inline]
fn fill(pixels: &mut [Pixel], color: Color) {
    if color.a == 255 {
        let pixel = pixel_of(color.r, color.g, color.b);
        // A build for size would store them one by one.
        let (blocks, rest) = pixels.as_chunks_mut();
        blocks.fill([pixel; 8]);
        rest.fill(pixel);
    } else {
        for pixel in pixels {
            blend(pixel, color, color.a.into());
        }
    }
}

/// How far a pixel's centre is inside a rounded box, given how far the pixel is from the two nearest sides.
#[inline]
pub(super) fn depth_in_box(from_side: i32, from_edge: i32, radius: i32) -> f32 {
    let dx = (radius - from_side) as f32 - 0.5;
    let dy = (radius - from_edge) as f32 - 0.5;
    if dx > 0.0 && dy > 0.0 {
        radius as f32 - (dx * dx + dy * dy).sqrt()
    } else {
        from_side.min(from_edge) as f32 + 0.5
    }
}

/// `start` is an index into the sprite's layers.
fn sprite_row(row: &mut [Pixel], start: usize, sprite: &Sprite, color: Color) {
    let mask = sprite.mask.get(start..).unwrap_or_default();
    for (pixel, &coverage) in row.iter_mut().zip(mask) {
        if coverage > 0 {
            blend(pixel, color, faded(coverage, color.a));
        }
    }
    let colors = sprite.colors.get(start..).unwrap_or_default();
    for (pixel, &over) in row.iter_mut().zip(colors) {
        blend_premultiplied(pixel, over, color.a);
    }
}

fn stretched_row(row: &mut [Pixel], x: usize, y: usize, shape: &DrawnShape, sprite: &Sprite) {
    let color = shape.color;
    let rows = Between::at(y, shape.bounds.height() as usize, sprite.height);
    for (pixel, x) in row.iter_mut().zip(x..) {
        let columns = Between::at(x, shape.bounds.width() as usize, sprite.width);
        if !sprite.mask.is_empty() {
            let coverage = bilinear(columns, rows, |x, y| sprite.mask[y * sprite.width + x]);
            blend(pixel, color, faded(coverage, color.a));
        }
        if !sprite.colors.is_empty() {
            let over = std::array::from_fn(|channel| {
                bilinear(columns, rows, |x, y| {
                    sprite.colors[y * sprite.width + x][channel]
                })
            });
            blend_premultiplied(pixel, over, color.a);
        }
    }
}

/// A place between two neighbouring rows, or columns, of a sprite.
#[derive(Clone, Copy)]
struct Between {
    first: usize,
    second: usize,
    /// How much the second counts, in 256ths.
    weight: u32,
}

impl Between {
    /// Where the centre of pixel `at` falls, when `sprite_length` is stretched to `length`.
    #[inline]
    fn at(at: usize, length: usize, sprite_length: usize) -> Self {
        let place = ((2 * at + 1) * sprite_length * 128 / length).saturating_sub(128);
        Self {
            first: place / 256,
            second: (place / 256 + 1).min(sprite_length - 1),
            weight: (place % 256) as u32,
        }
    }

    /// 256 times the value there.
    #[inline]
    fn mix(self, value: impl Fn(usize) -> u32) -> u32 {
        value(self.first) * (256 - self.weight) + value(self.second) * self.weight
    }
}

#[inline(always)]
fn bilinear(columns: Between, rows: Between, value: impl Fn(usize, usize) -> u8) -> u8 {
    (rows.mix(|y| columns.mix(|x| value(x, y).into())) >> 16) as u8
}

#[inline(always)]
fn faded(value: u8, opacity: u8) -> u32 {
    u32::from(value) * u32::from(opacity) / 255
}

/// `alpha` is from 0 to 255. Red and blue are blended in one multiplication.
#[inline(always)]
fn blend(pixel: &mut Pixel, color: Color, alpha: u32) {
    const RED_AND_BLUE: u32 = 0xff_00ff;
    const GREEN: u32 = 0xff00;
    const ROUNDING: u32 = 0x80_8080;
    let under = u32::from_le_bytes(*pixel);
    let over = u32::from_le_bytes(pixel_of(color.r, color.g, color.b));
    let weight = alpha + (alpha >> 7);
    let mix = |channels: u32| {
        let sum = (over & channels) * weight + (under & channels) * (256 - weight);
        ((sum + (ROUNDING & channels)) >> 8) & channels
    };
    *pixel = (mix(RED_AND_BLUE) | mix(GREEN) | u32::from(LAST_BYTE) << 24).to_le_bytes();
}

#[inline(always)]
fn blend_premultiplied(pixel: &mut Pixel, [r, g, b, a]: [u8; 4], opacity: u8) {
    if a == u8::MAX && opacity == u8::MAX {
        *pixel = pixel_of(r, g, b);
        return;
    }
    let showing = 255 - faded(a, opacity);
    for (channel, over) in pixel[..3].iter_mut().zip(pixel_of(r, g, b)) {
        let under = u32::from(*channel) * showing / 255;
        *channel = (faded(over, opacity) + under).min(255) as u8;
    }
}
