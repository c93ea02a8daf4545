//! Puts mods in force for a game of 2048.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Serialize;
use serde_json::Value as Json;

use super::binding::TilesApi;
use super::kinds::Kinds;
use super::live::LiveTiles;
use super::look::PlaceWatch;
use super::merge::Merges;
use super::spawn::Spawns;
use crate::engine::record::Script;
use crate::engine::{Engine, Failure, Hook};
use crate::games::tiles::{Setup, Tiles};
use crate::lua::api::Binding;
use crate::lua::api::rules::Rules;
use crate::lua::log::Log;
use crate::lua::options::{Loaded, Options};
use crate::lua::preparation::Preparation;
use crate::lua::runner::Runner;
use crate::text::suggest;

/// `size` outranks what `setup` hooks ask for, for a board that already exists.
pub fn load(
    setup: Setup,
    size: Option<(usize, usize)>,
    scripts: &[Script],
    options: Options,
) -> Result<Loaded<Tiles>, Failure> {
    Log::around(|log| {
        let declared = Rc::new(RefCell::default());
        let declarations = vec![Kinds::declaration(declared.clone())];
        let preparation = Preparation::new(scripts, TilesApi::HOOKS, declarations, options, log)?;

        let mut draft = DraftRules {
            setup,
            kinds: declared.take(),
        };
        draft.impose(size);
        let overrides = preparation.set_up(&mut draft)?;
        draft.check_kinds().map_err(Failure::new)?;
        draft.impose(size);

        let game = Tiles::new(draft.setup.clone(), &draft.kinds.rules());
        let kinds = std::mem::take(&mut draft.kinds);
        let familiar = (0..scripts.len())
            .map(|owner| kinds.familiar_to(scripts, owner))
            .collect();
        let mut rule_makers = preparation.rule_makers();
        rule_makers.extend(kinds.owners().map(|owner| scripts[owner].id.clone()));
        let spawn_hooks = preparation.runner.callees(Hook::Spawn).len();
        let sandbox = preparation.runner.sandbox.clone();
        let host = preparation.finish(&draft, |frame| TilesApi {
            rules: game.clone(),
            kinds,
            live: LiveTiles::new(frame),
            merges: Merges::new(frame, familiar),
            place_watch: PlaceWatch::new(frame, sandbox),
            spawns: (0..spawn_hooks).map(|_| frame.scope(Spawns::new)).collect(),
        })?;
        check_merge_hooks(&host.context.runner, draft.setup.merge_count)?;
        Ok(Loaded {
            engine: Engine::new(game, Box::new(host)),
            log: log.clone(),
            overrides,
            rule_makers,
        })
    })
}

/// The rules while `setup` hooks work on them.
#[derive(Serialize)]
#[serde(transparent)]
struct DraftRules {
    setup: Setup,
    #[serde(skip)]
    kinds: Kinds,
}

impl DraftRules {
    fn impose(&mut self, size: Option<(usize, usize)>) {
        if let Some((width, height)) = size {
            self.setup.width = width;
            self.setup.height = height;
        }
    }

    fn check_kinds(&self) -> Result<(), String> {
        for name in self
            .setup
            .spawn
            .iter()
            .filter_map(|chance| chance.kind)
            .map(|kind| kind.name())
        {
            if !self.kinds.names().any(|declared| declared == name) {
                let advice = suggest(name, self.kinds.names());
                return Err(format!(
                    "rules.spawn has the kind `{name}`, which no mod declares; {advice}"
                ));
            }
        }
        Ok(())
    }
}

impl Rules for DraftRules {
    fn set(&mut self, field: &str, value: &Json) -> Result<(), String> {
        self.setup.set(field, value)
    }

    fn check(&self) -> Result<(), String> {
        self.setup
            .check()
            .map_err(|fault| format!("rules.{} {}", fault.field, fault.why))?;
        self.check_kinds()
    }
}

fn check_merge_hooks(runner: &Runner, count: usize) -> Result<(), Failure> {
    for callee in runner.callees(Hook::Merge) {
        if let Some(taken @ 1..) = callee.parameters
            && taken < count
        {
            let why = format!(
                "it takes only {taken} of the {count} tiles that merge: give it {count} parameters"
            );
            return Err(runner.blame(callee, &why.into()));
        }
    }
    Ok(())
}
