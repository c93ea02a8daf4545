//! A board's shape: which cells it has, and the lines along which things slide.
//!
//! Nothing that slides knows of rows or columns, so holes, hexagons and cubes are only other lines.

use super::direction::Direction;
use super::grid::Grid;
use super::heading::Heading;
use super::pos::Pos;
use super::tiling::Tiling;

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
    heading: Heading,
    lines: Vec<Line>,
}

#[derive(Clone, Debug)]
pub struct Shape {
    /// Each place's index, or `None` for a hole.
    indices: Grid<Option<CellIndex>>,
    cells: Vec<CellIndex>,
    /// By [`Direction`], so that the usual moves need no search.
    straight: [Vec<Line>; Direction::ALL.len()],
    others: Vec<Way>,
}

impl Shape {
    /// The cells of a rectangle for which `is_cell` holds, with every direction that `tiling` has.
    pub fn new(
        tiling: Tiling,
        (width, height): (usize, usize),
        is_cell: impl Fn(Pos) -> bool,
    ) -> Self {
        let index_of = |pos: Pos| {
            is_cell(pos).then_some((pos.y as usize * width + pos.x as usize) as CellIndex)
        };
        let indices = Grid::from_fn(width, height, index_of);
        let mut shape = Self {
            cells: indices.cells().iter().flatten().copied().collect(),
            indices,
            straight: Default::default(),
            others: Vec::new(),
        };
        for &heading in tiling.headings() {
            let lines = shape.lines_of_grid(tiling, heading);
            shape.put_lines(heading, lines);
        }
        shape
    }

    /// In the reading order of their first cells.
    fn lines_of_grid(&self, tiling: Tiling, heading: Heading) -> Vec<Line> {
        let Some(ahead) = tiling.step(Pos::default(), heading) else {
            return Vec::new();
        };
        let shifted = |pos: Pos, by: i32| Pos::new(pos.x + by * ahead.x, pos.y + by * ahead.y);
        let is_edge =
            |&pos: &Pos| self.index_of(pos).is_some() && self.index_of(shifted(pos, 1)).is_none();
        let line_from =
            |edge: Pos| Line::new((0..).map_while(|back: i32| self.index_of(shifted(edge, -back))));
        let edges = self.indices.positions().filter(is_edge);
        edges.map(line_from).collect()
    }

    /// `None` for a hole, and off the board.
    pub fn index_of(&self, pos: Pos) -> Option<CellIndex> {
        *self.indices.get(pos)?
    }

    /// Gives a direction other lines, of at most [`Line::MAX_LENGTH`] places. A hole splits its line.
    pub fn set_lines(&mut self, heading: Heading, lines: &[Vec<Pos>]) {
        let stretches = lines
            .iter()
            .flat_map(|line| line.split(|&pos| self.index_of(pos).is_none()))
            .filter(|stretch| !stretch.is_empty());
        let line_of =
            |stretch: &[Pos]| Line::new(stretch.iter().filter_map(|&pos| self.index_of(pos)));
        let lines = stretches.map(line_of).collect();
        self.put_lines(heading, lines);
    }

    fn put_lines(&mut self, heading: Heading, lines: Vec<Line>) {
        match heading.straight() {
            Some(direction) => self.straight[direction as usize] = lines,
            None => {
                self.others.retain(|way| way.heading != heading);
                self.others.push(Way { heading, lines });
            }
        }
    }

    /// In reading order.
    #[inline]
    pub fn cells(&self) -> &[CellIndex] {
        &self.cells
    }

    /// There are none for a direction that the board lacks.
    #[inline]
    pub fn lines(&self, heading: impl Into<Heading>) -> &[Line] {
        let heading = heading.into();
        if let Some(direction) = heading.straight() {
            return &self.straight[direction as usize];
        }
        let way = self.others.iter().find(|way| way.heading == heading);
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
        let shape = Shape::new(Tiling::Square, (3, 2), |_| true);
        assert_eq!(lines(&shape, Direction::Right), [[2, 1, 0], [5, 4, 3]]);
        assert_eq!(lines(&shape, Direction::Up), [[0, 3], [1, 4], [2, 5]]);
    }

    #[test]
    fn a_hole_splits_its_lines() {
        let shape = Shape::new(Tiling::Square, (4, 2), |pos| pos != Pos::new(1, 0));
        assert_eq!(shape.cells(), [0, 2, 3, 4, 5, 6, 7]);
        assert_eq!(
            lines(&shape, Direction::Left),
            [&[0][..], &[2, 3], &[4, 5, 6, 7]]
        );
    }
}
