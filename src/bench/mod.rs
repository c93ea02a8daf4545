//! The benchmarks that need the program's insides. `benches/` starts them.

pub mod frames;
pub mod memory;
pub mod mods;
pub mod records;

use std::time::Instant;

use crate::store::write_atomically;

fn home_with(files: &[(&str, &str)]) -> std::io::Result<tempfile::TempDir> {
    let home = tempfile::tempdir()?;
    files
        .iter()
        .try_for_each(|(name, text)| write_atomically(&home.path().join(name), text.as_bytes()))?;
    Ok(home)
}

fn millis<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let (start, result) = (Instant::now(), work());
    (start.elapsed().as_secs_f64() * 1000.0, result)
}

/// The median, the 99th percentile and the maximum.
fn spread(mut times: Vec<f64>) -> String {
    times.sort_by(f64::total_cmp);
    let at = |share: f64| {
        times
            .get((times.len().saturating_sub(1) as f64 * share) as usize)
            .copied()
            .unwrap_or(f64::NAN)
    };
    format!(
        "median {:.2} ms, 99% {:.2} ms, worst {:.2} ms",
        at(0.5),
        at(0.99),
        at(1.0)
    )
}

/// The process's resident memory. It needs Linux.
fn resident_mb() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status.lines().find_map(|line| {
        line.strip_prefix("VmRSS:")?
            .trim()
            .strip_suffix(" kB")?
            .parse()
            .ok()
    });
    kilobytes.unwrap_or(f64::NAN) / 1024.0
}
