//! Answers, for every square at once: with a box here, between which of its sides can the player walk?
//!
//! Two neighbours of a square stay connected without it exactly when the edges to them lie in the same
//! biconnected component, and one depth-first search finds those (Hopcroft and Tarjan).

/// Squares are indices into a grid whose open squares never touch its edge.
pub struct Detours {
    /// What to add to a square to step in each direction, in the order of `Direction::ALL`.
    steps: [isize; 4],
    marks: Vec<Mark>,
    /// The squares of the last survey, in the order they were found.
    found: Vec<u32>,
    path: Vec<Visit>,
}

/// A square on the search's way from its start.
struct Visit {
    square: u32,
    sides_tried: u8,
}

#[derive(Clone, Copy, Default)]
struct Mark {
    /// From 1; 0 for a square that the survey did not reach.
    order: u32,
    /// The least order that the square's subtree touches.
    low: u32,
    parent: u32,
    /// The component of the edge to the parent.
    component: u32,
}

impl Detours {
    pub fn new(width: usize, squares: usize) -> Self {
        let steps = [-1, -(width as isize), 1, width as isize];
        Self {
            steps,
            marks: vec![Mark::default(); squares],
            found: Vec::new(),
            path: Vec::new(),
        }
    }

    /// Surveys the open squares that are connected to `start`.
    pub fn survey(&mut self, start: usize, is_open: impl Fn(usize) -> bool) {
        for square in self.found.drain(..) {
            self.marks[square as usize].order = 0;
        }
        self.enter(start, start);
        self.explore(is_open);
        self.label_components();
    }

    fn explore(&mut self, is_open: impl Fn(usize) -> bool) {
        while let Some(visit) = self.path.last_mut() {
            let square = visit.square as usize;
            let Some(&step) = self.steps.get(usize::from(visit.sides_tried)) else {
                self.path.pop();
                let Mark { low, parent, .. } = self.marks[square];
                let parent = &mut self.marks[parent as usize];
                parent.low = parent.low.min(low);
                continue;
            };
            visit.sides_tried += 1;
            let next = square.wrapping_add_signed(step);
            match self.marks[next].order {
                0 if is_open(next) => self.enter(next, square),
                0 => {}
                order => self.marks[square].low = self.marks[square].low.min(order),
            }
        }
    }

    fn label_components(&mut self) {
        for &square in &self.found[1..] {
            let parent = self.marks[self.marks[square as usize].parent as usize];
            let mark = &mut self.marks[square as usize];
            mark.component = if mark.low >= parent.order {
                mark.order
            } else {
                parent.component
            };
        }
    }

    /// The squares that the last survey reached.
    pub fn surveyed(&self) -> impl Iterator<Item = usize> {
        self.found.iter().map(|&square| square as usize)
    }

    fn enter(&mut self, square: usize, parent: usize) {
        self.found.push(square as u32);
        let order = self.found.len() as u32;
        self.marks[square] = Mark {
            order,
            low: order,
            parent: parent as u32,
            component: 0,
        };
        self.path.push(Visit {
            square: square as u32,
            sides_tried: 0,
        });
    }

    /// A label for each side of a box on `square`. The player can walk between sides with the same label;
    /// 0 marks a side that is closed.
    pub fn sides(&self, square: usize) -> [u32; 4] {
        let here = self.marks[square];
        self.steps
            .map(|step| match self.marks[square.wrapping_add_signed(step)] {
                Mark { order: 0, .. } => 0,
                there if there.order > here.order => there.component,
                _ => here.component,
            })
    }
}
