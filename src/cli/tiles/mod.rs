//! The commands that only 2048 has.

mod answers_report;
mod comparison;
mod comparison_report;
pub mod sim;
mod sim_report;
mod table;
