//! Follows a known solution from wherever the player has got to.

use std::sync::Arc;

use super::game::replay;
use super::level::Level;
use super::route::moves_for_pushes;
use crate::board::{Direction, Pos};

/// The pushes among `moves`, each as its box's square and its direction.
pub fn pushes_of(level: &Arc<Level>, moves: &[Direction]) -> Vec<(Pos, Direction)> {
    let mut player = level.player();
    let played = replay(level, moves.iter().copied()).lurd;
    let push = |(letter, &direction): (char, &Direction)| {
        player = player.toward(direction);
        letter.is_ascii_uppercase().then_some((player, direction))
    };
    played.chars().zip(moves).filter_map(push).collect()
}

/// The moves that win from `position`, if its boxes stand as they do somewhere along a solution of `start`.
pub fn rest_of_solution(
    start: &Arc<Level>,
    moves: &[Direction],
    position: &Arc<Level>,
) -> Option<Vec<Direction>> {
    let (pushes, mut boxes) = (pushes_of(start, moves), start.boxes().to_vec());
    for (done, &(from, direction)) in pushes.iter().enumerate() {
        if boxes == **position.boxes()
            && let Some(rest) =
                moves_for_pushes(position, &boxes, position.player(), &pushes[done..])
        {
            return replay(position, rest.iter().copied())
                .state
                .standing
                .won
                .then_some(rest);
        }
        boxes.retain(|&pos| pos != from);
        boxes.insert(
            boxes.partition_point(|&pos| pos < from.toward(direction)),
            from.toward(direction),
        );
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
        let (start, moves) = (level(["#@$ . #", "#     #"]), [Right, Right]);
        let rest = rest_of_solution(&start, &moves, &level(["#  $.@#", "#     #"])).unwrap();
        assert_eq!(
            (rest.len(), rest[0] == Down || rest[0] == Left, rest[5]),
            (6, true, Right)
        );
        assert_eq!(
            rest_of_solution(&start, &moves, &level(["#   .$#", "#@    #"])),
            None
        );
    }
}
