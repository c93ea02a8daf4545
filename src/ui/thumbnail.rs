//! Small pictures of games that are not in play, drawn as their boards are.

use std::collections::{HashMap, VecDeque};

use super::context::Context;
use super::geometry::Rect;
use super::stage::BoardView;
use super::widgets::{TextStyle, Ui};
use crate::app::Match;
use crate::engine::Failure;
use crate::platform::time::Instant;

/// Each holds a Lua state. This is more than the largest window shows at once.
const MOST_KEPT: usize = 120;

pub trait Thumbnail {
    fn draw(&mut self, ui: &mut Ui, cx: &mut Context, rect: Rect);
}

/// A picture, or why its game does not start.
pub type MadeThumbnail = Result<Box<dyn Thumbnail>, String>;

struct BoardPicture<B: BoardView> {
    game: Match<B::Game>,
    board: B,
}

impl<B: BoardView> Thumbnail for BoardPicture<B> {
    fn draw(&mut self, ui: &mut Ui, cx: &mut Context, rect: Rect) {
        self.board.draw(ui, cx, rect, &self.game);
    }
}

pub fn thumbnail_of<B: BoardView>(game: Result<Match<B::Game>, Failure>) -> MadeThumbnail {
    let game = game.map_err(|failure| failure.to_string())?;
    // What its mods printed as they loaded is for those who play it.
    game.take_log();
    let board = B::default();
    Ok(Box::new(BoardPicture { game, board }))
}

/// The pictures of a list's items, each made when it first comes into view.
#[derive(Default)]
pub struct Thumbnails {
    made: HashMap<usize, MadeThumbnail>,
    /// The keys of `made`, oldest first.
    order: VecDeque<usize>,
    /// The pass in which the newest was made.
    made_at: Option<Instant>,
}

impl Thumbnails {
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        index: usize,
        rect: Rect,
        make: impl FnOnce(&Context) -> MadeThumbnail,
    ) {
        // A board is drawn to stand out from the window, and not from a card.
        ui.fill(rect, 6.0, ui.theme.background);
        let rect = rect.inset(3.0, 3.0);
        if !self.made.contains_key(&index) {
            // One for each frame, so that the list answers while it fills.
            ui.wake_at(ui.now);
            if self.made_at.replace(ui.now) == Some(ui.now) {
                return;
            }
            self.keep(index, make(cx));
        }
        match self.made.get_mut(&index) {
            Some(Ok(picture)) => ui.clipped(rect, |ui| picture.draw(ui, cx, rect)),
            _ => show_broken(ui, rect),
        }
    }

    fn keep(&mut self, index: usize, picture: MadeThumbnail) {
        if self.order.len() == MOST_KEPT
            && let Some(oldest) = self.order.pop_front()
        {
            self.made.remove(&oldest);
        }
        self.made.insert(index, picture);
        self.order.push_back(index);
    }

    /// Why an item's game does not start, if its picture has been tried.
    pub fn fault(&self, index: usize) -> Option<&str> {
        self.made.get(&index)?.as_ref().err().map(String::as_str)
    }
}

/// What stands in place of the picture of something that cannot be played.
pub fn show_broken(ui: &mut Ui, rect: Rect) {
    let style = TextStyle::bold(15.0, ui.theme.danger).centered();
    ui.label("broken", rect, style);
}
