//! One VM with a game's mods in it, answering the hooks that every game has.

use std::rc::Rc;
use std::sync::Arc;

use super::api::answer::{self, Opinion};
use super::api::{self, ApiContext, Binding, TurnFor, cell, hud};
use super::checks::{self, lossy};
use super::failure::{self, Culprit};
use super::load::Callee;
use super::sandbox::Role;
use super::vm::{self, Frame, Value, Vm};
use crate::board::{Direction, Pos};
use crate::engine::{Action, Failure, GameState, Hook, HudItem, Memory, Mods, Verdict};

pub struct Host<B: Binding> {
    pub vm: Vm,
    pub context: Rc<ApiContext<B>>,
    actions: Vec<Action>,
}

impl<B: Binding> Host<B> {
    pub fn new(mut vm: Vm, context: Rc<ApiContext<B>>) -> Self {
        vm.pin_kept_values();
        let actions = context
            .sandbox()
            .actions
            .borrow()
            .iter()
            .map(|declared| declared.action.clone())
            .collect();
        Self {
            vm,
            context,
            actions,
        }
    }

    #[inline(always)]
    pub fn callees(&self, hook: Hook) -> &[Callee] {
        self.context.runner.callees(hook)
    }

    /// Runs `ask`, which calls `callee` and reads its answer, with `turn` lent to the API.
    #[inline]
    pub fn call<R>(
        &self,
        turn: &mut TurnFor<B>,
        callee: &Callee,
        ask: impl FnOnce(&mut Frame) -> vm::Result<R>,
    ) -> Result<R, Failure> {
        let runner = &self.context.runner;
        let is_watched = turn.is_watched;
        self.vm.enter(|frame| {
            runner.enter(frame, callee, turn.state.memories(), is_watched);
            let answer = self.lend(turn, frame, ask);
            let answer = runner.leave(frame, callee, turn.state.memories_mut(), answer);
            if answer.is_err() {
                self.context.binding.forget_call(frame);
            }
            answer
        })
    }

    #[inline(always)]
    fn lend<R>(
        &self,
        turn: &mut TurnFor<B>,
        frame: &mut Frame,
        ask: impl FnOnce(&mut Frame) -> vm::Result<R>,
    ) -> vm::Result<R> {
        let context = &self.context;
        let answer = context.turn.lend(turn, || ask(frame));
        context.forget_move_fields(frame);
        let answer = answer?;
        B::finish_call(context, turn, frame)?;
        Ok(answer)
    }

    fn run_one(&self, turn: &mut TurnFor<B>, callee: &Callee, hook: Hook) -> Result<(), Failure> {
        let ApiContext {
            game, last_move, ..
        } = &*self.context;
        self.call(turn, callee, |frame| {
            let [answer] = if hook.takes_move() {
                frame.call(callee.function, &[game, last_move])?
            } else {
                frame.call(callee.function, &[game])?
            };
            answer::nothing(frame, answer)
        })
    }

    fn ask_before_move(
        &self,
        turn: &mut TurnFor<B>,
        callee: &Callee,
        direction: Direction,
    ) -> Result<bool, Failure> {
        self.call(turn, callee, |frame| {
            let [answer, message] =
                frame.call(callee.function, &[&self.context.game, &direction.name()])?;
            let is_allowed = answer::allows(frame, answer)?;
            if !is_allowed
                && let Some(message) = checks::optional_text(frame, message, "the message")?
            {
                self.context.turn.borrow(|turn| api::say(turn, message));
            }
            Ok(is_allowed)
        })
    }
}

/// A later mod's message replaces an earlier one's.
fn uphold(verdict: &mut Verdict, message: Option<String>) {
    verdict.holds = true;
    if let Some(message) = message {
        verdict.message = Some(Arc::from(message));
    }
}

impl<B: Binding> Mods<TurnFor<B>> for Host<B> {
    fn defines(&self, hook: Hook) -> bool {
        !self.callees(hook).is_empty()
    }

    fn actions(&self) -> &[Action] {
        &self.actions
    }

    fn fresh_memories(&self, seed: u64) -> Vec<Memory> {
        self.context.runner.fresh_memories(seed)
    }

    fn begin(&self) {
        self.vm.collect_if_overfull();
        self.context.runner.begin();
        let stand_ins = &self.context.sandbox().stand_ins;
        if stand_ins.has_lazy() {
            self.vm.enter(|frame| stand_ins.forget_lazy(frame));
        }
    }

    fn commit(&self, turn: &mut TurnFor<B>) -> Result<(), Failure> {
        let memories = turn.state.memories_mut();
        if memories.is_empty() {
            return Ok(());
        }
        self.vm
            .enter(|frame| self.context.runner.commit(frame, memories))
    }

    fn run(&self, turn: &mut TurnFor<B>, hook: Hook) -> Result<(), Failure> {
        self.callees(hook)
            .iter()
            .try_for_each(|callee| self.run_one(turn, callee, hook))
    }

    fn allow_move(&self, turn: &mut TurnFor<B>, direction: Direction) -> Result<bool, Failure> {
        for callee in self.callees(Hook::BeforeMove) {
            if !self.ask_before_move(turn, callee, direction)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn win(&self, turn: &mut TurnFor<B>, is_goal_met: bool) -> Result<Verdict, Failure> {
        let mut verdict = Verdict {
            holds: is_goal_met,
            message: None,
        };
        for callee in self.callees(Hook::Win) {
            let opinion = self.call(turn, callee, |frame| {
                let [answer, message] =
                    frame.call(callee.function, &[&self.context.game, &verdict.holds])?;
                answer::opinion(frame, answer, message)
            })?;
            match opinion {
                Opinion::None => {}
                Opinion::No => verdict = Verdict::default(),
                Opinion::Yes { message } => uphold(&mut verdict, message),
            }
        }
        Ok(verdict)
    }

    fn lose(&self, turn: &mut TurnFor<B>) -> Result<Verdict, Failure> {
        let mut verdict = Verdict::default();
        for callee in self.callees(Hook::Lose) {
            let opinion = self.call(turn, callee, |frame| {
                let [answer, message] = frame.call(callee.function, &[&self.context.game])?;
                answer::opinion(frame, answer, message)
            })?;
            if let Opinion::Yes { message } = opinion {
                uphold(&mut verdict, message);
            }
        }
        Ok(verdict)
    }

    fn hud(&self, turn: &mut TurnFor<B>) -> Result<Vec<HudItem>, Failure> {
        let mut items = Vec::new();
        for callee in self.callees(Hook::Hud) {
            let own = self.call(turn, callee, |frame| {
                let [result] = frame.call(callee.function, &[&self.context.game])?;
                hud::read(self.context.sandbox(), frame, result)
            })?;
            items.extend(own);
        }
        // There is no step to carry what they said.
        for notice in turn.notices.drain(..) {
            self.context.sandbox().log.push(notice);
        }
        Ok(items)
    }

    fn is_enabled(&self, turn: &mut TurnFor<B>, action: usize) -> Result<bool, Failure> {
        let Some(callee) = self.context.runner.action_part(Role::Enabled(action)) else {
            return Ok(action < self.actions.len());
        };
        self.call(turn, callee, |frame| {
            let [answer] = frame.call(callee.function, &[&self.context.game])?;
            Ok(answer.is_true())
        })
    }

    fn run_action(
        &self,
        turn: &mut TurnFor<B>,
        action: usize,
        cells: &[Pos],
    ) -> Result<bool, Failure> {
        let Some(callee) = self.context.runner.action_part(Role::Action(action)) else {
            return Ok(false);
        };
        self.call(turn, callee, |frame| {
            let cells = cell::list(frame, cells.iter().copied());
            let [answer] = frame.call(callee.function, &[&self.context.game, &cells])?;
            answer::allows(frame, answer)
        })
    }

    fn evaluate(&self, turn: &mut TurnFor<B>, code: &str) -> Result<String, Failure> {
        let ApiContext {
            runner,
            game,
            binding,
            ..
        } = &*self.context;
        let sandbox = &runner.sandbox;
        self.vm.enter(|frame| {
            let number = sandbox.call(frame, c"open_console", &[game]);
            let number = number.map_err(|error| failure::describe(&error, &Culprit::default()))?;
            let owner = number.as_integer().map_or(0, |number| number as usize - 1);
            runner.enter_console(frame, owner, turn.state.memories());
            let answer = self.lend(turn, frame, |frame| {
                match sandbox.call(frame, c"evaluate", &[&code])? {
                    Value::Text(text) => Ok(lossy(text, usize::MAX)),
                    _ => Ok(String::new()),
                }
            });
            binding.forget_call(frame);
            runner.leave_console(frame, turn.state.memories_mut(), answer)
        })
    }
}
