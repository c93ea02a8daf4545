//! Finds where a frame differs from the one before, by a hash of the shapes over each square of the window.

use super::shape::{Bounds, DrawnShape, hash_of};

/// A square's side, in pixels.
const SIDE: i32 = 32;

#[derive(Default)]
pub struct Fingerprint {
    size: Bounds,
    columns: i32,
    rows: i32,
    /// Row by row.
    squares: Vec<u64>,
}

impl Fingerprint {
    pub fn of(size: Bounds, shapes: &[DrawnShape]) -> Self {
        let columns = (size.right + SIDE - 1) / SIDE;
        let rows = (size.bottom + SIDE - 1) / SIDE;
        let mut squares = vec![1_u64; (columns * rows) as usize];
        for shape in shapes {
            let visible = shape.visible_in(size);
            if visible.is_empty() {
                continue;
            }
            let hash = hash_of(shape);
            for row in visible.top / SIDE..=(visible.bottom - 1) / SIDE {
                let first = row * columns + visible.left / SIDE;
                let last = row * columns + (visible.right - 1) / SIDE;
                for square in &mut squares[first as usize..=last as usize] {
                    // The rotation makes the order of the shapes count.
                    *square = (square.rotate_left(23) ^ hash).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                }
            }
        }
        Self {
            size,
            columns,
            rows,
            squares,
        }
    }

    /// Rectangles that cover every square that differs. `earlier` is of the same size, or else empty.
    pub fn changes_since(&self, earlier: &Self) -> Vec<Bounds> {
        let mut parts = Vec::new();
        for row in 0..self.rows {
            let differs = |column: i32| {
                let at = (row * self.columns + column) as usize;
                earlier.squares.get(at) != Some(&self.squares[at])
            };
            let mut end = 0;
            while let Some(start) = (end..self.columns).find(|&column| differs(column)) {
                let next_same = (start..self.columns).find(|&column| !differs(column));
                end = next_same.unwrap_or(self.columns);
                let run = Bounds {
                    left: start * SIDE,
                    top: row * SIDE,
                    right: end * SIDE,
                    bottom: (row + 1) * SIDE,
                };
                add_run(&mut parts, run.within(self.size));
            }
        }
        parts
    }
}

/// A run that lies exactly under a part makes that part taller.
fn add_run(parts: &mut Vec<Bounds>, run: Bounds) {
    let above = parts
        .iter_mut()
        .find(|part| part.left == run.left && part.right == run.right && part.bottom == run.top);
    match above {
        Some(part) => part.bottom = run.bottom,
        None => parts.push(run),
    }
}
