//! Puts mods in force for a game of 2048.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::binding::TilesApi;
use super::directions::{self, ask_lines};
use super::kinds::Kinds;
use super::levels::DeclaredLevels;
use super::live::LiveTiles;
use super::merge::{Merges, StateUse, check_merge_hooks};
use super::place_watch::PlaceWatch;
use super::rules::TileRules;
use super::set_rules::ChangedView;
use super::spawn::Spawns;
use crate::engine::record::Script;
use crate::engine::{Engine, Failure, Hook};
use crate::games::tiles::{Board, Parts, Setup, Tiles};
use crate::lua::load::Declaration;
use crate::lua::log::Log;
use crate::lua::options::{Loaded, Options};
use crate::lua::preparation::Preparation;
use crate::lua::runner::Runner;
use crate::lua::sandbox::Sandbox;
use crate::lua::vm::Frame;

/// `mod.kind` adds to `kinds`.
pub fn declarations(kinds: Rc<RefCell<Kinds>>) -> Vec<Declaration> {
    vec![Kinds::declaration(kinds), directions::declaration()]
}

/// `size` outranks what `setup` hooks ask for, for a board that already exists.
pub fn load(
    setup: Setup,
    size: Option<(usize, usize)>,
    scripts: &[Script],
    options: Options,
) -> Result<Loaded<Tiles>, Failure> {
    Log::around(|log| {
        let declared = Rc::new(RefCell::default());
        let preparation =
            Preparation::new::<TilesApi>(scripts, declarations(declared.clone()), options, log)?;
        let kinds = declared.take();
        let sandbox = preparation.runner.sandbox.clone();
        let uses = preparation.enter(StateUse::read_all)?;

        let mut rules = TileRules {
            setup,
            parts: parts_of(&sandbox, &kinds),
            level: None,
        };
        let level_board =
            preparation.enter(|runner, frame| choose_level(runner, frame, &mut rules))?;
        let size = size.or(level_board.as_ref().map(Board::size));
        impose(&mut rules.setup, size);
        let overrides = preparation.set_up(&mut rules)?;
        impose(&mut rules.setup, size);
        if let Some(board) = level_board.filter(|board| Some(board.size()) == size) {
            rules.setup.take_holes_of(&board);
        }
        let checked = rules.parts.check(&rules.setup);
        checked.map_err(|why| Failure::new(format!("rules.{why}")))?;
        check_merge_hooks(&preparation.runner, rules.setup.merge_count)?;
        let lines = preparation.enter(|runner, frame| ask_lines(runner, frame, &rules))?;

        let game = Tiles::new(rules.setup.clone(), rules.parts.clone(), &lines);
        let familiar = (0..scripts.len())
            .map(|owner| kinds.familiar_to(scripts, owner))
            .collect();
        let mut rule_makers = preparation.rule_makers();
        rule_makers.extend(kinds.owners().map(|owner| scripts[owner].id.clone()));
        rule_makers.extend(rules.parts.levels.iter().map(|it| it.mod_id.clone()));
        let spawn_hooks = preparation.runner.callees(Hook::Spawn).len();
        let host = preparation.finish(&rules, |frame| TilesApi {
            rules: game.clone(),
            kinds,
            level: rules.level,
            live: LiveTiles::new(frame),
            merges: Merges::new(frame, familiar, uses),
            place_watch: PlaceWatch::new(frame, sandbox),
            changed_view: ChangedView::new(frame),
            spawns: (0..spawn_hooks).map(|_| frame.scope(Spawns::new)).collect(),
        })?;
        let api = &host.context;
        let briefed = host
            .vm
            .enter(|frame| api.binding.merges.brief(&api.runner, frame, &[]));
        briefed.map_err(|error| Failure::new(error.message()))?;
        Ok(Loaded {
            engine: Engine::new(game, Box::new(host)),
            log: log.clone(),
            overrides,
            rule_makers,
        })
    })
}

fn parts_of(sandbox: &Sandbox, kinds: &Kinds) -> Parts {
    Parts {
        kinds: kinds.rules(),
        directions: sandbox
            .directions
            .borrow()
            .iter()
            .map(|it| it.heading)
            .collect(),
        actions: sandbox.actions.borrow().iter().map(|it| it.name).collect(),
        levels: None,
    }
}

/// Finds the level that `rules` ask for among the mods'. Returns its board.
fn choose_level(
    runner: &Runner,
    frame: &mut Frame,
    rules: &mut TileRules,
) -> Result<Option<Board>, Failure> {
    let wanted = rules.setup.level.take();
    let Some(declared) = DeclaredLevels::read(runner, frame, &rules.parts)? else {
        return Ok(None);
    };
    let number = declared.levels.find(wanted.as_ref());
    let board = declared.levels.get(number).and_then(|it| it.board.clone());
    rules.level = Some(declared.view(runner, frame, number)?);
    rules.setup.level = declared.levels.choice(number);
    rules.parts.levels = Some(Arc::new(declared.levels));
    Ok(board)
}

fn impose(setup: &mut Setup, size: Option<(usize, usize)>) {
    if let Some((width, height)) = size {
        setup.resize(width, height);
    }
}
