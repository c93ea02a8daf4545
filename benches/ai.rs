//! Measures the AI through the real program, on one thread. `docs/ai.md` has the method and the results.
//!
//! `cargo bench --bench ai -- random trained` runs only those parts.

use std::path::Path;
use std::process::Command;

use serde_json::Value;

type Part = fn(&Path);

const PARTS: [(&str, Part); 4] = [
    ("random", random),
    ("untrained", untrained),
    ("trained", trained),
    ("mods", mods),
];

/// Each bundled variant, with the AI's `--think` and `--games`: less where games are long or hooks are dear.
const MODS: [(&str, f64, u32); 20] = [
    ("emoji", 1.0, 20),
    ("combo", 1.0, 20),
    ("fibonacci", 1.0, 20),
    ("chaos", 3.0, 20),
    ("score-race", 3.0, 20),
    ("threes", 1.5, 20),
    ("triples", 3.0, 20),
    ("evil", 0.5, 10),
    ("decay", 1.0, 10),
    ("walls", 1.0, 20),
    ("bombs", 2.0, 10),
    ("gravity", 2.0, 20),
    ("wildcard", 1.0, 20),
    ("powerups", 1.0, 10),
    ("blitz", 1.0, 20),
    ("hex", 1.0, 10),
    ("cube", 1.0, 10),
    ("shapes", 1.0, 10),
    ("shapes --set settings.shapes.shape=ring", 1.0, 10),
    ("shapes --set settings.shapes.shape=diamond", 1.0, 10),
];

fn main() {
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    for (name, part) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|it| it == name) {
            println!("{name}");
            // A home of its own keeps out the user's config and cached networks.
            part(tempfile::tempdir().expect("a temporary folder").path());
        }
    }
}

fn random(home: &Path) {
    for rules in ["", "--mod fibonacci"] {
        let flags = format!("--player random --games 500000 {rules}");
        let mut speeds = [(); 5].map(|()| number(&sim(home, &flags), "moves_per_second") / 1e6);
        speeds.sort_by(f64::total_cmp);
        let [slowest, _, median, _, fastest] = speeds;
        println!("  {rules:<16} {median:.1}M moves/s (five runs: {slowest:.1} to {fastest:.1})");
    }
    show(home, "--player random --games 1000000");
}

fn untrained(home: &Path) {
    show(home, "--think 0.1 --games 500 --stop-at-win");
    show(home, "--think 3 --games 50 --stop-at-win");
}

fn trained(home: &Path) {
    show(home, "--train 60 --games 100");
    show(home, "--train 60 --games 200 --mod fibonacci --stop-at-win");
}

fn mods(home: &Path) {
    for (id, think, games) in MODS {
        let rules = format!("--mod {id} --stop-at-win");
        show(home, &format!("{rules} --player random --games 200"));
        show(home, &format!("{rules} --player greedy --games 50"));
        show(home, &format!("{rules} --think {think} --games {games}"));
    }
}

fn show(home: &Path, flags: &str) {
    let report = sim(home, flags);
    let figure = |name| number(&report, name);
    let mut reached = Vec::new();
    for tile in report["reached"].as_object().expect("tiles").keys() {
        let share = number(&report["reached"], tile);
        if share < 1.0 {
            reached.push(format!("{tile} {:.2}%", share * 100.0));
        }
    }
    println!(
        "  {flags}\n    won {:.1}%, score {:.0} ± {:.0}, {:.1} moves at {:.2} ms, reached {}",
        figure("win_rate") * 100.0,
        figure("mean_score"),
        figure("mean_score_margin"),
        figure("mean_moves"),
        1000.0 / figure("moves_per_second"),
        reached.join(", "),
    );
}

fn sim(home: &Path, flags: &str) -> Value {
    let output = Command::new(env!("CARGO_BIN_EXE_tilewright"))
        .args(["sim", "--json", "--threads", "1", "--seed", "1"])
        .args(flags.split_whitespace())
        .env("TILEWRIGHT_HOME", home)
        .env_remove("TILEWRIGHT_CHECKOUT")
        .output()
        .expect("the program starts");
    assert!(
        output.status.success(),
        "sim {flags}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    serde_json::from_slice(&output.stdout).expect("a JSON report")
}

fn number(report: &Value, name: &str) -> f64 {
    report[name].as_f64().expect("a number in the report")
}
