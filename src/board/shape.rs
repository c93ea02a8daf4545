//! A board's shape: which cells it has, and the lines along which things slide.
//!
//! Nothing that slides knows of rows or columns, so holes, hexagons and cubes are only other lines.

use super::direction::Direction;
use super::pos::Pos;

/// A cell's place in the reading order of the rectangle that holds the board.
pub type CellIndex = u16;

/// Cells in a row, starting at the edge that things slide to.
#[derive(Clone, Debug)]
pub struct Line(Box<[CellIndex]>);

impl Line {
    /// A slide keeps one bit of a word for each cell of a line.
    pub const MAX_LENGTH: usize = u64::BITS as usize;

    pub fn new(cells: impl IntoIterator<Item = CellIndex>) -> Self {
        let cells: Box<[CellIndex]> = cells.into_iter().collect();
        assert!(cells.len() <= Self::MAX_LENGTH, "a line is too long");
        Self(cells)
    }

    #[inline]
    pub fn cells(&self) -> &[CellIndex] {
        &self.0
    }
}

#[derive(Clone, Debug)]
struct Way {
    direction: Direction,
    lines: Vec<Line>,
}

#[derive(Clone, Debug)]
pub struct Shape {
    cells: Vec<CellIndex>,
    ways: Vec<Way>,
}

impl Shape {
    pub fn rectangle(width: usize, height: usize) -> Self {
        Self::within(width, height, |_| true)
    }

    /// The cells of a rectangle for which `is_cell` holds. A line ends where its cells do.
    pub fn within(width: usize, height: usize, is_cell: impl Fn(Pos) -> bool) -> Self {
        let index_of = |pos: Pos| {
            let is_inside = (pos.x as usize) < width && (pos.y as usize) < height;
            (is_inside && is_cell(pos))
                .then(|| (pos.y as usize * width + pos.x as usize) as CellIndex)
        };
        let places: Vec<Pos> = (0..height as i32)
            .flat_map(|y| (0..width as i32).map(move |x| Pos::new(x, y)))
            .filter(|&pos| is_cell(pos))
            .collect();
        let way = |direction: Direction| {
            let edges = places
                .iter()
                .filter(|pos| index_of(pos.toward(direction)).is_none());
            let line_from = |&edge: &Pos| {
                let inward =
                    std::iter::successors(Some(edge), |pos| Some(pos.toward(direction.opposite())));
                Line::new(inward.map_while(&index_of))
            };
            Way {
                direction,
                lines: edges.map(line_from).collect(),
            }
        };
        Self {
            cells: places.iter().copied().filter_map(&index_of).collect(),
            ways: Direction::ALL.map(way).into(),
        }
    }

    /// In reading order.
    #[inline]
    pub fn cells(&self) -> &[CellIndex] {
        &self.cells
    }

    pub fn directions(&self) -> impl Iterator<Item = Direction> {
        self.ways.iter().map(|way| way.direction)
    }

    /// In the reading order of their first cells. There are none for a direction that the board lacks.
    #[inline]
    pub fn lines(&self, direction: Direction) -> &[Line] {
        let way = self.ways.iter().find(|way| way.direction == direction);
        way.map_or(&[], |way| &way.lines)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(shape: &Shape, direction: Direction) -> Vec<&[CellIndex]> {
        shape.lines(direction).iter().map(Line::cells).collect()
    }

    #[test]
    fn lines_start_at_the_edge_that_things_slide_to() {
        let shape = Shape::rectangle(3, 2);
        assert_eq!(lines(&shape, Direction::Right), [[2, 1, 0], [5, 4, 3]]);
        assert_eq!(lines(&shape, Direction::Up), [[0, 3], [1, 4], [2, 5]]);
    }

    #[test]
    fn a_hole_splits_its_lines() {
        let shape = Shape::within(4, 2, |pos| pos != Pos::new(1, 0));
        assert_eq!(shape.cells(), [0, 2, 3, 4, 5, 6, 7]);
        assert_eq!(
            lines(&shape, Direction::Left),
            [&[0][..], &[2, 3], &[4, 5, 6, 7]]
        );
    }
}
