//! The replay viewer, for any game.

mod layout;
mod steps;

use std::time::Duration;

use super::page::page;
use crate::app::{AnyMatch, Onward, RecordSource, Replay};
use crate::board::{Direction, Step};
use crate::config::keys::Command;
use crate::engine::{GameState, HudItem};
use crate::platform::time::Instant;
use crate::ui::context::{Context, Request, Screen};
use crate::ui::format::{grouped, next_speed, speed_name};
use crate::ui::geometry::{CellLayout, Rect};
use crate::ui::input::{InputEvent, Nav};
use crate::ui::messages::Trouble;
use crate::ui::play::{Cards, Emphasis};
use crate::ui::stage::{BoardView, Counter, Stage, Staging};
use crate::ui::widgets::{Button, GAP, ROW, TextStyle, Ui};
use crate::ui::words::rule_set_name;

/// In steps a second.
const USUAL_SPEED: f32 = 6.0;
/// Faster play has no animation and no sound.
const FASTEST_WATCHABLE: f32 = 20.0;
const FLAT_OUT_STEPS: usize = 10;
const FLAT_OUT_PAUSE: Duration = Duration::from_millis(16);
/// The opening position gets a moment of its own.
const OPENING_PAUSE: Duration = Duration::from_millis(600);
/// A question stays for this long, to be read.
const QUESTION_PAUSE: Duration = Duration::from_millis(1400);
const LIST_CELL: f32 = 28.0;
const SCRUBBER: &str = "Position";

pub struct ReplayScreen<B: BoardView> {
    replay: Replay<B::Game>,
    title: String,
    stage: Stage<B>,
    cards: Option<Cards>,
    playback: Playback,
    speed: f32,
    may_play_on: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Playback {
    /// It has not been on show yet.
    Starting,
    Playing {
        next_step: Instant,
    },
    Paused,
}

#[derive(Clone, Copy)]
enum ReplayControl {
    Start,
    StepBack,
    PlayOrPause,
    Step,
    End,
    Faster,
    Slower,
}

impl ReplayControl {
    fn of(event: &InputEvent) -> Option<Self> {
        if event.is_key("Home") {
            return Some(Self::Start);
        }
        if event.is_key("End") {
            return Some(Self::End);
        }
        if event.nav.is_some() {
            return None;
        }
        match event.command? {
            Command::Undo => Some(Self::StepBack),
            Command::Redo => Some(Self::Step),
            Command::Autoplay => Some(Self::PlayOrPause),
            Command::Faster => Some(Self::Faster),
            Command::Slower => Some(Self::Slower),
            _ => None,
        }
    }
}

impl<B: BoardView> ReplayScreen<B> {
    pub fn open(source: RecordSource) -> anyhow::Result<Box<dyn Screen>> {
        let replay = Replay::<B::Game>::open(source)?;
        let title = tr!("replay-of", game = rule_set_name(&replay.game().label()));
        Ok(Box::new(Self::new(replay, title, true)))
    }

    pub fn new(replay: Replay<B::Game>, title: String, may_play_on: bool) -> Self {
        Self {
            stage: Stage::new(replay.game()),
            replay,
            title,
            cards: None,
            playback: Playback::Starting,
            speed: USUAL_SPEED,
            may_play_on,
        }
    }

    fn is_paused(&self) -> bool {
        self.playback == Playback::Paused
    }

    fn is_watchable(&self) -> bool {
        self.is_paused() || (1.0..=FASTEST_WATCHABLE).contains(&self.speed)
    }

    fn seek(&mut self, target: usize, ui: &Ui, cx: &mut Context) {
        let segment = self.replay.segment();
        let travelled = self.replay.go_to(target);
        if self.replay.segment() != segment {
            self.stage = Stage::new(self.replay.game());
        }
        let Some(change) = cx.or_report(Trouble::Other, travelled) else {
            self.playback = Playback::Paused;
            return;
        };
        let cues = self.replay.take_cues();
        match change.filter(|_| self.is_watchable()) {
            Some(change) => {
                let reaction = self.stage.board.react(self.replay.game(), &change);
                self.stage.show_step(change, reaction, cues, ui.now, cx);
            }
            None => self.stage.settle(),
        }
    }

    /// Pauses, and goes to `target`.
    fn jump(&mut self, target: usize, ui: &Ui, cx: &mut Context) {
        self.playback = Playback::Paused;
        if target != self.replay.position() {
            self.seek(target, ui, cx);
        }
    }

    fn control(&mut self, control: ReplayControl, ui: &Ui, cx: &mut Context) {
        let position = self.replay.position();
        match control {
            ReplayControl::Start => self.jump(0, ui, cx),
            ReplayControl::StepBack => self.jump(position.saturating_sub(1), ui, cx),
            ReplayControl::Step => self.jump(position + 1, ui, cx),
            ReplayControl::End => self.jump(self.replay.length(), ui, cx),
            ReplayControl::PlayOrPause if self.is_paused() => {
                if self.replay.is_at_end() {
                    self.jump(0, ui, cx);
                }
                self.playback = Playback::Playing { next_step: ui.now };
            }
            ReplayControl::PlayOrPause => self.playback = Playback::Paused,
            ReplayControl::Faster => self.speed = next_speed(self.speed, 1),
            ReplayControl::Slower => self.speed = next_speed(self.speed, -1),
        }
    }

    fn advance(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut next_step = match self.playback {
            Playback::Starting => ui.now + OPENING_PAUSE,
            Playback::Playing { next_step } => next_step,
            Playback::Paused => return,
        };
        if ui.now >= next_step {
            let (steps, pause) = if self.speed > 0.0 {
                (1, Duration::from_secs_f32(1.0 / self.speed))
            } else {
                (FLAT_OUT_STEPS, FLAT_OUT_PAUSE)
            };
            self.seek(self.replay.position() + steps, ui, cx);
            if self.is_paused() || self.replay.is_at_end() {
                self.playback = Playback::Paused;
                return;
            }
            next_step = (next_step + pause).max(ui.now);
            let finale = self.stage.finale(ui.now);
            if finale > ui.now {
                next_step = finale + pause;
            }
            if self.has_question() && self.is_watchable() {
                next_step += QUESTION_PAUSE;
            }
        }
        self.playback = Playback::Playing { next_step };
        ui.wake_at(next_step);
    }

    fn has_question(&self) -> bool {
        self.replay.game().state().standing().question().is_some()
    }

    fn play_on(&self, cx: &mut Context) {
        match self.replay.play_on() {
            Ok(Onward::Resume(stored)) => cx.ask(Request::Resume(stored)),
            Ok(Onward::Branch(game)) => cx.ask(Request::PlayOn(game)),
            Err(error) => cx.report(Trouble::Other, error),
        }
    }

    fn show_scrubber(&mut self, ui: &mut Ui, cx: &mut Context, mut row: Rect) {
        let length = self.replay.length();
        let count = format!(
            "{} / {}",
            grouped(self.replay.position() as u64),
            grouped(length as u64)
        );
        let style = TextStyle::new(14.0, ui.theme.text).right().shrinking(0.6);
        ui.label(&count, row.take_right(104.0, GAP), style);

        let track = row.inset(10.0, 0.0);
        let is_mouse = ui.pointer.pressed_at.is_some();
        if let Some((x, _)) = ui.held(row) {
            let share = ((x - track.x) / track.w).clamp(0.0, 1.0);
            self.jump((share * length as f32).round() as usize, ui, cx);
        }
        let response = ui.interact(SCRUBBER, row);
        if response.clicked && !is_mouse {
            self.control(ReplayControl::PlayOrPause, ui, cx);
        }
        if response.focused && ui.take_nav(Nav::Toward(Direction::Left)) {
            self.control(ReplayControl::StepBack, ui, cx);
        }
        if response.focused && ui.take_nav(Nav::Toward(Direction::Right)) {
            self.control(ReplayControl::Step, ui, cx);
        }
        if response.focused {
            ui.keep_arrows();
        }

        let done = self.replay.position() as f32 / length.max(1) as f32;
        let knob = Rect::new(
            track.x + track.w * done - 9.0,
            track.center().1 - 9.0,
            18.0,
            18.0,
        );
        ui.progress_bar(done, track);
        ui.fill(knob, 9.0, ui.theme.accent);
        ui.focus_ring(response, knob, 9.0);
    }

    /// The steps around the cursor. Clicking one goes to just after it.
    fn show_steps(&mut self, ui: &mut Ui, cx: &mut Context, row: Rect) {
        let count = (row.w / LIST_CELL) as usize;
        let position = self.replay.position();
        let length = self.replay.length();
        let first = position
            .saturating_sub(count / 2)
            .min(length.saturating_sub(count));
        let mut clicked = None;
        for (index, rect) in (first..length).zip(row.columns(count, 2.0)) {
            if let Some(step) = self.replay.step_at(index) {
                let sign = steps::Sign::of(step, self.replay.game().engine());
                sign.draw(ui, (index + 1).cmp(&position), rect);
            }
            if ui.take_release(rect).is_some() {
                clicked = Some(index);
            }
        }
        if let Some(index) = clicked {
            self.jump(index + 1, ui, cx);
        }
    }

    fn show_buttons(&self, ui: &mut Ui, row: Rect) -> Option<ReplayControl> {
        let play = Button::new(if self.is_paused() {
            tr!("replay-play")
        } else {
            tr!("replay-pause")
        });
        let buttons = [
            (Button::new(tr!("replay-start")), ReplayControl::Start),
            (
                Button::new(tr!("replay-step-back")),
                ReplayControl::StepBack,
            ),
            (play.named("Play").lit(true), ReplayControl::PlayOrPause),
            (Button::new(tr!("replay-step")), ReplayControl::Step),
            (Button::new(tr!("replay-end")), ReplayControl::End),
        ];
        ui.buttons(&buttons, row)
    }

    /// The button comes first, because a stepper keeps left and right for itself.
    fn show_footer(&mut self, ui: &mut Ui, cx: &mut Context, mut row: Rect) {
        let can_play_on = self.may_play_on && !self.replay.game().is_over();
        let button = Button::new(tr!("play-on-from-here")).enabled(can_play_on);
        if ui.button(button, row.take_left(row.w * 0.4, GAP)) {
            self.play_on(cx);
        }
        if let Some(by) = ui.stepper(tr!("speed"), tr!("speed"), &speed_name(self.speed), row) {
            self.speed = next_speed(self.speed, by);
        }
    }

    /// The game's counters, and then the mods' items.
    fn items(&mut self) -> Vec<HudItem> {
        let item = |Counter { label, value }| HudItem {
            label,
            value,
            tile: None,
            bar: None,
            text: None,
        };
        let counters = B::counters(self.replay.game());
        let mut items: Vec<HudItem> = counters.into_iter().map(item).collect();
        items.extend(self.replay.game().hud().unwrap_or_default());
        // Those of `hud` would come again with every frame.
        self.replay.take_cues();
        items
    }

    fn show_position(&mut self, ui: &mut Ui, cx: &mut Context, area: Rect) {
        let items = self.items();
        let game = self.replay.game();
        let needs = self.stage.reserve_hud(&items, false);
        let mut board = area;
        let hud = layout::take_hud_room(&mut board, needs, B::aspect(game));
        let staging = Staging {
            game,
            board,
            items: &items,
            hud,
            floats: ui.message_place.rect,
        };
        let cells = self.stage.draw(ui, cx, staging);
        self.mark_picked_cells(ui, &cells);
        // The cards may cover the HUD and the board's shadow, but not the controls.
        board.h += GAP;
        let window = std::mem::replace(&mut ui.area, area.inset(-GAP, -2.0 * GAP));
        self.show_question(ui, cx, board);
        ui.area = window;
        self.stage.explain_hud(ui, cx, self.replay.game());
    }

    /// Those that the last step acted on.
    fn mark_picked_cells(&self, ui: &mut Ui, cells: &CellLayout) {
        let last = self.replay.position().checked_sub(1);
        let Some(Step::Named(call)) = last.and_then(|last| self.replay.step_at(last)) else {
            return;
        };
        let thickness = (cells.side * 0.05).max(2.0);
        ui.clipped(cells.frame, |ui| {
            for &at in call.cells.iter().filter(|&&at| cells.has(at)) {
                ui.outline_figure(cells.figure(at).scaled(1.08), thickness, ui.theme.accent);
            }
        });
    }

    /// The card that the player went on to choose stands out.
    fn show_question(&mut self, ui: &mut Ui, cx: &mut Context, board: Rect) {
        let game = self.replay.game();
        let Some(question) = game.state().standing().question() else {
            return;
        };
        let finale = self.stage.finale(ui.now);
        if finale > ui.now {
            return ui.wake_at(finale);
        }
        let chosen = match self.replay.step_at(self.replay.position()) {
            Some(Step::Answer(number)) if !self.replay.is_at_end() => number.checked_sub(1),
            _ => None,
        };
        let emphasis = Emphasis {
            chosen,
            hinted: None,
            dealt: 1.0,
        };
        let cards = Cards::over(
            &mut self.cards,
            ui,
            &self.stage.phrases().question(question),
            board,
        );
        cards.show(ui, emphasis, &mut |ui, tile, room| {
            self.stage.draw_tile(ui, cx, game, tile, room);
        });
    }
}

impl<B: BoardView> Screen for ReplayScreen<B> {
    fn in_words(&self) -> Vec<String> {
        let stage = &self.stage;
        let mut lines = vec![self.title.clone()];
        lines.extend(stage.board.in_words(self.replay.game(), stage.phrases()));
        lines
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page(ui, cx, &self.title);
        let footer = area.take_bottom(ROW, GAP);
        let buttons = area.take_bottom(ROW, GAP);
        let scrubber = area.take_bottom(26.0, GAP);
        let steps = area.take_bottom(LIST_CELL, GAP + 4.0);

        let keyed = ui.take(ReplayControl::of);
        ui.focus_first(SCRUBBER);
        self.advance(ui, cx);
        self.show_scrubber(ui, cx, scrubber);
        self.show_steps(ui, cx, steps);
        if let Some(control) = self.show_buttons(ui, buttons).or(keyed) {
            self.control(control, ui, cx);
        }
        self.show_footer(ui, cx, footer);
        // Clicking a button leaves the keys with the replay.
        if ui.pointer.pressed_at.is_some() {
            ui.memory.focus = Some(SCRUBBER.into());
        }
        self.show_position(ui, cx, area);
    }
}
