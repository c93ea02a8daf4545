//! One Lua VM with a game's mods in it, and the hooks that both games share.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use mlua::{FromLuaMulti, Function, IntoLuaMulti, Lua, LuaString, ObjectLike, Table};

use super::budget::Budget;
use super::natives::{self, Log, Natives, Shared, World};
use super::{Guard, Options, data, failure, raw};
use crate::board::{Direction, Pos};
use crate::engine::Position;
use crate::engine::data::{self as plain, Data};
use crate::engine::record::Script;
use crate::engine::{Action, Failure, Hooks, HudItem, Memory, Notice, Verdict};
use crate::random::Random;

const SHARED_LUA: [&str; 7] = [
    include_str!("host/values.lua"),
    include_str!("host/calls.lua"),
    include_str!("host/order.lua"),
    include_str!("host/library.lua"),
    include_str!("host/guard.lua"),
    include_str!("host/game.lua"),
    include_str!("host/mods.lua"),
];

/// One step in this many is checked under [`Guard::Sampled`].
const SAMPLE_EVERY: u64 = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hook {
    Setup,
    Start,
    BeforeMove,
    Merge,
    AfterSlide,
    Spawn,
    AfterMove,
    Score,
    Win,
    Lose,
    Tick,
    Hud,
    Look,
}

/// In the order of [`Hook`], each with whether it may change `mod.state`.
pub const HOOKS: [(&str, bool); 13] = [
    ("setup", false),
    ("start", true),
    ("before_move", false),
    ("merge", false),
    ("after_slide", true),
    ("spawn", true),
    ("after_move", true),
    ("score", true),
    ("win", false),
    ("lose", false),
    ("tick", true),
    ("hud", false),
    ("look", false),
];

/// One mod's hook or action, wrapped by the host's Lua.
pub struct Callee {
    pub owner: usize,
    pub name: String,
    function: Function,
    /// `file:line:` of its definition.
    place: Option<String>,
    /// `None` when it takes any number.
    pub parameters: Option<usize>,
    writes_state: bool,
}

struct Mod {
    handle: Table,
    state: Table,
    initial: plain::Table,
    /// What `state` is known to hold.
    held: RefCell<Option<plain::Table>>,
    is_entered: Cell<bool>,
    is_dirty: Cell<bool>,
}

pub struct Host<W> {
    pub lua: Lua,
    /// The `host` and `native` tables of the host's Lua.
    pub glue: Table,
    pub native: Table,
    pub shared: Rc<Shared<W>>,
    options: Options,
    mods: Vec<Mod>,
    hooks: [Vec<Callee>; HOOKS.len()],
    actions: Vec<Action>,
    /// Each action's `run` and `enabled`.
    action_callees: Vec<(Callee, Option<Callee>)>,
    depth: Cell<usize>,
    steps: Cell<u64>,
}

impl From<mlua::Error> for Failure {
    fn from(error: mlua::Error) -> Self {
        failure::describe(&error, None, "", None)
    }
}

impl<W: World> Host<W> {
    /// `idle` stands in for the step in progress while no hook runs.
    pub fn new(idle: W, scripts: &[Script], options: Options, log: &Log) -> mlua::Result<Self> {
        let lua = raw::new_lua();
        let shared = Rc::new(Shared {
            turn: RefCell::new(idle),
            scripts: scripts.to_vec(),
            budget: Budget::enforce(&lua)?,
            log: log.clone(),
            is_heard: Cell::new(options.guard == Guard::Full),
            actions: RefCell::default(),
            spare_random: Cell::default(),
        });
        let (glue, native) = (lua.create_table()?, lua.create_table()?);
        natives::register(&Natives {
            lua: &lua,
            table: &native,
            context: shared.clone(),
        })?;
        let host = Self {
            lua,
            glue,
            native,
            shared,
            options,
            mods: Vec::new(),
            hooks: Default::default(),
            actions: Vec::new(),
            action_callees: Vec::new(),
            depth: Cell::new(0),
            steps: Cell::new(0),
        };
        SHARED_LUA
            .iter()
            .try_for_each(|source| host.run_own(source))?;
        Ok(host)
    }

    /// Runs a part of the host's Lua.
    pub fn run_own(&self, source: &str) -> mlua::Result<()> {
        self.lua
            .load(source)
            .set_name("=[host]")
            .call((&self.native, &self.glue))
    }

    pub fn load_mods(&mut self) -> Result<(), Failure> {
        let shared = self.shared.clone();
        for (index, script) in shared.scripts.iter().enumerate() {
            shared.budget.reset();
            self.load_mod(index, script)
                .map_err(|error| failure::describe(&error, Some(script), "", None))?;
        }
        self.actions = shared
            .actions
            .borrow()
            .iter()
            .map(|(_, action)| action.clone())
            .collect();
        Ok(())
    }

    fn load_mod(&mut self, owner: usize, script: &Script) -> mlua::Result<()> {
        let settings = data::build_from(&self.lua, &script.settings)?;
        let handle: Table = self
            .glue
            .call_function("load", (owner, &*script.id, &*script.main, settings))?;
        let state: Table = handle.get("root")?;
        let initial = data::read(&state, "mod.state", data::MAX_STATE_VALUES)
            .map_err(mlua::Error::runtime)?;
        self.shared.budget.suspend(&self.lua, || {
            self.glue.call_function::<()>("watch", &handle)
        })?;
        for (&(name, writes_state), callees) in HOOKS.iter().zip(&mut self.hooks) {
            let bound: (Option<Function>, _, _) =
                self.glue.call_function("bind_hook", (&handle, name))?;
            if let (Some(function), place, parameters) = bound {
                callees.push(Callee {
                    owner,
                    name: name.into(),
                    function,
                    place,
                    parameters,
                    writes_state,
                });
            }
        }
        let declared = self.shared.actions.borrow();
        for ((_, action), number) in declared.iter().filter(|(by, _)| *by == owner).zip(1..) {
            let (run, run_place, enabled, enabled_place): (_, _, Option<Function>, _) =
                self.glue
                    .call_function("bind_nth_action", (&handle, number))?;
            let callee = |part: &str, function, place, writes_state| {
                let name = format!("action {}{part}", action.name);
                Callee {
                    owner,
                    name,
                    function,
                    place,
                    parameters: None,
                    writes_state,
                }
            };
            let enabled =
                enabled.map(|enabled| callee("'s enabled", enabled, enabled_place, false));
            self.action_callees
                .push((callee("", run, run_place, true), enabled));
        }
        let (held, is_entered, is_dirty) = Default::default();
        self.mods.push(Mod {
            handle,
            state,
            initial,
            held,
            is_entered,
            is_dirty,
        });
        Ok(())
    }

    pub fn callees(&self, hook: Hook) -> &[Callee] {
        &self.hooks[hook as usize]
    }

    pub fn defines(&self, name: &str) -> bool {
        HOOKS
            .iter()
            .zip(&self.hooks)
            .any(|((hook, _), callees)| *hook == name && !callees.is_empty())
    }

    pub fn changes_rules(&self) -> bool {
        !self.actions.is_empty()
            || HOOKS
                .iter()
                .any(|(name, _)| !["hud", "look"].contains(name) && self.defines(name))
    }

    /// An error about `callee` that has no line of its own.
    pub fn blame(&self, callee: &Callee, message: impl ToString) -> Failure {
        self.describe(&mlua::Error::runtime(message.to_string()), callee)
    }

    fn describe(&self, error: &mlua::Error, callee: &Callee) -> Failure {
        failure::describe(
            error,
            self.shared.scripts.get(callee.owner),
            &callee.name,
            callee.place.as_deref(),
        )
    }

    /// Calls a hook that is not about a step in progress.
    pub fn call_alone<R: FromLuaMulti>(
        &self,
        callee: &Callee,
        args: impl IntoLuaMulti,
    ) -> Result<R, Failure> {
        if self.depth.get() == 0 {
            self.shared.budget.skip_gap();
            self.shared.is_heard.set(self.options.guard == Guard::Full);
        }
        self.invoke(callee, args)
    }

    /// Calls `setup`, which sees the state that the mod's file left.
    pub fn call_setup(&self, callee: &Callee, rules: &Table) -> Result<(), Failure> {
        self.shared.budget.reset();
        self.call_alone(callee, rules)
    }

    pub fn call<R: FromLuaMulti>(
        &self,
        turn: &mut W,
        callee: &Callee,
        args: impl IntoLuaMulti,
    ) -> Result<R, Failure> {
        self.enter(turn, callee.owner, callee.writes_state)
            .map_err(|error| self.describe(&error, callee))?;
        // `hud` is asked about states, which are never replayed.
        let is_heard = turn.notices().is_some() || callee.name == "hud";
        self.shared
            .is_heard
            .set(is_heard && self.options.guard == Guard::Full);
        self.with_turn(turn, || self.invoke(callee, args))
    }

    pub fn call_each(&self, turn: &mut W, hook: Hook) -> Result<(), Failure> {
        self.callees(hook)
            .iter()
            .try_for_each(|callee| self.call(turn, callee, ()))
    }

    fn with_turn<R>(&self, turn: &mut W, body: impl FnOnce() -> R) -> R {
        std::mem::swap(turn, &mut *self.shared.turn.borrow_mut());
        let result = body();
        std::mem::swap(turn, &mut *self.shared.turn.borrow_mut());
        result
    }

    fn invoke<R: FromLuaMulti>(
        &self,
        callee: &Callee,
        args: impl IntoLuaMulti,
    ) -> Result<R, Failure> {
        if self.options.trace && self.shared.is_heard.get() {
            self.shared.log.push(Notice::Called(format!(
                "{}.{}",
                self.shared.id_of(callee.owner),
                callee.name
            )));
        }
        self.depth.set(self.depth.get() + 1);
        let result = callee.function.call(args);
        self.depth.set(self.depth.get() - 1);
        result.map_err(|error| self.recover(Some(callee.owner), self.describe(&error, callee)))
    }

    fn recover(&self, owner: Option<usize>, failure: Failure) -> Failure {
        let (budget, is_nested) = (&self.shared.budget, self.depth.get() > 0);
        let handle = owner
            .and_then(|owner| self.mods.get(owner))
            .map(|it| &it.handle);
        // The failure in hand is the one worth reporting.
        let _ = budget.suspend(&self.lua, || {
            self.glue
                .call_function::<()>("recover", (handle, is_nested))
        });
        if !is_nested {
            for it in &self.mods {
                it.held.take();
                let _ = it.state.clear();
            }
            budget.reset();
            let _ = self.lua.gc_collect();
        }
        failure
    }

    /// Gives a mod its memory, once in each transaction.
    fn enter(&self, turn: &mut W, owner: usize, writes_state: bool) -> mlua::Result<()> {
        let it = &self.mods[owner];
        if !it.is_entered.replace(true) {
            let wanted = turn
                .state()
                .memories()
                .get(owner)
                .map_or(&it.initial, |memory| &memory.state);
            // Inner tables are always rebuilt, so that play cannot differ from a replay that stored them.
            let is_flat = || {
                wanted
                    .entries()
                    .iter()
                    .all(|(_, value)| !matches!(value, Data::Table(_)))
            };
            if !it
                .held
                .borrow()
                .as_ref()
                .is_some_and(|held| held.is_clone_of(wanted) && is_flat())
            {
                it.state.clear()?;
                data::fill(&self.lua, &it.state, wanted)?;
                it.held.replace(Some(wanted.clone()));
            }
        }
        if writes_state && !it.is_dirty.replace(true) {
            it.held.take();
        }
        Ok(())
    }

    fn verdicts(&self, turn: &mut W, hook: Hook, mut verdict: Verdict) -> Result<Verdict, Failure> {
        for callee in self.callees(hook) {
            let (answer, message): (Option<bool>, Option<LuaString>) =
                self.call(turn, callee, verdict.holds)?;
            let message = message.map(|text| Arc::from(text.to_string_lossy()));
            match answer {
                Some(true) => {
                    verdict = Verdict {
                        holds: true,
                        message: message.or(verdict.message),
                    }
                }
                Some(false) if hook == Hook::Win => verdict = Verdict::default(),
                _ => {}
            }
        }
        Ok(verdict)
    }
}

impl<W: World> Hooks<W> for Host<W> {
    fn fresh_memories(&self, seed: u64) -> Vec<Memory> {
        let memory = |(it, script): (&Mod, &Script)| Memory {
            state: it.initial.clone(),
            random: Random::stream(seed, &script.id),
        };
        self.mods
            .iter()
            .zip(&self.shared.scripts)
            .map(memory)
            .collect()
    }

    fn begin(&self) {
        self.shared.budget.reset();
        for it in &self.mods {
            it.is_entered.set(false);
            it.is_dirty.set(false);
        }
        let step = self.steps.replace(self.steps.get() + 1);
        let checking = match self.options.guard {
            Guard::Off if step == 0 => false,
            Guard::Sampled if step % SAMPLE_EVERY < 2 && !self.mods.is_empty() => {
                step.is_multiple_of(SAMPLE_EVERY)
            }
            _ => return,
        };
        // The key exists, so setting it allocates nothing and cannot fail.
        let _ = self.glue.raw_set("checking", checking);
    }

    fn commit(&self, turn: &mut W) -> Result<(), Failure> {
        for (index, (it, memory)) in self
            .mods
            .iter()
            .zip(turn.state().memories_mut())
            .enumerate()
        {
            if it.is_dirty.replace(false) {
                memory.state = data::read(&it.state, "mod.state", data::MAX_STATE_VALUES)
                    .map_err(|why| Failure::in_mod(self.shared.id_of(index), why))?;
                it.held.replace(Some(memory.state.clone()));
            }
        }
        Ok(())
    }

    fn start(&self, turn: &mut W) -> Result<(), Failure> {
        self.call_each(turn, Hook::Start)
    }

    fn before_move(&self, turn: &mut W, direction: Direction) -> Result<bool, Failure> {
        for callee in self.callees(Hook::BeforeMove) {
            if self.call::<Option<bool>>(turn, callee, direction as u8)? == Some(false) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn after_move(&self, turn: &mut W) -> Result<(), Failure> {
        self.call_each(turn, Hook::AfterMove)
    }

    fn win(&self, turn: &mut W, won: bool) -> Result<Verdict, Failure> {
        self.verdicts(
            turn,
            Hook::Win,
            Verdict {
                holds: won,
                message: None,
            },
        )
    }

    fn lose(&self, turn: &mut W, won: bool) -> Result<Verdict, Failure> {
        turn.set_won(won);
        self.verdicts(turn, Hook::Lose, Verdict::default())
    }

    fn tick(&self, turn: &mut W) -> Result<(), Failure> {
        self.call_each(turn, Hook::Tick)
    }

    fn hud(&self, turn: &mut W) -> Result<Vec<HudItem>, Failure> {
        let mut items = Vec::new();
        for callee in self.callees(Hook::Hud) {
            let texts: Vec<LuaString> = self.call(turn, callee, ())?;
            items.extend(texts.as_chunks().0.iter().map(|[label, value]| HudItem {
                label: label.to_string_lossy(),
                value: value.to_string_lossy(),
            }));
        }
        Ok(items)
    }

    fn actions(&self) -> &[Action] {
        &self.actions
    }

    fn is_enabled(&self, turn: &mut W, action: usize) -> Result<bool, Failure> {
        match self.action_callees.get(action) {
            Some((_, Some(enabled))) => self.call(turn, enabled, ()),
            found => Ok(found.is_some()),
        }
    }

    fn run_action(&self, turn: &mut W, action: usize, cells: &[Pos]) -> Result<bool, Failure> {
        let Some((run, _)) = self.action_callees.get(action) else {
            return Ok(false);
        };
        Ok(
            self.call::<Option<bool>>(turn, run, natives::flat(cells.iter().copied()))?
                != Some(false),
        )
    }

    fn evaluate(&self, turn: &mut W, code: &str) -> Result<String, Failure> {
        (0..self.mods.len()).try_for_each(|owner| self.enter(turn, owner, true))?;
        self.shared.is_heard.set(true);
        self.depth.set(1);
        let answer = self.with_turn(turn, || {
            self.glue.call_function::<LuaString>("evaluate", code)
        });
        self.depth.set(0);
        answer
            .map(|text| text.to_string_lossy())
            .map_err(|error| self.recover(None, error.into()))
    }
}
