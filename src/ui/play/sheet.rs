//! The summary of a game that was just won or has ended. It stands where the title and the tools were, and leaves
//! the board in view.

use std::time::Duration;

use super::layout::CardPlaces;
use crate::app::medal::Medal;
use crate::color::Color;
use crate::config::Animation;
use crate::engine::Tile;
use crate::platform::time::Instant;
use crate::ui::format;
use crate::ui::geometry::{CellLayout, Rect};
use crate::ui::input::{Input, Nav};
use crate::ui::stage::{Counter, eased_out};
use crate::ui::widgets::{Button, GAP, MessagePlace, TOOL, TextStyle, Ui};

/// From the last step to the sheet: for the confetti, and else for the last tile to land.
const CELEBRATION: Duration = Duration::from_millis(1000);
const PAUSE: Duration = Duration::from_millis(450);
const FADE: Duration = Duration::from_millis(200);
/// Arrows that follow each other more quickly than this are one run.
const RUN_OF_MOVES: Duration = Duration::from_millis(450);
/// The names of its buttons start with this.
const BUTTON_NAME: &str = "sheet";
/// The least height of a row of figures, and what is kept for the words above them.
const FIGURES: f32 = 40.0;
const DETAIL: f32 = 60.0;

pub struct Sheet {
    pub is_for_win: bool,
    /// `None` when it is there at once.
    shown_at: Option<Instant>,
    /// Until then an arrow is taken to be a move that came too late.
    deaf_until: Option<Instant>,
}

/// What a game has to say on it.
pub struct Summary<T> {
    pub is_win: bool,
    pub title: &'static str,
    /// Such as "New best!".
    pub ribbon: Option<String>,
    /// A mod's message goes before it.
    pub detail: String,
    pub emblem: Emblem,
    pub figures: Vec<Counter>,
    /// The first leads.
    pub choices: Vec<(Button<'static>, T)>,
}

pub enum Emblem {
    None,
    Tile(Tile),
    Medal(Medal),
    Tick,
}

/// What a solved level has earned.
pub struct Verdict {
    pub emblem: Emblem,
    pub detail: String,
}

impl Verdict {
    pub fn of_level(moves: u64, par: Option<u64>, is_assisted: bool) -> Self {
        let plain = |detail: &str| Self {
            emblem: Emblem::Tick,
            detail: detail.to_owned(),
        };
        let Some(par) = par else {
            return plain(if is_assisted { tr!("you-had-help") } else { "" });
        };
        if is_assisted {
            return plain(tr!("solve-without-help-medal"));
        }
        let medal = Medal::against_par(moves, par);

        let detail = match medal {
            Medal::Gold if moves < par => tr!("verdict-under-par", count = par - moves),
            Medal::Gold => tr!("gold-right-on-par").into(),
            Medal::Silver => tr!("verdict-silver", moves = format::moves(par)),
            Medal::Bronze => tr!(
                "verdict-bronze",
                moves = format::moves(Medal::silver_limit(par))
            ),
        };
        Self {
            emblem: Emblem::Medal(medal),
            detail,
        }
    }
}

impl Sheet {
    pub fn at_once(is_for_win: bool) -> Self {
        Self {
            is_for_win,
            shown_at: None,
            deaf_until: None,
        }
    }

    /// After a step whose last beat lands at `finale`.
    pub fn after_step(is_for_win: bool, finale: Instant, timing: Animation) -> Self {
        let wait = if is_for_win && timing.has_effects() {
            CELEBRATION
        } else {
            PAUSE
        };
        Self {
            is_for_win,
            shown_at: (!timing.is_still()).then(|| finale + wait),
            deaf_until: (!timing.is_still()).then(|| finale + wait + FADE),
        }
    }

    pub fn has_button(name: &str) -> bool {
        name.starts_with(BUTTON_NAME)
    }

    pub fn is_on_show(&self, now: Instant) -> bool {
        self.shown_at.is_none_or(|shown_at| shown_at <= now)
    }

    /// Any key or click ends the wait. One that was meant for the board or a button does nothing else.
    pub fn hurry(&mut self, ui: &mut Ui) {
        let is_waiting = !self.is_on_show(ui.now);
        let Some(event) = &ui.event else {
            return;
        };
        let is_press = matches!(event.input, Input::Press { .. });
        if is_waiting && (is_press || event.is_fresh_key()) {
            self.shown_at = Some(ui.now);
            if is_press {
                ui.use_up_press();
            }
        }
        let is_arrow = matches!(
            ui.event.as_ref().and_then(|event| event.nav),
            Some(Nav::Toward(_))
        );
        let is_late_move = is_arrow && self.deaf_until.is_some_and(|until| ui.now < until);
        if is_late_move {
            self.deaf_until = Some(ui.now + RUN_OF_MOVES);
        }
        ui.event.take_if(|event| match event.nav {
            Some(Nav::Accept) => is_waiting,
            Some(Nav::Toward(_)) => is_late_move || event.repeat,
            _ => false,
        });
    }

    /// Returns the value of the button that was pressed.
    pub fn show<T: Copy>(
        &self,
        ui: &mut Ui,
        places: CardPlaces,
        cells: &CellLayout,
        message: Option<String>,
        summary: &Summary<T>,
        draw_tile: &mut dyn FnMut(&mut Ui, &Tile, Rect),
    ) -> Option<T> {
        let arrived = self
            .shown_at
            .map_or(1.0, |shown_at| eased_out(ui.progress(shown_at, FADE)));
        if !self.is_on_show(ui.now) {
            return None;
        }

        let detail = match message {
            Some(message) if summary.detail.is_empty() => message,
            Some(message) => format!("{message} · {}", summary.detail),
            None => summary.detail.clone(),
        };
        ui.faded(arrived, |ui| {
            if !summary.is_win {
                veil(ui, cells);
            }
            let panel = places.panel.moved(0.0, -14.0 * (1.0 - arrived));
            show_card(ui, panel, summary, &detail, draw_tile);
            show_choices(ui, places.choices, &summary.choices)
        })
    }
}

/// Faint enough that the last position can still be read.
fn veil(ui: &mut Ui, cells: &CellLayout) {
    let color = ui.theme.lose_sheet.faded(0.45);
    if cells.gap == 0.0 {
        return ui.fill(cells.frame, 0.0, ui.theme.background.faded(0.25));
    }
    for at in cells.cells() {
        ui.fill_figure(cells.figure(at), color);
    }
}

fn show_card<T>(
    ui: &mut Ui,
    panel: Rect,
    summary: &Summary<T>,
    detail: &str,
    draw_tile: &mut dyn FnMut(&mut Ui, &Tile, Rect),
) {
    let (tint, ink) = if summary.is_win {
        (ui.theme.win_sheet, ui.theme.text)
    } else {
        (ui.theme.button, ui.theme.button_text)
    };
    let ground = tint.over(ui.panel_ground()).opaque();
    let ink = ink.readable_on(ground);
    ui.fill(panel, ui.corner(10.0), ground);
    ui.outline(panel, ui.corner(10.0), 2.0, ground.mix(ink, 0.25));
    let mut inner = panel.inset(12.0, 8.0);
    let is_tall = panel.h > panel.w * 0.45;
    // In a sidebar the figures and the words take its whole width, under the emblem.
    let mut top = if is_tall {
        inner.take_top(72.0, 2.0)
    } else {
        inner
    };
    if !matches!(summary.emblem, Emblem::None) {
        let room = top.take_left(top.h.min(96.0), 14.0);
        show_emblem(ui, &summary.emblem, room.inset(2.0, 2.0), draw_tile);
    }
    let heading = if is_tall {
        top
    } else {
        top.take_top(36.0, 0.0)
    };
    if !is_tall {
        inner = top;
    }
    show_heading(ui, summary, heading, ink);
    ui.message_place = MessagePlace {
        rect: heading,
        ground,
    };
    show_figures(ui, &summary.figures, &mut inner, is_tall, ink);
    ui.fitted(detail, inner, TextStyle::new(15.0, ink).shrinking(0.72));
}

/// They take their room off the bottom of `room`, and are larger where it is ample.
fn show_figures(ui: &mut Ui, figures: &[Counter], room: &mut Rect, is_tall: bool, ink: Color) {
    const LABEL: f32 = 14.0;
    let across = match figures.len() {
        4 if is_tall => 2,
        _ if is_tall => 3,
        count => count.max(3),
    };
    let row_count = figures.len().div_ceil(across) as f32;
    let height = ((room.h - DETAIL) / row_count).clamp(FIGURES, 1.4 * FIGURES);
    let mut rows = room.take_bottom(row_count * height, 0.0);
    for figures in figures.chunks(across) {
        let row = rows.take_top(height, 0.0).inset(0.0, 1.0).moved(0.0, 1.0);
        for (figure, mut rect) in figures.iter().zip(row.columns(across, GAP)) {
            let label = figure.label.to_uppercase();
            ui.label(
                &label,
                rect.take_top(LABEL, 0.0),
                TextStyle::bold(11.0, ink).shrinking(0.8),
            );
            let style = TextStyle::bold(rect.h * 0.87, ink).shrinking(0.35);
            ui.label(&figure.value, rect, style);
        }
    }
}

fn show_emblem(
    ui: &mut Ui,
    emblem: &Emblem,
    room: Rect,
    draw_tile: &mut dyn FnMut(&mut Ui, &Tile, Rect),
) {
    match emblem {
        Emblem::None => {}
        Emblem::Tile(tile) => draw_tile(ui, tile, room),
        Emblem::Medal(medal) => ui.medal_on_ribbon(*medal, room),
        Emblem::Tick => ui.tick_mark(room.scaled(0.8)),
    }
}

/// The ribbon stands beside the title, or under it where there is the height for that.
fn show_heading<T>(ui: &mut Ui, summary: &Summary<T>, mut rect: Rect, ink: Color) {
    const RIBBON: f32 = 26.0;
    if let Some(ribbon) = &summary.ribbon {
        let style = TextStyle::bold(15.0, ui.theme.text_on(ui.theme.accent))
            .centered()
            .shrinking(0.7);
        let width = (ui.text_width(ribbon, style) + 24.0).min(rect.w);
        let pill = if rect.h > 2.0 * RIBBON {
            rect.take_bottom(RIBBON + 4.0, 0.0).take_left(width, 0.0)
        } else {
            rect.take_right(width, GAP)
        };
        let pill = pill.centered(width, RIBBON);
        ui.fill(pill, RIBBON, ui.theme.accent);
        ui.label(ribbon, pill.inset(8.0, 0.0), style);
    }
    ui.label(
        summary.title,
        rect,
        TextStyle::bold(31.0, ink).shrinking(0.6),
    );
}

fn show_choices<T: Copy>(
    ui: &mut Ui,
    mut room: Rect,
    choices: &[(Button<'static>, T)],
) -> Option<T> {
    const SPACING: f32 = 6.0;
    const MOST_IN_A_ROW: usize = 4;
    let names: Vec<String> = (0..choices.len())
        .map(|index| format!("{BUTTON_NAME} {index}"))
        .collect();
    let name = |(index, &(button, value)): (usize, &(Button<'static>, T))| {
        (button.named(&names[index]).lit(index == 0), value)
    };
    let buttons: Vec<_> = choices.iter().enumerate().map(name).collect();
    let is_stacked = room.h > 2.0 * TOOL;
    let leading = if is_stacked && choices.len() > MOST_IN_A_ROW + 1 {
        2
    } else {
        1
    };
    let first = if is_stacked {
        room.take_top(TOOL, SPACING)
    } else {
        room.take_left(room.w * 0.32, SPACING)
    };
    ui.focus_first(names.first()?);
    let others = room.columns(choices.len() - leading, SPACING);
    ui.buttons_in(&buttons, first.columns(leading, SPACING).chain(others))
}
