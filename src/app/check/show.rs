//! Asks a game for everything that the window would show, and finds what it could not.

use super::assets::{missing_image, missing_sound};
use super::recipe::Report;
use crate::app::play::AnyMatch;
use crate::app::window_limits::{MOST_ACTIONS, MOST_HUD_ITEMS};
use crate::catalog::Catalog;
use crate::config::Config;
use crate::config::keys::{Keymap, Layout};
use crate::engine::{Failure, Notice, Severity};

/// What does not depend on the position.
pub fn check_rules(
    game: &dyn AnyMatch,
    catalog: &Catalog,
    report: &mut Report,
) -> Result<(), Failure> {
    let actions = game.actions();
    let keymap = Keymap::new(&Config::defaults().keys, Layout::us(), actions);
    for clash in keymap.clashes(game.kind()) {
        report.warn(clash);
    }
    if let Some(first_hidden) = actions.get(MOST_ACTIONS) {
        let why = format!(
            "there are {} actions and the window shows {MOST_ACTIONS}, so `{}` has no button",
            actions.len(),
            first_hidden.name
        );
        return Err(Failure::in_mod(&first_hidden.mod_id, why));
    }
    missing_image(catalog, &game.foreseen_images()).map_or(Ok(()), Err)
}

/// The position, and what the mods have said on the way to it.
pub fn check_position(
    game: &mut dyn AnyMatch,
    catalog: &Catalog,
    report: &mut Report,
) -> Result<(), Failure> {
    let items = game.hud()?.len();
    let images = game.images()?;
    game.ask_for_advice()?;
    check_notices(game, catalog, report)?;
    if items > MOST_HUD_ITEMS {
        return Err(Failure::new(format!(
            "the HUD has {items} items and the window shows {MOST_HUD_ITEMS}"
        )));
    }
    missing_image(catalog, &images).map_or(Ok(()), Err)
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
