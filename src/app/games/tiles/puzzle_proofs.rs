//! Holds the bundled Puzzles to the engine, by trying every move in every position of every level.

use std::collections::{HashMap, HashSet};

use super::levels::at_number;
use super::setup::setup_of;
use crate::app::workspace::{Flags, Workspace};
use crate::board::Step;
use crate::config::Paths;
use crate::engine::{Engine, Game, Standing};
use crate::games::GameKind;
use crate::games::tiles::{State, Tiles};
use crate::lua;

struct Position {
    state: State,
    /// The fewest moves that lead here.
    depth: u64,
    /// The indices of the positions that one move leads here from.
    sources: Vec<usize>,
}

fn name_of(state: &State) -> String {
    let used: Vec<bool> = state.board.views().map(|it| !it.data.is_empty()).collect();
    format!("{} {used:?}", state.board.to_line())
}

/// Nearest first. It plays on where the mod has declared a dead end, so that it relies on nothing but the rules.
fn explore(engine: &Engine<Tiles>) -> Vec<Position> {
    let start = engine.start(1).unwrap().state;
    let headings = engine.game().headings(&start);
    let mut indices = HashMap::from([(name_of(&start), 0)]);
    let mut positions = vec![Position {
        state: start,
        depth: 0,
        sources: Vec::new(),
    }];
    let mut next = 0;
    while let Some(position) = positions.get(next) {
        let depth = position.depth + 1;
        let mut state = position.state.clone();
        if !state.standing.won {
            state.standing = Standing::default();
        }
        for &heading in headings.iter() {
            let Some(state) = engine.after(&state, &Step::toward(heading)).unwrap() else {
                continue;
            };
            let index = *indices.entry(name_of(&state)).or_insert(positions.len());
            if index == positions.len() {
                let sources = Vec::new();
                positions.push(Position {
                    state,
                    depth,
                    sources,
                });
            }
            positions[index].sources.push(next);
        }
        next += 1;
    }
    positions
}

/// The indices of the positions from which a win can be reached.
fn winnable(positions: &[Position]) -> HashSet<usize> {
    let is_won = |&index: &usize| positions[index].state.standing.won;
    let mut waiting: Vec<usize> = (0..positions.len()).filter(is_won).collect();
    let mut found = HashSet::new();
    while let Some(index) = waiting.pop() {
        if found.insert(index) {
            waiting.extend(&positions[index].sources);
        }
    }
    found
}

#[test]
fn every_par_is_the_shortest_win_and_every_dead_end_is_told() {
    let home = tempfile::tempdir().unwrap();
    let paths = Paths::under(home.path(), home.path(), home.path());
    let (workspace, _) = Workspace::open_lenient(Flags::default(), paths);
    let game = GameKind::own("puzzles");
    let mods = workspace.scripts(game).unwrap();
    assert!(at_number(setup_of(&workspace, game), &mods, 41).is_err());
    let options = lua::Options {
        guard: lua::Guard::Off,
        trace: false,
    };
    for number in 1..=40 {
        let setup = at_number(setup_of(&workspace, game), &mods, number).unwrap();
        let loaded = lua::load_tiles(setup, None, &mods, options);
        let engine = loaded.unwrap().engine;
        let positions = explore(&engine);

        let nearest_win = positions.iter().find(|it| it.state.standing.won);
        let par = engine.game().level().unwrap().par.unwrap();
        assert_eq!(nearest_win.map(|it| it.depth), Some(par), "level {number}");

        let winnable = winnable(&positions);
        for (index, Position { state, .. }) in positions.iter().enumerate() {
            let is_lost = state.standing.over && !state.standing.won;
            let board = state.board.to_line();
            assert_eq!(
                is_lost,
                !winnable.contains(&index),
                "level {number}: {board}"
            );
        }
    }
}
