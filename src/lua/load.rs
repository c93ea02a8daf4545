//! Runs the mods' files, and finds the hooks and actions that they define.

use std::rc::Rc;

use super::checks::{self, lossy};
use super::data::build_from;
use super::failure::{self, Culprit};
use super::memory::ModState;
use super::missing;
use super::sandbox::{Call, Role, Sandbox, Watch};
use super::vm::{Frame, FunctionRef, Result, Table, TableRef, Value};
use crate::engine::{Failure, Hook};

/// A function on `mod` that declares something while the file loads, as `mod.action` does.
pub struct Declaration {
    pub name: &'static str,
    pub declare: Rc<Declare>,
    /// Takes back all that the running mod has declared, if the sandbox does not hold that.
    pub withdraw: Option<Box<Withdraw>>,
}

pub type Withdraw = dyn Fn(&Sandbox);

/// Takes the name and the options that the mod gave.
pub type Declare = dyn for<'f> Fn(&Sandbox, &mut Frame<'f>, &str, Value<'f>) -> Result<()>;

/// One mod's hook, or a function of its action or direction.
pub struct Callee {
    pub call: Call,
    pub function: FunctionRef,
    /// `file:line:` of its definition.
    pub place: Option<String>,
    /// `None` when it takes any number.
    pub parameters: Option<usize>,
}

pub struct LoadedMod {
    /// What the host's Lua knows of it.
    pub handle: TableRef,
    pub state: ModState,
    pub watch: Watch,
}

/// All that the files defined, in load order.
#[derive(Default)]
pub struct Definitions {
    pub mods: Vec<LoadedMod>,
    pub callees: Vec<Callee>,
}

pub struct Loader<'a> {
    pub sandbox: &'a Rc<Sandbox>,
    /// The game's.
    pub hooks: &'a [Hook],
    /// The fields of `mod` that hold data for the game.
    pub fields: &'a [&'static str],
    pub declarations: &'a [Declaration],
}

impl Loader<'_> {
    pub fn load_all(&self, frame: &mut Frame) -> std::result::Result<Definitions, Failure> {
        let sandbox = self.sandbox;
        let mut definitions = Definitions::default();
        for owner in 0..sandbox.scripts.len() {
            sandbox.budget.reset();
            sandbox.running.set(Call {
                owner,
                role: Role::File,
            });
            let loaded = frame.scope(|frame| self.load(frame, owner, &mut definitions.callees));
            let script = sandbox.script_as_loaded(owner);
            let culprit = Culprit {
                script: Some(&script),
                ..Culprit::default()
            };
            definitions
                .mods
                .push(loaded.map_err(|error| failure::describe(&error, &culprit))?);
        }
        sandbox.running.take();
        sandbox.is_untidy.set(false);
        Ok(definitions)
    }

    fn load(
        &self,
        frame: &mut Frame,
        owner: usize,
        callees: &mut Vec<Callee>,
    ) -> Result<LoadedMod> {
        let sandbox = self.sandbox;
        let handle = self.run_file(frame, owner)?;
        let api = frame.get(handle, c"api");
        let api = checks::table(frame, api, "mod")?;

        let root = frame.get(handle, c"root");
        let root = checks::table(frame, root, "mod.state")?;
        let state = ModState::new(frame, &sandbox.stand_ins, root)?;

        let watched = frame.at_hosts_expense(|frame| {
            let first = callees.len();
            self.find_callees(frame, owner, api, callees)?;
            let functions = frame.new_list(callees[first..].iter(), |frame, callee| {
                frame.value(callee.function)
            });
            sandbox.call(frame, c"guard", &[&handle, &functions])
        })?;
        sandbox.budget.check()?;
        let watched = checks::table(frame, watched, "what is watched")?;
        Ok(LoadedMod {
            handle: frame.keep_table(handle),
            state,
            watch: Watch::new(frame, watched),
        })
    }

    /// `coroutine` and its like are nil, which portable code looks for. Other code takes them for granted, so
    /// a file that fails by reaching into one is run again with a placeholder there.
    fn run_file<'f>(&self, frame: &mut Frame<'f>, owner: usize) -> Result<Table<'f>> {
        let sandbox = self.sandbox;
        let lines_before = sandbox.log.len();
        let mut placeholders = Vec::new();
        loop {
            let error = match self.run_file_with(frame, owner, &placeholders) {
                Ok(handle) => return Ok(handle),
                Err(error) => error,
            };
            match missing::library_indexed_in(error.message()) {
                Some(library) if !placeholders.contains(&library) => placeholders.push(library),
                _ => return Err(error),
            }
            sandbox.budget.reset();
            sandbox.call(frame, c"unload", &[])?;
            sandbox.log.truncate(lines_before);
            sandbox.forget_doubts();
            sandbox.withdraw_declarations();
            for withdraw in self.declarations.iter().flat_map(|it| &it.withdraw) {
                withdraw(sandbox);
            }
        }
    }

    fn run_file_with<'f>(
        &self,
        frame: &mut Frame<'f>,
        owner: usize,
        placeholders: &[&'static str],
    ) -> Result<Table<'f>> {
        let script = &self.sandbox.scripts[owner];
        let api = frame.new_table(0, 0);
        let settings = build_from(frame, &script.settings);
        frame.set(api, c"id", &*script.id);
        frame.set(api, c"settings", settings);
        let vocabulary = self.vocabulary(frame);
        let declarations = self.declaration_functions(frame);
        let placeholders =
            frame.new_list(placeholders.iter(), |_, name| Value::Text(name.as_bytes()));
        let handle = self.sandbox.call(
            frame,
            c"load",
            &[
                &api,
                &&*script.main,
                &vocabulary,
                &declarations,
                &placeholders,
            ],
        )?;
        checks::table(frame, handle, "a mod")
    }

    fn vocabulary<'f>(&self, frame: &mut Frame<'f>) -> Table<'f> {
        let vocabulary = frame.new_table(0, 2);
        let hooks: Vec<&str> = self.hooks.iter().map(|hook| hook.name()).collect();
        for (part, names) in [(c"hooks", &hooks[..]), (c"fields", self.fields)] {
            let set = frame.new_table(0, names.len());
            for &name in names {
                frame.set(set, name, true);
            }
            frame.set(vocabulary, part, set);
        }
        vocabulary
    }

    fn declaration_functions<'f>(&self, frame: &mut Frame<'f>) -> Table<'f> {
        let functions = frame.new_table(0, self.declarations.len());
        for declaration in self.declarations {
            let sandbox = self.sandbox.clone();
            let declare = declaration.declare.clone();
            let function = frame.new_function(move |frame| {
                let name = checks::take_text(frame)?;
                let options = frame.argument();
                declare(&sandbox, frame, &name, options)?;
                Ok(Value::Nothing)
            });
            frame.set(functions, declaration.name, function);
        }
        functions
    }

    fn find_callees(
        &self,
        frame: &mut Frame,
        owner: usize,
        api: Table,
        callees: &mut Vec<Callee>,
    ) -> Result<()> {
        let mut found = Vec::new();
        for &hook in self.hooks {
            if let Value::Function(function) = frame.get(api, hook.name()) {
                found.push((Role::Hook(hook), frame.keep_function(function)));
            }
        }
        for declared in self.sandbox.functions.borrow().iter() {
            if declared.call.owner == owner {
                found.push((declared.call.role, declared.function));
            }
        }
        for (role, function) in found {
            callees.push(frame.scope(|frame| self.callee(frame, Call { owner, role }, function))?);
        }
        Ok(())
    }

    fn callee(&self, frame: &mut Frame, call: Call, function: FunctionRef) -> Result<Callee> {
        let place = match self.sandbox.call(frame, c"place_of", &[&function])? {
            Value::Text(place) => Some(lossy(place, usize::MAX)),
            _ => None,
        };
        let parameters = self.sandbox.call(frame, c"parameters_of", &[&function])?;
        let parameters = parameters.as_integer().map(|count| count as usize);
        Ok(Callee {
            call,
            function,
            place,
            parameters,
        })
    }
}
