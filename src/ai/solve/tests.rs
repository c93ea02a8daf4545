//! The solver against a search that remembers nothing.

use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::ai::test_rules::Variant;
use crate::board::Grid;
use crate::engine::Engine;
use crate::games::tiles::{Board, Cell, Setup, State, Tiles};
use crate::testing::seeded;

const DEEPEST: u64 = 6;

fn wins_within(engine: &Engine<Tiles>, state: &State, moves: u64) -> bool {
    let wins_after = |step| {
        let next = engine.after(state, step).unwrap();
        next.is_some_and(|next| wins_within(engine, &next, moves - 1))
    };
    state.standing.won || moves > 0 && engine.plain_steps(state).iter().any(wins_after)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn it_proves_the_fewest_moves(values in prop::array::uniform9(prop::sample::select(&[0, 0, 2, 2, 4, 8, 16][..]))) {
        let engine = Variant::Classic.engine_with(Setup {
            width: 3,
            height: 3,
            goal: 32,
            spawn_count: 0,
            ..Setup::default()
        });
        let cells = Grid::from_fn(3, 3, |at| match values[(3 * at.y + at.x) as usize] {
            0 => Cell::EMPTY,
            value => Cell::plain(value),
        });
        let start = engine.start_on(Board::from_cells(cells), 1).unwrap().state;
        let limits = Limits::of_time(Duration::MAX, Duration::MAX);
        let fewest = (0..=DEEPEST).find(|&moves| wins_within(&engine, &start, moves));
        match solve(&engine, &start, None, &limits, &Control::default()).unwrap().verdict {
            Verdict::Solved(solution) => {
                prop_assert!(solution.is_shortest);
                prop_assert_eq!(Some(solution.moves).filter(|&moves| moves <= DEEPEST), fewest);
                prop_assert!(win_by(&engine, &start, &solution.steps, Chance::Avoided).is_some());
            }
            verdict => prop_assert_eq!((verdict, fewest), (Verdict::Unsolvable, None)),
        }
    }
}
