//! The `look` hook.

use super::binding::TilesApi;
use crate::engine::{Failure, Hook, Look, Tile};
use crate::games::tiles::Cell;
use crate::lua::api::{ApiContext, look};
use crate::lua::data::build;
use crate::lua::load::Callee;
use crate::lua::sandbox::Sandbox;
use crate::lua::vm::{Frame, Vm};

pub fn look_of(api: &ApiContext<TilesApi>, vm: &Vm, tile: &Tile) -> Result<Look, Failure> {
    let ask = |sandbox: &Sandbox, frame: &mut Frame, callee: &Callee| {
        let fields = api
            .scene()
            .describe(frame, Cell::new(tile.value, tile.kind), 1);
        let data = build(frame, &tile.data.table_at(sandbox.running_id()));
        frame.set(fields, c"data", data);
        let place_watch = &api.binding.place_watch;
        place_watch.watch(frame, fields);
        let view = sandbox.read_only(frame, fields, "the tile in look")?;
        look::ask(sandbox, frame, callee, view).map_err(|error| place_watch.explain(error))
    };
    let mut look = api.binding.kinds.look(tile.kind);
    look.overlay(look::of_all(&api.runner, vm, Hook::Look, ask)?);
    Ok(look)
}
