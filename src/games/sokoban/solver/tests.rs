use std::collections::VecDeque;
use std::sync::atomic::Ordering;
use std::time::Duration;

use proptest::prelude::*;
use rustc_hash::FxHashMap;

use super::board::Track;
use super::carry::Carrier;
use super::deadlocks::Deadlocks;
use super::layout::{Layout, move_box};
use super::strategies::Strategy;
use super::*;
use crate::board::Pos;
use crate::games::sokoban::Symbols;
use crate::games::sokoban::level::{Map, Square};
use crate::games::sokoban::samples::small_level;
use crate::games::sokoban::{pack, route};
use crate::random::Random;

fn level(rows: &[&str]) -> Arc<Level> {
    Arc::new(Level::from_rows(rows).unwrap())
}

fn answer(level: &Arc<Level>, options: &Options) -> Answer {
    solve(level, options, &Control::default())
}

fn optimal() -> Options {
    Options {
        push_optimal: true,
        ..Options::default()
    }
}

/// The pushes of the solution, or `None` if the level was found unsolvable.
fn pushes(level: &Arc<Level>, options: &Options) -> Option<u64> {
    match answer(level, options) {
        Answer::Solved(moves) => {
            let end = replay(level, moves).state;
            assert!(end.standing.won);
            Some(end.pushes)
        }
        Answer::Unsolvable => None,
        other => panic!("{other:?} for\n{}", level.rows().join("\n")),
    }
}

/// Tries every move, and shares no code with the solver. The level must have at most 64 squares.
fn fewest_pushes_by_brute_force(level: &Level) -> Option<u64> {
    let bit = |pos: Pos| 1_u64 << level.map().index_of(pos);
    let bits = |cells: &[Pos]| cells.iter().map(|&pos| bit(pos)).sum::<u64>();
    let (goals, mut seen) = (bits(level.goals()), FxHashMap::<u64, u64>::default());
    let mut queue = VecDeque::from([(level.player(), bits(level.boxes()), 0)]);
    while let Some((player, boxes, pushes)) = queue.pop_front() {
        if pushes > 0 && boxes == goals {
            return Some(pushes);
        }
        let visited = seen.entry(boxes).or_default();
        if *visited & bit(player) != 0 {
            continue;
        }
        *visited |= bit(player);
        for direction in Direction::ALL {
            let (ahead, beyond) = (
                player.toward(direction),
                player.toward(direction).toward(direction),
            );
            let is_free = |pos: Pos| !level.is_wall(pos) && boxes & bit(pos) == 0;
            if is_free(ahead) {
                queue.push_front((ahead, boxes, pushes));
            } else if !level.is_wall(ahead) && is_free(beyond) {
                queue.push_back((ahead, boxes ^ bit(ahead) ^ bit(beyond), pushes + 1));
            }
        }
    }
    None
}

/// A crowded level made by pulling boxes off their goals at random, so it has a solution.
fn scrambled_level(seed: u64) -> Arc<Level> {
    let mut random = Random::new(seed);
    let mut map = Map::from_fn(8, 7, |pos| {
        let wall = pos.x % 7 == 0 || pos.y % 6 == 0 || random.index(6) == 0;
        let goal = !wall && random.index(6) == 0;
        Square {
            wall,
            goal,
            has_box: goal,
            ..Square::default()
        }
    });
    let mut player = Pos::new(3, 3);
    map[player] = Square::default();
    map[Pos::new(4, 3)] = Square {
        goal: true,
        has_box: true,
        ..Square::default()
    };
    for _ in 0..400 {
        let direction = Direction::ALL[random.index(4)];
        let (ahead, behind) = (
            player.toward(direction),
            player.toward(direction.opposite()),
        );
        if !map[ahead].wall && !map[ahead].has_box {
            map[player].has_box = random.index(3) > 0 && std::mem::take(&mut map[behind].has_box);
            player = ahead;
        }
    }
    map[player].player = true;
    Arc::new(Level::new(map).unwrap())
}

/// An open hall with a box every few squares, each `shift` squares to the left of its goal.
fn hall(side: i32, shift: i32) -> Arc<Level> {
    let is_start = |x: i32, y: i32| x % 6 == 2 && y % 6 == 2 && x < side - 6 && y < side - 2;
    let map = Map::from_fn(side as usize, side as usize, |Pos { x, y }| Square {
        wall: x % (side - 1) == 0 || y % (side - 1) == 0,
        goal: is_start(x - shift, y),
        has_box: is_start(x, y),
        player: (x, y) == (1, 1),
        mark: None,
    });
    Arc::new(Level::new(map).unwrap())
}

fn check_against_brute_force(level: &Arc<Level>) -> Result<(), TestCaseError> {
    let fewest = fewest_pushes_by_brute_force(level);
    prop_assert_eq!(pushes(level, &optimal()), fewest);
    prop_assert_eq!(
        pushes(level, &Options::default()).is_some(),
        fewest.is_some()
    );
    let (board, control) = (Board::new(level, Motion::Push), Control::default());
    if board.starts.len() == level.boxes().len() && board.goals.len() == level.goals().len() {
        // On levels this small the first strategy would always finish, so it is held back for each other one.
        let mix = strategies(&board, false, usize::MAX);
        for &strategy in &mix[1..] {
            let budget = Budget::new(&Options::default(), &control);
            let pair = [
                Strategy { share: 1, ..mix[0] },
                Strategy {
                    share: u64::MAX,
                    ..strategy
                },
            ];
            match portfolio::search(level, &board, &pair, 1, &budget).unwrap() {
                Outcome::Unsolvable => prop_assert_eq!(fewest, None),
                Outcome::Solved(tracks) => {
                    let moves = moves_for_pushes(
                        level,
                        level.boxes(),
                        level.player(),
                        &board.pushes(&tracks),
                    );
                    prop_assert!(replay(level, moves.unwrap()).state.standing.won);
                }
            }
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(crate::testing::seeded(120))]

    #[test]
    fn verdicts_and_fewest_pushes_agree_with_brute_force(seed: u64) {
        check_against_brute_force(&small_level(seed))?;
    }

    #[test]
    fn macro_moves_reach_the_squares_that_routes_do(seed: u64) {
        let (level, control) = (scrambled_level(seed), Control::default());
        let (board, budget) = (Board::new(&level, Motion::Push), Budget::new(&Options::default(), &control));
        let (mut layout, mut after, mut carrier) = (Layout::new(&board), Layout::new(&board), Carrier::new(&board));
        layout.set(&board.starts, board.player);
        layout.find_all_regions();
        carrier.load(&layout);
        for &from in &board.starts {
            let pos = |square: board::Square| level.map().pos_of(square.into());
            let landings = carrier.landings(&layout, from, &budget).unwrap();
            let targets = route::push_targets(&level, level.boxes(), level.player(), pos(from));
            let lands_on = |target: &Pos| landings.iter().any(|it| pos(it.square) == *target);
            prop_assert!(targets.iter().filter(|&&it| level.is_goal(it)).all(lands_on));
            for landing in landings {
                prop_assert!(landing.square == from || targets.contains(&pos(landing.square)));
                let mut boxes = board.starts.clone();
                move_box(&mut boxes, from, landing.square);
                after.place(&boxes);
                after.find_all_regions();
                prop_assert_eq!(landing.regions(), after.regions_around(landing.square));
            }
        }
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(20))]

    #[test]
    fn crowded_levels_agree_with_brute_force(seed: u64) {
        check_against_brute_force(&scrambled_level(seed))?;
    }
}

/// Expects no position on the way to be taken for lost, whether it is reached by pushing or by pulling.
fn assert_no_false_deadlock(level: &Level, moves: &[Direction]) {
    let control = Control::default();
    let budget = Budget::new(&Options::default(), &control);
    let square = |pos: Pos| level.map().index_of(pos) as board::Square;
    for motion in [Motion::Push, Motion::Pull] {
        let (board, mut boxes) = (
            Board::new(level, motion),
            Board::new(level, Motion::Push).starts,
        );
        let (mut layout, mut deadlocks, mut player) =
            (Layout::new(&board), Deadlocks::new(&board), level.player());
        for &direction in moves {
            player = player.toward(direction);
            if boxes.contains(&square(player)) {
                let to = square(player.toward(direction));
                move_box(&mut boxes, square(player), to);
                layout.set(&boxes, square(player));
                assert_eq!(
                    deadlocks.is_lost(&mut layout, to, &budget),
                    Ok(false),
                    "{motion:?}\n{}",
                    level.rows().join("\n")
                );
            }
        }
    }
}

#[test]
#[ignore = "needs the outside data that TILEWRIGHT_CASES names"]
fn no_position_of_an_outside_solution_is_taken_for_lost() {
    let path = crate::testing::outside_case("sokoban/original_extra_solutions.sok");
    for entry in pack::read(&std::fs::read(path).unwrap(), &Symbols::NONE)
        .unwrap()
        .entries
    {
        let level = entry.level.unwrap();
        let wins =
            |moves: &&Vec<Direction>| replay(&level, moves.iter().copied()).state.standing.won;
        entry
            .solutions
            .iter()
            .find(wins)
            .inspect(|moves| assert_no_false_deadlock(&level, moves));
    }
}

#[test]
fn a_goal_whose_box_is_left_out_of_a_small_search_is_not_taken_for_empty() {
    let level = level(&[
        "############",
        "#****  #####",
        "#****    $@#",
        "#***.  #####",
        "############",
    ]);
    assert_no_false_deadlock(&level, &[Direction::Left; 3]);
}

#[test]
fn a_level_that_starts_solved_needs_a_push() {
    let roomy = level(&["#######", "#     #", "#@*   #", "#     #", "#######"]);
    assert_eq!(
        [
            pushes(&roomy, &optimal()),
            pushes(&roomy, &Options::default())
        ],
        [Some(2); 2]
    );
    assert_eq!(
        answer(&level(&["#####", "#@* #", "#####"]), &Options::default()),
        Answer::Unsolvable
    );
}

#[test]
fn what_is_walled_off_must_be_in_place_already() {
    let solved = |rows| pushes(&level(rows), &Options::default());
    assert_eq!(solved(&["#######", "#@$.#*#", "#######"]), Some(1));
    assert_eq!(solved(&["########", "#@$.#$.#", "########"]), None);
    assert_eq!(solved(&["#######", "#@$ #.#", "#######"]), None);
    assert_eq!(solved(&["######", "#@ #*#", "######"]), None);
}

#[test]
fn a_goal_room_is_filled_from_the_back() {
    let level = level(&[
        "###############",
        "#...  #       #",
        "#...  # $ $ $ #",
        "#...     $ $  #",
        "#...  # $ $ $ #",
        "#######  $ $  #",
        "      # $ @ $ #",
        "      #       #",
        "      #########",
    ]);
    let control = Control::default();
    assert!(matches!(
        solve(&level, &Options::default(), &control),
        Answer::Solved(_)
    ));
    assert!((1..2_000).contains(&control.positions.into_inner()));
}

#[test]
fn shortening_finishes_one_box_before_walking_to_the_next() {
    let level = level(&["########", "#@$  . #", "#      #", "# $  . #", "########"]);
    let (board, control) = (Board::new(&level, Motion::Push), Control::default());
    let by_turns = (0..3).flat_map(|step| {
        board
            .starts
            .iter()
            .map(move |it| vec![it + step, it + step + 1])
    });
    let mut tracks: Vec<Track> = by_turns.collect();
    shorten(
        &board,
        &mut tracks,
        &Budget::new(&Options::default(), &control),
    )
    .unwrap();
    assert_eq!(tracks, [[10, 11, 12, 13], [26, 27, 28, 29]]);
}

#[test]
fn an_easy_level_with_many_boxes_is_solved() {
    assert_eq!(pushes(&hall(90, 2), &Options::default()), Some(2 * 14 * 15));
}

#[test]
fn every_limit_stops_the_search_on_any_size_of_level() {
    for level in [hall(40, 3), hall(255, 3)] {
        for options in [Options::default(), optimal()] {
            assert_eq!(
                answer(
                    &level,
                    &Options {
                        time: Duration::ZERO,
                        ..options
                    }
                ),
                Answer::Timeout
            );
            assert_eq!(
                answer(
                    &level,
                    &Options {
                        memory_bytes: 100_000,
                        ..options
                    }
                ),
                Answer::Memory
            );
            let control = Control::default();
            control.cancel.store(true, Ordering::Relaxed);
            assert_eq!(solve(&level, &options, &control), Answer::Cancelled);
        }
    }
}

#[test]
fn a_running_search_can_be_cancelled() {
    let (level, control) = (hall(255, 3), Control::default());
    std::thread::scope(|scope| {
        let search = scope.spawn(|| {
            solve(
                &level,
                &Options {
                    time: Duration::MAX,
                    ..optimal()
                },
                &control,
            )
        });
        while control.positions.load(Ordering::Relaxed) == 0 {
            std::thread::yield_now();
        }
        control.cancel.store(true, Ordering::Relaxed);
        assert_eq!(search.join().unwrap(), Answer::Cancelled);
    });
}
