//! Records: saving, continuing, the released format, and damage.

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use crate::common::{Home, encodings, project_file, words};

/// Each state takes 1.5 MB, and some of it changes with every move.
pub const LARGE_STATE: &str = "
    mod.state.pages = {}
    for i = 1, 1500 do mod.state.pages[i] = string.rep('x', 1000) end
    function mod.after_move(game) mod.state.last = game.moves end";

fn released(name: &str) -> String {
    std::fs::read_to_string(project_file(&format!("tests/formats/{name}"))).unwrap()
}

#[test]
fn a_record_carries_its_mods_and_its_undo_history() {
    let home = Home::new();
    home.write(
        "m.lua",
        "function mod.score(_, _, points) return points + math.random(100) end",
    );
    let play =
        |more: &[&str]| home.json(&[&["run", "--seed", "9", "--mod", "m.lua"], more].concat());
    let whole = play(&["--moves", "ldrldrldr"]);
    let early = play(&["--moves", "ld"]);
    play(&["--moves", "ldrldr undo", "--save", "a.json"]);
    std::fs::remove_file(home.path("m.lua")).unwrap();
    assert_eq!(
        home.json(&["run", "--from", "a.json", "--moves", "redo ldr"]),
        whole
    );
    assert_eq!(
        home.json(&["run", "--from", "a.json", "--moves", "99(undo) 2(redo)"]),
        early
    );
}

#[test]
fn records_of_the_first_release_open_and_replay_to_the_same_end() {
    let home = Home::new();
    for (name, key, value) in [
        ("record-1-2048.json", "score", json!(95)),
        ("record-1-sokoban.json", "pushes", json!(1)),
    ] {
        for bytes in encodings(&released(name)).into_iter().take(4) {
            home.write("a.json", bytes);
            let resumed = home.json(&["run", "--from", "a.json"]);
            assert_eq!(resumed[key], value);
            assert_eq!(
                home.json(&["run", "--from", "a.json", "--moves", "999(undo) 999(redo)"]),
                resumed
            );
        }
    }
}

#[test]
fn a_long_game_with_a_large_state_has_a_record_of_a_few_states() {
    let home = Home::new();
    home.write("m.lua", LARGE_STATE);
    let play = |more: &str| home.json(&words(&format!("run --size 8 --seed 2 --mod m.lua {more}")));
    let whole = play("--moves 2500(ldru) --save a.json");
    let size = std::fs::metadata(home.path("a.json")).unwrap().len();
    assert!((3_000_000..8_000_000).contains(&size), "{size}");
    assert_eq!(home.json(&words("run --from a.json")), whole);
    assert_eq!(
        home.json(&words("run --from a.json --moves 9992(undo)")),
        play("--moves 2(ldru)")
    );
}

#[test]
fn a_record_may_be_larger_than_other_files_up_to_a_limit_of_its_own() {
    let home = Home::new();
    let record = released("record-1-2048.json");
    home.write("a.json", format!("{record}{}", " ".repeat(65 << 20)));
    assert_eq!(home.json(&words("run --from a.json"))["score"], 95);

    let file = std::fs::File::create(home.path("a.json")).unwrap();
    file.set_len((1 << 30) + 1).unwrap();
    home.run(&words("run --from a.json"))
        .fails(2, &["a.json", "limit of 1024 MB"]);
}

#[test]
fn a_record_that_cannot_be_read_says_why() {
    let home = Home::new();
    let text = released("record-1-2048.json");
    let cases = [
        (text[..text.len() / 2].to_owned(), "cut off"),
        (
            text.replace("\"version\":1", "\"version\":2"),
            "newer Tilewright",
        ),
        (
            text.replace("\"merge_count\":2", "\"merge_count\":0"),
            "merge_count",
        ),
        ("{\"a\":1}".into(), "not a valid record"),
    ];
    for (text, words) in cases {
        home.write("a.json", text);
        home.run(&["run", "--from", "a.json"])
            .fails(2, &["a.json", words]);
        home.run(&["replay", "a.json"]).fails(2, &[words]);
    }
}

/// Collects the JSON pointer of every part of `value`.
fn pointers(value: &Value, prefix: String, found: &mut Vec<String>) {
    match value {
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate().take(3) {
                pointers(item, format!("{prefix}/{index}"), found);
            }
        }
        Value::Object(fields) => {
            for (key, field) in fields {
                pointers(field, format!("{prefix}/{key}"), found);
            }
        }
        _ => {}
    }
    found.push(prefix);
}

fn seeded() -> ProptestConfig {
    let factor: u32 = std::env::var("TILEWRIGHT_FUZZ").map_or(1, |factor| factor.parse().unwrap());
    let rng_seed = proptest::test_runner::RngSeed::Fixed(factor.into());
    ProptestConfig {
        cases: 150 * factor,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_damage_to_a_record_makes_the_program_panic(is_sokoban: bool, place: Index, value: Index) {
        let name = if is_sokoban { "record-1-sokoban.json" } else { "record-1-2048.json" };
        let mut record: Value = serde_json::from_str(&released(name)).unwrap();
        let mut places = Vec::new();
        pointers(&record, String::new(), &mut places);
        let odd = json!([0, 1, -1, 33, i64::MAX, i64::MIN, u64::MAX, 0.5, null, true, "", "rrrr", [], [[]], [0, 0], {}]);
        *record.pointer_mut(&places[place.index(places.len())]).unwrap() = value.get(odd.as_array().unwrap()).clone();
        let home = Home::new();
        home.write("a.json", record.to_string());
        let ran = home.run(&["run", "--from", "a.json", "--moves", "lurd 99(undo) 99(redo)", "--save", "b.json"]);
        prop_assert!((0..=2).contains(&ran.status), "{}: {}", place.get(&places), ran.stderr);
    }
}
