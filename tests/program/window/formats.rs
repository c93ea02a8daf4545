//! The real window finds what a released one left in its home folder.

use serde_json::Value;

use super::screen::{Screen, eventually, saved_game};
use crate::common::{Home, corpus_lines, files_under, project_file};

const EMOJI_AND_COMBO: &str = "2048-603739602235759c";
const COMBO: &str = "2048-98467e733cc51cb5";

fn released_home() -> Home {
    let home = Home::new();
    let release = project_file("tests/formats/release-1/home");
    for path in files_under(&release) {
        let name = path.strip_prefix(&release).unwrap().to_str().unwrap();
        home.write(name, std::fs::read(&path).unwrap());
    }
    home
}

fn ids_of_results(home: &Home, folder: &str) -> Vec<Value> {
    let scores = home.read_json(&format!("{folder}/scores.json"));
    let results = scores["results"].as_array().into_iter().flatten();
    results.map(|result| result["id"].clone()).collect()
}

#[test]
fn every_rule_set_goes_on_with_its_game_and_keeps_its_scores() {
    let screen = Screen::new();
    for rule_set in corpus_lines("release-1/home.jsonl") {
        let home = released_home();
        home.write("config.toml", rule_set["config"].as_str().unwrap());
        let folder = format!("saves/{}", rule_set["folder"].as_str().unwrap());
        let record = format!("{folder}/{}.json", rule_set["game"].as_str().unwrap());
        let moves = |record: &Value| record["state"]["moves"].as_u64().unwrap();
        let moves_before = moves(&home.read_json(&record));
        let is_over = home.read_json(&record)["state"]["over"] == true;
        let results_before = ids_of_results(&home, &folder);

        let window = match rule_set["level"].as_u64() {
            Some(level) => screen.open(
                &home,
                &["sokoban", "first-steps", "--level", &level.to_string()],
            ),
            // Any `--set` asks for 2048 rather than for the game that was open last.
            None => screen.open(&home, &["--set", "audio.muted=true"]),
        };
        // Games with `emoji` belong with those without it.
        let folder = folder.replace(EMOJI_AND_COMBO, COMBO);
        let record = record.replace(EMOJI_AND_COMBO, COMBO);
        // A game that is over has no move left, but it has one to undo.
        screen.press(if is_over { "z" } else { "Left Up Right Down" });
        eventually(&format!("a step in {record}"), || {
            let now = home.read_json(&record);
            moves(&now) != moves_before && now == saved_game(&home)
        });
        assert!(!window.has_said("left as it is"), "{rule_set}");
        assert!(
            ids_of_results(&home, &folder).starts_with(&results_before),
            "{rule_set}"
        );
    }
}

#[test]
fn the_last_level_and_the_draft_are_where_they_were_left() {
    let screen = Screen::new();
    let home = released_home();
    let level = saved_game(&home);
    let _window = screen.open(&home, &[]);
    screen.press("z");
    eventually("the undo", || saved_game(&home)["cursor"] == 2);
    assert_eq!(
        saved_game(&home)["about"]["started"],
        level["about"]["started"]
    );

    screen.press("Escape Down Right Right Right Right Return Down numbersign");
    eventually("a wall in the old draft", || {
        let rows = home.read_json("draft.json")["rows"].clone();
        rows[1] == "#@$ .   #" && rows[2] == "##      #"
    });
}
