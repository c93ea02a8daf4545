//! The list of what 2048 adds to the API.

use std::rc::Rc;

use super::game::{self, Oracle};
use super::kinds::Kinds;
use super::live::LiveTiles;
use super::merge::{Merges, StateUse};
use super::place_watch::PlaceWatch;
use super::scene::Scene;
use super::set_rules::{ChangedView, set_rules};
use super::spawn::Spawns;
use super::{join, last_move, levels, look, tile};
use crate::engine::{Failure, Hook, Look, Tile};
use crate::games::tiles::{Tiles, Turn};
use crate::lua::api::{ApiContext, Binding, Member, MemberKind, new_object};
use crate::lua::sokoban::SokobanApi;
use crate::lua::vm::{Frame, Result, TableRef, Value, Vm};

pub struct TilesApi {
    pub rules: Tiles,
    pub kinds: Kinds,
    /// `game.level`.
    pub level: Option<TableRef>,
    pub live: LiveTiles,
    pub merges: Merges,
    pub place_watch: PlaceWatch,
    pub changed_view: ChangedView,
    /// One for each `spawn` hook, since a mod may keep its list in `mod.state` until the step ends.
    pub spawns: Vec<Spawns>,
}

impl ApiContext<TilesApi> {
    #[inline]
    pub fn scene(&self) -> Scene<'_> {
        Scene {
            sandbox: self.sandbox(),
            rules: &self.binding.rules,
            kinds: &self.binding.kinds,
            live: &self.binding.live,
        }
    }

    fn oracle(&self) -> Oracle<'_> {
        Oracle {
            scene: self.scene(),
            merges: &self.binding.merges,
            runner: &self.runner,
        }
    }
}

/// A member's body, from a function that needs only the [`Scene`].
macro_rules! on_scene {
    ($function:path) => {
        |api, turn, frame| $function(api.scene(), turn, frame)
    };
}

impl Binding for TilesApi {
    type Game = Tiles;

    const HOOKS: &[Hook] = &Hook::ALL;

    const FIELDS: &[&str] = &[StateUse::FIELD, levels::FIELD];

    const GAME: &[Member<Self>] = &[
        Member::field("score", on_scene!(game::score)),
        Member::field("given", on_scene!(game::given)),
        Member::field("level", |api, _, frame| {
            let level = api.binding.level;
            Ok(level.map_or(Value::Nil, |level| frame.table(level).into()))
        }),
        Member::method("get", on_scene!(game::get)),
        Member::method("tiles", on_scene!(game::tiles)),
        Member::method("empty_cells", on_scene!(game::empty_cells)),
        Member::method("lines", |api, turn, frame| {
            game::lines(api.scene(), &api.cells, turn, frame)
        }),
        Member::method("max_value", on_scene!(game::max_value)),
        Member::method("can_move", |api, turn, frame| {
            api.oracle().can_move(turn, frame)
        }),
        Member::method("merge", |api, turn, frame| api.oracle().merge(turn, frame)),
        Member::changer("set", on_scene!(game::set)),
        Member::changer("swap", on_scene!(game::swap)),
        Member::changer("slide", on_scene!(game::slide)),
        Member::patient("join", MemberKind::Changer, |api, frame| {
            join::join(api, api.scene(), frame)
        }),
        Member::changer("set_rules", |api, turn, frame| {
            set_rules(api, api.scene(), turn, frame)
        }),
        Member::changer("add_score", on_scene!(game::add_score)),
    ];

    const MOVE: &[Member<Self>] = &[
        Member::field("merges", on_scene!(last_move::merges)),
        Member::field("slides", on_scene!(last_move::slides)),
        Member::field("spawned", on_scene!(last_move::spawned)),
    ];

    fn game(&self) -> &Tiles {
        &self.rules
    }

    fn changed_rules<'f>(
        context: &ApiContext<Self>,
        turn: &Turn,
        frame: &mut Frame<'f>,
    ) -> Result<Option<Value<'f>>> {
        context
            .binding
            .changed_view
            .get(context.scene(), turn, frame)
    }

    fn read_tile<'f>(
        context: &ApiContext<Self>,
        turn: &mut Turn,
        frame: &mut Frame<'f>,
        given: Value<'f>,
    ) -> Result<Tile> {
        let scene = context.scene();
        let given = scene.take(turn, frame, given)?.given;
        let cell = scene.cell_for(&mut turn.state.board, frame, &given)?;
        Ok(turn.state.board.tile(cell))
    }

    fn look(
        context: &ApiContext<Self>,
        vm: &Vm,
        tile: &Tile,
    ) -> std::result::Result<Look, Failure> {
        let place_watch = &context.binding.place_watch;
        look::look_of(context.scene(), &context.runner, place_watch, vm, tile)
    }

    /// A mod without a manifest is taken to be for 2048.
    fn advice(name: &str) -> Option<String> {
        let is_sokobans = SokobanApi::GAME.iter().any(|member| member.name == name);
        is_sokobans.then(|| format!(r#"game.{name} belongs to Sokoban; a mod for it needs game = "sokoban" in its manifest"#))
    }

    fn open(context: &Rc<ApiContext<Self>>, frame: &mut Frame) {
        let api = context.clone();
        let read = frame
            .new_function(move |frame| api.with_turn(|turn| tile::read(api.scene(), turn, frame)));
        let api = context.clone();
        let write = frame
            .new_function(move |frame| api.with_turn(|turn| tile::write(api.scene(), turn, frame)));
        new_object(
            frame,
            context.binding.live.metatable,
            read,
            write,
            tile::FIELDS.into(),
        );

        let api = context.clone();
        let rank = frame.new_function(move |frame| {
            let Value::Table(key) = frame.argument() else {
                return Ok(Value::Nil);
            };
            let id = api.binding.live.id_of(frame.address(key));
            Ok(id.map_or(Value::Nil, |id| Value::Integer(id.0.into())))
        });
        context.sandbox().rank_keys_by(frame, rank);
    }

    fn store_data(context: &ApiContext<Self>, turn: &mut Turn, frame: &mut Frame) -> Result<()> {
        tile::store_all_data(context.scene(), turn, frame)
    }

    #[inline]
    fn finish_call(context: &ApiContext<Self>, turn: &mut Turn, frame: &mut Frame) -> Result<()> {
        if context.binding.live.is_settled() {
            return Ok(());
        }
        Self::store_data(context, turn, frame)?;
        context.binding.live.end_hook(frame);
        Ok(())
    }

    fn forget_call(&self, frame: &mut Frame) {
        self.live.forget(frame);
        self.spawns.iter().for_each(Spawns::forget);
    }
}
