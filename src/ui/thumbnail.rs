//! Small pictures of games that are not in play, drawn as their boards are.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use super::context::Context;
use super::geometry::Rect;
use super::looks::Looks;
use super::stage::BoardView;
use super::task::Errand;
use super::widgets::{Sketch, TextStyle, Ui};
use super::words::Phrases;
use crate::app::Match;

use crate::engine::HudItem;
use crate::lua;
use crate::platform::time::Instant;

/// This is more than the largest window shows at once.
const MOST_KEPT: usize = 120;
/// How far from the view a picture is still made.
const REACH: f32 = 110.0;
const FADE: Duration = Duration::from_millis(140);

type DrawBoard = Box<dyn FnMut(&mut Ui, &mut Context, Rect)>;

enum Picture {
    /// This holds a game, with its Lua state and its images, and so lasts only until it is first drawn.
    Live(DrawBoard),
    Drawn(Sketch),
}

impl Picture {
    /// Returns whether it still suits its place, the theme and the fonts.
    fn show(&mut self, ui: &mut Ui, cx: &mut Context, rect: Rect) -> bool {
        match self {
            Self::Live(draw) => {
                let sketch = ui.sketch(rect, |ui, rect| cx.unheard(|cx| draw(ui, cx, rect)));
                *self = Self::Drawn(sketch);
                self.show(ui, cx, rect)
            }
            Self::Drawn(sketch) => {
                ui.show_sketch(sketch, rect);
                ui.is_current(sketch, rect)
            }
        }
    }
}

/// A game's picture, with how far the player has got in it.
pub struct Thumbnail {
    picture: Picture,
    /// The first thing that its mods count. It tells apart variants whose boards look alike.
    counter: Option<String>,
    pub standing: Standing,
}

#[derive(Clone, Default)]
pub struct Standing {
    /// Such as "Best 1,200".
    pub words: String,
    /// Of the levels, from 0 to 1.
    pub share: Option<f32>,
    /// What "Rate the difficulty" has said of its rules.
    pub rating: Option<String>,
}

impl Standing {
    pub fn of_levels(solved: usize, count: usize) -> Self {
        Self {
            words: tr!("levels-solved", solved = solved, count = count),
            share: Some(solved as f32 / count.max(1) as f32),
            rating: None,
        }
    }
}

/// A thumbnail, or why its game does not start.
pub type MadeThumbnail = Result<Thumbnail, String>;
/// The part of making one that needs the window's thread.
pub type Finish = Box<dyn FnOnce(&Context) -> MadeThumbnail + Send>;
/// The part that runs on another thread, since playing a mod can take long.
pub type Sitting = Box<dyn FnOnce() -> Finish + Send>;
/// Gives a sitting for the same picture whenever that has to be made again.
pub type Sitter = Box<dyn Fn() -> Sitting>;

impl Thumbnail {
    pub fn of<B: BoardView>(game: Match<B::Game>) -> Self {
        let mut board = B::default();
        *board.looks() = Looks::new(Phrases::of_game(&game));
        Self {
            picture: Picture::Live(Box::new(move |ui, cx, rect| {
                board.draw(ui, cx, rect, &game);
            })),
            counter: None,
            standing: Standing::default(),
        }
    }

    pub fn with_counter(self, hud: &[HudItem], phrases: &Phrases) -> Self {
        let words =
            |item: &HudItem| format!("{} {}", phrases.say(&item.label), phrases.say(&item.value));
        Self {
            counter: hud.first().map(words),
            ..self
        }
    }
}

/// For a picture that is quick to make.
pub fn at_once(finish: impl FnOnce(&Context) -> MadeThumbnail + Send + 'static) -> Sitting {
    Box::new(|| Box::new(finish))
}

/// Of the position that `game` is in.
pub fn sitter_of<B: BoardView>(game: &Match<B::Game>) -> Sitter {
    let record = Arc::new(game.record());
    Box::new(move || {
        let record = record.clone();
        at_once(move |_| {
            let copy = Match::resume(&record, lua::Options::default());
            copy.map(Thumbnail::of::<B>).map_err(|why| why.to_string())
        })
    })
}

struct Made {
    thumbnail: MadeThumbnail,
    at: Instant,
}

/// The pictures of a list's items, each made when it first comes into view. They come one at a time, so that the
/// list answers while it fills.
#[derive(Default)]
pub struct Thumbnails {
    made: HashMap<usize, Made>,
    /// The keys of `made`, oldest first.
    order: VecDeque<usize>,
    coming: Option<Errand<Finish>>,
    coming_index: usize,
}

impl Thumbnails {
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        index: usize,
        rect: Rect,
        begin: impl FnOnce(&Context) -> Sitting,
    ) {
        // The words under a picture come with it, and may be all of a card that is in view.
        if !ui.is_visible(rect.inset(0.0, -REACH)) {
            return;
        }
        // A board is drawn to stand out from the window, and not from a card.
        ui.fill(rect, ui.corner(6.0), ui.theme.background);
        let rect = rect.inset(3.0, 3.0);
        // Input never waits for a picture.
        if ui.event.is_none()
            && let Some(finish) = Errand::finish(&mut self.coming)
        {
            self.keep(
                self.coming_index,
                Made {
                    thumbnail: finish(cx),
                    at: ui.now,
                },
            );
            ui.wake_at(ui.now);
        }
        let is_wanted = match self.made.get_mut(&index) {
            Some(Made {
                thumbnail: Ok(thumbnail),
                at,
            }) => {
                let is_current = thumbnail.picture.show(ui, cx, rect);
                show_counter(ui, thumbnail.counter.as_deref(), rect);
                let shown = ui.progress(*at, FADE);
                ui.fill(rect, 0.0, ui.theme.background.faded(1.0 - shown));
                !is_current
            }
            Some(_) => {
                show_broken(ui, rect);
                false
            }
            None => true,
        };
        if is_wanted && self.coming.is_none() {
            let sitting = begin(cx);
            self.coming = Some(Errand::start(cx.waker(), sitting));
            self.coming_index = index;
        }
    }

    fn keep(&mut self, index: usize, made: Made) {
        // One that is made again does not fade in again.
        if let Some(earlier) = self.made.get_mut(&index) {
            earlier.thumbnail = made.thumbnail;
            return;
        }
        if self.order.len() == MOST_KEPT
            && let Some(oldest) = self.order.pop_front()
        {
            self.made.remove(&oldest);
        }
        self.made.insert(index, made);
        self.order.push_back(index);
    }

    /// Has every other picture be made again.
    pub fn keep_only(&mut self, index: usize) {
        self.made.retain(|&key, _| key == index);
        self.order.retain(|&key| key == index);
        self.coming.take_if(|_| self.coming_index != index);
    }

    /// Blank until the item's picture has been made.
    pub fn standing(&self, index: usize) -> Standing {
        let thumbnail = self
            .made
            .get(&index)
            .and_then(|made| made.thumbnail.as_ref().ok());
        thumbnail.map(|it| it.standing.clone()).unwrap_or_default()
    }

    /// Why an item's game does not start, if its picture has been tried.
    pub fn fault(&self, index: usize) -> Option<&str> {
        self.made
            .get(&index)?
            .thumbnail
            .as_ref()
            .err()
            .map(String::as_str)
    }
}

fn show_counter(ui: &mut Ui, counter: Option<&str>, picture: Rect) {
    let Some(counter) = counter.filter(|_| picture.w > 100.0) else {
        return;
    };
    let style = TextStyle::bold(12.0, ui.theme.background)
        .centered()
        .shrinking(0.8);
    let width = (ui.text_width(counter, style) + 16.0).min(picture.w);
    let pill = Rect::new(
        picture.right() - width,
        picture.bottom() - 19.0,
        width,
        19.0,
    );
    ui.fill(pill, 10.0, ui.theme.text);
    ui.label(counter, pill.inset(6.0, 0.0), style);
}

/// What stands in place of the picture of something that cannot be played.
pub fn show_broken(ui: &mut Ui, rect: Rect) {
    let style = TextStyle::bold(15.0, ui.theme.danger).centered();
    ui.label(tr!("broken"), rect, style);
}
