//! The `look` hook.

use super::place_watch::PlaceWatch;
use super::scene::Scene;
use crate::engine::{Failure, Hook, Look, Tile};
use crate::games::tiles::Cell;
use crate::lua::api::look;
use crate::lua::data::build;
use crate::lua::load::Callee;
use crate::lua::runner::Runner;
use crate::lua::sandbox::Sandbox;
use crate::lua::vm::{Frame, Vm};

pub fn look_of(
    scene: Scene,
    runner: &Runner,
    place_watch: &PlaceWatch,
    vm: &Vm,
    tile: &Tile,
) -> Result<Look, Failure> {
    let ask = |sandbox: &Sandbox, frame: &mut Frame, callee: &Callee| {
        let fields = scene.describe(frame, Cell::new(tile.value, tile.kind), 1);
        let data = build(frame, &tile.data.table_at(sandbox.running_id()));
        frame.set(fields, c"data", data);
        place_watch.watch(frame, fields);
        let view = sandbox.read_only(frame, fields, "the tile in look")?;
        look::ask(sandbox, frame, callee, view).map_err(|error| place_watch.explain(error))
    };
    let mut look = scene.kinds.look(tile.kind);
    look.overlay(look::of_all(runner, vm, Hook::Look, ask)?);
    Ok(look)
}
