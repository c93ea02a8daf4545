//! `tilewright levels`, and the bundled packs.

mod encodings;
mod folders;
mod of_mods;

use std::collections::HashSet;

use serde_json::json;

use crate::common::{Home, items, project_file};

const PACK: &str =
    "Title: Pair\nAuthor: Me\n\n; Good\n5#|#@$.#|5#\nr\n\n; Bad\n#####\n#@$ #\n#####\n";

#[test]
fn lists_good_and_broken_levels() {
    let home = Home::new();
    home.write("pack.sok", PACK);
    let listed = home.json(&["levels", "pack.sok"]);
    assert_eq!(listed["title"], "Pair");
    assert_eq!(
        listed["levels"][0],
        json!({"number": 1, "title": "Good", "author": "Me", "width": 5, "height": 3, "boxes": 1,
               "par": {"moves": 1, "pushes": 1}, "error": null})
    );
    assert_eq!(listed["levels"][1]["error"], "it has 1 box but 0 goals");
    let text = home.run(&["levels", "pack.sok"]).ok();
    assert!(text.contains("2  broken: it has 1 box but 0 goals (Bad)"));
    assert!(text.contains("2 levels, 1 broken"));
}

#[test]
fn conversion_keeps_everything_and_warns_of_broken_levels() {
    let home = Home::new();
    home.write("pack.sok", PACK);
    let converted = home.run(&["levels", "pack.sok", "--convert", "pack.json"]);
    assert!(converted.stderr.contains("level 2 is broken"));
    converted.ok();
    home.run(&["levels", "pack.json", "--convert", "back.XSB"])
        .ok();
    assert!(
        home.read("back.XSB")
            .contains("#####\n#@$.#\n#####\nTitle: Good\nSolution:\nR\n")
    );
    assert_eq!(
        home.json(&["levels", "back.XSB"]),
        home.json(&["levels", "pack.sok"])
    );
}

#[test]
fn bad_input_names_the_file_and_the_cause() {
    let home = Home::new();
    home.write("pack.sok", PACK);
    home.write("letter.txt", "Dear all,");
    home.run(&["levels", "missing.xsb"])
        .fails(2, &["missing.xsb"]);
    home.run(&["levels", "letter.txt"])
        .fails(2, &["letter.txt", "no Sokoban levels"]);
    home.run(&["levels", "pack.sok", "--convert", "out.slc"])
        .fails(2, &["out.slc", ".json"]);
    home.write("plain-file", "");
    home.run(&["levels", "pack.sok", "--convert", "plain-file/out.xsb"])
        .fails(2, &["cannot write plain-file/out.xsb"]);
}

#[test]
fn titles_cannot_steer_the_terminal() {
    let home = Home::new();
    home.write("pack.xsb", PACK.replace("Good", "\x1b[2JGood"));
    assert!(!home.run(&["levels", "pack.xsb"]).ok().contains('\x1b'));
}

#[test]
fn every_bundled_level_has_its_own_title_and_a_solution_that_wins() {
    let home = Home::new();
    let mut titles = HashSet::new();
    for file in std::fs::read_dir(project_file("levels")).unwrap() {
        let listed = home.json(&["levels", file.unwrap().path().to_str().unwrap()]);
        for level in items(&listed["levels"]) {
            assert!(level["par"].is_object() && level["title"] != "", "{level}");
            assert!(titles.insert(level["title"].to_string()), "{level}");
        }
    }
    assert!(titles.len() >= 10);
}
