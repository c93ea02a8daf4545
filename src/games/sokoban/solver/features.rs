//! Measures positions by the features that the search spreads its effort over.

use super::board::{Board, Square};
use super::conflicts::Conflicts;
use super::layout::Layout;
use super::plan::Plan;

/// Less is better in every field, and the fields are in order of importance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Features {
    /// Boxes that the plan is about to shut in.
    pub strays: u8,
    /// Stages of the plan, or without a plan boxes off the goals.
    pub remaining: u16,
    /// The separate regions of free floor.
    pub regions: u8,
    /// Ways between islands of wall that boxes have closed.
    pub ties: u8,
    /// How often one box keeps another from the goals.
    pub conflicts: u8,
    /// The boxes' total distance from the goals, where the search goes by that.
    pub distance: u16,
}

/// Conflicts change with most moves, so this many counts share a cell.
const CONFLICTS_PER_CELL: u8 = 4;

impl Features {
    pub const WORST: Self = Self {
        strays: u8::MAX,
        remaining: u16::MAX,
        regions: 0,
        ties: 0,
        conflicts: 0,
        distance: 0,
    };

    pub fn cell(self) -> u64 {
        let [high, low] = self.remaining.to_be_bytes();
        let conflicts = self.conflicts / CONFLICTS_PER_CELL;
        u64::from_be_bytes([
            0,
            0,
            self.strays,
            high,
            low,
            self.regions,
            self.ties,
            conflicts,
        ])
    }
}

/// Measures all the moves of a position, without laying any of them out.
pub struct Gauge<'a> {
    board: &'a Board,
    conflicts: &'a Conflicts,
    plan: Option<Plan>,
    by_distance: bool,
    /// For each square, the conflicts that a box there has with the position's boxes.
    pressure: Vec<u16>,
    total_conflicts: usize,
    lifted: Lifted,
    /// See [`Plan::progress`].
    finishers: Vec<(Square, usize)>,
}

/// Sums over the position without the box that is being moved.
#[derive(Default)]
struct Lifted {
    from: Square,
    done: usize,
    strays: usize,
    regions: usize,
    conflicts: usize,
    distance: usize,
}

impl<'a> Gauge<'a> {
    pub fn new(
        board: &'a Board,
        conflicts: &'a Conflicts,
        plan: Option<Plan>,
        by_distance: bool,
    ) -> Self {
        let (pressure, lifted) = (vec![0; board.size()], Lifted::default());
        Self {
            board,
            conflicts,
            plan,
            by_distance,
            pressure,
            total_conflicts: 0,
            lifted,
            finishers: Vec::new(),
        }
    }

    /// Prepares for a position whose regions have all been found, and measures it.
    pub fn load(&mut self, layout: &Layout, ties: u16) -> Features {
        self.pressure.fill(0);
        for &square in &layout.boxes {
            let conflicts = self.conflicts.of(square);
            self.pressure
                .iter_mut()
                .zip(conflicts)
                .for_each(|(sum, &it)| *sum += u16::from(it));
        }
        self.total_conflicts = layout
            .boxes
            .iter()
            .map(|&it| self.pressure_on(it))
            .sum::<usize>()
            / 2;
        let any = layout.boxes[0];
        self.lift(layout, any);
        self.measure(layout, any, layout.regions_around(any), ties)
    }

    /// The conflicts of a box on `square` with the others.
    pub fn pressure_on(&self, square: Square) -> usize {
        self.pressure[square as usize].into()
    }

    /// Prepares for the moves of one box.
    pub fn lift(&mut self, layout: &Layout, from: Square) {
        let others = || layout.boxes.iter().copied().filter(|&it| it != from);
        let (done, strays) = match &self.plan {
            Some(plan) => {
                let done =
                    plan.progress(|it| it != from && layout.has_box(it), &mut self.finishers);
                (done, plan.strays(done, others()))
            }
            None => (
                others()
                    .filter(|&it| self.board.is_goal[it as usize])
                    .count(),
                0,
            ),
        };
        self.lifted = Lifted {
            from,
            done,
            strays,
            regions: usize::from(layout.region_count()) - usize::from(layout.regions_around(from)),
            conflicts: self.total_conflicts - self.pressure_on(from),
            distance: others()
                .map(|it| self.board.distance[it as usize] as usize)
                .sum(),
        };
    }

    /// The position with the lifted box on `to`, where it has `regions` regions around it.
    pub fn measure(&self, layout: &Layout, to: Square, regions: u8, ties: u16) -> Features {
        let (lifted, at) = (&self.lifted, to as usize);
        let (remaining, strays) = match &self.plan {
            None => (
                layout.boxes.len() - lifted.done - usize::from(self.board.is_goal[at]),
                0,
            ),
            Some(plan) => match self.finishers.iter().rfind(|&&(square, _)| square == to) {
                None => (
                    plan.stage_count() - lifted.done,
                    lifted.strays + plan.strays(lifted.done, [to]),
                ),
                Some(&(_, done)) => {
                    let others = layout.boxes.iter().copied().filter(|&it| it != lifted.from);
                    (plan.stage_count() - done, plan.strays(done, others))
                }
            },
        };
        let with_itself = self
            .conflicts
            .of(lifted.from)
            .get(at)
            .map_or(0, |&it| usize::from(it));
        let byte = |value: usize| u8::try_from(value).unwrap_or(u8::MAX);
        let word = |value: usize| u16::try_from(value).unwrap_or(u16::MAX);
        Features {
            strays: byte(strays),
            remaining: word(remaining),
            regions: byte(lifted.regions + usize::from(regions)),
            ties: byte(ties.into()),
            conflicts: byte(lifted.conflicts + self.pressure_on(to) - with_itself),
            distance: if self.by_distance {
                word(lifted.distance + self.board.distance[at] as usize)
            } else {
                0
            },
        }
    }
}
