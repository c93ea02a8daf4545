//! Turns a Lua error into one that names the mod, hook, file and line, without the host's frames.

use mlua::Error;

use super::budget::OUT_OF_MEMORY;
use crate::engine::Failure;
use crate::engine::record::Script;
use crate::text::clip;

const MAX_FRAMES: usize = 12;

/// A word that points to a habit from other Lua programs, and what to do here instead.
const ADVICE: &[(&str, &str)] = &[
    (
        "global 'os'",
        "mods have no `os` and no clock, so that replays match; count game.moves or use the tick hook",
    ),
    (
        "global 'io'",
        "mods have no `io`; use print to see a value and mod.state to keep one",
    ),
    (
        "global 'debug'",
        "mods have no `debug`; use print to see a value",
    ),
    (
        "global 'coroutine'",
        "mods have no coroutines; keep what must last in mod.state",
    ),
    (
        "global 'package'",
        "mods have no `package`; require finds the files in the mod's own folder",
    ),
    (
        "global 'load",
        "mods cannot load code; require finds the files in the mod's own folder",
    ),
    (
        "global 'dofile'",
        "mods cannot load code; require finds the files in the mod's own folder",
    ),
    (
        "global 'collectgarbage'",
        "mods cannot steer the collector; remove the call",
    ),
    ("global 'unpack'", "in Lua 5.4 it is table.unpack"),
    ("field 'pow'", "in Lua 5.4 write x ^ y"),
    (
        "global 'game'",
        "`game` exists only as a hook's first parameter, as in function mod.start(game)",
    ),
    (
        "for iterator",
        "a list needs ipairs, as in: for _, tile in ipairs(game:tiles()) do",
    ),
    ("near '!'", "Lua writes \"not equal\" as ~="),
    ("syntax error near '+'", "Lua has no +=; write x = x + 1"),
    (
        "attempt to load a binary chunk",
        "a mod must be Lua source, not bytecode",
    ),
];

/// What a mod's file is called in messages.
pub fn file_name(script: &Script, path: &str) -> String {
    if script.main == "init.lua" {
        format!("{}/{path}", script.id)
    } else {
        path.to_owned()
    }
}

/// `fallback` is where the hook is defined, for errors that have no line of their own.
pub fn describe(
    error: &Error,
    script: Option<&Script>,
    hook: &str,
    fallback: Option<&str>,
) -> Failure {
    let (text, traceback) = match unwrap(error, "") {
        (Error::ExternalError(inner), _) if inner.is::<Failure>() => {
            return inner
                .downcast_ref::<Failure>()
                .cloned()
                .unwrap_or_else(|| Failure::new(""));
        }
        (Error::RuntimeError(text) | Error::SyntaxError { message: text, .. }, outer) => {
            let (text, inner) = text
                .rsplit_once("\nstack traceback:")
                .unwrap_or((text, outer));
            (text.to_owned(), inner)
        }
        (Error::MemoryError(_), outer) => (OUT_OF_MEMORY.to_owned(), outer),
        (other, outer) => (other.to_string(), outer),
    };
    let locate = |line| script.and_then(|script| locate(script, line));
    let frames: Vec<_> = traceback
        .lines()
        .filter_map(|line| locate(line.trim()))
        .collect();
    let own = locate(&text);
    let message = own
        .as_ref()
        .map_or_else(|| without_host_place(&text), |place| place.rest);
    let place = own
        .as_ref()
        .or(frames.first())
        .cloned()
        .or_else(|| locate(fallback?));

    let message = if message.starts_with("table: 0x") {
        "error() was given a table"
    } else {
        message
    };
    let mut failure = Failure::new(clip(message, 1000));
    let details = &mut failure.0;
    details.mod_id = script.map(|script| script.id.clone());
    details.hook = (!hook.is_empty()).then(|| hook.to_owned());
    details.source_line = place
        .as_ref()
        .and_then(|place| Some(clip(place.source?.trim(), 200)));
    details.place = place.map(|place| (place.file, place.line));
    if frames.len() > 1 {
        // Lua knows a hook only by the name that the host called it under.
        let name = |at: usize| {
            if at + 1 == frames.len() {
                ""
            } else {
                frames[at].rest
            }
        };
        let lines = frames.iter().enumerate().take(MAX_FRAMES);
        details.traceback = lines
            .map(|(at, frame)| {
                format!("{}:{} {}", frame.file, frame.line, name(at))
                    .trim()
                    .into()
            })
            .collect();
    }
    let line = details.source_line.as_deref().unwrap_or("");
    if message.contains("a nil value")
        && (line.contains("randomseed") || message.contains("randomseed"))
    {
        details.message =
            "math.randomseed does not exist here: math.random is already seeded from the \
                           game's seed, so that undo and replays match; remove this call"
                .into();
    } else if let Some((_, advice)) = ADVICE.iter().find(|(word, _)| message.contains(word)) {
        details.message += &format!(": {advice}");
    }
    failure
}

/// The innermost cause, and the traceback nearest to it.
fn unwrap<'a>(error: &'a Error, traceback: &'a str) -> (&'a Error, &'a str) {
    match error {
        Error::CallbackError { traceback, cause } => unwrap(cause, traceback),
        Error::WithContext { cause, .. } => unwrap(cause, traceback),
        other => (other, traceback),
    }
}

/// The message alone, as `pcall` hands it to a mod.
pub fn bare_message(error: &Error) -> String {
    describe(error, None, "", None).0.message
}

#[derive(Clone)]
struct Place<'a> {
    file: String,
    line: usize,
    source: Option<&'a str>,
    rest: &'a str,
}

/// Reads `file:line: rest` when the file is one of the mod's. Lua shortens long names at the front.
fn locate<'a>(script: &'a Script, text: &'a str) -> Option<Place<'a>> {
    let (name, rest) = text.split_at(text.to_ascii_lowercase().find(".lua:")? + 4);
    let (line, rest) = rest[1..].split_once(':')?;
    let line: usize = line.parse().ok()?;
    let is_named = |file: &str| match name.strip_prefix("...") {
        Some(end) => file.ends_with(end.trim_start_matches('\u{fffd}')),
        None => file == name,
    };
    let mut files = script
        .files
        .iter()
        .map(|(path, source)| (file_name(script, path), source));
    let (file, source) = files.find(|(file, _)| is_named(file))?;
    Some(Place {
        file,
        line,
        source: source.lines().nth(line.wrapping_sub(1)),
        rest: rest.trim_start(),
    })
}

fn without_host_place(text: &str) -> &str {
    text.strip_prefix("[host]:")
        .and_then(|rest| rest.split_once(": "))
        .map_or(text, |(_, rest)| rest)
}
