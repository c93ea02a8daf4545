//! Asks a game for everything that the window would show, and finds what it could not.

use super::assets::{missing_image, missing_sound};
use super::recipe::Report;
use crate::app::play::AnyMatch;
use crate::app::window_limits::{MOST_ACTIONS, MOST_HUD_ITEMS, MOST_HUD_TILES};
use crate::catalog::Catalog;
use crate::config::Config;
use crate::config::keys::{Keymap, Layout, ModKeys};
use crate::engine::{Failure, HudItem, Notice, Severity};

/// What does not depend on the position.
pub fn check_rules(
    game: &dyn AnyMatch,
    catalog: &Catalog,
    report: &mut Report,
) -> Result<(), Failure> {
    let mods = ModKeys::new(game.actions(), game.declared_directions());
    let keymap = Keymap::new(&Config::defaults().keys, Layout::us(), &mods);
    for clash in keymap.clashes(game.kind()) {
        report.warn(clash);
    }
    check_buttons(&mods)?;
    missing_image(catalog, &game.foreseen_images()).map_or(Ok(()), Err)
}

fn check_buttons(mods: &ModKeys) -> Result<(), Failure> {
    let directions = mods.directions.iter().filter(|it| it.has_button());
    let actions = mods.actions.iter().filter(|it| it.has_button());
    let kinds = match directions.clone().next() {
        Some(_) => "directions and actions",
        None => "actions",
    };
    let mut buttons = Vec::from_iter(directions.map(|it| (&it.mod_id, it.heading.name())));
    buttons.extend(actions.map(|it| (&it.mod_id, it.name)));
    let Some((mod_id, name)) = buttons.get(MOST_ACTIONS) else {
        return Ok(());
    };
    let why = format!(
        "there are {} {kinds} and the window shows {MOST_ACTIONS}, so `{name}` has no button",
        buttons.len()
    );
    Err(Failure::in_mod(mod_id, why))
}

/// The position, and what the mods have said on the way to it.
pub fn check_position(
    game: &mut dyn AnyMatch,
    catalog: &Catalog,
    report: &mut Report,
) -> Result<(), Failure> {
    let hud = game.hud()?;
    let mut images = game.images()?;
    images.extend(game.images_beside_board(&hud)?);
    game.ask_about_actions()?;
    game.estimate()?;
    game.try_imagining()?;
    check_notices(game, catalog, report)?;
    check_hud(&hud)?;
    missing_image(catalog, &images).map_or(Ok(()), Err)
}

fn check_hud(hud: &[HudItem]) -> Result<(), Failure> {
    let pictures = hud.iter().filter(|item| item.is_tile()).count();
    let items = hud.len() - pictures;
    let why = if items > MOST_HUD_ITEMS {
        format!("the HUD has {items} items and the window shows {MOST_HUD_ITEMS}")
    } else if pictures > MOST_HUD_TILES {
        format!(
            "the HUD has {pictures} items that are a tile and the window shows {MOST_HUD_TILES}"
        )
    } else {
        return Ok(());
    };
    Err(Failure::new(why))
}

pub fn check_notices(
    game: &mut dyn AnyMatch,
    catalog: &Catalog,
    report: &mut Report,
) -> Result<(), Failure> {
    let notices = game.take_notices();
    for notice in &notices {
        match notice {
            Notice::Warning {
                text,
                severity: Severity::Mistake,
            } => return Err(Failure::new(text)),
            Notice::Warning { text, .. } => report.warn(text.clone()),
            _ => {}
        }
    }
    missing_sound(catalog, &notices).map_or(Ok(()), Err)
}
