//! Routes for the mouse: walk to a square, or bring one box to a square.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::detours::Detours;
use super::level::Level;
use crate::board::{Direction, Grid, Pos};

/// A shortest walk that pushes nothing.
pub fn walk(level: &Level, boxes: &[Pos], player: Pos, to: Pos) -> Option<Vec<Direction>> {
    Walker::new(level, boxes).route(player, to)
}

/// The fewest moves, and among those the fewest pushes, that bring the box on `from` to `to` and leave
/// the other boxes alone.
pub fn push(
    level: &Level,
    boxes: &[Pos],
    player: Pos,
    from: Pos,
    to: Pos,
) -> Option<Vec<Direction>> {
    if from == to {
        return boxes.contains(&from).then(Vec::new);
    }
    let mut search = BoxSearch::new(level, boxes, player, from)?;
    let mut last = search.run(Some(to))?;
    let mut pushes = Vec::new();
    while let Some((pos, direction)) = last {
        let before = pos.toward(direction.opposite());
        pushes.push((before, direction));
        last = search.reached[pos][direction as usize]?.map(|earlier| (before, earlier));
    }
    pushes.reverse();
    moves_for_pushes(level, boxes, player, &pushes)
}

/// Every other square to which [`push`] can bring the box on `from`, in reading order.
pub fn push_targets(level: &Level, boxes: &[Pos], player: Pos, from: Pos) -> Vec<Pos> {
    let Some(mut search) = BoxSearch::new(level, boxes, player, from) else {
        return Vec::new();
    };
    search.run(None);
    let is_target = |&pos: &Pos| pos != from && search.reached[pos].iter().any(Option::is_some);
    search.reached.positions().filter(is_target).collect()
}

/// Joins pushes, each given as the box's square and a direction, with shortest walks.
pub fn moves_for_pushes(
    level: &Level,
    boxes: &[Pos],
    mut player: Pos,
    pushes: &[(Pos, Direction)],
) -> Option<Vec<Direction>> {
    let (mut walker, mut moves) = (Walker::new(level, boxes), Vec::new());
    for &(pos, direction) in pushes {
        moves.extend(walker.route(player, pos.toward(direction.opposite()))?);
        moves.push(direction);
        walker.open[pos] = true;
        walker.open[pos.toward(direction)] = false;
        player = pos;
    }
    Some(moves)
}

/// Breadth-first walks whose cost depends on how far they go, not on the level's size.
struct Walker {
    open: Grid<bool>,
    /// The distance of each square that the last walk reached, and the step that led there.
    trail: Grid<Option<(u32, Direction)>>,
    visited: Vec<Pos>,
}

impl Walker {
    fn new(level: &Level, boxes: &[Pos]) -> Self {
        let mut open = Grid::from_fn(level.width(), level.height(), |pos| level.is_inside(pos));
        boxes.iter().for_each(|&pos| open[pos] = false);
        Self {
            trail: Grid::filled(level.width(), level.height(), None),
            open,
            visited: Vec::new(),
        }
    }

    /// Spreads from `start` until it has reached every one of `targets` or can go no further.
    fn spread(&mut self, start: Pos, targets: &[Pos]) {
        self.visited
            .drain(..)
            .for_each(|pos| self.trail[pos] = None);
        self.trail[start] = Some((0, Direction::Down));
        self.visited.push(start);
        let mut done = 0;
        while let Some(&pos) = self.visited.get(done)
            && targets
                .iter()
                .any(|&target| self.distance(target).is_none())
        {
            done += 1;
            let distance = self.distance(pos).unwrap_or(0) + 1;
            for direction in Direction::ALL {
                let next = pos.toward(direction);
                if self.open.get(next) == Some(&true) && self.trail[next].is_none() {
                    self.trail[next] = Some((distance, direction));
                    self.visited.push(next);
                }
            }
        }
    }

    fn distance(&self, pos: Pos) -> Option<u32> {
        self.trail.get(pos)?.map(|(distance, _)| distance)
    }

    fn route(&mut self, from: Pos, mut to: Pos) -> Option<Vec<Direction>> {
        self.spread(from, &[to]);
        let mut moves = Vec::new();
        while to != from {
            let (_, direction) = (*self.trail.get(to)?)?;
            moves.push(direction);
            to = to.toward(direction.opposite());
        }
        moves.reverse();
        Some(moves)
    }
}

/// Where the box stands and the direction of the push that put it there; `None` before the first push.
type Stop = Option<(Pos, Direction)>;

/// Dijkstra's algorithm over the stops of one box.
struct BoxSearch {
    walker: Walker,
    detours: Detours,
    player: Pos,
    from: Pos,
    /// For each stop that was reached, the direction of the push before its own.
    reached: Grid<[Option<Option<Direction>>; 4]>,
}

impl BoxSearch {
    fn new(level: &Level, boxes: &[Pos], player: Pos, from: Pos) -> Option<Self> {
        boxes
            .binary_search(&from)
            .ok()
            .filter(|_| level.is_inside(from))?;
        let mut walker = Walker::new(level, boxes);
        walker.open[from] = true;
        let mut detours = Detours::new(level.width(), walker.open.cells().len());
        detours.survey(walker.open.index_of(from), |square| {
            walker.open.cells()[square]
        });
        let reached = Grid::filled(level.width(), level.height(), [None; 4]);
        Some(Self {
            walker,
            detours,
            player,
            from,
            reached,
        })
    }

    /// Returns the first stop on `target`. Without a target it finds every stop and measures no walks.
    fn run(&mut self, target: Option<Pos>) -> Option<Stop> {
        let mut queue = BinaryHeap::new();
        let (mut stop, mut cost): (Stop, _) = (None, (0, 0));
        loop {
            let pos = stop.map_or(self.from, |(pos, _)| pos);
            let earlier = stop.map(|(_, direction)| direction as usize);
            for (direction, walked) in self.pushes_from(stop, target.is_some()) {
                let cost = (cost.0 + u64::from(walked) + 1, cost.1 + 1);
                queue.push(Reverse((
                    cost,
                    pos.toward(direction),
                    direction as usize,
                    earlier,
                )));
            }
            loop {
                let Reverse((next_cost, pos, side, earlier)) = queue.pop()?;
                if self.reached[pos][side].is_none() {
                    self.reached[pos][side] = Some(earlier.map(|side| Direction::ALL[side]));
                    (stop, cost) = (Some((pos, Direction::ALL[side])), next_cost);
                    break;
                }
            }
            if stop.map(|(pos, _)| pos) == target {
                return Some(stop);
            }
        }
    }

    /// The pushes that lead from `stop` to new stops, each with the walk before it.
    fn pushes_from(&mut self, stop: Stop, measure: bool) -> Vec<(Direction, u32)> {
        let (pos, player) = stop.map_or((self.from, self.player), |(pos, d)| {
            (pos, pos.toward(d.opposite()))
        });
        let sides = self.detours.sides(self.walker.open.index_of(pos));
        let behind = |direction: Direction| sides[direction.opposite() as usize];
        let is_new = |&direction: &Direction| {
            sides[direction as usize] != 0
                && stop.map_or(behind(direction) != 0, |(_, last)| {
                    behind(direction) == behind(last)
                })
                && self.reached[pos.toward(direction)][direction as usize].is_none()
        };
        let directions: Vec<Direction> = Direction::ALL.into_iter().filter(is_new).collect();
        if stop.is_some() && !measure {
            return directions
                .into_iter()
                .map(|direction| (direction, 0))
                .collect();
        }
        let stands: Vec<Pos> = directions
            .iter()
            .map(|direction| pos.toward(direction.opposite()))
            .collect();
        self.walker.open[pos] = false;
        self.walker.spread(player, &stands);
        self.walker.open[pos] = true;
        directions
            .into_iter()
            .zip(stands)
            .filter_map(|(d, stand)| Some((d, self.walker.distance(stand)?)))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, HashSet, VecDeque};

    use proptest::prelude::*;

    use super::*;
    use crate::games::sokoban::replay;
    use crate::games::sokoban::samples::small_level;

    /// The fewest moves that bring the box to each square, by trying every move.
    fn by_brute_force(level: &Level, from: Pos) -> BTreeMap<Pos, usize> {
        let is_free =
            |pos: Pos| !level.is_wall(pos) && (pos == from || !level.boxes().contains(&pos));
        let (mut seen, mut best) = (HashSet::new(), BTreeMap::new());
        let mut queue = VecDeque::from([(level.player(), from, 0)]);
        while let Some((player, pos, moves)) = queue.pop_front() {
            if is_free(player) && is_free(pos) && seen.insert((player, pos)) {
                best.entry(pos).or_insert(moves);
                for d in Direction::ALL {
                    let next = player.toward(d);
                    queue.push_back((
                        next,
                        if next == pos { pos.toward(d) } else { pos },
                        moves + 1,
                    ));
                }
            }
        }
        best
    }

    #[test]
    fn a_walk_goes_around_boxes_or_not_at_all() {
        let level = Level::from_rows(&["#######", "#@$ #.#", "#   $.#", "#######"]).unwrap();
        let to = |x, y| {
            walk(&level, level.boxes(), level.player(), Pos::new(x, y)).map(|moves| moves.len())
        };
        assert_eq!([to(1, 1), to(3, 1)], [Some(0), Some(4)]);
        assert_eq!([to(2, 1), to(5, 1), to(0, 0), to(-4, 99)], [None; 4]);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn pushes_are_as_short_as_brute_force_finds(seed: u64) {
            let level = small_level(seed);
            let (boxes, player, from) = (level.boxes(), level.player(), level.boxes()[0]);
            let best = by_brute_force(&level, from);
            let targets: Vec<Pos> = best.keys().copied().filter(|&pos| pos != from).collect();
            prop_assert_eq!(push_targets(&level, boxes, player, from), targets);
            for to in level.map().positions() {
                let route = push(&level, boxes, player, from, to);
                prop_assert_eq!(route.as_ref().map(Vec::len), best.get(&to).copied());
                if let Some(route) = route {
                    let end = replay(&level, route).state;
                    prop_assert!(end.standing.won || end.has_box(to) && boxes[1..].iter().all(|&it| end.has_box(it)));
                }
            }
        }
    }
}
