//! Turns a Lua error into one that names the mod, hook, file and line, without the host's frames.

use super::advice::{Code, explain};
use super::missing;
use super::vm::Error;
use crate::engine::record::Script;
use crate::engine::{Failure, SourcePlace};
use crate::text::clip;

/// How the names of the host's own chunks begin.
pub const HOST_CHUNK: &str = "[host/";
const MAX_FRAMES: usize = 12;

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
    let traced = Traced::of(error, culprit);
    let mut failure = Failure::new(explain(traced.message, traced.code()));
    let details = &mut failure.0;
    details.mod_id = culprit.script.map(|script| script.id.clone());
    details.hook = culprit.hook.map(str::to_owned);
    details.traceback = traceback(&traced.frames);
    details.place = traced.origin.map(|origin| origin.place);
    failure
}

/// Whether it came from using something that plain Lua has and mods do not.
pub fn is_about_missing(error: &Error, culprit: &Culprit) -> bool {
    let traced = Traced::of(error, culprit);
    let code = traced.code();
    missing::cause_of(traced.message, code.line, code.file).is_some()
}

/// An error, and the places in the mod that it came through.
struct Traced<'a> {
    message: &'a str,
    origin: Option<Located<'a>>,
    frames: Vec<Located<'a>>,
}

impl<'a> Traced<'a> {
    fn of(error: &'a Error, culprit: &Culprit<'a>) -> Self {
        let locate = |line| locate(culprit.script?, line);
        let frames: Vec<Located> = error
            .traceback()
            .lines()
            .filter_map(|line| locate(line.trim()))
            .collect();
        let own = locate(error.message());
        let message = match &own {
            Some(own) => own.rest,
            None => &error.message()[host_place_length(error.message().as_bytes())..],
        };
        let origin = own
            .or_else(|| frames.first().cloned())
            .or_else(|| locate(culprit.definition?));
        Self {
            message,
            origin,
            frames,
        }
    }

    fn code(&self) -> Code<'a> {
        self.origin
            .as_ref()
            .map_or(Code::default(), |origin| origin.code)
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
    code: Code<'a>,
    rest: &'a str,
}

/// Reads `file:line: rest` when the file is one of the mod's. Lua shortens long names at the front.
fn locate<'a>(script: &'a Script, text: &'a str) -> Option<Located<'a>> {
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
    let written = line
        .checked_sub(1)
        .and_then(|before| source.lines().nth(before));
    Some(Located {
        place: SourcePlace {
            file,
            line,
            code: written.map(|written| clip(written.trim(), 200)),
        },
        code: Code {
            line: written.unwrap_or(""),
            file: source,
        },
        rest: rest.trim_start(),
    })
}

pub fn without_host_place(message: &[u8]) -> &[u8] {
    &message[host_place_length(message)..]
}

/// Of a place in the host's own Lua at the start of `message`. 0 when there is none.
fn host_place_length(message: &[u8]) -> usize {
    const END: &[u8] = b": ";
    if !message.starts_with(HOST_CHUNK.as_bytes()) {
        return 0;
    }
    memchr::memmem::find(message, END).map_or(0, |at| at + END.len())
}
