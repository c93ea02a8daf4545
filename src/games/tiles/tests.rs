use proptest::prelude::*;

use super::*;
use crate::board::{Direction, Step};
use crate::engine::{Engine, History, NoMods, Outcome};

fn engine(setup: Setup) -> Engine<Tiles> {
    Engine::new(Tiles::new(setup, Parts::default(), &[]), Box::new(NoMods))
}

fn from_board(board: Board, setup: Setup) -> (Engine<Tiles>, State) {
    let engine = engine(Setup {
        width: board.width(),
        height: board.height(),
        spawn_count: 0,
        ..setup
    });
    let state = engine.start_on(board, 1).unwrap().state;
    (engine, state)
}

fn slide_left(row: &str, setup: Setup) -> String {
    let (engine, mut state) = from_board(Board::parse(&format!("{row}/{row}")).unwrap(), setup);
    let cells = state.board.cells_mut();
    engine.slider().slide(cells, Direction::Left).unwrap();
    state.board.to_line().split('/').next().unwrap().to_owned()
}

#[test]
fn a_hole_is_only_other_lines() {
    let board = Board::parse(". 2 # 2 2/. 2 . 2 2").unwrap();
    let (engine, mut state) = from_board(board, Setup::default());
    let _ = engine
        .advance(&mut state, &Step::Move(Direction::Left))
        .unwrap();
    assert_eq!(state.board.to_line(), "2 . # 4 ./4 2 . . .");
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
        from_board(Board::parse(text).unwrap(), Setup::default())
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
    let openings = (0..5000).map(|seed| engine.start(seed).unwrap().state.board);
    let fours: usize = openings
        .map(|board| board.tiles().filter(|(_, tile)| tile.value == 4).count())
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
        let after = engine.after(&before, &step).unwrap();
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
    board.tiles().map(|(_, tile)| tile.value).sum()
}

/// What the renderer would show after `events`, knowing nothing else.
fn shown_after(before: &Board, events: &[Event]) -> Board {
    let mut board = before.clone();
    let index = |at| before.index_of(at).unwrap();
    for event in events {
        match event {
            Event::Slid { from, to } => {
                board.set(index(*to), board.cell(index(*from)));
                board.set(index(*from), Cell::EMPTY);
            }
            Event::Merged { at, tile } | Event::Appeared { at, tile } => {
                board.set(index(*at), Cell::plain(tile.value));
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
        let mut state = engine.start(seed).unwrap().state;
        prop_assert_eq!(state.board.tiles().count(), 2);
        for direction in directions.into_iter().map(|n| Direction::ALL[n]) {
            let Outcome::Stepped { state: next, events, .. } = engine.apply(&state, &Step::Move(direction)).unwrap() else {
                prop_assert!(!engine.slider().can_slide(state.board.cells(), direction.into()).unwrap());
                continue;
            };
            prop_assert!([2, 4].contains(&(sum(&next.board) - sum(&state.board))));
            let can_slide = |way: Direction| engine.slider().can_slide(next.board.cells(), way.into()).unwrap();
            prop_assert_eq!(next.standing.over, !Direction::ALL.into_iter().any(can_slide));
            prop_assert_eq!(next.moves, state.moves + 1);
            prop_assert_eq!(next.standing.won, next.board.top_value() >= Some(32));
            let merged = events[0].events.iter().map(|event| match event {
                Event::Merged { tile, .. } => tile.value,
                _ => 0,
            });
            prop_assert_eq!(next.score - state.score, merged.sum::<i64>());
            let shown = events.iter().fold(state.board.clone(), |board, phase| shown_after(&board, &phase.events));
            prop_assert_eq!(&shown, &next.board);
            prop_assert_eq!(&engine.after(&state, &Step::Move(direction)).unwrap().unwrap(), &next);
            state = next;
        }
    }

    #[test]
    fn the_classic_slide_equals_the_general_one(picks in prop::collection::vec(0..9_usize, 42), way in 0..4_usize) {
        let gem = Cell::new(2, Some(Kind::named("gem")));
        let [zero, two, four, negative, huge] = [0, 2, 4, -2, 1 << 62].map(Cell::plain);
        let choices = [Cell::EMPTY, Cell::EMPTY, zero, two, two, four, negative, huge, gem];
        let engine = engine(Setup { width: 7, height: 6, ..Setup::default() });
        let mut quick: Vec<Cell> = picks.into_iter().map(|pick| choices[pick]).collect();
        let mut general = quick.clone();
        let direction = Direction::ALL[way].into();
        let can_slide = engine.slider().can_slide(&quick, direction).unwrap();
        let slid = engine.slider().slide(&mut quick, direction).unwrap();
        let noted = engine.slider().slide_noting(&mut general, direction, &mut Default::default()).unwrap();
        prop_assert_eq!(quick, general);
        prop_assert_eq!((slid.points, slid.has_moved, slid.has_moved), (noted.points, noted.has_moved, can_slide));
    }

    #[test]
    fn board_text_never_panics_and_round_trips(text in "(([0-9]{1,2}|\\.|:0|wall:-?1|é|:) ?){0,4}(/(([0-9]|\\.) ){0,3}){0,3}") {
        if let Ok(board) = Board::parse(&text) {
            prop_assert_eq!(Board::parse(&board.to_line()), Ok(board));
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
    let mut history = History::new(engine.start(3).unwrap().state);
    let mut seen = vec![history.state().clone()];
    for direction in Direction::ALL.into_iter().cycle().take(5000) {
        if history
            .play(&engine, Step::Move(direction))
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
        .play(&engine, history.steps()[2500].clone())
        .unwrap();
    assert_eq!(
        history.state(),
        &seen[2501],
        "repeating a move gives the same spawn"
    );
    assert_eq!(history.redo_target(), None);
}
