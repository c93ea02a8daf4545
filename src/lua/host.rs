//! One VM with a game's mods in it, answering the hooks that every game has.

use std::rc::Rc;
use std::sync::Arc;

use super::api::answer::{self, Opinion};
use super::api::{self, ApiContext, Binding, TurnFor, cells, hud, look};
use super::checks::{self, lossy};
use super::failure::{self, Culprit};
use super::load::Callee;
use super::sandbox::{ActionPart, Role, Sandbox};
use super::vm::{self, Frame, Value, Vm};
use crate::board::Pos;
use crate::engine::{
    Action, CellView, DeclaredDirection, Failure, GameState, Hook, HudItem, Look, Memory, Mods,
    Question, Tile, Usage, Verdict,
};

pub struct Host<B: Binding> {
    pub vm: Vm,
    pub context: Rc<ApiContext<B>>,
    actions: Vec<Action>,
    directions: Vec<DeclaredDirection>,
}

impl<B: Binding> Host<B> {
    pub fn new(mut vm: Vm, context: Rc<ApiContext<B>>) -> Self {
        vm.pin_kept_values();
        let actions = context.sandbox().actions.borrow().clone();
        let directions = context.sandbox().directions.borrow().clone();
        Self {
            vm,
            context,
            actions,
            directions,
        }
    }

    #[inline(always)]
    pub fn callees(&self, hook: Hook) -> &[Callee] {
        self.context.runner.callees(hook)
    }

    fn part_of(&self, action: usize, part: ActionPart) -> Option<&Callee> {
        self.context.runner.declared(Role::Action(action, part))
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
                self.forget_call(frame);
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
        if !context.cells.is_settled() {
            cells::store_cell_data(context, turn, frame)?;
            context.cells.forget(frame);
        }
        Ok(answer)
    }

    /// Follows a call that may have kept what it was given, or that failed halfway.
    fn forget_call(&self, frame: &mut Frame) {
        self.context.binding.forget_call(frame);
        self.context.cells.forget(frame);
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

    /// Messages call the hook's argument `name`.
    fn look_in_place(&self, hook: Hook, view: &CellView, name: &str) -> Result<Look, Failure> {
        let ask = |sandbox: &Sandbox, frame: &mut Frame, callee: &Callee| {
            let argument = cells::look_argument(sandbox, frame, view, name)?;
            look::ask(sandbox, frame, callee, argument)
        };
        look::of_all(&self.context.runner, &self.vm, hook, ask)
    }

    fn ask_before_move(
        &self,
        turn: &mut TurnFor<B>,
        callee: &Callee,
        direction: &str,
    ) -> Result<bool, Failure> {
        self.call(turn, callee, |frame| {
            let [answer, message] =
                frame.call(callee.function, &[&self.context.game, &direction])?;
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

    fn directions(&self) -> &[DeclaredDirection] {
        &self.directions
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

    fn allow_move(&self, turn: &mut TurnFor<B>, direction: &str) -> Result<bool, Failure> {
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
                hud::read(&self.context, frame, result)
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
        let Some(callee) = self.part_of(action, ActionPart::Enabled) else {
            return Ok(action < self.actions.len());
        };
        self.call(turn, callee, |frame| {
            let [answer] = frame.call(callee.function, &[&self.context.game])?;
            Ok(answer.is_true())
        })
    }

    fn is_choosy(&self, action: usize) -> bool {
        self.part_of(action, ActionPart::Allow).is_some()
    }

    fn allows_cell(
        &self,
        turn: &mut TurnFor<B>,
        action: usize,
        cell: Pos,
        picked: &[Pos],
    ) -> Result<bool, Failure> {
        let Some(callee) = self.part_of(action, ActionPart::Allow) else {
            return Ok(true);
        };
        self.call(turn, callee, |frame| {
            let cell = self.context.cells.cell(frame, cell);
            let picked = self.context.cells.list(frame, picked);
            let [answer] = frame.call(callee.function, &[&self.context.game, &cell, &picked])?;
            Ok(answer.is_true())
        })
    }

    fn label_of(&self, turn: &mut TurnFor<B>, action: usize) -> Result<Option<String>, Failure> {
        let Some(callee) = self.part_of(action, ActionPart::Label) else {
            return Ok(None);
        };
        self.call(turn, callee, |frame| {
            let [label] = frame.call(callee.function, &[&self.context.game])?;
            checks::optional_text(frame, label, "its result")
        })
    }

    fn run_action(
        &self,
        turn: &mut TurnFor<B>,
        action: usize,
        cells: &[Pos],
    ) -> Result<bool, Failure> {
        let Some(callee) = self.part_of(action, ActionPart::Run) else {
            return Ok(false);
        };
        self.call(turn, callee, |frame| {
            let cells = self.context.cells.picked(frame, cells);
            let [answer] = frame.call(callee.function, &[&self.context.game, &cells])?;
            answer::allows(frame, answer)
        })
    }

    fn answer(
        &self,
        turn: &mut TurnFor<B>,
        question: &Question,
        number: usize,
    ) -> Result<(), Failure> {
        let runner = &self.context.runner;
        let Some(callee) = runner.callee_of(&question.mod_id, Hook::Answer) else {
            return Ok(());
        };
        self.call(turn, callee, |frame| {
            let name = question.name.as_str();
            let [answer] = frame.call(
                callee.function,
                &[&self.context.game, &name, &(number as i64)],
            )?;
            answer::nothing(frame, answer)
        })
    }

    fn estimate(&self, turn: &mut TurnFor<B>) -> Result<Option<f64>, Failure> {
        let mut sum = None;
        for callee in self.callees(Hook::Estimate) {
            let own = self.call(turn, callee, |frame| {
                match frame.call(callee.function, &[&self.context.game])? {
                    [Value::Nil] => Ok(None),
                    [result] => checks::number(frame, result, "its result").map(Some),
                }
            })?;
            if let Some(own) = own {
                *sum.get_or_insert(0.0) += own;
            }
        }
        Ok(sum)
    }

    fn imagine(&self, turn: &mut TurnFor<B>) -> Result<bool, Failure> {
        for callee in self.callees(Hook::Imagine) {
            let has_guessed = self.call(turn, callee, |frame| {
                let [answer] = frame.call(callee.function, &[&self.context.game])?;
                answer::allows(frame, answer)
            })?;
            if !has_guessed {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn usage(&self) -> Usage {
        let sandbox = self.context.sandbox();
        Usage {
            nanos: sandbox.budget.odometer.nanos(),
            counter_reads: sandbox.counter_reads.get(),
            draws: sandbox.draws.get(),
        }
    }

    fn look(&self, tile: &Tile) -> Result<Look, Failure> {
        B::look(&self.context, &self.vm, tile)
    }

    fn cell_look(&self, cell: &CellView) -> Result<Look, Failure> {
        self.look_in_place(Hook::CellLook, cell, "the cell in cell_look")
    }

    fn box_look(&self, place: &CellView) -> Result<Look, Failure> {
        self.look_in_place(Hook::Look, place, "the box in look")
    }

    fn evaluate(&self, turn: &mut TurnFor<B>, code: &str) -> Result<String, Failure> {
        let ApiContext { runner, game, .. } = &*self.context;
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
            self.forget_call(frame);
            runner.leave_console(frame, turn.state.memories_mut(), answer)
        })
    }
}
