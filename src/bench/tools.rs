//! What the benchmarks share.

use std::time::Instant;

use crate::store::write_atomically;

/// Each file is a name and its text.
pub fn home_with(files: &[(&str, &str)]) -> std::io::Result<tempfile::TempDir> {
    let home = tempfile::tempdir()?;
    for (name, text) in files {
        write_atomically(&home.path().join(name), text.as_bytes())?;
    }
    Ok(home)
}

/// How many milliseconds `work` took, and its result.
pub fn millis<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed().as_secs_f64() * 1000.0, result)
}

/// The median, the 99th percentile and the maximum.
pub fn spread(mut times: Vec<f64>) -> String {
    times.sort_by(f64::total_cmp);
    let Some(last) = times.len().checked_sub(1) else {
        return "nothing was timed".into();
    };
    let at = |share: f64| times[(last as f64 * share) as usize];
    format!(
        "median {:.2} ms, 99% {:.2} ms, worst {:.2} ms",
        at(0.5),
        at(0.99),
        at(1.0)
    )
}

/// The process's resident memory.
pub fn resident() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    match line.and_then(|line| line.trim().strip_suffix(" kB")?.parse::<f64>().ok()) {
        Some(kilobytes) => format!("{:.1} MB", kilobytes / 1024.0),
        None => "known only on Linux".into(),
    }
}
