//! A folder of level files is one pack.

use serde_json::{Value, json};

use crate::common::{Home, items, words};

/// A corridor that takes `pushes` to solve.
fn corridor(pushes: usize) -> String {
    let wall = "#".repeat(pushes + 4);
    format!("{wall}\n#@${}.#\n{wall}\n", " ".repeat(pushes - 1))
}

fn home_with_folder() -> Home {
    let home = Home::new();
    home.write(
        "caves/cave10.sok",
        corridor(3) + "Title: Deep\nAuthor: Kim\n",
    );
    home.write("caves/cave2.sok", format!("; 2\n\n{}", corridor(2)));
    home.write("caves/cave2.sol", "2r\n");
    home.write("caves/Cave1.txt", corridor(1));
    home.write("caves/cave3.sok", "");
    home.write("caves/cave3.sok~", corridor(4));
    home.write("caves/lonely.sol", "lurd");
    home.write("caves/README", "Wall #\nPlayer @\n");
    home.write("caves/cover.png", b"\x89PNG\r\n\x1a\n\0\0");
    home.write("caves/old/cave0.sok", corridor(5));
    home
}

fn column(listed: &Value, key: &str) -> Value {
    let levels = items(&listed["levels"]).iter();
    levels.map(|level| level[key].clone()).collect()
}

#[test]
fn its_files_are_levels_in_natural_order() {
    let listed = home_with_folder().json(&["levels", "caves/"]);
    assert_eq!(listed["title"], "caves");
    assert_eq!(
        column(&listed, "title"),
        json!(["Cave1", "cave2", "cave3", "Deep"])
    );
    assert_eq!(column(&listed, "width"), json!([5, 6, null, 7]));
    assert_eq!(listed["levels"][1]["par"], json!({"moves": 2, "pushes": 2}));
    assert_eq!(listed["levels"][3]["author"], "Kim");
    let reason = listed["levels"][2]["error"].as_str().unwrap();
    assert!(reason.contains("cave3.sok"), "{reason}");
}

#[test]
fn every_command_takes_one() {
    let home = home_with_folder();
    let played = home.json(&words("run --levels caves --level 4 --moves 3r"));
    assert_eq!(
        (&played["won"], &played["pushes"]),
        (&json!(true), &json!(3))
    );
    assert_eq!(home.json(&words("solve caves --level 2"))["solution"], "RR");
    home.run(&words("sokoban caves --level 5"))
        .fails(2, &["the pack has 4 levels"]);
    home.run(&words("levels caves --convert caves.xsb")).ok();
    let [folder, file] = ["caves", "caves.xsb"].map(|name| home.json(&["levels", name]));
    for key in ["title", "author", "width", "par"] {
        assert_eq!(column(&file, key), column(&folder, key));
    }
}

#[test]
fn one_without_levels_or_past_a_limit_is_refused() {
    let home = Home::new();
    home.write("notes/README", "Nothing yet.");
    home.run(&["levels", "notes"])
        .fails(2, &["notes", "no file directly in this folder"]);
    for name in ["big/a.xsb", "big/b.xsb"] {
        home.write(name, "255#|254(#|)\n\n".repeat(200));
    }
    home.run(&["levels", "big"])
        .fails(2, &["big", "20 million squares"]);
    for name in ["heavy/a.xsb", "heavy/b.xsb"] {
        let file = std::fs::File::create(home.write(name, "")).unwrap();
        file.set_len(33 << 20).unwrap();
    }
    home.run(&["levels", "heavy"]).fails(2, &["heavy", "64 MB"]);
}
