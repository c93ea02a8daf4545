//! The window shows the best results that a released build stored.

use crate::ui::format::grouped;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::Value;

use super::player::{SIZE, TILES};
use crate::app::Start;
use crate::app::packs::PackSource;
use crate::catalog::files::Files;
use crate::store::write_atomically;
use crate::ui::driver::Driver;

fn corpus(name: &str) -> PathBuf {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    project.join("tests/formats/release-1").join(name)
}

/// The words in the window on one rule set of the released home.
fn words_on(rule_set: &Value) -> String {
    let home = tempfile::tempdir().unwrap();
    let write =
        |name: &str, bytes: &[u8]| write_atomically(&home.path().join(name), bytes).unwrap();
    let folder = format!("saves/{}", rule_set["folder"].as_str().unwrap());
    let released = Files::Folder(corpus("home"));
    for name in released.list() {
        if name.starts_with(&folder) || !name.starts_with("saves") {
            write(&name, &released.read(&name).unwrap());
        }
    }
    write(
        "config.toml",
        rule_set["config"].as_str().unwrap().as_bytes(),
    );
    let start = match rule_set["level"].as_u64() {
        Some(level) => Start::Level(PackSource::bundled().next().unwrap(), Some(level as usize)),
        None => TILES,
    };
    let mut window = Driver::open(home.path(), start, None, SIZE).unwrap();

    window.paint_after(Duration::from_secs(60));
    window.shell.texts().join(" ")
}

#[test]
fn every_released_rule_set_shows_its_best_result() {
    let rule_sets = std::fs::read_to_string(corpus("home.jsonl")).unwrap();
    let mut checked = 0;
    for line in rule_sets.lines() {
        let rule_set: Value = serde_json::from_str(line).unwrap();
        if let Some(best) = rule_set["best"].as_u64() {
            let shown = words_on(&rule_set).to_uppercase();
            assert!(
                shown.contains(&format!("BEST {} ", grouped(best))),
                "{line}: {shown}"
            );
            checked += 1;
        }
    }
    assert_eq!(checked, 9);
}
