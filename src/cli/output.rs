//! Everything that reaches a terminal passes through here, so that no file or mod can steer it.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::engine::Failure;
use crate::text::{printable, tell};

/// A check found problems. The status is 1, as for a mod's failure; every other error gives 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct CheckFailed(pub String);

/// Nobody is reading standard output any more, as with `| head`.
#[derive(Debug, thiserror::Error)]
#[error("standard output was closed")]
struct ClosedPipe;

/// Writes a line of results to standard output.
pub fn result(line: impl Display) -> anyhow::Result<()> {
    write_line(&printable(&line.to_string()))
}

/// Writes one line of JSON to standard output.
pub fn json(value: &serde_json::Value) -> anyhow::Result<()> {
    // JSON escapes only the first 32 control characters by itself.
    let mut line = String::new();
    for c in value.to_string().chars() {
        if c.is_control() {
            line += &format!("\\u{:04x}", c as u32);
        } else {
            line.push(c);
        }
    }
    write_line(&line)
}

/// Writes each warning to standard error.
pub fn warn_of(warnings: &[String]) {
    for warning in warnings {
        tell(format_args!("warning: {warning}"));
    }
}

fn write_line(line: &str) -> anyhow::Result<()> {
    writeln!(io::stdout(), "{line}").map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => ClosedPipe.into(),
        _ => anyhow::anyhow!("cannot write to standard output: {error}"),
    })
}

pub fn exit_status(outcome: anyhow::Result<()>) -> ExitCode {
    let Err(error) = outcome else {
        return ExitCode::SUCCESS;
    };
    if error.is::<ClosedPipe>() {
        return ExitCode::SUCCESS;
    }
    tell(format_args!("error: {error:#}"));
    #[cfg(windows)]
    super::windows::show_if_unseen(&printable(&format!("{error:#}")));
    let is_finding = error.is::<Failure>() || error.is::<CheckFailed>();
    ExitCode::from(if is_finding { 1 } else { 2 })
}
