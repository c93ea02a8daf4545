//! Finds boxes that can never reach a goal. It may miss one, but it never raises a false alarm.

use super::level::Level;
use crate::board::{Direction, Grid, Pos};

#[derive(Clone, Debug)]
pub struct Deadlocks {
    /// The squares from which a lone box can be pushed to some goal.
    live: Grid<bool>,
}

impl Deadlocks {
    pub fn new(level: &Level) -> Self {
        let mut live = Grid::filled(level.width(), level.height(), false);
        let mut pending = level.goals().to_vec();
        while let Some(pos) = pending.pop() {
            if live[pos] {
                continue;
            }
            live[pos] = true;
            for direction in Direction::ALL {
                let from = pos.toward(direction);
                if level.is_inside(from) && level.is_inside(from.toward(direction)) {
                    pending.push(from);
                }
            }
        }
        Self { live }
    }

    fn is_live(&self, pos: Pos) -> bool {
        self.live.get(pos) == Some(&true)
    }

    /// The boxes off their goals that stand on a dead square or are frozen, in the order given.
    pub fn stuck_boxes(&self, level: &Level, boxes: &[Pos]) -> Vec<Pos> {
        let frozen = self.frozen_boxes(level, boxes);
        let is_stuck = |&pos: &Pos| !level.is_goal(pos) && (frozen[pos] || !self.is_live(pos));
        boxes.iter().copied().filter(is_stuck).collect()
    }

    /// Every box counts as frozen until it is seen to have room, which may in turn free its neighbours.
    fn frozen_boxes(&self, level: &Level, boxes: &[Pos]) -> Grid<bool> {
        let mut frozen = Grid::filled(level.width(), level.height(), false);
        for &pos in boxes {
            frozen[pos] = true;
        }
        let mut pending = boxes.to_vec();
        while let Some(pos) = pending.pop() {
            let has_room = |direction: Direction| {
                let ends = [pos.toward(direction), pos.toward(direction.opposite())];
                ends.iter().all(|&end| !level.is_wall(end) && !frozen[end])
                    && ends.iter().any(|&end| self.is_live(end))
            };
            if frozen[pos] && (has_room(Direction::Left) || has_room(Direction::Up)) {
                frozen[pos] = false;
                for direction in Direction::ALL {
                    let neighbour = pos.toward(direction);
                    if frozen.get(neighbour) == Some(&true) {
                        pending.push(neighbour);
                    }
                }
            }
        }
        frozen
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Step;
    use crate::engine::Attempt;
    use crate::games::sokoban::Symbols;
    use crate::games::sokoban::pack;
    use crate::games::sokoban::{Sokoban, State};

    fn stuck(rows: &[&str]) -> Vec<String> {
        let level = Level::from_rows(rows).unwrap();
        Deadlocks::new(&level)
            .stuck_boxes(&level, level.boxes())
            .iter()
            .map(Pos::to_string)
            .collect()
    }

    #[test]
    fn corners_and_walls_without_a_goal_are_dead() {
        assert_eq!(
            stuck(&[
                "#######", "#$  $ #", "# ... #", "# @$  #", "#     #", "#######"
            ]),
            ["2,2", "5,2"]
        );
    }

    #[test]
    fn boxes_freeze_each_other_unless_all_are_home() {
        assert_eq!(
            stuck(&["#######", "# $* .#", "#  @  #", "#######"]),
            ["3,2"]
        );
        assert!(stuck(&["#######", "# **  #", "#  @  #", "#######"]).is_empty());
        assert_eq!(
            stuck(&["######", "#@  .#", "# ** #", "# *$ #", "#    #", "######"]),
            ["4,4"]
        );
        assert!(stuck(&["######", "#@  .#", "# *  #", "# *$ #", "#    #", "######"]).is_empty());
    }

    #[test]
    #[ignore = "needs the outside data that TILEWRIGHT_CASES names"]
    fn no_alarm_along_any_outside_solution() {
        let path = crate::testing::outside_case("sokoban/original_extra_solutions.sok");
        for entry in pack::read(&std::fs::read(path).unwrap(), &Symbols::NONE)
            .unwrap()
            .entries
        {
            let level = entry.level.unwrap();
            let deadlocks = Deadlocks::new(&level);
            let engine = Sokoban::plain(&level);
            for moves in entry.solutions {
                let mut now = State::opening(&level);
                let mut alarms = 0;
                for direction in moves {
                    if engine.advance(&mut now, &Step::Move(direction)) == Ok(Attempt::Made) {
                        alarms += deadlocks.stuck_boxes(&level, &now.boxes).len();
                    }
                }
                assert!(alarms == 0 || !now.standing.won, "{}", entry.title);
            }
        }
    }
}
