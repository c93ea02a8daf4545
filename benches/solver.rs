//! Times the solver and the generator by running the real program.
//!
//! `TILEWRIGHT_CASES` names a folder whose `sokoban/` holds the outside packs. Without it only the bundled levels
//! are solved. Arguments pick rows by name: `cargo bench --bench solver -- microban`.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

/// Each with the seconds that a level may take.
const OUTSIDE_PACKS: [(&str, &str); 5] = [
    ("microban1.txt", "5"),
    ("xsokoban90.xsb", "5"),
    ("chrysalis01.sok", "1"),
    ("grigrspecial.xsb", "1"),
    ("sasquatch8.txt", "1"),
];
/// Those that bring levels of their own, without chance.
const MODS: [&str; 3] = ["puzzles", "dungeon", "ice"];
const GENERATOR_SEEDS: u32 = 30;
/// The unit of the times in `/proc`.
const TICKS_PER_SECOND: f64 = 100.0;

struct Run {
    stdout: String,
    seconds: f64,
    /// These two are known on Linux only.
    cpu_seconds: Option<f64>,
    peak_megabytes: Option<u64>,
}

impl Run {
    fn time(&self) -> String {
        match self.cpu_seconds {
            Some(cpu) => format!("{:.2} s ({cpu:.2} s of CPU)", self.seconds),
            None => format!("{:.2} s", self.seconds),
        }
    }
}

fn main() {
    let filters: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    let is_wanted =
        |name: &str| filters.is_empty() || filters.iter().any(|filter| name.contains(filter));
    let bundled = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels/4-hard.xsb");
    let mut packs = vec![(bundled, "5")];
    match std::env::var_os("TILEWRIGHT_CASES").map(PathBuf::from) {
        Some(cases) => {
            for (name, time) in OUTSIDE_PACKS {
                packs.push((cases.join("sokoban").join(name), time));
            }
        }
        None => println!("TILEWRIGHT_CASES is not set, so the outside packs are skipped"),
    }
    for (path, time) in packs {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if is_wanted(&name) {
            solve(&name, &[&path.to_string_lossy()], time);
        }
    }
    for id in MODS.into_iter().filter(|id| is_wanted(id)) {
        solve(id, &["--mod", id], "5");
    }
    if is_wanted("generate") {
        for difficulty in ["easy", "medium", "hard"] {
            generate(difficulty);
        }
    }
}

fn solve(name: &str, levels: &[&str], time: &str) {
    let run = run(&[&["solve", "--time", time, "--json"], levels].concat());
    let lines = run
        .stdout
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).expect("a line of JSON"));
    let (solved, failed): (Vec<_>, Vec<_>) = lines.partition(|line| line["result"] == "solved");
    let peak = run
        .peak_megabytes
        .map(|megabytes| format!(", peak {megabytes} MB"))
        .unwrap_or_default();
    let total = solved.len() + failed.len();
    println!(
        "{name}: {} of {total} at {time} s each, in {}{peak}",
        solved.len(),
        run.time()
    );
    let slowest = solved
        .iter()
        .filter_map(|line| line["seconds"].as_f64())
        .fold(0.0, f64::max);
    let shortest = solved
        .iter()
        .filter(|line| line["shortest"] == true)
        .count();
    println!("    slowest solved: {slowest:.2} s; proved the shortest: {shortest}");
    for result in ["timeout", "memory", "unsolvable", "error"] {
        let numbers: Vec<_> = failed
            .iter()
            .filter(|it| it["result"] == result)
            .map(|it| it["number"].to_string())
            .collect();
        if !numbers.is_empty() {
            println!("    {result}: {}", numbers.join(" "));
        }
    }
}

fn generate(difficulty: &str) {
    let generate = |seed: u32| {
        run(&[
            "generate",
            "--difficulty",
            difficulty,
            "--seed",
            &seed.to_string(),
        ])
    };
    let mut runs: Vec<Run> = (1..=GENERATOR_SEEDS).map(generate).collect();
    runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    let median = runs[runs.len() / 2].time();
    let slowest = runs[runs.len() - 1].time();
    println!(
        "generate {difficulty}: median {median}, slowest {slowest} of {GENERATOR_SEEDS} seeds"
    );
}

fn run(args: &[&str]) -> Run {
    let started = Instant::now();
    let cpu_before = children_cpu_seconds();
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilewright"));
    let mut child = command
        .args(args)
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .expect("the program");
    let mut pipe = child.stdout.take().expect("a pipe");
    let mut stdout = String::new();
    let mut peak = None;
    std::thread::scope(|scope| {
        let reader = scope.spawn(|| {
            pipe.read_to_string(&mut stdout)
                .expect("the program's output")
        });
        while !reader.is_finished() {
            peak = peak.max(peak_megabytes(child.id()));
            std::thread::sleep(Duration::from_millis(5));
        }
    });
    assert!(
        child.wait().is_ok_and(|status| status.success()),
        "tilewright {} failed",
        args.join(" ")
    );
    let cpu_seconds = children_cpu_seconds()
        .zip(cpu_before)
        .map(|(after, before)| after - before);
    Run {
        stdout,
        seconds: started.elapsed().as_secs_f64(),
        cpu_seconds,
        peak_megabytes: peak,
    }
}

fn peak_megabytes(process: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let (_, rest) = status.split_once("VmHWM:")?;
    let kilobytes: u64 = rest.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes / 1024)
}

fn children_cpu_seconds() -> Option<f64> {
    let stat = std::fs::read_to_string("/proc/self/stat").ok()?;
    // After the program's name, the 14th and 15th fields are the user and system time of finished children.
    let fields = stat.rsplit_once(')')?.1.split_whitespace().skip(13).take(2);
    fields
        .map(|ticks| Some(ticks.parse::<f64>().ok()? / TICKS_PER_SECOND))
        .sum()
}
