use std::collections::HashSet;
use std::path::Path;

use super::*;
use crate::games::sokoban::Symbols;
use crate::games::sokoban::pack;
use crate::games::sokoban::replay;
use crate::games::sokoban::solver::{Answer, Control, Options, solve};

#[test]
fn a_seed_always_gives_the_same_level() {
    assert_eq!(puzzle(Difficulty::Easy, 1), puzzle(Difficulty::Easy, 1));
    assert_ne!(
        puzzle(Difficulty::Easy, 1).level,
        puzzle(Difficulty::Easy, 2).level
    );
}

#[test]
fn harder_puzzles_take_more_pushes_and_the_solver_cannot_beat_their_par() {
    let pushes = Difficulty::ALL.map(|difficulty| {
        let entry = puzzle(difficulty, 5);
        assert!(!entry.title.is_empty() && entry.difficulty == difficulty.name());
        assert_par_stands(&entry)
    });
    assert!(pushes.is_sorted(), "{pushes:?}");
}

/// Returns the par's pushes.
fn assert_par_stands(entry: &Entry) -> u64 {
    let level = entry.level.as_ref().unwrap();
    let par = entry.par().expect(&entry.title);
    let Answer::Solved(solution) = solve(level, &Options::default(), &Control::default()) else {
        panic!("{} was not solved", entry.title);
    };
    assert!(
        par.moves <= replay(level, solution).state.moves,
        "{}",
        entry.title
    );
    par.pushes
}

#[test]
fn the_bundled_levels_are_distinct_and_their_solutions_win() {
    let mut titles = HashSet::new();
    let mut boards = HashSet::new();
    for file in std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("levels")).unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        for entry in pack::read(&bytes, &Symbols::NONE).unwrap().entries {
            assert_par_stands(&entry);
            assert!(boards.insert(entry.rows()), "{}", entry.title);
            assert!(titles.insert(entry.title));
        }
    }
    assert!(titles.len() >= 60);
}
