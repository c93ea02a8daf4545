//! Answers the hooks that only 2048 has.

use super::binding::TilesApi;
use super::look;
use crate::engine::{Failure, Hook, Mods};
use crate::games::tiles::{Cell, Look, Merger, Tile, TileMods, Turn};
use crate::lua::checks;
use crate::lua::data::build;
use crate::lua::host::Host;
use crate::lua::load::Callee;
use crate::lua::vm::{self, Frame};

impl Merger for Host<TilesApi> {
    fn merge(&self, tiles: &[Cell]) -> Result<Option<Cell>, Failure> {
        let api = &self.context;
        let merges = &api.binding.merges;
        merges.remembered(tiles, |tiles| {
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

    fn look(&self, tile: &Tile) -> Result<Look, Failure> {
        let api = &self.context;
        let mut look = api.binding.kinds.look(tile.kind);
        api.sandbox().budget.reset();
        for callee in self.callees(Hook::Look) {
            let ask = |frame: &mut Frame| self.ask_look(frame, callee, tile);
            look.overlay(
                self.vm
                    .enter(|frame| api.runner.call_isolated(frame, callee, ask))?,
            );
        }
        Ok(look)
    }

    fn kind_looks(&self) -> Vec<Look> {
        self.context.binding.kinds.looks()
    }
}

impl Host<TilesApi> {
    fn ask_look(&self, frame: &mut Frame, callee: &Callee, tile: &Tile) -> vm::Result<Look> {
        let scene = self.context.scene();
        let fields = scene.describe(frame, Cell::new(tile.value, tile.kind), 1);
        let data = build(frame, &tile.data.table_at(scene.sandbox.running_id()));
        frame.set(fields, c"data", data);
        let place_watch = &self.context.binding.place_watch;
        place_watch.watch(frame, fields);
        let view = scene.sandbox.read_only(frame, fields, "the tile in look")?;
        let answer = frame
            .call(callee.function, &[&view])
            .and_then(|[result]| look::read_result(scene.sandbox, frame, result));
        answer.map_err(|error| place_watch.explain(error))
    }
}
