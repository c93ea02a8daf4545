//! Warns of what goes wrong without an error.

use super::context::{Native, Sandbox};
use super::role::Role;
use crate::engine::{Notice, Severity};
use crate::lua::checks::{self, lossy};
use crate::lua::failure::{self, Culprit, without_host_place};
use crate::lua::vm::{Frame, Result, Value};
use crate::lua::{advice, missing};

pub const NATIVES: &[(&str, Native)] = &[
    ("caught", caught),
    ("refuse_missing", refuse_missing),
    ("warn_of_setting", warn_of_setting),
];

/// How many different things are looked into. A loop could make up a new one in each round.
const MOST_SEEN: usize = 200;
const LONGEST_MESSAGE: usize = 1000;

impl Sandbox {
    /// Warns of what the running mod is doing, with its line, unless it has done so before.
    pub fn warn(&self, frame: &mut Frame, severity: Severity, message: &str) {
        if self.is_news(message) {
            self.with_culprit(frame, |culprit| {
                let text = failure::describe(&message.into(), culprit).to_string();
                self.log.push(Notice::Warning { text, severity });
            });
        }
    }

    /// For a file that is about to run again.
    pub fn forget_doubts(&self) {
        self.seen_doubts.borrow_mut().clear();
    }

    fn is_news(&self, message: &str) -> bool {
        let mut seen = self.seen_doubts.borrow_mut();
        self.running.get().role != Role::Console
            && seen.len() < MOST_SEEN
            && seen.insert(format!("{} {message}", self.running_id()))
    }

    fn with_culprit(&self, frame: &mut Frame, report: impl FnOnce(&Culprit)) {
        let place = frame.scope(|frame| {
            match self
                .budget
                .suspend(|| self.call(frame, c"running_place", &[]))
            {
                Ok(Value::Text(place)) => Some(lossy(place, LONGEST_MESSAGE)),
                _ => None,
            }
        });
        let call = self.running.get();
        let hook = (call.role != Role::File).then(|| self.running_name());
        report(&Culprit {
            script: Some(&self.script_as_loaded(call.owner)),
            hook: hook.as_deref(),
            definition: place.as_deref(),
        });
    }
}

/// Gives `pcall` the error that it caught, or raises it again if the mod must not carry on.
fn caught<'f>(sandbox: &Sandbox, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    sandbox.budget.check()?;
    let error = frame.argument();
    let Value::Text(message) = error else {
        return Ok(error);
    };
    let message = without_host_place(message);
    warn_if_missing(sandbox, frame, &lossy(message, LONGEST_MESSAGE));
    Ok(Value::Text(message))
}

/// Code that works in plain Lua would go on without the part that needs `load`, say, and nobody would know.
fn warn_if_missing(sandbox: &Sandbox, frame: &mut Frame, message: &str) {
    let is_refusal = missing::is_refusal(message);
    if !(is_refusal || missing::is_about_nil(message)) || !sandbox.is_news(message) {
        return;
    }
    sandbox.with_culprit(frame, |culprit| {
        let error = message.into();
        // As from `pcall(load, text)`, where Lua names nothing.
        let was_given_missing = message == "attempt to call a nil value"
            && culprit.script.is_some_and(|script| {
                let mut sources = script.files.values();
                sources.any(|source| missing::is_mentioned_in(source))
            });
        if is_refusal || was_given_missing || failure::is_about_missing(&error, culprit) {
            let mut failure = failure::describe(&error, culprit);
            failure.0.message.insert_str(0, "pcall hid this error: ");
            sandbox.log.push(Notice::Warning {
                text: failure.to_string(),
                severity: Severity::Doubt,
            });
        }
    });
}

/// Takes the name of a placeholder's function.
fn refuse_missing<'f>(_: &Sandbox, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    Err(missing::refusal(&checks::take_text(frame)?).into())
}

/// The `__index` of `mod.settings`.
fn warn_of_setting<'f>(sandbox: &Sandbox, frame: &mut Frame<'f>) -> Result<Value<'f>> {
    if let Value::Text(name) = frame.last_argument()
        && !name.starts_with(b"__")
        && let Some(script) = sandbox.scripts.get(sandbox.running.get().owner)
    {
        let name = lossy(name, LONGEST_MESSAGE);
        if sandbox.is_news(&name) {
            sandbox.warn(
                frame,
                Severity::Mistake,
                &advice::undeclared_setting(script, &name),
            );
        }
    }
    Ok(Value::Nil)
}
