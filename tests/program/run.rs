//! `tilewright run`, the limits on input, and odd surroundings.

use std::io::Write;
use std::process::Stdio;

use serde_json::json;

use crate::common::{Home, Ran, assert_has, items, words};

#[test]
fn the_json_has_the_promised_shape() {
    let home = Home::new();
    let result = home.json(&words(
        r#"run --seed 7 --moves L --board "2 2 ./. wall:0 :0" --mod walls --mod combo --set rules.spawn_count=0"#,
    ));
    let wanted = json!({
        "game": "2048", "seed": 7, "board": [[4, null, null], [null, { "value": 0, "kind": "wall" }, 0]], "score": 4,
        "moves": 1, "won": false, "over": false, "state": { "walls": {}, "combo": { "streak": 1, "best": 1 } },
    });
    assert_has(&result, &wanted, "the answer");
    assert_eq!(
        std::fs::read_dir(home.path("")).unwrap().count(),
        0,
        "nothing is stored"
    );
}

#[test]
fn undo_and_the_same_move_give_the_same_spawn() {
    let play = |moves| Home::new().json(&["run", "--seed", "3", "--size", "5x3", "--moves", moves]);
    assert_eq!(play("ldr undo undo dr undo redo"), play("ldr"));
    assert_ne!(play("ldr"), play("ld"));
}

#[test]
fn a_trace_has_hooks_events_and_skipped_steps() {
    let ran = Home::new().run(&words(
        r#"run --board "2 2/. ." --mod combo --moves ul --trace"#,
    ));
    ran.fails(
        0,
        &[
            "skipped: nothing can slide",
            "hook combo.score",
            "slid 2,1 -> 1,1",
            "merged into 4 at 1,1",
        ],
    );
}

#[test]
fn sokoban_reports_a_deadlock_unless_a_mod_changes_the_rules() {
    let home = Home::new();
    home.write("a.xsb", "#####\n#@$ #\n#.  #\n#####");
    let play = |more: &[&str]| {
        home.json(&[&["run", "--levels", "a.xsb", "--moves", "r"], more].concat())["deadlocked"]
            .clone()
    };
    assert_eq!(play(&[]), true);
    assert_eq!(play(&["--mod", "ice"]), false);
    home.run(&["run", "--levels", "a.xsb", "--level", "2"])
        .fails(2, &["no level 2", "1 level"]);
}

#[test]
fn bad_input_names_its_cause() {
    let cases: [(&[&str], &str); 9] = [
        (&["--board", "2 2/2"], "row 2"),
        (&["--board", "2 x/2 2"], "`x`"),
        (&["--board", "2 rock:0/2 2"], "`rock`"),
        (&["--moves", "l unod"], "did you mean `undo`"),
        (&["--mod", "powerups", "--moves", "hammer"], "hammer@1,1"),
        (&["--mod", "cmobo"], "did you mean `combo`"),
        (&["--mod", "none.lua"], "does not exist"),
        (&["--set", "rules.gaol=4"], "did you mean `goal`"),
        (&["--config", "none.toml"], "cannot read none.toml"),
    ];
    for (args, advice) in cases {
        Home::new()
            .run(&[&["run"], args].concat())
            .fails(2, &[advice]);
    }
}

#[test]
fn every_limit_holds_from_both_sides() {
    let home = Home::new();
    let nested = |depth| format!("{}l{}", "(".repeat(depth), ")".repeat(depth));
    let level = |side: usize| format!("{0}\n#@$.{1}#\n{0}", "#".repeat(side), " ".repeat(side - 5));
    let config = |size: usize| format!("#{}", " ".repeat(size - 1));
    let wide = |side: usize| [". ".repeat(side), "2 ".repeat(side)].join("/");
    home.write("255.xsb", level(255));
    home.write("256.xsb", level(256));
    home.write("64.toml", config(64 << 20));
    home.write("65.toml", config((64 << 20) + 1));
    let cases = [
        ("--size", "32".into(), "33".into(), "2 to 32"),
        ("--size", "2".into(), "1".into(), "2 to 32"),
        ("--board", wide(32), wide(33), "2 to 32"),
        ("--moves", nested(32), nested(33), "limit of 32"),
        (
            "--moves",
            "10000000(redo)".into(),
            "10000001(redo)".into(),
            "10 million",
        ),
        ("--levels", "255.xsb".into(), "256.xsb".into(), "255"),
        ("--config", "64.toml".into(), "65.toml".into(), "64 MB"),
    ];
    for (flag, within, past, advice) in cases {
        home.run(&["run", flag, &within]).ok();
        home.run(&["run", flag, &past]).fails(2, &[advice]);
    }
    home.run(&["run", "--moves", "9999999(9999999(9999999l))"])
        .fails(2, &["10 million"]);
}

#[test]
fn moves_come_from_standard_input_and_a_closed_pipe_is_no_error() {
    let home = Home::new();
    for closes in [false, true] {
        let mut command = home.command(&["run", "--board", "2 2/. .", "--moves", "-"]);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        if closes {
            child.stdout = None;
        }
        let input = child.stdin.as_mut().unwrap();
        input.write_all(b"\xef\xbb\xbfL\r\n").unwrap();
        let ran = Ran::from(child.wait_with_output().unwrap());
        assert_eq!(ran.stderr, "");
        assert_eq!(ran.ok().contains("score 4"), !closes);
    }
}

#[test]
fn paths_may_have_spaces_and_chinese() {
    let home = Home::new();
    home.write(
        "我的 mods/双 倍.lua",
        "function mod.score(game, move, points) return points.x end",
    );
    home.run(&["run", "--mod", "我的 mods/双 倍.lua", "--moves", "lurd"])
        .fails(1, &["双 倍.lua:1"]);
    home.run(&["run", "--save", "存 档/a b.json"]).ok();
    home.run(&["run", "--from", "存 档/a b.json"]).ok();
}

#[cfg(feature = "sdl")]
#[test]
fn without_a_display_a_screenshot_works_and_the_window_says_why_not() {
    let home = Home::new();
    home.run(&["run", "--theme", "dark", "--screenshot", "a.png"])
        .ok();
    let picture = tiny_skia::Pixmap::load_png(home.path("a.png")).unwrap();
    assert_eq!(picture.data()[..3], [0x1b, 0x1c, 0x22]);
    if cfg!(target_os = "linux") {
        let output = home.command(&[]).env_remove("XDG_RUNTIME_DIR").output();
        Ran::from(output.unwrap()).fails(2, &["no display"]);
    }
}

#[test]
fn the_program_describes_itself() {
    let home = Home::new();
    for (command, part) in [
        ("--version", env!("CARGO_PKG_VERSION")),
        ("--help", "Examples:"),
        ("completions bash", "--mods-dir"),
        ("licenses", "SIL OPEN FONT LICENSE"),
    ] {
        assert!(home.run(&words(command)).ok().contains(part), "{command}");
    }
}

#[test]
fn shared_flags_may_come_before_the_command() {
    let result = Home::new().json(&["--size", "3", "run"]);
    assert_eq!(items(&result["board"]).len(), 3);
}
