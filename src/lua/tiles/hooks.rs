//! Answers the hooks that only 2048 has.

use super::binding::TilesApi;
use super::directions::ask_lines;
use super::rules::TileRules;
use crate::board::Heading;
use crate::engine::{Failure, Hook, Look, Mods};
use crate::games::tiles::{Cell, Merger, OwnLines, Setup, TileMods, Turn};
use crate::lua::api::answer::{self, Opinion};
use crate::lua::checks;
use crate::lua::host::Host;
use crate::lua::vm::Value;

impl Merger for Host<TilesApi> {
    fn merge(&self, tiles: &[Cell]) -> Result<Option<Cell>, Failure> {
        let api = &self.context;
        let merges = &api.binding.merges;
        merges.cache.remembered(tiles, |tiles| {
            // Whether a step has to ask depends on what was played before, so the step does not pay.
            api.sandbox().budget.apart(|| {
                self.vm
                    .enter(|frame| merges.ask_mods(&api.runner, api.scene(), frame, tiles))
            })
        })
    }
}

impl TileMods for Host<TilesApi> {
    fn merger(&self) -> Option<&dyn Merger> {
        self.defines(Hook::Merge).then_some(self)
    }

    fn merge_uses_state(&self) -> bool {
        self.context.binding.merges.uses_state()
    }

    #[inline]
    fn brief_merger(&self, turn: &Turn) -> Result<(), Failure> {
        if !self.merge_uses_state() {
            return Ok(());
        }
        let api = &self.context;
        let briefed = self.vm.enter(|frame| {
            api.binding
                .merges
                .brief(&api.runner, frame, &turn.state.mods)
        });
        briefed.map_err(|error| Failure::new(error.message()))
    }

    fn slide(&self, turn: &mut Turn, heading: Heading) -> Result<Option<bool>, Failure> {
        for callee in self.callees(Hook::Slide) {
            let opinion = self.call(turn, callee, |frame| {
                let [answer] =
                    frame.call(callee.function, &[&self.context.game, &heading.name()])?;
                answer::opinion(frame, answer, Value::Nil)
            })?;
            match opinion {
                Opinion::None => {}
                Opinion::No => return Ok(Some(false)),
                Opinion::Yes { .. } => return Ok(Some(true)),
            }
        }
        Ok(None)
    }

    fn lines(&self, setup: &Setup) -> Result<Vec<OwnLines>, Failure> {
        let api = &self.context;
        let rules = TileRules::of(&api.binding.rules, setup);
        self.vm.enter(|frame| ask_lines(&api.runner, frame, &rules))
    }

    fn spawn(&self, turn: &mut Turn) -> Result<(), Failure> {
        let api = &self.context;
        let last_move = turn.direction.map(|_| api.last_move);
        for (callee, spawns) in self.callees(Hook::Spawn).iter().zip(&api.binding.spawns) {
            self.call(turn, callee, |frame| {
                let offer = api.with_turn(|turn| Ok(spawns.offer(api.scene(), turn, frame)))?;
                let [result] =
                    frame.call(callee.function, &[&api.game, &last_move, &offer.tiles])?;
                api.with_turn(|turn| spawns.accept(api.scene(), turn, frame, &offer, result))
            })?;
        }
        Ok(())
    }

    fn score(&self, turn: &mut Turn, mut points: i64) -> Result<i64, Failure> {
        let api = &self.context;
        for callee in self.callees(Hook::Score) {
            points = self.call(turn, callee, |frame| {
                let [result] =
                    frame.call(callee.function, &[&api.game, &api.last_move, &points])?;
                if result.is_nil() {
                    Ok(points)
                } else {
                    checks::points(frame, result, "its result")
                }
            })?;
        }
        Ok(points)
    }

    fn kind_looks(&self) -> Vec<Look> {
        self.context.binding.kinds.looks()
    }
}
