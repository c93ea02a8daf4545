//! The Rust functions behind the Lua that both games share, and the state that they work on.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use mlua::chunk::ChunkMode;
use mlua::{Error, FromLuaMulti, IntoLuaMulti, Lua, LuaString, Table, Value};

use super::budget::{Budget, OUT_OF_MEMORY};
use super::{data, failure, pattern, raw};
use crate::board::notation::{is_word_char, reads_as_moves};
use crate::board::{Direction, Pos};
use crate::engine::Position;
use crate::engine::record::Script;
use crate::engine::{Action, Failure, Notice};
use crate::random::Random;
use crate::text::{self, clip};

const MAX_LOG: usize = 2000;
const MAX_NOTICES: usize = 64;
const MAX_ACTION_CELLS: i64 = 16;

/// A game's step in progress, as far as the shared hooks need it.
pub trait World: 'static {
    type State: Position;

    fn state(&mut self) -> &mut Self::State;
    fn set_won(&mut self, won: bool);
    fn moves(&self) -> u64;
    fn direction(&self) -> Option<Direction>;
    /// `None` when nobody is watching.
    fn notices(&mut self) -> Option<&mut Vec<Notice>>;
}

/// What mods printed, and traced hook calls. Unlike a step's notices, these outlive a failure.
#[derive(Clone, Default)]
pub struct Log(Rc<RefCell<VecDeque<Notice>>>);

impl Log {
    pub fn take(&self) -> Vec<Notice> {
        self.0.take().into()
    }

    /// For a failure that leaves no game to read the log from.
    pub fn attach_to(&self, mut failure: Failure) -> Failure {
        let printed = |notice| {
            if let Notice::Print(line) = notice {
                Some(line)
            } else {
                None
            }
        };
        failure.0.printed = self.take().into_iter().filter_map(printed).collect();
        failure
    }

    pub(super) fn push(&self, notice: Notice) {
        let mut log = self.0.borrow_mut();
        if log.len() == MAX_LOG {
            log.pop_front();
        }
        log.push_back(notice);
    }
}

pub struct Shared<W> {
    /// The step in progress is swapped in here while a hook runs.
    pub turn: RefCell<W>,
    pub scripts: Vec<Script>,
    pub budget: Rc<Budget>,
    pub log: Log,
    /// False while steps are replayed or simulated, when printing would only repeat itself.
    pub is_heard: Cell<bool>,
    /// Each action, and the mod that declared it.
    pub actions: RefCell<Vec<(usize, Action)>>,
    /// For the console in a game without mods.
    pub spare_random: Cell<Random>,
}

/// Adds functions to the table that the host's Lua knows as `native`.
pub struct Natives<'a, C> {
    pub lua: &'a Lua,
    pub table: &'a Table,
    pub context: Rc<C>,
}

impl<C: 'static> Natives<'_, C> {
    pub fn add<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        body: impl Fn(&C, &Lua, A) -> mlua::Result<R> + 'static,
    ) -> mlua::Result<()> {
        let context = self.context.clone();
        self.table.raw_set(
            name,
            self.lua
                .create_function(move |lua, args| body(&context, lua, args))?,
        )
    }
}

pub fn refuse<T>(message: impl Into<String>) -> mlua::Result<T> {
    Err(Error::RuntimeError(message.into()))
}

/// Cells as the flat list of x, y, x, y… that the host's Lua expects.
pub fn flat(cells: impl IntoIterator<Item = Pos>) -> Vec<i64> {
    cells.into_iter().flat_map(<[i64; 2]>::from).collect()
}

/// An asset's path, which may not lead out of the mod's folder.
pub fn asset_path(path: &str) -> Result<String, String> {
    let path = path.replace('\\', "/");
    let path = path.trim_start_matches("./");
    match text::is_inner_path(path) {
        true => Ok(path.to_owned()),
        false => Err(format!(
            "\"{}\" is not a path inside the mod's own folder",
            clip(path, 80)
        )),
    }
}

impl<W: World> Shared<W> {
    pub fn id_of(&self, index: usize) -> &str {
        self.scripts
            .get(index)
            .map_or("console", |script| &script.id)
    }

    fn with_random<R>(&self, index: usize, draw: impl FnOnce(&mut Random) -> R) -> R {
        if let Some(memory) = self.turn.borrow_mut().state().memories_mut().get_mut(index) {
            return draw(&mut memory.random);
        }
        let mut random = self.spare_random.get();
        let drawn = draw(&mut random);
        self.spare_random.set(random);
        drawn
    }

    fn notify(&self, notice: Notice) {
        // The turn is in use only under a hook that cannot reach `game`.
        if let Ok(mut turn) = self.turn.try_borrow_mut()
            && let Some(notices) = turn.notices().filter(|notices| notices.len() < MAX_NOTICES)
        {
            notices.push(notice);
        }
    }

    fn find_module(&self, index: usize, name: &str) -> mlua::Result<String> {
        let Some(script) = self.scripts.get(index) else {
            return refuse("there is no mod to require from");
        };
        let path = asset_path(name).map_err(Error::RuntimeError)?;
        let stem = path.strip_suffix(".lua").unwrap_or(&path).replace('.', "/");
        let found = [format!("{stem}.lua"), format!("{stem}/init.lua")];
        found
            .into_iter()
            .find(|path| script.files.contains_key(path))
            .ok_or_else(|| {
                let others = script.files.keys().filter(|path| **path != script.main);
                Error::RuntimeError(format!(
                    "require reaches only the mod's own folder, which has no {}.lua; {}",
                    clip(&stem, 80),
                    text::suggest(&stem, others.map(|path| path.trim_end_matches(".lua")))
                ))
            })
    }

    fn declare_action(&self, index: usize, action: Action) -> mlua::Result<()> {
        let name = &action.name;
        let mut actions = self.actions.borrow_mut();
        if let Some((other, _)) = actions.iter().find(|(_, other)| other.name == *name) {
            return refuse(format!(
                "the action `{name}` is already declared by `{}`",
                self.id_of(*other)
            ));
        }
        if reads_as_moves(name) || ["undo", "redo", "tick"].contains(&name.to_lowercase().as_str())
        {
            return refuse(format!(
                "an action cannot be called `{name}`, which reads as a step; rename it"
            ));
        }
        if !name.chars().all(is_word_char) || name.starts_with(|c: char| c.is_ascii_digit()) {
            return refuse(
                "an action's name starts with a letter, and has only letters, digits, - and _",
            );
        }
        actions.push((index, action));
        Ok(())
    }
}

pub fn register<W: World>(natives: &Natives<Shared<W>>) -> mlua::Result<()> {
    raw::register(natives.lua, natives.table)?;
    register_library(natives)?;
    register_loading(natives)?;
    natives.add("width", |it, _, ()| {
        Ok(it.turn.borrow_mut().state().size().0)
    })?;
    natives.add("height", |it, _, ()| {
        Ok(it.turn.borrow_mut().state().size().1)
    })?;
    natives.add("won", |it, _, ()| {
        Ok(it.turn.borrow_mut().state().standing().won)
    })?;
    natives.add("moves", |it, _, ()| Ok(it.turn.borrow().moves()))?;
    natives.add("direction", |it, _, ()| {
        Ok(it.turn.borrow().direction().map(|way| way as u8))
    })?;
    natives.add("say", |it, _, message: LuaString| {
        it.notify(Notice::Say(message.to_string_lossy()));
        Ok(())
    })?;
    natives.add("sound", |it, _, (index, name): (usize, LuaString)| {
        let name = asset_path(&clip(&name.to_string_lossy(), 200)).map_err(Error::RuntimeError)?;
        it.notify(Notice::Sound {
            mod_id: it.id_of(index).to_owned(),
            name,
        });
        Ok(())
    })
}

fn register_loading<W: World>(natives: &Natives<Shared<W>>) -> mlua::Result<()> {
    natives.add(
        "suggest",
        |_, _, (name, known): (LuaString, Vec<String>)| {
            Ok(text::suggest(
                &name.to_string_lossy(),
                known.iter().map(String::as_str),
            ))
        },
    )?;
    natives.add("check_state", |_, _, state: Table| {
        data::read(&state, "mod.state", data::MAX_STATE_VALUES)
            .map(drop)
            .map_err(Error::RuntimeError)
    })?;
    natives.add("find_module", |it, _, (index, name): (usize, LuaString)| {
        it.find_module(index, &name.to_string_lossy())
    })?;
    natives.add(
        "compile",
        |it, lua, (index, path, env): (usize, String, Table)| {
            let found = it
                .scripts
                .get(index)
                .and_then(|script| Some((script, script.files.get(&path)?)));
            let Some((script, source)) = found else {
                return refuse(format!("it has no file {path}"));
            };
            // Lua's own loader skips a `#!` line too.
            let source = if source.starts_with('#') {
                format!("--{source}")
            } else {
                source.clone()
            };
            let name = format!("@{}", failure::file_name(script, &path));
            lua.load(source)
                .set_name(name)
                .set_mode(ChunkMode::Text)
                .set_environment(env)
                .into_function()
        },
    )?;
    type Declared = (usize, LuaString, LuaString, Option<LuaString>, i64);
    natives.add(
        "declare_action",
        |it, _, (index, name, label, key, cells): Declared| {
            if !(0..=MAX_ACTION_CELLS).contains(&cells) {
                return refuse(format!(
                    "an action's cells must be 0 to {MAX_ACTION_CELLS}, not {cells}"
                ));
            }
            let (name, label) = (name.to_string_lossy(), label.to_string_lossy());
            let key = key.map(|key| key.to_string_lossy());
            it.declare_action(
                index,
                Action {
                    mod_id: it.id_of(index).to_owned(),
                    name,
                    label,
                    key,
                    cells: cells as usize,
                },
            )
        },
    )
}

fn register_library<W: World>(natives: &Natives<Shared<W>>) -> mlua::Result<()> {
    natives.add("is_heard", |it, _, ()| Ok(it.is_heard.get()))?;
    natives.add("print", |it, _, line: LuaString| {
        it.log
            .push(Notice::Print(clip(&line.to_string_lossy(), 4000)));
        Ok(())
    })?;
    natives.add("charge", |it, lua, instructions: u64| {
        it.budget.charge(lua, instructions)
    })?;
    natives.add("caught", |it, lua, error: Value| {
        let error = match error {
            Value::Error(error) => Value::String(lua.create_string(failure::bare_message(&error))?),
            other => other,
        };
        // When memory runs out depends on the collector, so a mod must not carry on after it.
        if error
            .as_string()
            .is_some_and(|text| *text == "not enough memory" || *text == OUT_OF_MEMORY)
        {
            it.budget.stop(OUT_OF_MEMORY);
        }
        it.budget.stopped().map_or(Ok(error), refuse)
    })?;
    natives.add("fraction", |it, _, index: usize| {
        Ok(it.with_random(index, Random::fraction))
    })?;
    natives.add("draw", |it, _, (index, low, high): (usize, i64, i64)| {
        let span = high.abs_diff(low).checked_add(1);
        let offset = it.with_random(index, |random| match span {
            Some(span) => random.below(span),
            None => random.next_u64(),
        });
        Ok(low.wrapping_add_unsigned(offset))
    })?;
    natives.add(
        "meter",
        |it, lua, (text, pattern, start, anchors, all): (Value, Value, Value, bool, bool)| {
            // Lua itself reports arguments of the wrong type.
            let (Some(text), Some(pattern)) =
                (lua.coerce_string(text)?, lua.coerce_string(pattern)?)
            else {
                return Ok(());
            };
            let (text, pattern) = (text.as_bytes(), pattern.as_bytes());
            let start = start_offset(lua.coerce_integer(start)?, text.len());
            it.budget.charge(
                lua,
                pattern::cost(&text, &pattern, start, anchors, all, it.budget.remaining()),
            )
        },
    )?;
    natives.add(
        "find_plain",
        |it, lua, (text, part, start): (LuaString, LuaString, Option<i64>)| {
            let (text, part) = (text.as_bytes(), part.as_bytes());
            it.budget.charge(lua, text.len() as u64 / 64)?;
            let start = start_offset(start, text.len());
            match text
                .get(start..)
                .and_then(|rest| memchr::memmem::find(rest, &part))
            {
                Some(at) => (start + at + 1, start + at + part.len()).into_lua_multi(lua),
                None => Value::Nil.into_lua_multi(lua),
            }
        },
    )?;
    natives.add("formats_address", |_, _, format: LuaString| {
        let format = format.as_bytes();
        let mut bytes = format.iter();
        let is_flag = |byte: &&u8| b"-+ #.0123456789".contains(byte);
        while bytes.any(|&byte| byte == b'%') {
            if bytes.find(|byte| !is_flag(byte)) == Some(&b'p') {
                return Ok(true);
            }
        }
        Ok(false)
    })
}

/// Lua's position in a string, from 1 or from the end, as an offset.
fn start_offset(position: Option<i64>, length: usize) -> usize {
    match position.unwrap_or(1) {
        from_end @ ..0 => length.saturating_sub(from_end.unsigned_abs() as usize),
        position => (position as usize).saturating_sub(1),
    }
}
