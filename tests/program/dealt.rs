//! Games that are the same for everyone: codes, daily games and challenges.

use serde_json::Value;

use crate::common::{Home, encodings, project_file, words};

const MOVES: &str = "30(ldrd)";
const CONTRARY: &str = "grid_size = 7\nmods = ['combo', 'nonesuch']\ntheme = 3\n[rules]\nspawn_count = 3\n[settings.walls]\ncount = 3";
const GOLD: &str = "--[[mod\n[settings.n]\ndefault = 2\n]]\n-- é\nfunction mod.score(_, _, n) return n * mod.settings.n end\n";

/// Its config disagrees with everything, and is even broken.
fn contrary_home() -> Home {
    let home = Home::new();
    home.write("config.toml", CONTRARY);
    home
}

fn code_of(answer: &Value) -> &str {
    answer["code"].as_str().unwrap()
}

#[test]
fn a_code_gives_the_same_game_whatever_the_config_says() {
    let games = [
        "",
        "--seed 18446744073709551615 --size 5x3 --mod walls --mod combo --set settings.walls.count=2",
        "--mod wildcard --mod emoji --set settings.wildcard.jokers=7.25 --set settings.emoji.set=food",
        r#"--set rules.grid=hex --set "rules.map=['#...','..a.','...#']" --set "rules.spawn=[{value=3,weight=0.1},6]""#,
        r#"--set "rules.directions=['left','down','up-left']" --set rules.title=Mine --set rules.undo=false"#,
        r#"--board "2 2 #/4 . wall:0" --mod walls"#,
        "--mod ascent --set settings.ascent.difficulty=steep",
        "--mod puzzles --level 7",
        "--levels easy --level 4 --mod ice",
        "--mod dungeon --level 3",
        "--levels own.xsb",
    ];
    let sender = Home::new();
    sender.write("own.xsb", "#######\n#  @  #\n# $$  #\n#.  . #\n#######");
    for flags in games {
        let first = sender.json(&words(&format!("run --moves {MOVES} {flags}")));
        let again = contrary_home().json(&["run", "--moves", MOVES, "--code", code_of(&first)]);
        assert_eq!(again, first, "{flags}");
    }
    assert!(code_of(&sender.json(&["run"])).len() <= 21);
}

#[test]
fn a_record_keeps_the_code_of_a_given_board_and_state() {
    let home = Home::new();
    let state = r#"{"combo": {"streak": 3}}"#;
    let first = home.json(&[
        "run", "--board", "2 2/. 4", "--mod", "combo", "--state", state, "--moves", "l", "--save",
        "r.json",
    ]);
    assert_eq!(home.json(&words("run --from r.json")), first);
    assert_eq!(
        home.json(&["run", "--moves", "l", "--code", code_of(&first)]),
        first
    );
}

#[test]
fn a_missing_or_different_mod_is_named_and_the_same_one_is_known_however_it_is_saved() {
    let sender = Home::new();
    sender.write("mods/gold.lua", GOLD);
    let first = sender.json(&["run", "--mod", "gold", "--moves", MOVES]);
    let line = ["run", "--moves", MOVES, "--code", code_of(&first)];
    let friend = Home::new();
    friend.run(&line).fails(2, &["`gold`", "not installed"]);
    for other in [GOLD.replace("n *", "1 + n *"), GOLD.replace("= 2", "= 3")] {
        friend.write("mods/gold/init.lua", other);
        friend.run(&line).fails(2, &["`gold`", "different version"]);
    }
    friend.write("mods/gold/init.lua", GOLD);
    friend.write(
        "mods/gold/mod.toml",
        "depends = 'walls'\nsettings.n.default = 2",
    );
    friend
        .run(&line)
        .fails(2, &["different version", "`walls`"]);
    std::fs::remove_file(friend.path("mods/gold/mod.toml")).unwrap();
    for saved in encodings(GOLD) {
        friend.write("mods/gold/init.lua", saved);
        assert_eq!(friend.json(&line), first);
    }
}

#[test]
fn an_edited_copy_of_a_bundled_mod_changes_neither_a_code_nor_a_daily_game() {
    let plain = Home::new();
    let edited = Home::new();
    edited.write("mods/walls.lua", "function mod.score() return 1 end");
    let first = plain.json(&words("run --daily 2024-01-02 --moves ldr"));
    assert_eq!(
        edited.json(&words("run --daily 2024-01-02 --moves ldr")),
        first
    );
    let ran = edited.run(&["run", "--json", "--moves", "ldr", "--code", code_of(&first)]);
    assert!(
        ran.stderr.contains("`walls` is different"),
        "{}",
        ran.stderr
    );
    assert_eq!(serde_json::from_str::<Value>(&ran.stdout).unwrap(), first);
}

#[test]
fn bad_codes_dates_and_challenges_are_refused_with_the_cause() {
    let home = Home::new();
    let answer = home.json(&words("run --seed 5"));
    let code = code_of(&answer);
    for slip in [
        &code[1..],
        &format!("{code}2"),
        "",
        "héllo wörld",
        &"Z".repeat(5000),
    ] {
        home.run(&["run", "--code", slip])
            .fails(2, &["--code", "mistyped"]);
    }
    for date in ["2026-02-30", "25.12.2026", "26-12-25", "tomorrow"] {
        home.run(&["run", "--daily", date])
            .fails(2, &["--daily", "2026-12-25"]);
    }
    home.run(&words("run --challenge poket"))
        .fails(2, &["did you mean `pocket`"]);
    home.run(&["run", "--daily", "today", "--code", code])
        .fails(2, &["cannot be used with"]);
    let ran = home.run(&["run", "--code", code, "--size", "6", "--seed", "1"]);
    assert!(ran.stdout.contains("seed 5") && ran.stderr.contains("--size does not change"));
}

/// Players have played these days and shared these codes, so the file may only grow.
#[test]
fn past_daily_games_and_old_codes_stay_as_they_were() {
    let home = contrary_home();
    let pinned = std::fs::read_to_string(project_file("tests/formats/dealt.jsonl")).unwrap();
    for line in pinned.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let flag = ["--daily", "--code"]
            .into_iter()
            .filter_map(|flag| Some([flag, case[&flag[2..]].as_str()?]));
        for [flag, value] in flag {
            let answer = home.json(&["run", flag, value, "--moves", MOVES]);
            for key in ["seed", "board", "score", "moves"] {
                assert_eq!(answer[key], case[key], "{key} of {value}");
            }
        }
    }
    assert!(pinned.lines().count() >= 14);
}

#[test]
fn a_mods_challenges_are_checked_played_and_measured() {
    let home = Home::new();
    let manifest = "[challenges.tiny]\ngrid_size = 2\nsettings.walls.count = 1\nmods = 'walls'\nbronze = 1\nsilver = 2\ngold = 3\n";
    home.write("mods/mine/init.lua", "function mod.score() return 7 end");
    home.write("mods/mine/mod.toml", manifest);
    assert!(
        home.run(&words("mod check mine --games 1"))
            .ok()
            .contains("the challenge tiny")
    );
    let answer = home.json(&words("run --challenge mine.tiny --moves lrud --seed 1"));
    assert_eq!(answer["score"], 7 * answer["moves"].as_i64().unwrap());
    assert!(
        home.json(&words(
            "sim --challenge mine.tiny --player random --games 20"
        ))["mean_moves"]
            .as_f64()
            < Some(20.0)
    );

    let mistakes = [
        ("gold = 3", "gold = 1", "rise from bronze to gold"),
        (
            "gold = 3",
            "gould = 3",
            "mod.toml:7: `gould` is not a key of a challenge; did you mean `gold`?",
        ),
        ("count", "cuont", "did you mean `count`?"),
        ("'walls'", "'wals'", "did you mean `walls`?"),
        ("size = 2", "size = 99", "mod.toml:2"),
        (
            "mods = 'walls'",
            "",
            "settings for `walls`, which is not among its mods",
        ),
        (
            "'walls'",
            "['walls', 'mines']",
            "plays mines, but its mod `mine` is for 2048",
        ),
        (
            "gold = 3",
            "gold = 3\nrules.start_tiles = 0",
            "over before the first move",
        ),
    ];
    for (right, wrong, cause) in mistakes {
        home.write("mods/mine/mod.toml", manifest.replace(right, wrong));
        home.run(&words("mod check mine --games 1"))
            .fails(1, &[cause]);
        home.run(&words("run --mod mine")).ok();
    }
    home.write("mods/mine/mod.toml", format!("name =\n{manifest}"));
    home.run(&words("run --challenge mine.tiny"))
        .fails(2, &["mod.toml:1"]);
}

#[test]
fn slips_in_an_aim_or_an_icon_fail_the_check() {
    let home = Home::new();
    home.write(
        "mods/a.lua",
        "--[[mod\naim = 'Make {gaol}'\nsettings.goal.default = 8\n]]",
    );
    home.run(&words("mod check a --games 0"))
        .fails(1, &["`{gaol}`", "did you mean `goal`?"]);
    home.write(
        "mods/b.lua",
        "mod.action('go', { icon = 'go.png', run = function() end })",
    );
    home.run(&words("mod check b --games 0"))
        .fails(1, &["b.lua:1", "one or two characters"]);
}
