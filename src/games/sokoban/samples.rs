//! Random levels for property tests.

use std::sync::Arc;

use super::level::{Level, Map, Square};
use crate::board::Pos;
use crate::random::Random;

/// A level that brute force can search. It may be unsolvable, start solved or have parts out of reach.
pub fn small_level(seed: u64) -> Arc<Level> {
    let mut random = Random::new(seed);
    let (width, height, boxes) = (
        6 + random.index(3),
        6 + random.index(2),
        1 + random.index(4),
    );
    let mut map = Map::filled(
        width,
        height,
        Square {
            wall: true,
            ..Square::default()
        },
    );
    let mut pick = |margin: usize| {
        let mut along = |side: usize| (margin + random.index(side - 2 * margin)) as i32;
        Pos::new(along(width), along(height))
    };
    for _ in 0..width * height {
        map[pick(1)].wall = false;
    }
    let mut place = |margin: usize, is_taken: fn(Square) -> bool, put: fn(&mut Square)| loop {
        let square = &mut map[pick(margin)];
        if !is_taken(*square) {
            square.wall = false;
            break put(square);
        }
    };
    for _ in 0..boxes {
        // Away from the outer wall, where most boxes would be stuck from the start.
        place(2, |square| square.has_box, |square| square.has_box = true);
        place(1, |square| square.goal, |square| square.goal = true);
    }
    place(1, |square| square.has_box, |square| square.player = true);
    Arc::new(Level::new(map).unwrap())
}
