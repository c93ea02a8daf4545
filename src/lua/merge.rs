//! 2048's hooks, answered by Lua mods.

use std::cell::RefCell;
use std::rc::Rc;

use mlua::Table;
use rustc_hash::FxHashMap;

use super::host::{Hook, Host};
use super::merge_natives::{self, Tiles, read_look};
use super::natives::{Log, Natives};
use super::{Loaded, Options, data, setup};
use crate::board::{Direction, Pos};
use crate::engine::hooks::{self, Action, Failure, HudItem, Memory, Verdict};
use crate::engine::record::Script;
use crate::games::tiles::{
    Engine, Hooks, Kind, Look, MAX_MERGE_COUNT, Setup, Tile, Turn, default_merge,
};
use crate::text::suggest;

const MAX_CACHED_MERGES: usize = 1 << 18;

struct Mods {
    host: Host<Turn>,
    tiles: Rc<Tiles>,
    /// For each mod, whether it is asked about each kind, by Lua's number for it.
    familiar: Vec<Vec<bool>>,
    /// By each tile's value and kind number.
    merges: RefCell<FxHashMap<Box<[i64]>, Option<Tile>>>,
}

pub fn load(
    mut rules: Setup,
    size: Option<(usize, usize)>,
    scripts: &[Script],
    options: Options,
    log: Log,
) -> Result<Loaded<Engine>, Failure> {
    let mut host = Host::new(Turn::default(), scripts, options, &log)?;
    let tiles = Rc::new(Tiles::new(host.shared.clone()));
    merge_natives::register(&Natives {
        lua: &host.lua,
        table: &host.native,
        context: tiles.clone(),
    })?;
    host.run_own(include_str!("host/tiles.lua"))?;
    host.run_own(include_str!("host/merge.lua"))?;
    host.load_mods()?;

    (rules.width, rules.height) = size.unwrap_or((rules.width, rules.height));
    let kinds: Vec<Kind> = tiles
        .kinds
        .borrow()
        .iter()
        .map(|kind| kind.name.clone())
        .collect();
    let undeclared = |rules: &Setup| {
        let unknown = rules
            .spawn
            .iter()
            .filter_map(|it| it.kind.as_ref())
            .find(|kind| !kinds.contains(kind))?;
        let advice = suggest(unknown, kinds.iter().map(|kind| kind.as_str()));
        Some(format!(
            "rules.spawn has the kind `{unknown}`, which no mod declares; {advice}"
        ))
    };
    let overrides = setup::run(&host, &mut rules, Setup::set, |rules| {
        rules
            .check()
            .map_err(|(field, why)| format!("rules.{field} {why}"))?;
        undeclared(rules).map_or(Ok(()), Err)
    })?;
    if let Some(why) = undeclared(&rules) {
        return Err(Failure::new(why));
    }
    (rules.width, rules.height) = size.unwrap_or((rules.width, rules.height));
    setup::publish(&host, &rules)?;
    host.glue.raw_set("merge_count", rules.merge_count)?;
    for callee in host.callees(Hook::Merge) {
        if let Some(taken @ 1..) = callee.parameters.filter(|&taken| taken < rules.merge_count) {
            let count = rules.merge_count;
            let why = format!(
                "it takes only {taken} of the {count} tiles that merge: give it {count} parameters"
            );
            return Err(host.blame(callee, why));
        }
    }

    let changes_rules = host.changes_rules();
    let familiar = (0..scripts.len())
        .map(|index| familiar_kinds(scripts, index, &tiles))
        .collect();
    let mods: Rc<dyn Hooks> = Rc::new(Mods {
        host,
        tiles: tiles.clone(),
        familiar,
        merges: RefCell::default(),
    });
    tiles
        .rules
        .get_or_init(|| (rules.clone(), Rc::downgrade(&mods)));
    Ok(Loaded {
        engine: Engine::new(rules, mods),
        log,
        overrides,
        changes_rules,
    })
}

/// Plain tiles, and the kinds that a mod or its dependencies declared.
fn familiar_kinds(scripts: &[Script], index: usize, tiles: &Tiles) -> Vec<bool> {
    let mut family = vec![&scripts[index]];
    // Dependencies load first, so one pass backwards finds them all.
    for script in scripts[..index].iter().rev() {
        if family
            .iter()
            .any(|member| member.depends.contains(&script.id))
        {
            family.push(script);
        }
    }
    let is_family = |owner: usize| family.iter().any(|member| member.id == scripts[owner].id);
    std::iter::once(true)
        .chain(
            tiles
                .kinds
                .borrow()
                .iter()
                .map(|kind| is_family(kind.owner)),
        )
        .collect()
}

impl Mods {
    fn ask_merge(&self, tiles: &[&Tile], numbers: &[i64]) -> Result<Option<Tile>, Failure> {
        let mut merged = default_merge(tiles);
        for callee in self.host.callees(Hook::Merge) {
            if numbers
                .iter()
                .skip(1)
                .step_by(2)
                .all(|&kind| self.familiar[callee.owner][kind as usize])
            {
                match self.host.call_alone(callee, numbers.to_vec())? {
                    (Some(true), Some(value), Some(kind)) => {
                        merged = Some(self.tiles.tile(value, kind))
                    }
                    (Some(false), ..) => merged = None,
                    _ => {}
                }
            }
        }
        Ok(merged)
    }
}

impl Hooks for Mods {
    fn merge(&self, tiles: &[&Tile]) -> Result<Option<Tile>, Failure> {
        if self.host.callees(Hook::Merge).is_empty() {
            return Ok(default_merge(tiles));
        }
        let mut numbers = [[0; 2]; MAX_MERGE_COUNT];
        for (pair, tile) in numbers.iter_mut().zip(tiles) {
            *pair = [tile.value, self.tiles.kind_number(tile) as i64];
        }
        let numbers = numbers[..tiles.len().min(MAX_MERGE_COUNT)].as_flattened();
        if let Some(known) = self.merges.borrow().get(numbers) {
            return Ok(known.clone());
        }
        let merged = self.ask_merge(tiles, numbers)?;
        let mut merges = self.merges.borrow_mut();
        if merges.len() == MAX_CACHED_MERGES {
            merges.clear();
        }
        merges.insert(numbers.into(), merged.clone());
        Ok(merged)
    }

    fn knows(&self, kind: &Kind) -> bool {
        self.tiles
            .kinds
            .borrow()
            .iter()
            .any(|declared| declared.name == *kind)
    }

    fn is_fixed(&self, kind: &Kind) -> bool {
        self.tiles
            .kinds
            .borrow()
            .iter()
            .any(|declared| declared.fixed && declared.name == *kind)
    }

    fn after_slide(&self, turn: &mut Turn) -> Result<(), Failure> {
        self.host.call_each(turn, Hook::AfterSlide)
    }

    fn spawn(
        &self,
        turn: &mut Turn,
        mut tiles: Vec<(Pos, Tile)>,
    ) -> Result<Vec<(Pos, Tile)>, Failure> {
        for callee in self.host.callees(Hook::Spawn) {
            let lone = match &tiles[..] {
                [(at, tile)] if tile.kind.is_none() && !tile.has_data() => Some((at, tile.value)),
                _ => None,
            };
            let (x, y) = lone.map(|(at, _)| (at.x + 1, at.y + 1)).unzip();
            let args = (
                tiles.len(),
                turn.moved.is_some(),
                x,
                y,
                lone.map(|(_, value)| value),
            );
            self.tiles.offered.replace(tiles);
            let answered: Result<(bool, Option<i64>), _> = self.host.call(turn, callee, args);
            let returned = self.tiles.returned.take();
            let (is_handed_over, new_value) = answered?;
            tiles = if is_handed_over {
                turn.place(returned)
            } else {
                self.tiles.offered.take()
            };
            if let (Some(value), [(_, tile)]) = (new_value, &mut tiles[..]) {
                tile.value = value;
            }
        }
        Ok(tiles)
    }

    fn score(&self, turn: &mut Turn, mut points: i64) -> Result<i64, Failure> {
        for callee in self.host.callees(Hook::Score) {
            points = self
                .host
                .call::<Option<i64>>(turn, callee, points)?
                .unwrap_or(points);
        }
        Ok(points)
    }

    fn look(&self, tile: &Tile) -> Result<Look, Failure> {
        let kind = self.tiles.kind_number(tile);
        let declared = kind
            .checked_sub(1)
            .map(|at| self.tiles.kinds.borrow()[at].look.clone());
        let mut look = declared.unwrap_or_default();
        self.host.shared.budget.reset();
        for callee in self.host.callees(Hook::Look) {
            let mod_id = self.host.shared.id_of(callee.owner);
            let own = data::build(&self.host.lua, &tile.data_of(mod_id))?;
            if let Some(texts) = self
                .host
                .call_alone::<Option<Table>>(callee, (tile.value, kind, own))?
            {
                look.overlay(
                    read_look(&texts, mod_id).map_err(|why| self.host.blame(callee, why))?,
                );
            }
        }
        Ok(look)
    }

    fn defines(&self, hook: &str) -> bool {
        self.host.defines(hook)
    }
}

/// The shared hooks are the host's.
impl hooks::Hooks<Turn> for Mods {
    fn fresh_memories(&self, seed: u64) -> Vec<Memory> {
        self.host.fresh_memories(seed)
    }

    fn begin(&self) {
        self.host.begin();
    }

    fn commit(&self, turn: &mut Turn) -> Result<(), Failure> {
        self.host.commit(turn)
    }

    fn start(&self, turn: &mut Turn) -> Result<(), Failure> {
        self.host.start(turn)
    }

    fn before_move(&self, turn: &mut Turn, direction: Direction) -> Result<bool, Failure> {
        self.host.before_move(turn, direction)
    }

    fn after_move(&self, turn: &mut Turn) -> Result<(), Failure> {
        self.host.after_move(turn)
    }

    fn win(&self, turn: &mut Turn, won: bool) -> Result<Verdict, Failure> {
        self.host.win(turn, won)
    }

    fn lose(&self, turn: &mut Turn, won: bool) -> Result<Verdict, Failure> {
        self.host.lose(turn, won)
    }

    fn tick(&self, turn: &mut Turn) -> Result<(), Failure> {
        self.host.tick(turn)
    }

    fn hud(&self, turn: &mut Turn) -> Result<Vec<HudItem>, Failure> {
        self.host.hud(turn)
    }

    fn actions(&self) -> &[Action] {
        self.host.actions()
    }

    fn is_enabled(&self, turn: &mut Turn, action: usize) -> Result<bool, Failure> {
        self.host.is_enabled(turn, action)
    }

    fn run_action(&self, turn: &mut Turn, action: usize, cells: &[Pos]) -> Result<bool, Failure> {
        self.host.run_action(turn, action, cells)
    }

    fn evaluate(&self, turn: &mut Turn, code: &str) -> Result<String, Failure> {
        self.host.evaluate(turn, code)
    }
}
