//! 2048's `rules`, as mods see them.

use serde_json::{Map, Value as Json, json};

use crate::games::tiles::{Parts, Setup, Tiles};
use crate::lua::api::rules::{Rules, fields_of};
use crate::lua::vm::TableRef;

pub struct TileRules {
    pub setup: Setup,
    pub parts: Parts,
    /// For `setup` hooks.
    pub level: Option<TableRef>,
}

impl TileRules {
    /// `setup` is `game`'s, changed in play.
    pub fn of(game: &Tiles, setup: &Setup) -> Self {
        Self {
            setup: setup.clone(),
            parts: game.parts().clone(),
            level: None,
        }
    }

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
        fields.retain(|field, _| Setup::FIELDS.contains(&field.as_str()));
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

    fn level(&self) -> Option<TableRef> {
        self.level
    }

    fn change(&mut self, fields: &Map<String, Json>) -> Result<(), String> {
        self.setup.set_all(fields)?;
        self.check()
    }
}
