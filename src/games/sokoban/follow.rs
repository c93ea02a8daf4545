//! Follows a known solution from wherever the player has got to.

use std::sync::Arc;

use super::game::replay;
use super::level::Level;
use super::route::{Push, moves_for_pushes};
use crate::board::Direction;

/// The pushes among those of `moves` that can be played.
pub fn pushes_of(level: &Arc<Level>, moves: &[Direction]) -> Vec<Push> {
    let played = replay(level, moves.iter().copied()).lurd;
    let mut player = level.player();
    let mut pushes = Vec::new();
    for (letter, &direction) in played.chars().zip(moves) {
        player = player.toward(direction);
        if letter.is_ascii_uppercase() {
            pushes.push(Push {
                from: player,
                direction,
            });
        }
    }
    pushes
}

/// The moves that win from `position`, if its boxes stand as they do somewhere along a solution of `start`.
pub fn rest_of_solution(
    start: &Arc<Level>,
    moves: &[Direction],
    position: &Arc<Level>,
) -> Option<Vec<Direction>> {
    let pushes = pushes_of(start, moves);
    let mut boxes = start.boxes().to_vec();
    for (done, push) in pushes.iter().enumerate() {
        if boxes == **position.boxes()
            && let Some(rest) =
                moves_for_pushes(position, &boxes, position.player(), &pushes[done..])
        {
            let end = replay(position, rest.iter().copied()).state;
            return end.standing.won.then_some(rest);
        }
        boxes.retain(|&pos| pos != push.from);
        let place = boxes.partition_point(|&pos| pos < push.to());
        boxes.insert(place, push.to());
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Direction::{Down, Left, Right};

    #[test]
    fn a_solution_is_rejoined_after_a_stroll_but_not_after_another_push() {
        let level = |rows: [&str; 2]| {
            Arc::new(Level::from_rows(&["#######", rows[0], rows[1], "#######"]).unwrap())
        };
        let start = level(["#@$ . #", "#     #"]);
        let moves = [Right, Right];
        let rest = rest_of_solution(&start, &moves, &level(["#  $.@#", "#     #"])).unwrap();
        assert!(
            matches!(rest[..], [Down | Left, _, _, _, _, Right]),
            "{rest:?}"
        );
        assert_eq!(
            rest_of_solution(&start, &moves, &level(["#   .$#", "#@    #"])),
            None
        );
    }
}
