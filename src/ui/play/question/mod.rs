//! Putting a mod's question to the player.

mod cards;
mod layout;

use std::mem;
use std::sync::Arc;
use std::time::Duration;

use crate::board::Direction;
use crate::config::keys::Command;
use crate::engine::Question;
use crate::platform::time::Instant;
use crate::ui::geometry::{Point, Rect};
use crate::ui::input::{Input, InputEvent, Nav};
use crate::ui::widgets::{TextStyle, Ui};
use cards::DIGITS;
pub use cards::{Cards, Emphasis, TilePainter};

const DEALING: Duration = Duration::from_millis(280);
/// What could have been meant for the board is no answer until the player has paused for this long.
const PAUSE: Duration = Duration::from_millis(350);
const LOOK_WIDTH: f32 = 170.0;

/// The question that is open.
pub struct Asking {
    question: Arc<Question>,
    phase: Phase,
    cards: Option<Cards>,
    chosen: Option<Choice>,
    hovered: Option<Choice>,
    /// When the cards came, or the last input that came too soon after. `None` once the player has paused.
    hurried_at: Option<Instant>,
    /// What the press in progress began on.
    pressed: Option<Choice>,
    pub hinted: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// The step that asked is still being shown.
    Waiting,
    /// `None` when it was open from the first.
    Open { since: Option<Instant> },
    /// The cards are put aside, for a look at the board.
    Aside,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Card(usize),
    Look,
}

impl Asking {
    /// It opens when the board has come to rest.
    pub fn new(question: Arc<Question>) -> Self {
        Self {
            question,
            phase: Phase::Waiting,
            cards: None,
            chosen: None,
            hovered: None,
            hurried_at: None,
            pressed: None,
            hinted: None,
        }
    }

    pub fn question(&self) -> &Arc<Question> {
        &self.question
    }

    /// For a position that no step has just led to.
    pub fn open_at_once(&mut self) {
        self.phase = Phase::Open { since: None };
    }

    fn open(&mut self, now: Instant) {
        self.phase = Phase::Open { since: Some(now) };
        self.hurried_at = Some(now);
    }

    pub fn is_aside(&self) -> bool {
        self.phase == Phase::Aside
    }

    pub fn is_waiting(&self) -> bool {
        self.phase == Phase::Waiting
    }

    /// Takes whatever would have been a move or an answer. Returns the number of the card that was chosen.
    /// Space is autoplay, unless a card is chosen or the player `has_cursor` and so plays with it.
    pub fn take_input(&mut self, ui: &mut Ui, board: Rect, has_cursor: bool) -> Option<usize> {
        let has_space = has_cursor || self.chosen.is_some();
        let plate = self.cards.as_ref().map(|cards| cards.plate);
        let plate = plate.filter(|_| matches!(self.phase, Phase::Open { .. }));
        let covers = |at: Point| board.contains(at) || plate.is_some_and(|it| it.contains(at));
        let is_among_buttons = ui.memory.focus.is_some();
        let is_ours = |event: &mut InputEvent| match event.input {
            Input::Move(_) => true,
            Input::Press { at, .. } => covers(at),
            Input::Release(_) => ui.pointer.pressed_at.is_some_and(covers),
            _ if is_among_buttons && event.nav.is_some() => false,
            _ if has_space && event.nav == Some(Nav::Accept) => true,
            _ if self.is_aside() && event.nav == Some(Nav::Back) => true,
            _ => is_for_playing(event),
        };
        let event = ui.event.take_if(is_ours)?;
        if matches!(event.input, Input::Release(_)) {
            ui.use_up_press();
        }
        let is_deliberate = event.is_fresh_key() || matches!(event.input, Input::Press { .. });
        match self.phase {
            Phase::Waiting if is_deliberate => self.open(ui.now),
            Phase::Aside if is_deliberate => self.open_at_once(),
            Phase::Waiting | Phase::Aside => {}
            Phase::Open { .. } => match self.choice_by(&event, ui.now)? {
                Choice::Card(index) => return Some(index + 1),
                Choice::Look => self.phase = Phase::Aside,
            },
        }
        None
    }

    fn choice_by(&mut self, event: &InputEvent, now: Instant) -> Option<Choice> {
        match event.input {
            Input::Move(at) => {
                // A mouse that is nudged beside the cards leaves the keys' choice alone.
                let hovered = self.choice_at(at);
                if mem::replace(&mut self.hovered, hovered) != hovered {
                    self.chosen = hovered;
                }
            }
            Input::Press { at, secondary } => {
                self.chosen = self.choice_at(at);
                let is_meant = !self.is_hurried(now) && !secondary;
                self.pressed = self.chosen.filter(|_| is_meant);
            }
            Input::Release(at) => {
                return self
                    .pressed
                    .take()
                    .filter(|&it| self.choice_at(at) == Some(it));
            }
            _ => return self.choice_by_key(event, now),
        }
        None
    }

    fn choice_by_key(&mut self, event: &InputEvent, now: Instant) -> Option<Choice> {
        let count = self.question.options.len();
        let digit = digit_of(event).filter(|&index| index < count);
        let is_also_a_move = event.action.is_some() || event.heading.is_some();
        if let Some(index) = digit {
            let is_slip = event.repeat || (is_also_a_move && self.is_hurried(now));
            return (!is_slip).then_some(Choice::Card(index));
        }
        if let Some(Nav::Toward(direction)) = event.nav {
            if !event.repeat {
                self.chosen = Some(self.neighbour(direction));
            }
            self.is_hurried(now);
            return None;
        }
        let is_accept = event.nav == Some(Nav::Accept) || event.command == Some(Command::Click);
        if self.is_hurried(now) || !is_accept {
            return None;
        }
        self.chosen.replace(self.chosen.unwrap_or(Choice::Card(0)))
    }

    /// Whether an input comes too soon to be an answer, in which case the pause begins again.
    fn is_hurried(&mut self, now: Instant) -> bool {
        let is_too_soon = self.hurried_at.is_some_and(|time| now < time + PAUSE);
        self.hurried_at = is_too_soon.then_some(now);
        is_too_soon
    }

    fn choice_at(&self, point: Point) -> Option<Choice> {
        let cards = self.cards.as_ref()?;
        if look_button(cards).contains(point) {
            return Some(Choice::Look);
        }
        let index = cards.rects.iter().position(|rect| rect.contains(point))?;
        Some(Choice::Card(index))
    }

    fn neighbour(&self, direction: Direction) -> Choice {
        let count = self.question.options.len();
        let columns = self.cards.as_ref().map_or(count, Cards::columns);
        let last_row = (count - 1) / columns * columns;
        let Some(Choice::Card(index)) = self.chosen else {
            let is_back_up = self.chosen.is_some() && direction == Direction::Up;
            return Choice::Card(if is_back_up { last_row } else { 0 });
        };
        Choice::Card(match direction {
            Direction::Left => index.saturating_sub(1),
            Direction::Right => (index + 1).min(count - 1),
            Direction::Up => index.checked_sub(columns).unwrap_or(index),
            Direction::Down if index >= last_row => return Choice::Look,
            Direction::Down => (index + columns).min(count - 1),
        })
    }

    /// `board` is the room that the board has. The cards wait while it `is_moving`.
    pub fn show(&mut self, ui: &mut Ui, board: Rect, is_moving: bool, paint_tile: TilePainter) {
        if self.phase == Phase::Waiting && !is_moving {
            self.open(ui.now);
        }
        let Phase::Open { since } = self.phase else {
            return;
        };
        let emphasis = Emphasis {
            chosen: match self.chosen {
                Some(Choice::Card(index)) => Some(index),
                Some(Choice::Look) | None => None,
            },
            hinted: self.hinted,
            dealt: since.map_or(1.0, |since| ui.progress(since, DEALING)),
        };
        let cards = Cards::over(&mut self.cards, ui, &self.question, board);
        cards.show(ui, emphasis, paint_tile);
        let is_chosen = self.chosen == Some(Choice::Look);
        ui.faded(emphasis.dealt, |ui| {
            show_look_button(ui, look_button(cards), is_chosen)
        });
    }
}

/// Undo, the menu and the like are not, and go on to the game.
fn is_for_playing(event: &InputEvent) -> bool {
    let is_click = matches!(event.command, Some(Command::Click | Command::RightClick));
    let works_cards = matches!(event.nav, Some(Nav::Toward(_) | Nav::Accept));
    let is_other_command = event.command.is_some() && event.heading.is_none() && !is_click;
    let is_move = event.heading.is_some() || event.action.is_some() || is_click;
    !is_other_command && (is_move || works_cards || digit_of(event).is_some())
}

/// An index into the cards. It goes by the key's place, as some layouts need Shift for a digit.
fn digit_of(event: &InputEvent) -> Option<usize> {
    let stroke = event.stroke().filter(|it| !it.ctrl && !it.alt)?;
    let place = stroke.place.trim_start_matches("Keypad ");
    DIGITS.iter().position(|&digit| digit == place)
}

fn look_button(cards: &Cards) -> Rect {
    cards.footer.centered(LOOK_WIDTH, cards.footer.h)
}

fn show_look_button(ui: &mut Ui, rect: Rect, is_chosen: bool) {
    let radius = rect.h / 2.0;
    if is_chosen {
        ui.outline(rect, radius, 2.5, ui.theme.accent);
    } else {
        ui.outline(rect, radius, 1.5, ui.theme.muted_text.faded(0.6));
    }
    let style = TextStyle::bold(14.0, ui.theme.text)
        .centered()
        .shrinking(0.7);
    ui.label(tr!("look-at-the-board"), rect, style);
}
