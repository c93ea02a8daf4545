//! The AI's advice, as the player is told and shown it.

use crate::app::{Match, Playable};
use crate::board::{Heading, Pos, Step};
use crate::config::keys::Meaning;
use crate::engine::{Engine, Game, GameState, Gesture};
use crate::ui::context::Context;
use crate::ui::geometry::{CellLayout, Point, Rect};
use crate::ui::messages::Trouble;
use crate::ui::paint::Symbol;
use crate::ui::widgets::{TextStyle, Ui};
use crate::ui::words::{Phrases, heading_name, key_name};

const DISC: f32 = 56.0;
/// How far inside the board's edge the middle of the disc is.
const DISC_INSET: f32 = 14.0;

pub struct Hint {
    pub caption: String,
    mark: Mark,
}

enum Mark {
    Arrow(Heading),
    /// For what has no place on the board: a mod's own direction, or an action without cells.
    Label(String),
    /// In the order in which to pick them.
    Cells(Vec<Pos>),
    /// Its number, from 1.
    Card(usize),
}

impl Hint {
    /// What to say when a mod's `imagine` offers no guess.
    pub fn withheld() -> &'static str {
        tr!("hint-withheld")
    }

    /// `None` for a step that no player takes.
    pub fn of<G: Playable>(step: &Step, game: &Match<G>, cx: &mut Context) -> Option<Self> {
        let engine = game.engine();
        let state = game.state();
        let phrases = Phrases::of_game(game);
        if let Some(heading) = engine.heading_of(step) {
            return Some(Self::of_direction(heading, engine, &phrases, cx));
        }
        match step {
            Step::Answer(number) => {
                let label = state.standing().question()?.labels().nth(number - 1)?;
                Some(Self {
                    caption: tr!("hint-choose", option = phrases.say(label)),
                    mark: Mark::Card(*number),
                })
            }
            Step::Named(named) => {
                let index = engine.action_named(&named.name)?;
                let label = cx.or_report(Trouble::Hook, engine.label_of(state, index))?;
                let label = with_key(&phrases.say(&label), Meaning::Action(index), cx);
                let gesture = engine.actions()[index].gesture;
                Some(Self::of_action(label, gesture, &named.cells))
            }
            Step::Move(_) | Step::Tick => None,
        }
    }

    fn of_direction<G: Game>(
        heading: Heading,
        engine: &Engine<G>,
        phrases: &Phrases,
        cx: &Context,
    ) -> Self {
        let declared = engine.declared_directions();
        let name = match declared.iter().position(|it| it.heading == heading) {
            Some(index) => with_key(
                &phrases.say(&declared[index].label),
                Meaning::Direction(index),
                cx,
            ),
            None => heading_name(heading, phrases),
        };
        Self {
            caption: tr!("hint-move", direction = &name),
            mark: match heading {
                Heading::Own(_) => Mark::Label(name),
                _ => Mark::Arrow(heading),
            },
        }
    }

    fn of_action(label: String, gesture: Option<Gesture>, cells: &[Pos]) -> Self {
        let caption = match (gesture, cells.len()) {
            (Some(Gesture::Click), _) => tr!("hint-click").to_owned(),
            (Some(Gesture::RightClick), _) => tr!("hint-right-click").to_owned(),
            (Some(Gesture::Drag), _) => tr!("hint-drag").to_owned(),
            (Some(Gesture::Path), last) => tr!("hint-path", last = last),
            (None, 0) => tr!("hint-use", action = &label),
            (None, count) => tr!("hint-use-on", action = &label, count = count),
        };
        Self {
            caption,
            mark: match cells {
                [] => Mark::Label(label),
                cells => Mark::Cells(cells.to_vec()),
            },
        }
    }

    /// The cards mark it themselves.
    pub fn card(&self) -> Option<usize> {
        match self.mark {
            Mark::Card(number) => Some(number),
            _ => None,
        }
    }

    pub fn show(&self, ui: &mut Ui, cells: &CellLayout) {
        match &self.mark {
            Mark::Arrow(heading) => {
                if let Some(way) = cells.vector(*heading) {
                    show_arrow(ui, cells.frame, way);
                }
            }
            Mark::Label(label) => show_label(ui, cells.frame, label),
            Mark::Cells(picks) => show_cells(ui, cells, picks),
            Mark::Card(_) => {}
        }
    }
}

fn with_key(label: &str, meaning: Meaning, cx: &Context) -> String {
    match cx.keymap().name(meaning) {
        Some(key) => format!("{label} ({})", key_name(key)),
        None => label.to_owned(),
    }
}

/// With a rim, which sets it off from a tile of any colour.
fn show_pill(ui: &mut Ui, pill: Rect) {
    let rim = pill.inset(-3.0, -3.0);
    ui.fill(rim, rim.h / 2.0, ui.theme.background);
    ui.fill(pill, pill.h / 2.0, ui.theme.accent);
}

fn lettering(ui: &Ui, size: f32) -> TextStyle {
    let ink = ui.theme.text_on(ui.theme.accent);
    TextStyle::bold(size, ink).centered().shrinking(0.5)
}

/// On the edge of `board` that the tiles should go to.
fn show_arrow(ui: &mut Ui, board: Rect, (x, y): Point) {
    let disc = board.centered(DISC, DISC).moved(
        x * (board.w / 2.0 - DISC_INSET),
        y * (board.h / 2.0 - DISC_INSET),
    );
    show_pill(ui, disc);
    let ink = ui.theme.text_on(ui.theme.accent);
    ui.symbol(Symbol::arrow_along((x, y)), disc.scaled(0.58), ink);
}

fn show_label(ui: &mut Ui, board: Rect, label: &str) {
    let style = lettering(ui, 18.0);
    let width = (ui.text_width(label, style) + 32.0).min(board.w);
    let pill = Rect::around((board.center().0, board.y + 4.0), width, 34.0);
    show_pill(ui, pill);
    ui.label(label, pill.inset(8.0, 0.0), style);
}

fn show_cells(ui: &mut Ui, cells: &CellLayout, picks: &[Pos]) {
    for &pos in picks {
        let figure = cells.figure(pos).scaled(1.08);
        ui.outline_figure(figure, 6.0, ui.theme.background);
        ui.outline_figure(figure, 4.0, ui.theme.accent);
    }
    let side = (cells.side * 0.3).clamp(14.0, 30.0);
    for (number, &pos) in (1..).zip(picks) {
        let cell = cells.rect(pos);
        let disc = Rect::around((cell.x + side / 2.0, cell.y + side / 2.0), side, side);
        show_pill(ui, disc);
        let style = lettering(ui, side * 0.65);
        // Without a mark of its own, a lone cell would look like the cursor's.
        let mark = if picks.len() == 1 {
            "!".to_owned()
        } else {
            format!("{number}")
        };
        ui.label(&mark, disc, style);
    }
}
