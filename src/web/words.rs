//! What the page says around the game, in the game's language.

use serde_json::Value as Json;

use crate::app::messages::originals::of_program;
use crate::ui::words::Speech;

const PREFIX: &str = "page-";

/// By their ids, without the prefix.
pub fn of_page() -> Json {
    let speech = Speech::current();
    let english = of_program();
    let ids = english.ids().filter(|id| id.starts_with(PREFIX));
    ids.map(|id| (&id[PREFIX.len()..], speech.message(id, &Default::default())))
        .collect()
}
