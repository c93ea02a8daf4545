//! `tilewright sim`.

use serde_json::Value;

use crate::common::{Home, words};

/// The report, less its one figure that depends on the clock.
pub fn report(home: &Home, flags: &str) -> Value {
    let mut report = home.json(&words(&format!("sim {flags}")));
    let speed = report["moves_per_second"].take();
    assert!(speed.is_number());
    report
}

#[test]
fn the_same_seed_gives_the_same_report_on_any_number_of_threads() {
    let home = Home::new();
    for flags in [
        "--player random --games 2000 --mod fibonacci",
        "--player greedy --games 6 --mod bombs --max-moves 60",
        "--games 4 --think 0.02 --mod walls",
        "--games 4 --think 0.3 --mod threes --max-moves 15",
        "--games 4 --think 2 --mod drop --max-moves 5",
        "--games 3 --think 0.1 --mod lights --max-moves 8",
    ] {
        let with = |more: &str| report(&home, &format!("{flags} --size 3 {more}"));
        assert_eq!(
            with("--seed 5 --threads 1"),
            with("--seed 5 --threads 3"),
            "{flags}"
        );
    }
}

#[test]
fn the_report_has_a_win_rate_scores_and_tiles() {
    let home = Home::new();
    let flags = "--player random --games 500 --seed 1 --size 3 --set rules.goal=32";
    let json = report(&home, flags);
    let rate = json["win_rate"].as_f64().unwrap();
    let interval = &json["win_rate_interval"];
    assert!(interval[0].as_f64().unwrap() < rate && rate < interval[1].as_f64().unwrap());
    assert_eq!(json["games"], 500);
    assert_eq!(json["unfinished"], 0);
    assert_eq!(json["reached"]["4"], 1.0);
    assert_eq!(json["reached"]["32"], json["win_rate"]);
    let text = home.run(&words(&format!("sim {flags}"))).ok();
    for part in [
        &format!("Win rate  {:.1}% (95%", rate * 100.0),
        "seed 1",
        "Scores",
        "Top tile",
        "█",
    ] {
        assert!(text.contains(part), "`{part}` is missing from: {text}");
    }
}

#[test]
fn long_games_stop_at_the_limit() {
    let json = report(
        &Home::new(),
        "--player random --games 3 --size 8 --max-moves 50 --seed 1",
    );
    assert_eq!(json["unfinished"], 3);
    assert_eq!(json["mean_moves"], 50.0);
}

#[test]
fn a_timed_mod_gets_its_ticks() {
    let flags =
        "--player random --games 2 --size 6 --seed 1 --mod blitz --set settings.blitz.seconds=10";
    let moves = |more: &str| {
        report(&Home::new(), &format!("{flags}{more}"))["mean_moves"]
            .as_f64()
            .unwrap()
    };
    assert_eq!(
        ["", " --ticks-per-move 2", " --ticks-per-move 0.5"].map(moves),
        [40.0, 5.0, 20.0]
    );
}

#[test]
fn a_mods_failure_comes_with_a_command_that_repeats_it() {
    let home = Home::new();
    home.write(
        "boom.lua",
        "function mod.after_move(game)\n  assert(game:max_value() < 16, 'boom')\nend",
    );
    for player in ["random", "ai"] {
        let ran = home.run(&words(&format!(
            "sim --mod boom.lua --size 3 --seed 1 --player {player}"
        )));
        ran.fails(1, &["boom.lua:2"]);
        let (_, command) = ran.stderr.trim().split_once("tilewright ").unwrap();
        let (flags, moves) = command.split_once(" --moves ").unwrap();
        let again = home.run(&[&words(flags)[..], &["--moves", moves.trim_matches('\'')]].concat());
        again.fails(1, &["boom.lua:2"]);
    }
}

#[test]
fn bad_requests_are_refused() {
    let home = Home::new();
    for (flags, advice) in [
        ("--games 0", "--games"),
        ("--threads 0", "--threads"),
        ("--think nan", "a number from 0"),
        ("--train 1e300", "a number from 0"),
        ("--max-moves 99999999999", "--max-moves"),
        ("--player random --train 1", "--player ai"),
    ] {
        home.run(&words(&format!("sim {flags}")))
            .fails(2, &[advice]);
    }
    assert!(!home.path("cache").exists());
}
