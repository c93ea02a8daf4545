//! What released builds stored, in `tests/formats/`, opens whole. The window's part is in `window/formats.rs`.

use std::path::PathBuf;

use serde_json::Value;

use crate::common::{Home, assert_has, corpus_lines, files_under, project_file};

#[test]
fn every_record_resumes_and_continues_as_in_its_release() {
    let home = Home::new();
    for case in corpus_lines("release-1/records.jsonl") {
        let name = case["record"].as_str().unwrap();
        let path = project_file("tests/formats/release-1/records").join(name);
        let from = ["run", "--from", path.to_str().unwrap()];
        let saved = home.json(&[&from[..], &["--save", "again.json"]].concat());
        assert_has(&saved, &case["saved"], name);

        let moves = ["--moves", case["moves"].as_str().unwrap()];
        for from in [from, ["run", "--from", "again.json"]] {
            let continued = home.json(&[&from[..], &moves].concat());
            assert_has(&continued, &case["continued"], name);
        }
    }
}

fn released_records() -> Vec<PathBuf> {
    let mut paths = files_under(&project_file("tests/formats"));
    paths.retain(|path| {
        let text = std::fs::read_to_string(path).unwrap();
        text.starts_with(r#"{"format":"tilewright-record""#)
    });
    assert!(paths.len() > 50);
    paths
}

/// Undo and redo rebuild states from the steps, so the steps must still lead where they led.
#[test]
fn the_steps_of_every_record_lead_to_its_stored_state() {
    let home = Home::new();
    for path in released_records() {
        let text = std::fs::read_to_string(&path).unwrap();
        let mut record: Value = serde_json::from_str(&text).unwrap();
        let stored = record["state"].take();
        let cursor = std::mem::replace(&mut record["cursor"], 0.into());
        let segment = record["segments"]
            .as_array_mut()
            .unwrap()
            .last_mut()
            .unwrap();
        segment.as_object_mut().unwrap().remove("checkpoints");
        let steps = segment["steps"].clone();
        record["state"] = segment["start"].clone();
        home.write("rewound.json", record.to_string());

        let moves = first_steps(steps.as_str().unwrap(), cursor.as_u64().unwrap() as usize);
        home.run(&[
            "run",
            "--from",
            "rewound.json",
            "--moves",
            &moves,
            "--save",
            "replayed.json",
        ])
        .ok();
        assert_has(
            &home.read_json("replayed.json")["state"],
            &stored,
            &path.display().to_string(),
        );
    }
}

/// The first `count` of a record's steps, in which `llu 2(tick) swap@1,1@2,2` is six.
fn first_steps(steps: &str, count: usize) -> String {
    let mut single = Vec::new();
    for word in steps.split_whitespace() {
        if let Some((times, step)) = word.trim_end_matches(')').split_once('(') {
            single.extend(std::iter::repeat_n(step, times.parse().unwrap()));
        } else if word.chars().all(|letter| "lurd".contains(letter)) {
            single.extend(word.split_inclusive(|_| true));
        } else {
            single.push(word);
        }
    }
    single[..count].join(" ")
}
