//! What happens around every call into a mod: its memory before, and the guard's checks afterwards.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::checks;
use super::data::{MAX_STATE_ENTRIES, Reading};
use super::failure::{self, Culprit};
use super::load::{Callee, Definitions, LoadedMod};
use super::options::{Guard, Options};
use super::sandbox::{Call, Role, Sandbox};
use super::vm::{self, Error, Frame, Table, Value};
use crate::engine::data::{self, Data};
use crate::engine::{Access, Failure, Hook, Memory, Notice};
use crate::random::Random;

/// One step in this many is checked under [`Guard::Sampled`].
const SAMPLE_EVERY: u64 = 64;

pub struct Runner {
    pub sandbox: Rc<Sandbox>,
    options: Options,
    mods: Vec<LoadedMod>,
    hooks: [Vec<Callee>; Hook::ALL.len()],
    declared: Vec<Callee>,
    steps: Cell<u64>,
    is_checking: Cell<bool>,
    /// That of a hook that ran inside another, on its way through the outer one.
    inner_failure: RefCell<Option<Failure>>,
}

impl Runner {
    pub fn new(sandbox: Rc<Sandbox>, definitions: Definitions, options: Options) -> Self {
        let mut hooks: [Vec<Callee>; Hook::ALL.len()] = Default::default();
        let mut declared = Vec::new();
        for callee in definitions.callees {
            match callee.call.role {
                Role::Hook(hook) => hooks[hook as usize].push(callee),
                _ => declared.push(callee),
            }
        }
        Self {
            sandbox,
            options,
            mods: definitions.mods,
            hooks,
            declared,
            steps: Cell::new(0),
            is_checking: Cell::new(true),
            inner_failure: RefCell::default(),
        }
    }

    /// In load order.
    #[inline]
    pub fn callees(&self, hook: Hook) -> &[Callee] {
        &self.hooks[hook as usize]
    }

    /// One mod's function for a hook.
    pub fn callee_of(&self, mod_id: &str, hook: Hook) -> Option<&Callee> {
        let is_its_own = |callee: &&Callee| self.sandbox.id_of(callee.call.owner) == mod_id;
        self.callees(hook).iter().find(is_its_own)
    }

    /// A function of an action or a direction.
    pub fn declared(&self, role: Role) -> Option<&Callee> {
        self.declared.iter().find(|callee| callee.call.role == role)
    }

    /// What a mod's file has put in a field of `mod`, as plain data.
    pub fn field_of(
        &self,
        frame: &mut Frame,
        owner: usize,
        name: &str,
    ) -> Result<Option<Data>, Failure> {
        let sandbox = &self.sandbox;
        let read = frame.scope(|frame| {
            let handle = frame.table(self.mods[owner].handle);
            let api = frame.get(handle, c"api");
            let api = checks::table(frame, api, "mod")?;
            sandbox
                .budget
                .suspend(|| self.fields_of(frame, api, "mod", &[name]))
        });
        let read = read.map_err(|error| Failure::in_mod(sandbox.id_of(owner), error.message()))?;
        Ok(read.entries().next().map(|entry| entry.value.clone()))
    }

    /// Like [`Self::field_of`], for a field that need not be plain data.
    pub fn raw_field_of<'f>(
        &self,
        frame: &mut Frame<'f>,
        owner: usize,
        name: &str,
    ) -> vm::Result<Value<'f>> {
        let handle = frame.table(self.mods[owner].handle);
        let api = frame.get(handle, c"api");
        let api = checks::table(frame, api, "mod")?;
        self.sandbox.field(frame, api, name)
    }

    /// Some keys of a mod's `mod.state`, as they are just now.
    pub fn state_of(
        &self,
        frame: &mut Frame,
        owner: usize,
        memories: &[Memory],
        keys: &[impl AsRef<str>],
    ) -> vm::Result<data::Table> {
        let state = &self.mods[owner].state;
        let memory = memories.get(owner).map_or(&state.initial, |it| &it.state);
        state.enter(frame, &self.sandbox.stand_ins, memory);
        frame.scope(|frame| {
            let root = frame.table(state.root);
            self.fields_of(frame, root, "mod.state", keys)
        })
    }

    /// Messages call `table` by `name`.
    fn fields_of(
        &self,
        frame: &mut Frame,
        table: Table,
        name: &str,
        keys: &[impl AsRef<str>],
    ) -> vm::Result<data::Table> {
        let chosen = frame.new_table(0, keys.len());
        for key in keys {
            let value = self.sandbox.field(frame, table, key.as_ref())?;
            frame.set(chosen, key.as_ref(), value);
        }
        let reading = Reading {
            name,
            max_entries: MAX_STATE_ENTRIES,
            previous: &data::Table::default(),
        };
        reading.of(frame, &self.sandbox.stand_ins, chosen)
    }

    pub fn fresh_memories(&self, seed: u64) -> Vec<Memory> {
        let memory = |(owner, loaded): (usize, &LoadedMod)| Memory {
            state: loaded.state.initial.clone(),
            random: Random::stream(seed, self.sandbox.id_of(owner)),
        };
        self.mods.iter().enumerate().map(memory).collect()
    }

    /// Opens a step.
    #[inline]
    pub fn begin(&self) {
        self.sandbox.budget.reset();
        for loaded in &self.mods {
            loaded.state.begin();
        }
        let step = self.steps.replace(self.steps.get() + 1);
        self.is_checking.set(match self.options.guard {
            Guard::Full => true,
            Guard::Sampled => step.is_multiple_of(SAMPLE_EVERY),
            Guard::Off => false,
        });
    }

    #[inline]
    pub fn commit(&self, frame: &mut Frame, memories: &mut [Memory]) -> Result<(), Failure> {
        for (owner, (loaded, memory)) in self.mods.iter().zip(memories).enumerate() {
            let stored = loaded
                .state
                .commit(frame, &self.sandbox.stand_ins, &mut memory.state);
            stored.map_err(|error| Failure::in_mod(self.sandbox.id_of(owner), error.message()))?;
        }
        Ok(())
    }

    /// Makes `callee` the running code, with its memory. [`Self::leave`] must follow.
    #[inline(always)]
    pub fn enter(&self, frame: &mut Frame, callee: &Callee, memories: &[Memory], is_watched: bool) {
        let Call { owner, role } = callee.call;
        let state = &self.mods[owner].state;
        let memory = memories.get(owner);
        state.enter(
            frame,
            &self.sandbox.stand_ins,
            memory.map_or(&state.initial, |memory| &memory.state),
        );
        if let Some(memory) = memory
            && role.access() >= Access::State
        {
            state.expect_change();
            self.sandbox.random.set(memory.random);
        }
        self.listen(is_watched);
        self.announce(callee);
    }

    /// Checks what the call has left behind, or clears up if it failed.
    #[inline(always)]
    pub fn leave<R>(
        &self,
        frame: &mut Frame,
        callee: &Callee,
        memories: &mut [Memory],
        mut answer: vm::Result<R>,
    ) -> Result<R, Failure> {
        let Call { owner, role } = callee.call;
        if let Some(memory) = memories.get_mut(owner)
            && role.access() >= Access::State
        {
            memory.random = self.sandbox.random.get();
        }
        if answer.is_ok()
            && (self.is_checking.get() || self.sandbox.is_untidy.get())
            && let Err(error) = self.check(frame, callee.call)
        {
            answer = Err(error);
        }
        self.sandbox.running.take();
        answer.map_err(|error| self.fail(frame, callee, &error))
    }

    #[cold]
    fn fail(&self, frame: &mut Frame, callee: &Callee, error: &Error) -> Failure {
        self.recover(frame);
        self.blame(callee, error)
    }

    #[inline]
    fn listen(&self, is_watched: bool) {
        self.sandbox
            .is_heard
            .set(is_watched && self.options.guard == Guard::Full);
    }

    #[inline]
    fn announce(&self, callee: &Callee) {
        self.sandbox.running.set(callee.call);
        if self.options.trace {
            self.trace();
        }
    }

    #[cold]
    fn trace(&self) {
        let sandbox = &self.sandbox;
        if sandbox.is_heard.get() {
            let name = format!("{}.{}", sandbox.running_id(), sandbox.running_name());
            sandbox.log.push(Notice::Called(name));
        }
    }

    fn check(&self, frame: &mut Frame, Call { owner, role }: Call) -> vm::Result<()> {
        let loaded = &self.mods[owner];
        let is_suspect = self.is_checking.get() && loaded.watch.looks_changed(frame);
        if is_suspect || self.sandbox.is_untidy.get() {
            self.tidy(frame, is_suspect.then_some(loaded))?;
        }
        if self.is_checking.get() {
            let has_changed = loaded.state.check(frame, &self.sandbox.stand_ins)?;
            if has_changed && role.access() < Access::State {
                let name = self.sandbox.name_of(role);
                let advice = "change it in a hook such as start or after_move";
                return Err(
                    format!("it changed mod.state, which {name} may not do; {advice}").into(),
                );
            }
        }
        Ok(())
    }

    fn tidy(&self, frame: &mut Frame, suspect: Option<&LoadedMod>) -> vm::Result<()> {
        self.sandbox.is_untidy.set(false);
        frame.scope(|frame| {
            let changed =
                self.sandbox
                    .call(frame, c"tidy", &[&suspect.map(|loaded| loaded.handle)])?;
            if let Some(loaded) = suspect {
                loaded.watch.accept(frame);
            }
            self.refuse_hidden_state(frame, changed)
        })
    }

    /// `changed` is the name of some hidden state, or nil.
    fn refuse_hidden_state(&self, frame: &mut Frame, changed: Value) -> vm::Result<()> {
        if changed.is_nil() {
            return Ok(());
        }
        let advice = match self.sandbox.running.get().role {
            Role::Hook(Hook::Setup) => {
                "later hooks can read the rules from game.rules, and mod.start can fill mod.state"
            }
            role if role.access() == Access::Arguments => {
                "this hook cannot use mod.state either, but its answers are cached, so work everything out inside it"
            }
            _ => {
                "keep it in mod.state and reach it through mod.state each time, or declare it `local` inside the hook"
            }
        };
        let changed = checks::shown(frame, changed);
        Err(format!("it changed {changed}, which undo and saves cannot restore; {advice}").into())
    }

    /// Calls a hook that sees neither the game nor `mod.state`. It may run inside another hook.
    pub fn call_isolated<R>(
        &self,
        frame: &mut Frame,
        callee: &Callee,
        ask: impl FnOnce(&mut Frame) -> vm::Result<R>,
    ) -> Result<R, Failure> {
        let sandbox = &self.sandbox;
        let interrupted = sandbox.running.get();
        let is_outermost = interrupted.role == Role::Idle;
        if is_outermost {
            self.listen(true);
        }
        self.announce(callee);
        let answer = frame.scope(|frame| self.isolate(frame, &self.mods[callee.call.owner], ask));
        sandbox.running.set(interrupted);
        answer.map_err(|error| {
            if is_outermost {
                self.recover(frame);
            }
            self.blame(callee, &error)
        })
    }

    fn isolate<R>(
        &self,
        frame: &mut Frame,
        loaded: &LoadedMod,
        ask: impl FnOnce(&mut Frame) -> vm::Result<R>,
    ) -> vm::Result<R> {
        let sandbox = &self.sandbox;
        sandbox
            .budget
            .suspend(|| sandbox.call(frame, c"isolate", &[&loaded.handle]))?;
        let before = loaded.watch.digest(frame);
        let answer = ask(frame);
        let is_suspect = loaded.watch.digest(frame) != before;
        let changed = sandbox
            .budget
            .suspend(|| sandbox.call(frame, c"release", &[&loaded.handle, &is_suspect]))?;
        let answer = answer?;
        self.refuse_hidden_state(frame, changed)?;
        Ok(answer)
    }

    /// Makes the console the running code, with every mod's memory. [`Self::leave_console`] must follow.
    pub fn enter_console(&self, frame: &mut Frame, owner: usize, memories: &[Memory]) {
        let sandbox = &self.sandbox;
        for (loaded, memory) in self.mods.iter().zip(memories) {
            loaded
                .state
                .enter_whole(frame, &sandbox.stand_ins, &memory.state);
            loaded.state.expect_change();
        }
        if let Some(memory) = memories.get(owner) {
            sandbox.random.set(memory.random);
        }
        sandbox.is_heard.set(true);
        sandbox.running.set(Call {
            owner,
            role: Role::Console,
        });
    }

    pub fn leave_console<R>(
        &self,
        frame: &mut Frame,
        memories: &mut [Memory],
        answer: vm::Result<R>,
    ) -> Result<R, Failure> {
        if let Some(memory) = memories.get_mut(self.sandbox.running.get().owner) {
            memory.random = self.sandbox.random.get();
        }
        let answer = answer.and_then(|answer| {
            self.tidy(frame, None)?;
            self.mods
                .iter()
                .try_for_each(|loaded| self.tidy(frame, Some(loaded)))?;
            Ok(answer)
        });
        self.sandbox.running.take();
        answer.map_err(|error| {
            self.recover(frame);
            self.describe(&error, &Culprit::default())
        })
    }

    /// Turns the failure of a hook that ran inside another into that one's error.
    pub fn pass_on(&self, failure: Failure) -> Error {
        let error = failure.0.message.as_str().into();
        self.inner_failure.replace(Some(failure));
        error
    }

    pub fn blame(&self, callee: &Callee, error: &Error) -> Failure {
        let culprit = Culprit {
            script: self.sandbox.scripts.get(callee.call.owner),
            hook: Some(&self.sandbox.name_of(callee.call.role)),
            definition: callee.place.as_deref(),
        };
        self.describe(error, &culprit)
    }

    fn describe(&self, error: &Error, culprit: &Culprit) -> Failure {
        match self.inner_failure.take() {
            Some(inner) if inner.0.message == error.message() => inner,
            _ => failure::describe(error, culprit),
        }
    }

    /// Leaves nothing of a failed call behind.
    #[cold]
    fn recover(&self, frame: &mut Frame) {
        let sandbox = &self.sandbox;
        frame.scope(|frame| {
            // The failure in hand is the one worth reporting.
            let _ = sandbox
                .budget
                .suspend(|| sandbox.call(frame, c"recover", &[]));
        });
        sandbox.is_untidy.set(false);
        for loaded in &self.mods {
            frame.scope(|frame| loaded.state.discard(frame, &sandbox.stand_ins));
            loaded.watch.accept(frame);
        }
        frame.scope(|frame| sandbox.stand_ins.forget_lazy(frame));
        sandbox.budget.reset();
        frame.collect_garbage();
    }
}
