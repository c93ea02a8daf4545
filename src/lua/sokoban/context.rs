//! What Sokoban's natives work on.

use serde_json::{Value as Json, json};

use super::box_objects::BoxObjects;
use crate::games::sokoban::{Setup, Sokoban};
use crate::lua::api::ApiContext;
use crate::lua::vm::Frame;

pub type Api = ApiContext<SokobanApi>;

pub struct SokobanApi {
    pub(super) game: Sokoban,
    /// What `game.level` shows.
    pub(super) about: Json,
    pub(super) boxes: BoxObjects,
}

impl SokobanApi {
    pub(super) fn new(frame: &mut Frame, setup: &Setup) -> Self {
        Self {
            game: Sokoban::new(setup.clone()),
            about: json!({ "number": setup.number, "title": setup.title }),
            boxes: BoxObjects::new(frame),
        }
    }
}
