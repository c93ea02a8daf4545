//! Random levels for property tests.

use std::sync::Arc;

use super::level::{Level, Map, Square};
use crate::board::Pos;
use crate::random::Random;

/// A level that brute force can search. It may be unsolvable, start solved or have parts out of reach.
pub fn small_level(seed: u64) -> Arc<Level> {
    let mut random = Random::new(seed);
    let width = 6 + random.index(3);
    let height = 6 + random.index(2);
    let boxes = 1 + random.index(4);
    let mut map = Map::filled(width, height, Square::WALL);
    for _ in 0..width * height {
        let pos = pick(&map, 1, &mut random);
        map[pos].wall = false;
    }
    for _ in 0..boxes {
        // Away from the outer wall, where most boxes would be stuck from the start.
        floor_without(&mut map, 2, |square| square.has_box, &mut random).has_box = true;
        floor_without(&mut map, 1, |square| square.goal, &mut random).goal = true;
    }
    floor_without(&mut map, 1, |square| square.has_box, &mut random).player = true;
    Arc::new(Level::new(map).unwrap())
}

/// A square at least `margin` from the edge.
fn pick(map: &Map, margin: usize, random: &mut Random) -> Pos {
    let x = margin + random.index(map.width() - 2 * margin);
    let y = margin + random.index(map.height() - 2 * margin);
    Pos::new(x as i32, y as i32)
}

/// Picks a square that is not taken, and makes it floor.
fn floor_without<'a>(
    map: &'a mut Map,
    margin: usize,
    is_taken: fn(Square) -> bool,
    random: &mut Random,
) -> &'a mut Square {
    loop {
        let pos = pick(map, margin, random);
        if !is_taken(map[pos]) {
            map[pos].wall = false;
            return &mut map[pos];
        }
    }
}
