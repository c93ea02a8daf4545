//! A step, in the replay's list of them.

use std::cmp::Ordering;

use crate::board::Step;
use crate::engine::{Action, Engine, Game};
use crate::ui::format::sentence;
use crate::ui::geometry::{Point, Rect, vector_of};
use crate::ui::paint::Symbol;
use crate::ui::widgets::{TextStyle, Ui};

pub(super) enum Sign {
    Arrow(Point),
    Dot,
    /// Of an action that has no icon, or of a mod's own direction.
    Initials(String),
    /// By its number.
    Card(usize),
}

impl Sign {
    pub fn of<G: Game>(step: &Step, engine: &Engine<G>) -> Self {
        let heading = engine.heading_of(step);
        if let Some(way) = heading.and_then(|it| vector_of(engine.game().tiling(), it)) {
            return Self::Arrow(way);
        }
        match step {
            Step::Move(direction) => Self::Initials(direction.letter().into()),
            Step::Named(call) => {
                let actions = engine.actions();
                match actions.iter().find(|action| action.name == call.name) {
                    Some(Action {
                        icon: Some(icon), ..
                    }) => Self::Initials(icon.clone()),
                    Some(_) if actions.len() == 1 => Self::Dot,
                    _ => Self::Initials(sentence(String::from_iter(call.name.chars().take(2)))),
                }
            }
            Step::Tick => Self::Dot,
            Step::Answer(number) => Self::Card(*number),
        }
    }

    /// `when` is how the step compares with the last one that was played.
    pub fn draw(&self, ui: &mut Ui, when: Ordering, rect: Rect) {
        let (ground, ink) = match when {
            Ordering::Less => (ui.theme.panel, ui.theme.text),
            Ordering::Equal => (ui.theme.accent, ui.theme.text_on(ui.theme.accent)),
            Ordering::Greater => (ui.theme.panel, ui.theme.text.faded(0.45)),
        };
        ui.fill(rect, ui.corner(4.0), ground);
        let style = TextStyle::bold(13.0, ink).centered().shrinking(0.7);
        match self {
            Self::Arrow(way) => ui.symbol(Symbol::arrow_along(*way), rect.scaled(0.6), ink),
            Self::Dot => ui.fill(rect.centered(4.0, 4.0), 2.0, ink),
            Self::Initials(initials) => ui.label(initials, rect, style),
            Self::Card(number) => {
                let card = rect.centered(17.0, 22.0);
                ui.outline(card, 3.0, 1.5, ink);
                ui.label(&number.to_string(), card.inset(2.0, 0.0), style);
            }
        }
    }
}
