//! Routes for the mouse: walk to a square, or bring one box to a square.

mod box_search;
mod trials;
mod walker;

use super::level::Level;
use crate::board::{Direction, Pos};
use box_search::BoxSearch;
pub use trials::Trials;
use walker::Walker;

/// The box on `from` goes one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Push {
    pub from: Pos,
    pub direction: Direction,
}

impl Push {
    pub fn to(self) -> Pos {
        self.from.toward(self.direction)
    }

    /// Where the player stands to make it.
    fn behind(self) -> Pos {
        self.from.toward(self.direction.opposite())
    }
}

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
    let directions = BoxSearch::new(level, boxes, player, from)?.pushes_to(to)?;
    let mut pushes = Vec::new();
    let mut from = from;
    for direction in directions {
        pushes.push(Push { from, direction });
        from = from.toward(direction);
    }
    moves_for_pushes(level, boxes, player, &pushes)
}

/// Every other square to which [`push`] can bring the box on `from`, in reading order.
pub fn push_targets(level: &Level, boxes: &[Pos], player: Pos, from: Pos) -> Vec<Pos> {
    match BoxSearch::new(level, boxes, player, from) {
        Some(search) => search.targets(),
        None => Vec::new(),
    }
}

/// Joins pushes with shortest walks.
pub fn moves_for_pushes(
    level: &Level,
    boxes: &[Pos],
    mut player: Pos,
    pushes: &[Push],
) -> Option<Vec<Direction>> {
    let mut walker = Walker::new(level, boxes);
    let mut moves = Vec::new();
    for push in pushes {
        moves.extend(walker.route(player, push.behind())?);
        moves.push(push.direction);
        walker.open[push.from] = true;
        walker.open[push.to()] = false;
        player = push.from;
    }
    Some(moves)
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
        let mut seen = HashSet::new();
        let mut best = BTreeMap::new();
        let mut queue = VecDeque::from([(level.player(), from, 0)]);
        while let Some((player, pos, moves)) = queue.pop_front() {
            if is_free(player) && is_free(pos) && seen.insert((player, pos)) {
                best.entry(pos).or_insert(moves);
                for direction in Direction::ALL {
                    let next = player.toward(direction);
                    let pushed = if next == pos {
                        pos.toward(direction)
                    } else {
                        pos
                    };
                    queue.push_back((next, pushed, moves + 1));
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
            let boxes = level.boxes();
            let player = level.player();
            let from = boxes[0];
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
