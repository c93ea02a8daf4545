//! Measures the AI through the real program, on one thread. `docs/ai.md` has the method and the results.
//!
//! `cargo bench --bench ai -- random variants` runs only those parts.

use std::path::Path;
use std::process::Command;

use serde_json::Value;

type Part = fn(&Path);

const PARTS: [(&str, Part); 8] = [
    ("random", random),
    ("classic", classic),
    ("variants", variants),
    ("boards", boards),
    ("games", games),
    ("mods", mods),
    ("levels", levels),
    ("relics", relics),
];

/// The variants that are hard without training, each with a `--think` that stays under 5 ms a move.
const HARD_VARIANTS: [(&str, f64); 5] = [
    ("bombs", 1.5),
    ("gravity", 0.5),
    ("wildcard", 0.5),
    ("evil", 2.0),
    ("chaos", 6.0),
];

/// Rules that tables cannot hold, with `--games`. A trained game of Hex lasts tens of thousands of moves.
const BOARDS: [(&str, u32); 2] = [("hex", 10), ("walls --size 5x4", 30)];

/// Games of their own, with `--games`.
const GAMES: [(&str, u32); 4] = [("drop", 20), ("town", 12), ("gems", 40), ("ascent", 50)];

const VARIANTS: [&str; 20] = [
    "emoji",
    "combo",
    "fibonacci",
    "powerups",
    "blitz",
    "score-race",
    "triples",
    "walls",
    "threes",
    "decay",
    "wildcard",
    "chaos",
    "bombs",
    "evil",
    "gravity",
    "hex",
    "cube",
    "shapes",
    "shapes --set settings.shapes.shape=ring",
    "shapes --set settings.shapes.shape=diamond",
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

fn classic(home: &Path) {
    show(home, "--think 0.1 --games 200 --stop-at-win");
    show(home, "--train 60 --games 50");
}

fn variants(home: &Path) {
    for (id, think) in HARD_VARIANTS {
        show(
            home,
            &format!("--mod {id} --train 60 --think {think} --games 50 --stop-at-win"),
        );
    }
}

fn boards(home: &Path) {
    // Untrained, the AI uses less of its thinking, so the second is the one that takes as long by the clock.
    let players = [
        "--think 0.1",
        "--think 0.2",
        "--think 0.1 --train 15",
        "--think 0.1 --train 60",
    ];
    for (rules, games) in BOARDS {
        for player in players {
            show(home, &format!("--mod {rules} --games {games} {player}"));
        }
    }
}

fn games(home: &Path) {
    for (id, games) in GAMES {
        for player in ["--player greedy", "--train 60"] {
            show(home, &format!("--mod {id} --games {games} {player}"));
        }
    }
    for id in ["lights", "mines"] {
        show(home, &format!("--mod {id} --games 20"));
    }
}

fn mods(home: &Path) {
    for id in VARIANTS {
        let rules = format!("--mod {id} --stop-at-win");
        show(home, &format!("{rules} --player greedy --games 20"));
        show(home, &format!("{rules} --games 10"));
    }
}

/// How hard Gems' levels and Ascent's difficulties are.
fn levels(home: &Path) {
    for level in 1..=10 {
        for player in ["random --games 20", "ai --games 5"] {
            show(
                home,
                &format!("--mod gems --level {level} --player {player}"),
            );
        }
    }
    for difficulty in ["gentle", "normal", "steep", "sheer"] {
        let rules = format!("--mod ascent --set settings.ascent.difficulty={difficulty}");
        show(home, &format!("{rules} --player random --games 200"));
        show(home, &format!("{rules} --games 40"));
    }
}

fn relics(home: &Path) {
    let drafted = sim(home, "--mod ascent --think 0 --games 600 --random-answers");
    println!(
        "  drafted at random: won {:.1}%",
        number(&drafted, "win_rate") * 100.0
    );
    let mut names = vec!["''".to_owned()];
    for relic in list(&drafted["questions"][0]["options"]) {
        let label = relic["label"].as_str().expect("a label");
        let [with, without] = ["win_rate", "win_rate_without"].map(|it| number(relic, it) * 100.0);
        println!(
            "    {label}: {with:.0}% of {} games, {without:.0}% when passed over",
            relic["games"]
        );
        names.push(label.replace(' ', "-"));
    }
    let cases = format!("--compare settings.ascent.relics={}", names.join(","));
    let alone = sim(
        home,
        &format!("--mod ascent --think 0 --games 20 --set settings.ascent.cards=0 {cases}"),
    );
    for case in list(&alone["cases"]) {
        let (wins, score) = (number(case, "win_rate") * 100.0, number(case, "mean_score"));
        let gain = &case["difference"]["mean_score_interval"];
        println!(
            "    {}: won {wins:.0}%, score {score:.0}, gain {gain}",
            case["name"]
        );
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
    if report["training_used"] == false {
        println!("    the training was set aside");
    }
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

fn list(items: &Value) -> &[Value] {
    items.as_array().expect("a list in the report")
}
