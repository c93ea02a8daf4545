//! What every native can ask about the mods and the call in progress.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::ffi::CStr;
use std::rc::Rc;

use super::modules::Modules;
use super::role::{Call, Role};
use crate::engine::record::Script;
use crate::engine::{Access, Action};
use crate::lua::checks;
use crate::lua::data::StandIns;
use crate::lua::log::Log;
use crate::lua::vm::{
    Error, Frame, FunctionRef, ModBudget, Pushable, Result, Table, TableRef, Value,
};
use crate::random::Random;

pub struct DeclaredAction {
    pub action: Action,
    pub owner: usize,
    pub run: FunctionRef,
    pub enabled: Option<FunctionRef>,
}

pub struct Sandbox {
    pub scripts: Vec<Script>,
    /// One for each script.
    pub modules: Vec<Modules>,
    pub log: Log,
    pub budget: Rc<ModBudget>,
    pub stand_ins: Rc<StandIns>,
    pub actions: RefCell<Vec<DeclaredAction>>,
    pub running: Cell<Call>,
    /// The running mod's stream, lent for the call.
    pub random: Cell<Random>,
    /// False while steps are replayed or simulated, when printing would only repeat itself.
    pub is_heard: Cell<bool>,
    /// Whether the host's Lua has something to check when the call ends.
    pub is_untidy: Cell<bool>,
    /// What has been looked into for a warning, so that none is given twice.
    pub(super) seen_doubts: RefCell<HashSet<String>>,
    pub(super) host: TableRef,
}

impl Sandbox {
    pub fn id_of(&self, owner: usize) -> &str {
        self.scripts
            .get(owner)
            .map_or("console", |script| &script.id)
    }

    /// A script with every file that it has required so far.
    pub fn script_as_loaded(&self, owner: usize) -> Script {
        Script {
            files: self.modules[owner].known(),
            ..self.scripts[owner].clone()
        }
    }

    pub fn running_id(&self) -> &str {
        self.id_of(self.running.get().owner)
    }

    /// What messages call code in `role`.
    pub fn name_of(&self, role: Role) -> String {
        let action = |index: usize| format!("action {}", self.actions.borrow()[index].action.name);
        match role {
            Role::Idle => "this place".into(),
            Role::File => "a file that is loading".into(),
            Role::Console => "the console".into(),
            Role::Hook(hook) => hook.name().into(),
            Role::Action(index) => action(index),
            Role::Enabled(index) => format!("{}'s enabled", action(index)),
        }
    }

    pub fn running_name(&self) -> String {
        self.name_of(self.running.get().role)
    }

    #[inline]
    pub fn may_change_game(&self) -> bool {
        self.running.get().role.access() == Access::Game
    }

    /// For when the running code may not do `what`.
    #[cold]
    pub fn forbidden_change(&self, what: &str) -> Error {
        let name = self.running_name();
        let advice = "use after_move, after_slide, start, tick or an action";
        format!("{what} changes the game, which {name} may not do; {advice}").into()
    }

    /// Calls a function of the host's Lua, and gives its first result.
    pub fn call<'f>(
        &self,
        frame: &mut Frame<'f>,
        name: &CStr,
        arguments: &[&dyn Pushable],
    ) -> Result<Value<'f>> {
        let host = frame.table(self.host);
        let function = frame.get(host, name);
        let [result] = frame.call(function, arguments)?;
        Ok(result)
    }

    /// Lets tables be keys for `pairs`, if `rank` gives them a number.
    pub fn rank_keys_by(&self, frame: &mut Frame, rank: impl Pushable) {
        let host = frame.table(self.host);
        frame.set(host, c"rank_in_game", rank);
    }

    /// A deep view of `table` that refuses changes, and calls itself `what` when it does.
    pub fn read_only<'f>(
        &self,
        frame: &mut Frame<'f>,
        table: Table,
        what: &str,
    ) -> Result<Value<'f>> {
        self.call(frame, c"read_only", &[&table, &what])
    }

    /// `table[name]` as a mod would get it, which may run a metatable's code.
    pub fn field<'f>(&self, frame: &mut Frame<'f>, table: Table, name: &str) -> Result<Value<'f>> {
        if frame.metatable(table).is_none() {
            return Ok(frame.get(table, name));
        }
        self.call(frame, c"index", &[&table, &name])
    }

    /// `value` as a table that has no other fields than `known`.
    pub fn record<'f>(
        &self,
        frame: &mut Frame<'f>,
        value: Value<'f>,
        what: &str,
        known: &[&str],
    ) -> Result<Table<'f>> {
        let table = checks::table(frame, value, what)?;
        let contents = self.stand_ins.contents(frame, table);
        frame.try_for_each(contents, |frame, key, _| match key {
            Value::Text(name) if known.iter().any(|known| known.as_bytes() == name) => Ok(()),
            _ => Err(checks::unknown_field(frame, what, key, known)),
        })?;
        Ok(table)
    }

    /// A hook's result as a table whose raw entries are a list, like `example`.
    #[inline]
    pub fn list<'f>(
        &self,
        frame: &mut Frame<'f>,
        result: Value<'f>,
        example: &str,
    ) -> Result<Table<'f>> {
        let refusal = |found: &str| {
            format!("its result must be a list without gaps, such as {example}, not {found}")
        };
        let Value::Table(table) = result else {
            return Err(refusal(&checks::describe(frame, result)).into());
        };
        let list = self.stand_ins.contents(frame, table);
        let count = frame.count_entries(list) as i64;
        if !(1..=count).all(|place| frame.has(list, place)) {
            return Err(refusal("a table with other keys").into());
        }
        Ok(list)
    }
}

/// The body of a function in the table `native`.
pub(super) type Native = for<'f> fn(&Sandbox, &mut Frame<'f>) -> Result<Value<'f>>;
