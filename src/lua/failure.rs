//! Turns a Lua error into one that names the mod, hook, file and line, without the host's frames.

use super::vm::Error;
use crate::engine::record::Script;
use crate::engine::{Failure, SourcePlace};
use crate::text::clip;

/// How the names of the host's own chunks begin.
pub const HOST_CHUNK: &str = "[host/";
const NO_RANDOMSEED: &str = "math.randomseed does not exist here: math.random is already seeded from the \
                             game's seed, so that undo and replays match; remove this call";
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

/// Whose code was running.
#[derive(Default)]
pub struct Culprit<'a> {
    pub script: Option<&'a Script>,
    pub hook: Option<&'a str>,
    /// `file:line:` of the hook's definition, for errors that have no line of their own.
    pub definition: Option<&'a str>,
}

pub fn describe(error: &Error, culprit: &Culprit) -> Failure {
    let locate = |line| locate(culprit.script?, line);
    let frames: Vec<Located> = error
        .traceback()
        .lines()
        .filter_map(|line| locate(line.trim()))
        .collect();
    let own = locate(error.message());
    let message = match &own {
        Some(own) => own.rest,
        None => without_host_place(error.message()),
    };
    let located = own
        .or_else(|| frames.first().cloned())
        .or_else(|| locate(culprit.definition?));
    let place = located.map(|located| located.place);

    let mut failure = Failure::new(explain(message, place.as_ref()));
    let details = &mut failure.0;
    details.mod_id = culprit.script.map(|script| script.id.clone());
    details.hook = culprit.hook.map(str::to_owned);
    details.place = place;
    details.traceback = traceback(&frames);
    failure
}

/// The message, with advice if it shows a known mistake.
fn explain(message: &str, place: Option<&SourcePlace>) -> String {
    if message.starts_with("table: 0x") {
        return "error() was given a table".into();
    }
    let code = place.and_then(|place| place.code.as_deref()).unwrap_or("");
    if message.contains("a nil value")
        && (code.contains("randomseed") || message.contains("randomseed"))
    {
        return NO_RANDOMSEED.into();
    }
    match ADVICE.iter().find(|(word, _)| message.contains(word)) {
        Some((_, advice)) => format!("{}: {advice}", clip(message, 1000)),
        None => clip(message, 1000),
    }
}

fn traceback(frames: &[Located]) -> Vec<String> {
    if frames.len() < 2 {
        return Vec::new();
    }
    let line = |(at, frame): (usize, &Located)| {
        // The outermost is the hook, for which Lua knows no name.
        let name = if at + 1 == frames.len() {
            ""
        } else {
            frame.rest
        };
        format!("{}:{} {name}", frame.place.file, frame.place.line)
            .trim()
            .to_owned()
    };
    frames
        .iter()
        .enumerate()
        .take(MAX_FRAMES)
        .map(line)
        .collect()
}

/// A line of text that starts with a place in a mod.
#[derive(Clone)]
struct Located<'a> {
    place: SourcePlace,
    rest: &'a str,
}

/// Reads `file:line: rest` when the file is one of the mod's. Lua shortens long names at the front.
fn locate<'a>(script: &Script, text: &'a str) -> Option<Located<'a>> {
    let name_length = text.to_ascii_lowercase().find(".lua:")? + ".lua".len();
    let (name, rest) = text.split_at(name_length);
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
    let code = line
        .checked_sub(1)
        .and_then(|before| source.lines().nth(before));
    let code = code.map(|code| clip(code.trim(), 200));
    Some(Located {
        place: SourcePlace { file, line, code },
        rest: rest.trim_start(),
    })
}

pub fn without_host_place(message: &str) -> &str {
    let split = message
        .strip_prefix(HOST_CHUNK)
        .and_then(|rest| rest.split_once(": "));
    split.map_or(message, |(_, rest)| rest)
}
