//! Shared by the unit tests.

use std::path::{Path, PathBuf};

use proptest::test_runner::{Config, RngSeed};

/// Property tests run the same cases every time. `TILEWRIGHT_FUZZ=N` runs N times as many, from another seed.
pub fn seeded(cases: u32) -> Config {
    let factor: u32 = std::env::var("TILEWRIGHT_FUZZ")
        .ok()
        .and_then(|n| n.parse().ok())
        .unwrap_or(1);
    let rng_seed = RngSeed::Fixed(2047 + u64::from(factor));
    Config {
        cases: cases * factor,
        rng_seed,
        failure_persistence: None,
        ..Config::default()
    }
}

/// A file of outside test data, for a test that is ignored unless asked for.
pub fn outside_case(name: &str) -> PathBuf {
    let folder = std::env::var_os("TILEWRIGHT_CASES")
        .expect("TILEWRIGHT_CASES must name the folder of outside test data");
    Path::new(&folder).join(name)
}
