//! The commands that only 2048 has.

pub mod sim;
mod sim_report;
