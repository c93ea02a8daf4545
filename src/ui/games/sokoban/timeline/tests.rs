use std::collections::BTreeSet;

use super::*;
use crate::app::{Flags, Playable, Workspace};
use crate::board::{Direction, Step};
use crate::config::Paths;
use crate::engine::Outcome;
use crate::games::sokoban::Setup;
use crate::games::sokoban::level::Level;
use crate::games::{GameKind, Symbols};
use crate::ui::geometry::{CellLayout, Rect};

/// The box's column and size through one push to the right, at 101 moments.
fn box_through_push(mod_id: &str, row: &str, is_backwards: bool) -> Vec<(f32, f32)> {
    let home = tempfile::tempdir().unwrap();
    let paths = Paths::under(home.path(), home.path(), home.path());
    let (workspace, _) = Workspace::open_lenient(Flags::default(), paths);
    let mods = workspace
        .with_mod(Some(mod_id))
        .scripts(GameKind::Sokoban)
        .unwrap();
    let wall = "#".repeat(row.len());
    let level = Level::with_symbols(&[&wall, row, &wall], &Symbols::within(&[row])).unwrap();
    let setup = Setup::new(Arc::new(level), 1, "");
    let engine = Sokoban::load(&setup, None, &mods, Default::default())
        .unwrap()
        .engine;
    let before = Arc::new(engine.start(1).unwrap().state);
    let Ok(Outcome::Stepped { events, .. }) = engine.apply(&before, &Step::Move(Direction::Right))
    else {
        panic!("the push is refused");
    };
    let tempo = Tempo {
        timing: workspace.config.animation,
        cued_beats: BTreeSet::new(),
    };
    let timeline = Timeline::of(
        Transition {
            before,
            events,
            is_backwards,
        },
        &tempo,
    )
    .unwrap();
    let cells = CellLayout::fit(
        Rect::new(0.0, 0.0, row.len() as f32 * 10.0, 30.0),
        (row.len(), 3),
        0.0,
        1.0,
    );
    let seen_at = |percent: u8| {
        let pose = timeline
            .scene(f32::from(percent) / 100.0)
            .boxes
            .first()?
            .pose;
        Some((pose.rect(&cells).x / 10.0, pose.zoom))
    };
    (0..=100).filter_map(seen_at).collect()
}

#[test]
fn a_box_slides_over_ice_and_jumps_between_teleporters() {
    let is_between = |&(column, _): &(f32, f32)| column > 3.01 && column < 6.99;
    let slide = box_through_push("ice", "#@$    .#", false);
    assert!(slide.iter().any(is_between) && slide.iter().all(|&(_, zoom)| zoom == 1.0));

    let jump = box_through_push("dungeon", "#@$T   T .#", false);
    assert!(!jump.iter().any(is_between) && jump.iter().any(|&(_, zoom)| zoom < 0.2));
    assert_eq!(jump.last(), Some(&(8.0, 1.0)));
}

#[test]
fn a_box_reaches_a_pit_before_it_falls_and_undo_plays_that_backwards() {
    let fall = box_through_push("dungeon", "#@$O#", false);
    assert_eq!(fall[0], (2.0, 1.0));
    assert!(
        fall.iter()
            .all(|&(column, zoom)| zoom == 1.0 || column == 3.0)
    );
    assert!(fall[fall.len() - 1].1 < 0.2);

    let rise = box_through_push("dungeon", "#@$O#", true);
    assert!(rise[0].0 == 3.0 && rise[0].1 < 0.2);
    assert_eq!(rise.last(), Some(&(2.0, 1.0)));
}
