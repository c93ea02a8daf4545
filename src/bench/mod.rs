//! The benchmarks that need the program's insides. `benches/` starts them.

pub mod frames;
pub mod memory;
pub mod mods;
pub mod records;
mod tools;
