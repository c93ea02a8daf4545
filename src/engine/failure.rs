//! A mod's error, with all that its author needs to find it.

use serde::{Deserialize, Serialize};

use super::hook::Hook;
use std::fmt;

const PRINTED_LINES_SHOWN: usize = 10;

/// Boxed, to keep results small on the hot path.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Failure(pub Box<FailureDetails>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FailureDetails {
    pub message: String,
    pub mod_id: Option<String>,
    pub hook: Option<String>,
    pub place: Option<SourcePlace>,
    pub traceback: Vec<String>,
    /// What was printed before a mod failed to load.
    pub printed: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SourcePlace {
    pub file: String,
    pub line: usize,
    /// What that line says.
    pub code: Option<String>,
}

impl Failure {
    /// Whether it is in a hook that only the AI calls, and `run` with `--trace`.
    pub fn is_in_advice(&self) -> bool {
        let is_in = |hook: Hook| self.0.hook.as_deref() == Some(hook.name());
        is_in(Hook::Estimate) || is_in(Hook::Imagine)
    }

    pub fn new(message: impl Into<String>) -> Self {
        Self(Box::new(FailureDetails {
            message: message.into(),
            ..Default::default()
        }))
    }

    pub fn in_mod(mod_id: &str, message: impl Into<String>) -> Self {
        let mut failure = Self::new(message);
        failure.0.mod_id = Some(mod_id.to_owned());
        failure
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let details = &self.0;
        match (&details.mod_id, &details.hook) {
            (Some(id), Some(hook)) => write!(f, "mod `{id}`, in {hook}: ")?,
            (Some(id), None) => write!(f, "mod `{id}`: ")?,
            (None, _) => {}
        }
        if let Some(place) = &details.place {
            write!(f, "{}:{}: ", place.file, place.line)?;
        }
        f.write_str(&details.message)?;
        if let Some(place) = &details.place
            && let Some(code) = &place.code
        {
            write!(f, "\n  {} | {code}", place.line)?;
        }
        for frame in &details.traceback {
            write!(f, "\n  at {frame}")?;
        }
        let skipped = details.printed.len().saturating_sub(PRINTED_LINES_SHOWN);
        for line in &details.printed[skipped..] {
            write!(f, "\n  printed: {line}")?;
        }
        Ok(())
    }
}

impl std::error::Error for Failure {}
