//! Ways to choose many rules at once. Each gives the changes to the config that the caller makes.

use serde_json::json;

use super::games;
use super::workspace::Workspace;
use crate::catalog::{Mod, Origin};
use crate::config::Config;
use crate::config::edit::Change;
use crate::games::GameKind;
use crate::random::Random;

/// The window has a control for each of these rules. Others were written by hand.
const RULES_OF_THE_WINDOW: [&str; 4] = ["width", "height", "goal", "grid"];
/// Widths and heights.
const SURPRISING_SIZES: [(usize, usize); 6] = [(4, 4), (4, 4), (5, 4), (4, 5), (5, 5), (6, 3)];
const MOST_DRAWS: usize = 20;

pub fn size_change(width: usize, height: usize) -> Change {
    let size = if width == height {
        json!(width)
    } else {
        json!(format!("{width}x{height}"))
    };
    Change::new(&["grid_size"], size)
}

/// Makes `ids` the only mods of `game` that are switched on.
pub fn mods_change(workspace: &Workspace, game: GameKind, ids: &[String]) -> Change {
    let others = workspace.enabled.iter().filter(|id| {
        // A flag only started that game. In the config it would be the game of every command.
        let is_from_flag = workspace.has_mods_from_flag()
            && workspace
                .catalog
                .get(id)
                .is_some_and(|it| it.is_game() && it.origin != Origin::Path);
        let is_the_game = game.own_id() == Some(id);
        !is_from_flag && (workspace.game_of(id) != game || is_the_game)
    });
    let mods = others.chain(ids).filter_map(|id| workspace.catalog.get(id));
    Change::new(&["mods"], mods.map(Mod::name_in_config).collect::<Vec<_>>())
}

/// Gives the config the size, the rules and the mods of `mix`. Mods keep their settings.
pub fn changes_toward(mix: &Config, workspace: &Workspace) -> Vec<Change> {
    let wanted = json!(mix.rules);
    let mut fields = workspace.config.rules.unusual_fields();
    fields.extend(mix.rules.unusual_fields());
    let rules = fields
        .keys()
        .filter(|field| !matches!(field.as_str(), "width" | "height"));
    let mut changes: Vec<Change> = rules
        .map(|field| Change::new(&["rules", field], wanted[field].clone()))
        .collect();
    changes.push(size_change(mix.rules.width, mix.rules.height));
    changes.push(mods_change(workspace, GameKind::default(), &mix.mods));
    changes
}

/// Whether [`changes_toward`] would drop rules that only an editor can bring back.
pub fn has_handwritten_rules(workspace: &Workspace) -> bool {
    let fields = workspace.config.rules.unusual_fields();
    fields
        .keys()
        .any(|field| !RULES_OF_THE_WINDOW.contains(&field.as_str()))
}

pub fn is_classic(workspace: &Workspace) -> bool {
    let has_mods = workspace.enabled_for(GameKind::default()).next().is_some();
    !has_mods && workspace.config.rules.unusual_fields().is_empty()
}

/// Two or three installed mods that work together, on a board of some size.
pub fn surprise(workspace: &Workspace, random: &mut Random) -> Option<Config> {
    let game = GameKind::default();
    let catalog = &workspace.catalog;
    let is_variant = |it: &&Mod| catalog.game_of(it) == game && catalog.fault_of(it).is_none();
    let mut variants: Vec<&Mod> = catalog.mods().filter(is_variant).collect();
    (0..MOST_DRAWS).find_map(|_| {
        random.shuffle(&mut variants);
        let mut mix = Config::defaults();
        mix.mods = variants
            .iter()
            .take(2 + random.index(2))
            .map(|it| it.id.clone())
            .collect();
        let (width, height) = SURPRISING_SIZES[random.index(SURPRISING_SIZES.len())];
        mix.rules.resize(width, height);
        let tried = workspace.with_game_of(&mix, &[]).ok()?;
        games::get(game).try_mods(&tried, game).ok().map(|()| mix)
    })
}
