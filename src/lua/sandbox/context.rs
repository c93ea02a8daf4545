//! What every native can ask about the mods and the call in progress.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::ffi::CStr;
use std::rc::Rc;

use super::modules::Modules;
use super::role::{ActionPart, Call, Role};
use crate::engine::record::Script;
use crate::engine::{Access, Action, DeclaredDirection};
use crate::lua::checks::{self, Coordinates};
use crate::lua::data::StandIns;
use crate::lua::log::Log;
use crate::lua::vm::{
    Error, Frame, Function, FunctionRef, ModBudget, Pushable, Result, Table, TableRef, Value,
};
use crate::random::Random;

/// A function that a declaration has brought, such as an action's `run`.
#[derive(Clone, Copy)]
pub struct DeclaredFunction {
    pub call: Call,
    pub function: FunctionRef,
}

pub struct Sandbox {
    pub scripts: Vec<Script>,
    /// One for each script.
    pub modules: Vec<Modules>,
    pub log: Log,
    pub budget: Rc<ModBudget>,
    pub stand_ins: Rc<StandIns>,
    pub actions: RefCell<Vec<Action>>,
    pub directions: RefCell<Vec<DeclaredDirection>>,
    pub functions: RefCell<Vec<DeclaredFunction>>,
    pub running: Cell<Call>,
    /// The running mod's stream, lent for the call.
    pub random: Cell<Random>,
    /// False while steps are replayed or simulated, when printing would only repeat itself.
    pub is_heard: Cell<bool>,
    /// Whether the host's Lua has something to check when the call ends.
    pub is_untidy: Cell<bool>,
    pub counter_reads: Cell<u64>,
    pub draws: Cell<u64>,
    /// What has been looked into for a warning, so that none is given twice.
    pub(super) seen_doubts: RefCell<HashSet<String>>,
    pub(super) host: TableRef,
}

impl Sandbox {
    /// Tells the solver that positions which differ only in their counters may play differently.
    #[inline]
    pub fn note_counter_read(&self) {
        self.counter_reads.set(self.counter_reads.get() + 1);
    }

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

    /// Makes `function` the running mod's code for `role`.
    pub fn declare_function(&self, frame: &mut Frame, role: Role, function: Function) {
        let owner = self.running.get().owner;
        self.functions.borrow_mut().push(DeclaredFunction {
            call: Call { owner, role },
            function: frame.keep_function(function),
        });
    }

    /// Takes back the running mod's actions and directions.
    pub fn withdraw_declarations(&self) {
        let owner = self.running.get().owner;
        let id = self.running_id();
        self.actions.borrow_mut().retain(|it| it.mod_id != id);
        self.directions.borrow_mut().retain(|it| it.mod_id != id);
        self.functions
            .borrow_mut()
            .retain(|it| it.call.owner != owner);
    }

    /// What messages call code in `role`.
    pub fn name_of(&self, role: Role) -> String {
        let action = |index: usize| format!("action {}", self.actions.borrow()[index].name);
        match role {
            Role::Idle => "this place".into(),
            Role::File => "a file that is loading".into(),
            Role::Console => "the console".into(),
            Role::Hook(hook) => hook.name().into(),
            Role::Action(index, ActionPart::Run) => action(index),
            Role::Action(index, part) => format!("{}'s {}", action(index), part.name()),
            Role::Lines(index) => {
                format!(
                    "direction {}'s lines",
                    self.directions.borrow()[index].heading
                )
            }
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
        let advice =
            "use a hook that may, such as after_move, after_step, start or tick, or an action";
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

    /// Lets tables be keys for `pairs`, if `rank` gives them a number that no other ranking does.
    pub fn rank_keys_by(&self, frame: &mut Frame, rank: impl Pushable) {
        let host = frame.table(self.host);
        if let Value::Table(rankings) = frame.get(host, c"rankings") {
            let place = frame.length(rankings) as i64 + 1;
            frame.set_item(rankings, place, rank);
        }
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

    /// A field that is true or false, if it is there.
    pub fn flag(&self, frame: &mut Frame, table: Table, name: &str) -> Result<Option<bool>> {
        match self.field(frame, table, name)? {
            Value::Nil => Ok(None),
            Value::Boolean(flag) => Ok(Some(flag)),
            other => Err(checks::mismatch(
                frame,
                &format!("{name} must be true or false"),
                other,
            )),
        }
    }

    /// A field that is text or a number, if it is there. Messages call it `what`.
    pub fn text(
        &self,
        frame: &mut Frame,
        table: Table,
        name: &str,
        what: &str,
    ) -> Result<Option<String>> {
        let value = self.field(frame, table, name)?;
        checks::optional_text(frame, value, what)
    }

    /// The `x` and `y` of a cell, a tile or the like. Messages call it `what`.
    pub fn place<'f>(
        &self,
        frame: &mut Frame<'f>,
        value: Value<'f>,
        what: &str,
    ) -> Result<Coordinates> {
        let Value::Table(table) = value else {
            let wanted = format!("{what} must be a table such as {{ x = 1, y = 2 }}");
            return Err(checks::mismatch(frame, &wanted, value));
        };
        let mut read = |name| {
            let value = self.field(frame, table, name)?;
            match value.as_integer() {
                Some(number) => Ok(number),
                None => checks::integer(frame, value, &format!("the {name} of {what}")),
            }
        };
        Ok(Coordinates {
            x: read("x")?,
            y: read("y")?,
        })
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
        self.list_called(frame, result, "its result", example)
    }

    /// Like [`Self::list`], for a value that messages call `what`.
    #[inline]
    pub fn list_called<'f>(
        &self,
        frame: &mut Frame<'f>,
        result: Value<'f>,
        what: &str,
        example: &str,
    ) -> Result<Table<'f>> {
        let refusal = |found: &str| {
            format!("{what} must be a list without gaps, such as {example}, not {found}")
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
