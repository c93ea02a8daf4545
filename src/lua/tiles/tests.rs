use std::collections::BTreeMap;

use proptest::prelude::*;

use crate::board::notation::parse_steps;
use crate::board::{Pos, Tiling};
use crate::engine::record::Script;
use crate::engine::{Engine, Outcome};
use crate::games::tiles::{Board, Event, Phase, Setup, State, Tiles};
use crate::lua::{Guard, Options};

fn unruly(grid: Tiling, guard: Guard) -> Engine<Tiles> {
    let code = include_str!("../../../tests/mods/unruly.lua");
    let script = serde_json::json!({ "id": "unruly", "main": "init.lua", "files": { "init.lua": code }, "settings": {} });
    let script: Script = serde_json::from_value(script).unwrap();
    let setup = Setup {
        grid,
        ..Setup::default()
    };
    super::load(
        setup,
        None,
        &[script],
        Options {
            guard,
            trace: false,
        },
    )
    .unwrap()
    .engine
}

fn values_of(board: &Board) -> BTreeMap<Pos, i64> {
    board.tiles().map(|(at, tile)| (at, tile.value)).collect()
}

/// Every tile after a phase has an event that brought it there or was there before, and the reverse.
fn assert_accounts_for(before: &Board, phase: &Phase) {
    let mut resting = values_of(before);
    let mut arrived = BTreeMap::new();
    let is_made = |at: &Pos| {
        let makes = |event: &Event| matches!(event, Event::Merged { at: made, .. } if made == at);
        phase.events.iter().any(makes)
    };
    for event in &phase.events {
        if let Event::Slid { from, to } = event {
            arrived.insert(*to, resting.remove(from).expect("a tile to slide"));
        }
    }
    for event in &phase.events {
        match event {
            Event::Vanished { at, .. } if resting.remove(at).is_none() => assert!(is_made(at)),
            Event::Merged { at, tile }
            | Event::Appeared { at, tile }
            | Event::Changed { at, tile } => {
                arrived.insert(*at, tile.value);
            }
            _ => {}
        }
    }
    resting.append(&mut arrived);
    let mut after = values_of(&phase.board);
    // A join's tile may be gone again by the end of its phase, and another may have taken its place.
    let is_passing = |at: &Pos| {
        let vanishes =
            |event: &Event| matches!(event, Event::Vanished { at: gone, .. } if gone == at);
        is_made(at) && phase.events.iter().any(vanishes)
    };
    resting.retain(|at, _| !is_passing(at));
    after.retain(|at, _| !is_passing(at));
    assert_eq!(resting, after, "{}\n{:?}", before.to_table(), phase.events);
    let is_reshaped = before.size() != phase.board.size() || before.map() != phase.board.map();
    assert_eq!(phase.events.contains(&Event::Reshaped), is_reshaped);
}

proptest! {
    #![proptest_config(crate::testing::seeded(24))]

    #[test]
    fn whatever_a_mod_does_is_shown_stored_and_played_alike_unwatched(
        seed: u64,
        is_hex: bool,
        steps in "((l|r|d|top|down-left|poke@1,1|poke@2,2|answer:2) ){40}",
    ) {
        let grid = if is_hex { Tiling::Hex } else { Tiling::Square };
        let (watched, unwatched) = (unruly(grid, Guard::Full), unruly(grid, Guard::Off));
        let mut state = watched.start(seed).unwrap().state;
        for step in parse_steps(&steps).unwrap() {
            let stored: State = serde_json::from_str(&serde_json::to_string(&state).unwrap()).unwrap();
            prop_assert_eq!(unwatched.check(&stored), Ok(()));
            let replayed = unwatched.after(&stored, &step).unwrap();
            let Outcome::Stepped { state: next, events, .. } = watched.apply(&state, &step).unwrap() else {
                prop_assert_eq!(replayed, None);
                continue;
            };
            prop_assert_eq!(replayed.as_ref(), Some(&next));
            let mut shown = &state.board;
            for phase in &events {
                assert_accounts_for(shown, phase);
                shown = &phase.board;
            }
            prop_assert_eq!(values_of(shown), values_of(&next.board));
            prop_assert!(shown.views().eq(next.board.views()));
            prop_assert!(events.is_sorted_by_key(|phase| phase.beat));
            state = next;
        }
    }
}
