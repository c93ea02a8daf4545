//! The way from a game's rules and its mods' files to a [`Host`].

use std::collections::BTreeSet;

use super::api::rules::{self, Rules};
use super::api::{self, Binding, action};
use super::failure::{self, Culprit};
use super::host::Host;
use super::load::{Declaration, Loader};
use super::log::Log;
use super::options::{ChangedRule, Guard, Options};
use super::runner::Runner;
use super::sandbox::{self, ModuleSource};
use super::vm::{Error, Frame, Vm};
use crate::engine::record::Script;
use crate::engine::{Failure, Hook};

/// Mods whose files have run, before there is a game.
pub struct Preparation {
    vm: Vm,
    pub runner: Runner,
}

impl Preparation {
    /// `declarations` are those of the game, besides `mod.action`.
    pub fn new<B: Binding>(
        scripts: &[Script],
        declarations: Vec<Declaration>,
        options: Options,
        log: &Log,
    ) -> Result<Self, Failure> {
        Self::drawing_on::<B>(Vec::new(), scripts, declarations, options, log)
    }

    /// Like [`Self::new`], but a file that a script lacks is sought in its source in `sources`.
    pub fn drawing_on<B: Binding>(
        sources: Vec<Box<dyn ModuleSource>>,
        scripts: &[Script],
        mut declarations: Vec<Declaration>,
        options: Options,
        log: &Log,
    ) -> Result<Self, Failure> {
        declarations.push(action::declaration());
        let vm = Vm::new();
        let sandbox = sandbox::open(&vm, scripts, log).map_err(|error| nobodys(&error))?;
        for (modules, source) in sandbox.modules.iter().zip(sources) {
            modules.draw_on(source);
        }
        sandbox.is_heard.set(options.guard == Guard::Full);
        let loader = Loader {
            sandbox: &sandbox,
            hooks: B::HOOKS,
            fields: B::FIELDS,
            declarations: &declarations,
        };
        let definitions = vm.enter(|frame| loader.load_all(frame))?;
        Ok(Self {
            vm,
            runner: Runner::new(sandbox, definitions, options),
        })
    }

    /// The ids of the mods that have an action, a direction, or a hook that changes the rules.
    pub fn rule_makers(&self) -> BTreeSet<String> {
        let sandbox = &self.runner.sandbox;
        let mut ids = BTreeSet::new();
        for hook in Hook::ALL.into_iter().filter(|hook| hook.changes_rules()) {
            for callee in self.runner.callees(hook) {
                ids.insert(sandbox.id_of(callee.call.owner).to_owned());
            }
        }
        ids.extend(sandbox.actions.borrow().iter().map(|it| it.mod_id.clone()));
        ids.extend(
            sandbox
                .directions
                .borrow()
                .iter()
                .map(|it| it.mod_id.clone()),
        );
        ids
    }

    pub fn enter<R>(&self, work: impl FnOnce(&Runner, &mut Frame) -> R) -> R {
        self.vm.enter(|frame| work(&self.runner, frame))
    }

    /// Runs every mod's `setup`.
    pub fn set_up(&self, rules: &mut impl Rules) -> Result<Vec<ChangedRule>, Failure> {
        self.enter(|runner, frame| rules::set_up(runner, frame, rules))
    }

    /// `bind` makes the game's part of the API.
    pub fn finish<B: Binding>(
        self,
        rules: &impl Rules,
        bind: impl FnOnce(&mut Frame) -> B,
    ) -> Result<Host<B>, Failure> {
        let Self { vm, runner } = self;
        let context = vm.enter(|frame| {
            let rules = rules::publish(&runner, frame, rules).map_err(|error| nobodys(&error))?;
            let binding = bind(frame);
            Ok(api::open(frame, binding, runner, rules))
        })?;
        Ok(Host::new(vm, context))
    }
}

/// A failure in the host's own code.
fn nobodys(error: &Error) -> Failure {
    failure::describe(error, &Culprit::default())
}
