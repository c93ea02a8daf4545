//! The packed path against the real engine.

use std::sync::LazyLock;

use proptest::prelude::*;

use super::spawn::pick_cell;
use super::*;
use crate::ai::test_rules::Variant;
use crate::board::{Direction, Grid};
use crate::games::tiles::{Board, Setup};
use crate::random::Random;
use crate::testing::seeded;

static RULES: LazyLock<Vec<(Variant, Tables)>> = LazyLock::new(|| {
    let sized = |variant: Variant, width, height| {
        (
            variant,
            Setup {
                width,
                height,
                ..variant.setup()
            },
        )
    };
    let rules = [
        sized(Variant::Classic, 4, 4),
        sized(Variant::Fibonacci, 4, 3),
        sized(Variant::Sums, 2, 4),
        sized(Variant::Lopsided, 3, 3),
        sized(Variant::Kinds, 3, 2),
        (
            Variant::Classic,
            Setup {
                merge_count: 3,
                ..sized(Variant::Classic, 3, 4).1
            },
        ),
        (
            Variant::Classic,
            Setup {
                slide_distance: 1,
                ..sized(Variant::Classic, 3, 3).1
            },
        ),
    ];
    rules
        .map(|(variant, setup)| {
            (
                variant,
                Tables::compile(&variant.engine_with(setup)).unwrap(),
            )
        })
        .into()
});

proptest! {
    #![proptest_config(seeded(4000))]

    /// Tiles come from a window of neighbouring codes, so that they merge, and up to past the last one.
    #[test]
    fn every_move_equals_the_engines(rules in 0..7_usize, lowest in 1..24_u8, cells in prop::array::uniform16(0..5_u8)) {
        let (variant, tables) = &RULES[rules];
        let engine = variant.engine_with(tables.setup.clone());
        let code = |cell: u8| if cell < 2 { cell } else { lowest + cell - 2 };
        let before = Board::from_cells(Grid::from_fn(tables.setup.width, tables.setup.height, |at| {
            tables.alphabet.cell(code(cells[4 * at.y as usize + at.x as usize]))
        }));
        let is_playable = |board: &Board| {
            board.cells().iter().all(|&cell| tables.alphabet.is_playable(tables.alphabet.code(cell).unwrap()))
        };
        prop_assert_eq!(tables.pack(&before).is_some(), is_playable(&before));
        let Some(packed) = tables.pack(&before) else { return Ok(()) };
        for (direction, (after, points)) in Direction::ALL.into_iter().zip(tables.moves(packed)) {
            let mut expected = before.clone();
            let moved = engine.slider().slide(expected.cells_mut(), direction).unwrap();
            prop_assert_eq!(&tables.unpack(after), &expected);
            prop_assert_eq!(i64::from(points), moved.points);
            prop_assert_eq!(after == packed, !moved.has_moved);
            prop_assert_eq!(after.is_outgrown(), !is_playable(&expected));
            let empties = after.empties(tables.cells()).count_ones();
            prop_assert_eq!(empties as usize, expected.empty_cells().count());
        }
    }

    #[test]
    fn each_empty_cell_is_picked_by_an_equal_share_of_draws(bits in prop_oneof![any::<u64>(), Just(CELLS)]) {
        let empties = bits & CELLS;
        let count = u64::from(empties.count_ones());
        let picks = (0..count).map(|n| pick_cell(empties, (((2 * n + 1) << 31) / count) as u32));
        let expected = (0..64).map(|bit| empties & 1 << bit).filter(|&cell| cell != 0);
        prop_assert!(picks.eq(expected));
    }
}

#[test]
fn a_merge_past_the_last_playable_tile_is_still_exact() {
    let tables = &RULES[0].1;
    let pack = |text| tables.pack(&Board::parse(text).unwrap());
    let (after, _) =
        tables.moves(pack("2097152 2097152 . ./. . . ./. . . ./32768 32768 . .").unwrap())[0];
    assert!(after.is_outgrown());
    assert_eq!(
        tables.unpack(after).to_line(),
        "4194304 . . ./. . . ./. . . ./65536 . . ."
    );
    assert_eq!(tables.pack(&tables.unpack(after)), None);
    assert_eq!(pack("3 . . ./. . . ./. . . ./. . . ."), None);
    assert_eq!(pack("2 2/. ."), None);
}

#[test]
fn spawns_follow_the_weights_and_stay_on_the_board() {
    let tables = &RULES[4].1;
    let mut random = Random::new(3);
    let mut spawned = |_| {
        tables
            .unpack(tables.spawn(Packed::default(), &mut random))
            .to_line()
    };
    let boards: Vec<String> = (0..34_000).map(&mut spawned).collect();
    for (tile, expected) in [("2", 30_000), ("wall", 1000), ("joker", 3000)] {
        assert!(
            boards
                .iter()
                .filter(|board| board.contains(tile))
                .count()
                .abs_diff(expected)
                < 200,
            "{tile}"
        );
    }
    assert_eq!(pick_cell(0, 7), 0);
}

#[test]
fn rules_that_tables_cannot_hold_get_none() {
    let has_tables =
        |variant: Variant, setup| Tables::compile(&variant.engine_with(setup)).is_some();
    let wide = Setup {
        width: 5,
        ..Setup::default()
    };
    let mut negative = Setup::default();
    negative.spawn[0].value = -2;
    assert!(!has_tables(Variant::Classic, wide));
    assert!(!has_tables(Variant::Classic, negative));
    assert!(!has_tables(Variant::Opaque, Setup::default()));
    assert!(!has_tables(Variant::Hammer, Setup::default()));
}
