//! What surrounds the board in both games: title, counters, mods' items, buttons and the sheets.

use std::time::Duration;

use super::table::Since;
use super::{BoardView, Playable, Table};
use crate::catalog::GameKind;
use crate::config::keys::Command;
use crate::engine::GameState;
use crate::ui::context::Context;
use crate::ui::geometry::Rect;
use crate::ui::input::Nav;
use crate::ui::widgets::{Button, GAP, ROW, Style, Ui};

const MARGIN: f32 = 20.0;
const NARROWEST: f32 = 440.0;
const SIDEBAR: f32 = 264.0;
const COUNTER: f32 = 56.0;
const HUD_ITEM: f32 = 46.0;
const MOST_HUD_ITEMS: usize = 12;
const MOST_ACTIONS: usize = 12;
const SHEET_DELAY: Duration = Duration::from_millis(350);
const SHEET_FADE: Duration = Duration::from_millis(400);

pub struct Chrome<'a> {
    pub title: &'a str,
    pub caption: &'a str,
    pub counters: Vec<(&'static str, String)>,
    pub buttons: &'a [(Button<'a>, Command)],
}

/// What was pressed, and where the first counter is.
#[derive(Default)]
pub struct Shown {
    pub command: Option<Command>,
    pub first_counter: Rect,
}

/// Rectangles for `count` items, at most `across` in a row, with the rows evenly filled.
fn grid(rows: &mut Rect, count: usize, across: usize, height: f32) -> Vec<Rect> {
    let (mut rects, mut lines) = (Vec::new(), count.div_ceil(across));
    while lines > 0 {
        rects.extend(
            rows.take_top(height, GAP)
                .columns((count - rects.len()).div_ceil(lines), GAP),
        );
        lines -= 1;
    }
    rects
}

struct Layout {
    title: Rect,
    caption: Rect,
    counters: Vec<Rect>,
    hud: Vec<Rect>,
    board: Rect,
    actions: Vec<Rect>,
    buttons: Vec<Rect>,
}

/// How many counters, HUD items, actions and buttons there are.
type Counts = [usize; 4];

impl Layout {
    /// `is_tall` keeps the title and the buttons in place from one level to the next.
    fn upright(
        area: Rect,
        aspect: f32,
        [counters, hud, actions, buttons]: Counts,
        is_tall: bool,
    ) -> Self {
        let extras =
            hud.div_ceil(4) as f32 * (HUD_ITEM + GAP) + actions.div_ceil(4) as f32 * (ROW + GAP);
        let around = COUNTER + 46.0 + ROW + 14.0 + extras;
        let width = ((area.h - around) * aspect).max(NARROWEST).min(area.w);
        let height = (if is_tall { area.h } else { width / aspect })
            .min(area.h - around)
            .max(20.0);
        let width = if is_tall {
            width.max(500.0).min(area.w)
        } else {
            width
        };
        let title_share = if is_tall { 0.46 } else { 0.31 };
        let mut rows = area.centered(width, height + around);
        let mut header = rows.take_top(COUNTER, 4.0);
        let title = header.take_left(
            (header.w * title_share).max(header.w - 120.0 * counters as f32),
            GAP,
        );
        Self {
            title,
            counters: header.columns(counters, GAP).collect(),
            caption: rows.take_top(38.0, 4.0),
            hud: grid(&mut rows, hud, 4, HUD_ITEM),
            board: rows.take_top(height, 14.0),
            actions: grid(&mut rows, actions, 4, ROW),
            buttons: grid(&mut rows, buttons, 6, ROW),
        }
    }

    fn side_by_side(area: Rect, aspect: f32, [counters, hud, actions, buttons]: Counts) -> Self {
        let mut board = area.centered((area.h * aspect + SIDEBAR + 28.0).min(area.w), area.h);
        let mut rows = board.take_left(SIDEBAR, 28.0);
        let controls = (actions.div_ceil(2) + buttons.div_ceil(2)) as f32 * (ROW + GAP) - GAP;
        let mut bottom = rows.take_bottom(controls, GAP);
        Self {
            title: rows.take_top(COUNTER, 0.0),
            caption: rows.take_top(62.0, GAP),
            counters: grid(&mut rows, counters, 2, COUNTER),
            hud: grid(&mut rows, hud, if hud > 4 { 3 } else { 2 }, HUD_ITEM),
            board,
            actions: grid(&mut bottom, actions, 2, ROW),
            buttons: grid(&mut bottom, buttons, 2, ROW),
        }
    }

    fn fits(&self) -> bool {
        let (above, below) = (
            self.hud.last().or(self.counters.last()),
            self.actions.first().or(self.buttons.first()),
        );
        above
            .zip(below)
            .is_none_or(|(above, below)| above.bottom() < below.y)
    }
}

impl<G: Playable> Table<G> {
    /// Draws everything but the sheet.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context, chrome: &Chrome) -> Shown {
        let actions = self.session().engine().actions();
        let actions = actions[..actions.len().min(MOST_ACTIONS)].to_vec();
        let counts = [
            chrome.counters.len(),
            self.hud.len().min(MOST_HUD_ITEMS),
            actions.len(),
            chrome.buttons.len(),
        ];
        let (area, (width, height)) = (
            ui.area.inset(MARGIN, MARGIN),
            self.session().engine().size(),
        );
        let (aspect, is_short) = (width as f32 / height as f32, G::KIND == GameKind::Merge);
        let upright = Layout::upright(area, aspect, counts, G::KIND == GameKind::Sokoban);
        let wide = Layout::side_by_side(area, aspect, counts);
        let size = |layout: &Layout| layout.board.h.min(layout.board.w / aspect);
        let layout = if size(&wide) > size(&upright) * 1.08 && wide.fits() {
            wide
        } else {
            upright
        };

        let title = Style::bold(if is_short { 56.0 } else { 34.0 }, ui.theme.text).shrinking(0.5);
        ui.label(chrome.title, layout.title, title);
        let prompt = self.picker.as_ref().and_then(|picker| {
            let action = actions.get(picker.action)?;
            let which = if action.cells == 1 {
                "a cell".into()
            } else {
                format!("cell {} of {}", picker.picked.len() + 1, action.cells)
            };
            Some(format!("{}: pick {which}. Escape cancels.", action.label))
        });
        let caption = Style::new(
            14.0,
            if prompt.is_some() {
                ui.theme.accent
            } else {
                ui.theme.muted_text
            },
        );
        let most = (layout.caption.h / caption.line_height()) as usize;
        let lines = ui.wrap(
            prompt.as_deref().unwrap_or(chrome.caption),
            layout.caption.w,
            caption,
            most,
        );
        ui.lines(
            &lines,
            &mut layout
                .caption
                .centered(layout.caption.w, lines.len() as f32 * caption.line_height()),
            caption,
        );
        chrome
            .counters
            .iter()
            .zip(&layout.counters)
            .for_each(|((label, value), rect)| ui.counter(label, value, *rect));
        self.hud
            .iter()
            .zip(&layout.hud)
            .for_each(|(item, rect)| ui.counter(&item.label, &item.value, *rect));
        self.cells = self.board.draw(ui, cx, layout.board, &self.saved.session);
        ui.toast_floor = layout.board.bottom() - 20.0;
        self.show_picker(ui);

        for (at, (action, rect)) in actions.iter().zip(layout.actions).enumerate() {
            // Of two actions with one key, the first has it.
            let label = action
                .key
                .as_ref()
                .filter(|_| {
                    actions[..at]
                        .iter()
                        .all(|earlier| earlier.key != action.key)
                })
                .map_or(action.label.clone(), |key| {
                    format!("{} · key {key}", action.label)
                });
            let (name, is_picking) = (
                format!("action {at}"),
                self.picker.as_ref().is_some_and(|it| it.action == at),
            );
            if ui.button(
                Button::new(&label)
                    .named(&name)
                    .enabled(self.enabled.get(at) == Some(&true))
                    .lit(is_picking),
                rect,
            ) {
                ui.memory.focus = None;
                self.begin_action(at, ui.now, cx);
            }
        }
        let mut shown = Shown {
            command: None,
            first_counter: layout.counters.first().copied().unwrap_or_default(),
        };
        for ((button, command), rect) in chrome.buttons.iter().zip(layout.buttons) {
            if ui.button(*button, rect) {
                (shown.command, ui.memory.focus) = (Some(*command), None);
            }
        }
        shown
    }

    fn show_picker(&self, ui: &mut Ui) {
        let Some(picker) = &self.picker else { return };
        let (radius, accent) = (self.cells.side * 0.08, ui.theme.accent);
        ui.clipped(self.cells.frame, |ui| {
            picker
                .picked
                .iter()
                .for_each(|&cell| ui.fill(self.cells.rect(cell), radius, accent.faded(0.45)));
            ui.outline(
                self.cells.rect(picker.cursor).scaled(1.08),
                radius * 1.5,
                (radius * 0.7).max(2.0),
                accent,
            );
        });
    }

    /// Takes a command for the game. While a button has the focus, directions and Back are for the buttons.
    pub fn take_command(&mut self, ui: &mut Ui) -> Option<(Command, bool)> {
        let has_sheet = self.sheet_since.is_some();
        if !has_sheet
            && ui
                .memory
                .focus
                .as_deref()
                .is_some_and(|name| name.starts_with("sheet"))
        {
            ui.memory.focus = None;
        }
        if !has_sheet && ui.memory.focus.is_some() && ui.take_nav(Nav::Back) {
            ui.memory.focus = None;
        }
        let is_navigating = has_sheet || ui.memory.focus.is_some();
        ui.take(|event| match event.nav {
            Some(Nav::Toward(_) | Nav::Accept) if is_navigating => None,
            _ => Some((event.command?, event.repeat)),
        })
    }

    /// The sheet over a game that was just won or has ended. Returns the value of the button that was pressed.
    pub fn show_sheet<T: Copy>(
        &self,
        ui: &mut Ui,
        is_win: bool,
        title: &str,
        detail: &str,
        buttons: &[(&str, T)],
    ) -> Option<T> {
        let shown = match self.sheet_since? {
            Since::LongAgo => 1.0,
            Since::At(start) => ui.progress(start + SHEET_DELAY, SHEET_FADE),
        };
        let standing = self.session().state().standing();
        let color = if is_win {
            ui.theme.win_sheet
        } else {
            ui.theme.lose_sheet
        };
        let text = ui.theme.text.readable_on(color.opaque());
        let frame = self.cells.frame;
        let frame = frame.centered(frame.w.max(360.0).min(ui.area.w), frame.h.max(200.0));
        ui.faded(shown, |ui| {
            ui.fill(frame, 10.0, color);
            let (style, width) = (
                Style::bold(18.0, text).centered(),
                (frame.w - 60.0)
                    .min(110.0 + 110.0 * buttons.len() as f32)
                    .max(300.0),
            );
            let message = standing
                .message
                .as_deref()
                .filter(|_| is_win == standing.won)
                .unwrap_or(detail);
            let lines = ui.wrap(message, width - 24.0, style, 2);
            let mut rows = frame.centered(
                width,
                64.0 + lines.len() as f32 * style.line_height() + 16.0 + ROW,
            );
            // A card of its own keeps the words clear of the tiles' digits.
            ui.fill(rows.inset(-14.0, -14.0), 14.0, color.opaque());
            ui.label(
                title,
                rows.take_top(60.0, 4.0),
                Style::bold(52.0, text).centered().shrinking(0.5),
            );
            ui.lines(&lines, &mut rows, style);
            // Keys that were meant for the game must not wander among the buttons.
            if shown < 1.0 {
                ui.take(|event| matches!(event.nav, Some(Nav::Toward(_))).then_some(()));
            }
            ui.focus_first("sheet 0");
            let names: Vec<String> = (0..buttons.len()).map(|at| format!("sheet {at}")).collect();
            let named = buttons
                .iter()
                .zip(&names)
                .map(|((label, value), name)| (Button::new(label).named(name), *value));
            ui.buttons(&named.collect::<Vec<_>>(), rows.take_bottom(ROW, 0.0))
        })
    }
}
