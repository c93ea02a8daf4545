//! Nothing is lost to a kill, a second window, or a disk that refuses.

use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

use super::screen::{Screen, eventually, saved_game, saved_results};
use crate::common::{Home, files_under, words};
use crate::records::LARGE_STATE;

fn moves(home: &Home) -> u64 {
    saved_game(home)["state"]["moves"].as_u64().unwrap_or(0)
}

#[test]
fn a_kill_at_any_moment_leaves_a_game_to_resume() {
    let screen = Screen::new();
    let home = Home::new();
    home.write("config.toml", "grid_size = 8\n[ai]\nautoplay_speed = 0");
    for round in 0..6 {
        let before = moves(&home);
        let window = screen.open(&home, &[]);
        screen.press("space");
        eventually("more moves", || moves(&home) > before);
        std::thread::sleep(Duration::from_millis(17 * round));
        assert!(!window.has_said("error"));
        drop(window);
        assert!(moves(&home) > before);
    }
    home.write("last.json", saved_game(&home).to_string());
    let replayed = home.json(&words(
        r#"run --from last.json --moves "999(undo) 999(redo)""#,
    ));
    assert_eq!(replayed["board"], saved_game(&home)["state"]["board"]);
}

#[test]
fn a_large_game_writes_little_for_each_key_and_a_kill_loses_none() {
    let screen = Screen::new();
    let home = Home::new();
    home.write("mods/large.lua", LARGE_STATE);
    home.write("config.toml", "grid_size = 8\nmods = 'large'");
    let window = screen.open(&home, &["--seed", "4"]);
    eventually("the opening", || saved_game(&home)["cursor"] == 0);
    let written = || {
        let counts =
            std::fs::read_to_string(format!("/proc/{}/io", window.process.0.id())).unwrap();
        let line = counts.lines().find_map(|line| line.strip_prefix("wchar: "));
        line.unwrap().parse::<u64>().unwrap()
    };
    let sequel = || {
        let mut files = files_under(&home.path("saves"));
        files.retain(|path| path.extension().is_some_and(|it| it == "sequel"));
        files.pop()
    };
    let before = written();
    let keys = [
        "Left", "Down", "Right", "z", "Up", "Left", "z", "z", "y", "Down",
    ];
    for (key, cursor) in keys.iter().zip([1, 2, 3, 2, 3, 4, 3, 2, 3, 4]) {
        screen.press(key);
        eventually("the sequel", || {
            sequel().is_some_and(|path| home.read_json(path.to_str().unwrap())["cursor"] == cursor)
        });
    }
    assert!(written() - before < 1_000_000, "{}", written() - before);
    drop(window);

    let window = screen.open(&home, &[]);
    eventually("the whole record", || {
        moves(&home) == 4 && sequel().is_none()
    });
    screen.press("Right ctrl+q");
    eventually("the save on closing", || {
        moves(&home) == 5 && sequel().is_none()
    });
    let expected = home.json(&words("run --seed 4 --moves ldudr"));
    assert_eq!(saved_game(&home)["state"]["board"], expected["board"]);
    assert_eq!(saved_game(&home)["about"]["assisted"], true);
    assert!(!window.has_said("error"));
}

#[test]
fn a_second_window_gets_its_own_file_and_the_scores_merge() {
    let screen = Screen::new();
    let home = Home::new();
    let first = screen.open(&home, &["--seed", "4"]);
    screen.press("Left Down");
    eventually("two moves", || moves(&home) == 2);
    let second = screen.open(&home, &[]);
    screen.press("Right");
    screen.focus(&first);
    screen.press("Up Right");
    eventually("both games", || {
        let results = saved_results(&home);
        results[0]["moves"] == 4 && results[1]["moves"] == 3
    });
    assert!(second.has_said("another window"));
}

#[test]
fn a_full_disk_is_reported_and_the_save_follows_when_there_is_room() {
    let screen = Screen::new();
    let home = Home::new();
    // A limit on file size fails a write midway, as a full disk does, and needs no mount.
    let mut command = Command::new("sh");
    command
        .args([
            "-c",
            "trap '' XFSZ; exec \"$0\" --seed 4",
            env!("CARGO_BIN_EXE_tilewright"),
        ])
        .env("TILEWRIGHT_HOME", home.path(""));
    let window = screen.start(&home, command);
    let limit = |size: &str| {
        let status = Command::new("prlimit")
            .arg(format!("--pid={}", window.process.0.id()))
            .arg(format!("--fsize={size}:"))
            .status();
        assert!(status.unwrap().success());
    };
    screen.press("Left");
    eventually("a first save", || moves(&home) == 1);
    limit("100");
    screen.press("Down");
    eventually("the banner", || window.has_said("not saved yet"));
    assert_eq!(moves(&home), 1);
    limit("unlimited");
    eventually("the retry", || moves(&home) == 2);
}

#[test]
fn a_read_only_folder_is_reported_and_play_goes_on() {
    let screen = Screen::new();
    let home = Home::new();
    let allow = |name: &str, mode| {
        std::fs::set_permissions(home.path(name), std::fs::Permissions::from_mode(mode)).unwrap()
    };
    let mut command = home.command(&["--seed", "4"]);
    // Permissions do not hold root back, so root runs a copy as the user nobody.
    if home.path("").metadata().unwrap().uid() == 0 {
        // Copied by another process, so that no other test's fork holds the copy open for writing.
        let status = Command::new("cp")
            .arg(env!("CARGO_BIN_EXE_tilewright"))
            .arg(home.path("program"))
            .status();
        assert!(status.unwrap().success());
        command = Command::new(home.path("program"));
        command
            .args(["--seed", "4"])
            .env("TILEWRIGHT_HOME", home.path(""))
            .current_dir(home.path(""))
            .uid(65_534);
    }
    std::fs::create_dir(home.path("saves")).unwrap();
    allow("", 0o777);
    allow("saves", 0o555);
    let window = screen.start(&home, command);
    screen.press("Left Down");
    eventually("the banner", || window.has_said("Permission denied"));
    allow("saves", 0o777);
    eventually("the retry", || moves(&home) == 2);
}
