use std::rc::Rc;

use proptest::prelude::*;

use super::*;
use crate::board::{Direction, Step};
use crate::engine::NoMods;
use crate::engine::{History, Outcome, Rules};

fn engine(setup: Setup) -> Engine {
    Engine::new(setup, Rc::new(NoMods))
}

fn from_board(board: Board, setup: Setup) -> (Engine, State) {
    let engine = engine(Setup {
        width: board.width(),
        height: board.height(),
        spawn_count: 0,
        ..setup
    });
    let state = engine.start(1, Some(board)).unwrap().0;
    (engine, state)
}

fn slide_left(row: &str, setup: Setup) -> String {
    let mut board = board::parse(&format!("{row}/{row}")).unwrap();
    engine(setup)
        .slider()
        .slide(&mut board, Direction::Left)
        .unwrap();
    board::to_line(&board).split('/').next().unwrap().to_owned()
}

#[test]
fn tiles_merge_once_from_the_leading_edge() {
    for (before, after) in [
        ("2 2 2 2", "4 4 . ."),
        ("2 2 4 .", "4 4 . ."),
        ("2 . 2 2", "4 2 . ."),
        ("4 2 2 .", "4 4 . ."),
    ] {
        assert_eq!(slide_left(before, Setup::default()), after);
    }
}

#[test]
fn short_slides_and_triples() {
    let short = Setup {
        slide_distance: 1,
        ..Setup::default()
    };
    assert_eq!(slide_left("2 2 2 2", short.clone()), "4 2 2 .");
    assert_eq!(slide_left(". 2 2 .", short.clone()), "2 2 . .");
    assert_eq!(
        slide_left(
            "3 3 3 3",
            Setup {
                merge_count: 3,
                ..short
            }
        ),
        "9 . 3 ."
    );
    assert_eq!(
        slide_left(
            "1 3 . 3 3",
            Setup {
                merge_count: 3,
                ..Setup::default()
            }
        ),
        "1 9 . . ."
    );
}

#[test]
fn a_merge_that_would_overflow_does_not_happen() {
    let row = "4611686018427387904 4611686018427387904";
    assert_eq!(slide_left(row, Setup::default()), row);
}

#[test]
fn a_full_board_is_over_only_without_a_merge() {
    let over = |text| {
        from_board(board::parse(text).unwrap(), Setup::default())
            .1
            .standing
            .over
    };
    assert!(!over("2 4/2 8"));
    assert!(over("2 4/4 2"));
}

#[test]
fn a_tenth_of_spawns_are_fours() {
    let engine = engine(Setup::default());
    let openings = (0..5000).map(|seed| engine.start(seed, None).unwrap().0.board);
    let fours: usize = openings
        .map(|board| {
            board::tiles(&board)
                .filter(|(_, tile)| tile.value == 4)
                .count()
        })
        .sum();
    assert!((900..1100).contains(&fours), "{fours} of 10,000");
}

#[test]
#[ignore = "needs the outside data that TILEWRIGHT_CASES names"]
fn agrees_with_the_original_game() {
    let path = crate::testing::outside_case("2048/moves.jsonl");
    let cases = std::fs::read_to_string(path).unwrap();
    for line in cases.lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let board = |key: &str| {
            let rows: Vec<Vec<i64>> = serde_json::from_value(case[key].clone()).unwrap();
            let cell = |&value: &i64| (value != 0).then(|| Tile::plain(value));
            Board::from_rows(
                rows.iter()
                    .map(|row| row.iter().map(cell).collect())
                    .collect(),
            )
            .unwrap()
        };
        let (engine, before) = from_board(board("board"), Setup::default());
        let step = Step::Move(Direction::from_name(case["move"].as_str().unwrap()).unwrap());
        let after = engine.apply(&before, &step, false).unwrap().into_state();
        assert_eq!(before.standing.over, case["stuck"], "{line}");
        assert_eq!(after.is_some(), case["moved"], "{line}");
        let after = after.unwrap_or(before);
        assert_eq!(
            (after.board, after.score),
            (board("after"), case["gained"].as_i64().unwrap()),
            "{line}"
        );
    }
    assert_eq!(cases.lines().count(), 1000);
}

fn sum(board: &Board) -> i64 {
    board::tiles(board).map(|(_, tile)| tile.value).sum()
}

/// What the renderer would show after `events`, knowing nothing else.
fn shown_after(before: &Board, events: &[Event]) -> Board {
    let mut board = before.clone();
    for event in events {
        match event {
            Event::Slid { from, to } => board[*to] = board[*from].take(),
            Event::Merged { at, tile } | Event::Appeared { at, tile } => {
                board[*at] = Some(tile.clone())
            }
            other => panic!("the classic game has no {other}"),
        }
    }
    board
}

proptest! {
    #![proptest_config(crate::testing::seeded(60))]

    #[test]
    fn steps_keep_the_invariants(
        (width, height) in (2..=32_usize, 2..=7_usize),
        seed: u64,
        directions in prop::collection::vec(0..4_usize, 0..150),
    ) {
        let engine = engine(Setup { width, height, goal: 32, ..Setup::default() });
        let mut state = engine.start(seed, None).unwrap().0;
        prop_assert_eq!(board::tiles(&state.board).count(), 2);
        for direction in directions.into_iter().map(|n| Direction::ALL[n]) {
            let Outcome::Stepped { state: next, events, .. } = engine.apply(&state, &Step::Move(direction), true).unwrap() else {
                prop_assert!(!engine.slider().can_slide(&state.board, direction).unwrap());
                continue;
            };
            prop_assert!([2, 4].contains(&(sum(&next.board) - sum(&state.board))));
            prop_assert_eq!(next.moves, state.moves + 1);
            prop_assert_eq!(next.standing.won, board::top_value(&next.board) >= Some(32));
            let merged = events[0].events.iter().map(|event| match event {
                Event::Merged { tile, .. } => tile.value,
                _ => 0,
            });
            prop_assert_eq!(next.score - state.score, merged.sum::<i64>());
            let shown = events.iter().fold(state.board.clone(), |board, phase| shown_after(&board, &phase.events));
            prop_assert_eq!(&shown, &next.board);
            state = next;
        }
    }

    #[test]
    fn board_text_never_panics_and_round_trips(text in "(([0-9]{1,2}|\\.|:0|wall:-?1|é|:) ?){0,4}(/(([0-9]|\\.) ){0,3}){0,3}") {
        if let Ok(board) = board::parse(&text) {
            prop_assert_eq!(board::parse(&board::to_line(&board)), Ok(board));
        }
    }
}

#[test]
fn seeking_anywhere_in_a_long_game_gives_the_state_that_was_played() {
    let engine = engine(Setup {
        width: 8,
        height: 8,
        ..Setup::default()
    });
    let mut history = History::new(engine.start(3, None).unwrap().0);
    let mut seen = vec![history.state().clone()];
    for direction in Direction::ALL.into_iter().cycle().take(5000) {
        if history
            .play(&engine, Step::Move(direction), false)
            .unwrap()
            .events
            .is_ok()
        {
            seen.push(history.state().clone());
        }
    }
    for target in [4000, 0, 1023, 1024, 17, 4900, 4899, 2500] {
        history.seek(&engine, target).unwrap();
        assert_eq!(history.state(), &seen[target]);
    }
    history
        .play(&engine, history.steps()[2500].clone(), false)
        .unwrap();
    assert_eq!(
        history.state(),
        &seen[2501],
        "repeating a move gives the same spawn"
    );
    assert_eq!(history.redo_target(), None);
}
