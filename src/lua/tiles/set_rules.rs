//! `game:set_rules`, and `game.rules` after it.

use std::cell::RefCell;
use std::sync::Arc;

use super::directions::ask_lines;
use super::merge::check_merge_hooks;
use super::rules::TileRules;
use super::scene::Scene;
use crate::games::tiles::{RuleChanges, Setup, Tiles, Turn};
use crate::lua::api::rules::{read_fields, view_of};
use crate::lua::api::{ApiContext, Binding, cells};
use crate::lua::checks;
use crate::lua::vm::{Frame, Result, TableRef, Value};

/// The work of putting other rules in force, for each place of the board.
const PLACE_WORK: u64 = 4096;

/// `game.rules` for the changes that were last asked about.
pub struct ChangedView {
    changes: RefCell<Option<Arc<RuleChanges>>>,
    /// A list of the one table.
    holder: TableRef,
}

impl ChangedView {
    pub fn new(frame: &mut Frame) -> Self {
        Self {
            changes: RefCell::default(),
            holder: frame.keep_new_table(),
        }
    }

    /// `None` while the rules are as the game was set up.
    pub fn get<'f>(
        &self,
        scene: Scene,
        turn: &Turn,
        frame: &mut Frame<'f>,
    ) -> Result<Option<Value<'f>>> {
        if turn.state.changes.is_none() {
            return Ok(None);
        }
        let holder = frame.table(self.holder);
        if *self.changes.borrow() != turn.state.changes {
            let rules = TileRules::of(scene.rules, &scene.rules.rules(turn).setup);
            let view = view_of(scene.sandbox, frame, &rules)?;
            frame.set_item(holder, 1, view);
            self.changes.replace(turn.state.changes.clone());
        }
        Ok(Some(frame.item(holder, 1)))
    }
}

pub fn set_rules<'f>(
    api: &ApiContext<impl Binding<Game = Tiles>>,
    scene: Scene,
    turn: &mut Turn,
    frame: &mut Frame<'f>,
) -> Result<Value<'f>> {
    let Scene {
        sandbox,
        rules: game,
        live,
        ..
    } = scene;
    let given = frame.argument();
    // `game.rules.spawn` and its like are read-only views, which are no plain data.
    let given = sandbox.call(frame, c"without_views", &[&given])?;
    let given = checks::table(frame, given, "game:set_rules's argument")?;
    let fields = read_fields(sandbox, frame, given, "rules")?;
    let changes = game.book().changes_after(&turn.state, &fields);
    let changes = changes.map_err(|why| format!("game:set_rules: {why}"))?;
    let merge_count = game.book().setup_after(&changes)?.merge_count;
    let pass_on = |failure| api.runner.pass_on(failure);
    check_merge_hooks(&api.runner, merge_count).map_err(pass_on)?;

    let old_width = turn.state.board.width();
    let ask = |setup: &Setup| ask_lines(&api.runner, frame, &TileRules::of(game, setup));
    game.change_rules(turn, changes, ask).map_err(pass_on)?;
    live.reshape(frame, old_width, turn);
    cells::forget_lost_cells(api, turn, frame);
    let places = turn.state.board.cells().len() as u64;
    sandbox.budget.charge(places * PLACE_WORK)?;
    Ok(Value::Nothing)
}
