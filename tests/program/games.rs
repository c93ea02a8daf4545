//! Shared code names no game, so that a new one needs no change to it.

use std::path::{Path, PathBuf};

use crate::common::project_file;

/// How code and messages name a game. The first two are also what its folders are called.
const NAMES: [&str; 5] = ["tiles", "sokoban", "Tiles", "Sokoban", "\"2048\""];

const SHARED_FOLDERS: [&str; 9] = [
    "app", "board", "catalog", "cli", "desktop", "engine", "store", "ui", "web",
];

/// What may name a game there, besides the game's own folders and tests.
const EXCEPTIONS: [&str; 6] = [
    // Where a game is plugged in.
    "app/games/mod.rs",
    "ui/games/mod.rs",
    "app/remembered.rs",
    "cli/mod.rs",
    // Services that only one game has so far: level packs and the AI.
    "app/packs",
    "app/study",
];

fn files_in(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| files_in(&entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path.to_owned()],
    }
}

fn is_shared(path: &Path) -> bool {
    let is_apart = |part: &std::ffi::OsStr| {
        ["tiles", "sokoban", "tests", "tests.rs"]
            .iter()
            .any(|it| part == *it)
    };
    path.extension().is_some_and(|extension| extension == "rs")
        && !path.iter().any(is_apart)
        && !EXCEPTIONS
            .iter()
            .any(|exception| path.starts_with(exception))
}

/// Comments and the tests at the end of a file may name what they like.
fn lines_naming_a_game(source: &str) -> Vec<&str> {
    let code = source
        .split("#[cfg(test)]\nmod tests {")
        .next()
        .unwrap_or_default();
    let names_a_game = |line: &&str| NAMES.iter().any(|name| line.contains(name));
    let lines = code.lines().map(str::trim);
    lines
        .filter(|line| !line.starts_with("//"))
        .filter(names_a_game)
        .collect()
}

#[test]
fn shared_files_name_no_game() {
    let root = project_file("src");
    let mut faults = Vec::new();
    for file in SHARED_FOLDERS
        .iter()
        .flat_map(|folder| files_in(&root.join(folder)))
    {
        let path = file.strip_prefix(&root).unwrap();
        if is_shared(path) {
            for line in lines_naming_a_game(&std::fs::read_to_string(&file).unwrap()) {
                faults.push(format!("{}: {line}", path.display()));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_name_in_shared_code_is_found() {
    assert!(is_shared(Path::new("ui/screens/menu.rs")));
    assert!(!is_shared(Path::new("ui/games/sokoban/map.rs")));
    let source = "// As in Sokoban.\nif game == GameKind::Tiles {}\nlet score = 1;";
    assert_eq!(
        lines_naming_a_game(source),
        ["if game == GameKind::Tiles {}"]
    );
}
