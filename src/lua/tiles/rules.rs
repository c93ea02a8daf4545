//! 2048's `rules`, as `setup` and `game:set_rules` change them.

use std::cell::RefCell;
use std::sync::Arc;

use serde_json::{Map, Value as Json, json};

use super::binding::TilesApi;
use super::directions::ask_lines;
use super::merge::check_merge_hooks;
use crate::engine::Failure;
use crate::games::tiles::{OwnLines, Parts, RuleChanges, Setup, Turn};
use crate::lua::api::rules::{Rules, fields_of, read_fields, view_of};
use crate::lua::api::{ApiContext, cells};
use crate::lua::checks;
use crate::lua::vm::{self, Frame, TableRef, Value};

/// The work of putting other rules in force, for each place of the board.
const PLACE_WORK: u64 = 4096;

pub struct TileRules {
    pub setup: Setup,
    pub parts: Parts,
}

impl TileRules {
    /// The error starts with a field's name.
    pub fn check(&self) -> Result<(), String> {
        let checked = self.setup.check();
        checked.map_err(|fault| format!("{} {}", fault.field, fault.why))?;
        self.parts.check(&self.setup)
    }
}

impl Rules for TileRules {
    const READ_ONLY_NAME: &str = "game.rules, which only mod.setup and game:set_rules can change,";

    /// `directions` that a hook leaves as they are go on following the grid.
    fn fields(&self) -> Map<String, Json> {
        let setup = &self.setup;
        let mut fields = fields_of(setup);
        fields.insert("grid".into(), json!(setup.grid));
        fields.insert("best".into(), json!(setup.best));
        fields.insert(
            "directions".into(),
            json!(self.parts.listed_headings(setup)),
        );
        fields
    }

    fn final_fields(&self) -> Map<String, Json> {
        let mut fields = self.fields();
        fields.insert("title".into(), json!(self.setup.shown_title()));
        fields
    }

    fn change(&mut self, fields: &Map<String, Json>) -> Result<(), String> {
        self.setup.set_all(fields)?;
        self.check()
    }
}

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
}

impl ApiContext<TilesApi> {
    fn rules_of(&self, setup: &Setup) -> TileRules {
        TileRules {
            setup: setup.clone(),
            parts: self.binding.rules.parts().clone(),
        }
    }

    pub fn lines(&self, frame: &mut Frame, setup: &Setup) -> Result<Vec<OwnLines>, Failure> {
        ask_lines(&self.runner, frame, &self.rules_of(setup))
    }
}

pub fn changed_rules<'f>(
    api: &ApiContext<TilesApi>,
    turn: &Turn,
    frame: &mut Frame<'f>,
) -> vm::Result<Option<Value<'f>>> {
    if turn.state.changes.is_none() {
        return Ok(None);
    }
    let kept = &api.binding.changed_view;
    let holder = frame.table(kept.holder);
    if *kept.changes.borrow() != turn.state.changes {
        let rules = api.rules_of(&api.binding.rules.rules(turn).setup);
        let view = view_of(api.sandbox(), frame, &rules)?;
        frame.set_item(holder, 1, view);
        kept.changes.replace(turn.state.changes.clone());
    }
    Ok(Some(frame.item(holder, 1)))
}

pub fn set_rules<'f>(
    api: &ApiContext<TilesApi>,
    turn: &mut Turn,
    frame: &mut Frame<'f>,
) -> vm::Result<Value<'f>> {
    let sandbox = api.sandbox();
    let game = &api.binding.rules;
    let given = frame.argument();
    let given = checks::table(frame, given, "game:set_rules's argument")?;
    // `game.rules.spawn` and its like are read-only views, which are no plain data.
    let given = sandbox.call(frame, c"without_views", &[&given])?;
    let given = checks::table(frame, given, "rules")?;
    let fields = read_fields(sandbox, frame, given, "rules")?;
    let changes = game.book().changes_after(&turn.state, &fields);
    let changes = changes.map_err(|why| format!("game:set_rules: {why}"))?;

    let old_width = turn.state.board.width();
    let changed = game.change_rules(turn, changes, |setup| api.lines(frame, setup));
    let checked =
        changed.and_then(|()| check_merge_hooks(&api.runner, game.rules(turn).setup.merge_count));
    api.binding.live.reshape(frame, old_width, turn);
    cells::forget_lost_cells(api, turn, frame);
    checked.map_err(|failure| api.runner.pass_on(failure))?;
    let places = turn.state.board.cells().len() as u64;
    sandbox.budget.charge(places * PLACE_WORK)?;
    Ok(Value::Nothing)
}
