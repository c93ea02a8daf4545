//! What plain Lua has and mods do not, and what to do instead.

const NO_LOADING: &str = "mods cannot load code; require finds the files in the mod's own folder";

/// How the error of a placeholder's function goes on after its name.
const DOES_NOT_EXIST: &str = "does not exist here";

pub struct Missing {
    pub name: &'static str,
    pub advice: &'static str,
}

/// Each has a placeholder; see `sandbox/placeholders.lua`.
const LIBRARIES: [Missing; 5] = [
    Missing {
        name: "os",
        advice: "mods have no `os` and no clock, so that replays match; count game.moves or use the tick hook",
    },
    Missing {
        name: "io",
        advice: "mods have no `io`; use print to see a value and mod.state to keep one",
    },
    Missing {
        name: "debug",
        advice: "mods have no `debug`; use print to see a value",
    },
    Missing {
        name: "coroutine",
        advice: "mods have no coroutines; keep what must last in mod.state",
    },
    Missing {
        name: "package",
        advice: "mods have no `package`; require finds the files in the mod's own folder",
    },
];

const FUNCTIONS: [Missing; 9] = [
    Missing {
        name: "load",
        advice: NO_LOADING,
    },
    Missing {
        name: "loadstring",
        advice: NO_LOADING,
    },
    Missing {
        name: "loadfile",
        advice: NO_LOADING,
    },
    Missing {
        name: "dofile",
        advice: NO_LOADING,
    },
    Missing {
        name: "string.dump",
        advice: "mods have no string.dump",
    },
    Missing {
        name: "math.randomseed",
        advice: "math.random is already seeded from the game's seed, so that undo and replays match; \
                 remove this call",
    },
    Missing {
        name: "collectgarbage",
        advice: "mods cannot steer the collector; remove the call",
    },
    Missing {
        name: "unpack",
        advice: "in Lua 5.4 it is table.unpack",
    },
    Missing {
        name: "math.pow",
        advice: "in Lua 5.4 write x ^ y",
    },
];

fn all() -> impl Iterator<Item = &'static Missing> {
    FUNCTIONS.iter().chain(&LIBRARIES)
}

/// The error for a call of a function such as `os.time`.
pub fn refusal(function: &str) -> String {
    let found = all().find(|missing| {
        missing.name == function || function.split('.').next() == Some(missing.name)
    });
    let advice = found.map_or("", |missing| missing.advice);
    format!("{function} {DOES_NOT_EXIST}: {advice}")
}

pub fn is_refusal(message: &str) -> bool {
    message.contains(DOES_NOT_EXIST)
}

pub fn is_about_nil(message: &str) -> bool {
    message.contains("a nil value")
}

/// The name in "attempt to call a nil value (global 'load')" and the like.
fn name_of_nil(message: &str) -> Option<&str> {
    let (_, variable) = message.split_once("a nil value (")?;
    variable.split('\'').nth(1)
}

/// The library that an error came from reaching into.
pub fn library_indexed_in(message: &str) -> Option<&'static str> {
    let name = name_of_nil(message).filter(|_| message.contains("attempt to index"))?;
    let library = LIBRARIES.iter().find(|library| library.name == name)?;
    Some(library.name)
}

/// What was missed, if an error about nil came from that. `line` is where it happened, in `source`.
pub fn cause_of(message: &str, line: &str, source: &str) -> Option<&'static Missing> {
    if !is_about_nil(message) {
        return None;
    }
    let Some(name) = name_of_nil(message) else {
        return mentioned_in(line);
    };
    let is_field = message.contains("(field '") || message.contains("(method '");
    let is_named = |missing: &&Missing| match missing.name.split_once('.') {
        Some((_, field)) => field == name && (!is_field || line.contains(missing.name)),
        None => missing.name == name && (!is_field || line.contains("_G")),
    };
    all().find(is_named).or_else(|| behind_alias(name, source))
}

/// Follows `local compile = loadstring or load`.
fn behind_alias(alias: &str, source: &str) -> Option<&'static Missing> {
    source.lines().find_map(|line| {
        let (names, values) = line.trim_start().strip_prefix("local ")?.split_once('=')?;
        let place = names.split(',').position(|name| name.trim() == alias)?;
        let value = values.split(',').nth(place)?;
        // What a call returns is no alias.
        if value.contains('(') {
            return None;
        }
        mentioned_in(value)
    })
}

pub fn is_mentioned_in(source: &str) -> bool {
    source.lines().any(|line| mentioned_in(line).is_some())
}

fn mentioned_in(code: &str) -> Option<&'static Missing> {
    let code = code.split("--").next().unwrap_or(code);
    code.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '.')
        .map(|name| name.trim_start_matches("_G."))
        .find_map(|name| all().find(|missing| missing.name == name))
}
