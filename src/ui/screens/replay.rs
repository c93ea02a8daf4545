//! The replay viewer, for either game.

use std::time::Duration;

use anyhow::Context as _;

use crate::app::saved::read_record;
use crate::app::{Game, Merge, RecordOf, Session, Sokoban};
use crate::board::{Direction, Step};
use crate::catalog::GameKind;
use crate::config::keys::Command;
use crate::engine::GameState;
use crate::engine::record::Header;
use crate::platform::time::Instant;
use crate::ui::context::{Context, Request, Screen, Trouble};
use crate::ui::format::{grouped, next_speed, speed_name};
use crate::ui::geometry::Rect;
use crate::ui::input::Nav;
use crate::ui::paint::sprites::Symbol;
use crate::ui::play::{BoardView, Playable, seek_animated};
use crate::ui::widgets::{Button, GAP, ROW, Style, Ui};

/// The steps in each frame at full speed.
const FLAT_OUT: usize = 10;
const LIST_CELL: f32 = 28.0;

pub struct Replay<G: Playable> {
    record: RecordOf<G>,
    /// The rule set and id of a stored game, which playing on from its end resumes.
    stored: Option<(String, String)>,
    title: String,
    /// The steps before each segment, and then all of them.
    starts: Vec<usize>,
    segment: usize,
    session: Session<G>,
    board: G::Board,
    /// When the next step is due. `None` while paused.
    due: Option<Instant>,
    has_begun: bool,
    speed: f32,
    may_play_on: bool,
}

/// The viewer for a record's text.
pub fn open_record(text: &str) -> anyhow::Result<Box<dyn Screen>> {
    fn open<G: Playable>(text: &str) -> anyhow::Result<Box<dyn Screen>> {
        Ok(Box::new(Replay::<G>::new(
            RecordOf::<G>::read(text, G::KIND.name()).map_err(anyhow::Error::msg)?,
            None,
        )?))
    }
    let is_sokoban = Header::read(text).is_ok_and(|header| header.game == Sokoban::KIND.name());
    if is_sokoban {
        open::<Sokoban>(text)
    } else {
        open::<Merge>(text)
    }
    .context("cannot show the record")
}

pub(super) fn open_stored(cx: &mut Context, game: GameKind, key: &str, id: &str) {
    fn open<G: Playable>(cx: &Context, key: &str, id: &str) -> anyhow::Result<Box<dyn Screen>> {
        let record = read_record::<G>(&cx.store, key, id).map_err(anyhow::Error::msg)?;
        // A Sokoban result must stay as it is, so playing on from one makes a new game.
        let stored = (G::KIND == GameKind::Merge).then(|| (key.to_owned(), id.to_owned()));
        Ok(Box::new(Replay::<G>::new(record, stored)?))
    }
    match if game == GameKind::Merge {
        open::<Merge>(cx, key, id)
    } else {
        open::<Sokoban>(cx, key, id)
    } {
        Ok(screen) => cx.ask(Request::Push(screen)),
        Err(error) => cx.report(Trouble::Other, error),
    }
}

impl<G: Playable> Replay<G> {
    pub fn new(record: RecordOf<G>, stored: Option<(String, String)>) -> anyhow::Result<Self> {
        let mut starts = vec![0];
        record
            .segments
            .iter()
            .for_each(|segment| starts.push(starts[starts.len() - 1] + segment.steps.len()));
        // Steps that were undone are no part of the game.
        starts[record.segments.len()] = starts[record.segments.len() - 1] + record.cursor;
        let (session, board) = (
            Session::at_segment(&record, 0, Default::default())?,
            G::Board::default(),
        );
        let title = format!("Replay: {}", G::label(&session.setup));
        Ok(Self {
            record,
            stored,
            title,
            starts,
            segment: 0,
            session,
            board,
            due: None,
            has_begun: false,
            speed: 6.0,
            may_play_on: true,
        })
    }

    /// Shows the record's last `steps` as a solution.
    pub fn of_solution(
        record: RecordOf<G>,
        steps: usize,
        may_play_on: bool,
    ) -> anyhow::Result<Self> {
        let mut replay = Self {
            title: "Solution".into(),
            may_play_on,
            ..Self::new(record, None)?
        };
        replay.go_to(
            replay.length().saturating_sub(steps),
            Default::default(),
            Instant::now(),
        )?;
        Ok(replay)
    }

    fn length(&self) -> usize {
        self.starts[self.starts.len() - 1]
    }

    fn position(&self) -> usize {
        self.starts[self.segment] + self.session.history.cursor()
    }

    fn go_to(
        &mut self,
        target: usize,
        timing: crate::config::Animation,
        now: Instant,
    ) -> anyhow::Result<Option<crate::app::sounds::Effect>> {
        let target = target.min(self.length());
        let segment =
            self.starts[1..self.starts.len() - 1].partition_point(|&start| start <= target);
        if segment != self.segment {
            self.session = Session::at_segment(&self.record, segment, Default::default())?;
            (self.segment, self.board) = (segment, G::Board::default());
        }
        Ok(seek_animated(
            &mut self.session,
            &mut self.board,
            target - self.starts[segment],
            timing,
            now,
        )?)
    }

    fn seek(&mut self, target: usize, ui: &Ui, cx: &mut Context) {
        let is_watchable = self.due.is_none() || (1.0..=20.0).contains(&self.speed);
        let timing = if is_watchable {
            cx.workspace.config.animation
        } else {
            Default::default()
        };
        match self.go_to(target, timing, ui.now) {
            Ok(sound) => sound
                .filter(|_| is_watchable)
                .into_iter()
                .for_each(|sound| cx.play(sound)),
            Err(error) => {
                self.due = None;
                cx.report(Trouble::Other, error);
            }
        }
    }

    /// Pauses, and goes to `target`.
    fn jump(&mut self, target: usize, ui: &Ui, cx: &mut Context) {
        self.due = None;
        if target != self.position() {
            self.seek(target, ui, cx);
        }
    }

    fn toggle(&mut self, ui: &Ui, cx: &mut Context) {
        if self.due.is_none() && self.position() == self.length() {
            self.jump(0, ui, cx);
        }
        self.due = self.due.xor(Some(ui.now));
    }

    fn advance(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some(due) = self.due else { return };
        if ui.now >= due {
            let (steps, pause) = if self.speed > 0.0 {
                (1, Duration::from_secs_f32(1.0 / self.speed))
            } else {
                (FLAT_OUT, Duration::from_millis(16))
            };
            self.seek(self.position() + steps, ui, cx);
            self.due = self
                .due
                .filter(|_| self.position() < self.length())
                .map(|due| (due + pause).max(ui.now));
        }
        if let Some(due) = self.due {
            ui.wake_at(due);
        }
    }

    fn play_on(&mut self, cx: &mut Context) -> anyhow::Result<()> {
        if let Some((key, id)) = self
            .stored
            .clone()
            .filter(|_| self.position() == self.length())
        {
            cx.ask(Request::Resume(key, id));
            return Ok(());
        }
        let mut session = Session::<G>::at_segment(&self.record, self.segment, Default::default())?;
        session.seek(self.session.history.cursor())?;
        session.history.drop_future();
        // Going back into a game is an undo by other means.
        session.about.assisted |= G::UNDO_ASSISTS && self.position() < self.length();
        session.about.replaces = None;
        cx.ask(G::play_on(session));
        Ok(())
    }

    /// The steps around the cursor. Clicking one goes to just after it.
    fn show_steps(&mut self, ui: &mut Ui, cx: &mut Context, row: Rect) {
        let (count, position) = ((row.w / LIST_CELL) as usize, self.position());
        let first = position
            .saturating_sub(count / 2)
            .min(self.length().saturating_sub(count));
        let mut clicked = None;
        for (at, rect) in (first..self.length()).zip(row.columns(count, 2.0)) {
            let segment = self.starts.partition_point(|&start| start <= at) - 1;
            let (is_last, theme) = (at + 1 == position, ui.theme.clone());
            let color = if is_last {
                theme.text_on(theme.accent)
            } else {
                theme.text.faded(if at < position { 1.0 } else { 0.45 })
            };
            ui.fill(rect, 4.0, if is_last { theme.accent } else { theme.panel });
            match &self.record.segments[segment].steps[at - self.starts[segment]] {
                Step::Move(way) => ui.symbol(Symbol::Arrow(*way), rect.scaled(0.6), color),
                Step::Tick => ui.fill(rect.centered(4.0, 4.0), 2.0, color),
                Step::Action(call) => ui.label(
                    &call.name.chars().take(2).collect::<String>(),
                    rect,
                    Style::bold(13.0, color).centered(),
                ),
            }
            clicked = clicked.or(ui.take_release(rect).map(|_| at + 1));
        }
        clicked
            .into_iter()
            .for_each(|target| self.jump(target, ui, cx));
    }

    fn show_scrubber(&mut self, ui: &mut Ui, cx: &mut Context, mut row: Rect) {
        let count = format!(
            "{} / {}",
            grouped(self.position() as u64),
            grouped(self.length() as u64)
        );
        ui.label(
            &count,
            row.take_right(104.0, GAP),
            Style::new(14.0, ui.theme.text).right().shrinking(0.6),
        );
        let (track, is_mouse) = (row.inset(10.0, 0.0), ui.pointer.pressed_at.is_some());
        if let Some((x, _)) = ui.held(row) {
            self.jump(
                (((x - track.x) / track.w).clamp(0.0, 1.0) * self.length() as f32).round() as usize,
                ui,
                cx,
            );
        }
        let response = ui.interact("Position", row);
        if response.clicked && !is_mouse {
            self.toggle(ui, cx);
        }
        for (way, by) in [(Direction::Left, -1), (Direction::Right, 1)] {
            if response.focused && ui.take_nav(Nav::Toward(way)) {
                self.jump(self.position().saturating_add_signed(by), ui, cx);
            }
        }
        let done = self.position() as f32 / self.length().max(1) as f32;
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
}

impl<G: Playable> Screen for Replay<G> {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        if !self.has_begun {
            self.has_begun = true;
            // The opening position gets a moment of its own.
            self.due = Some(ui.now + Duration::from_millis(600));
        }
        let mut page = super::page(ui, cx, &self.title);
        let (mut last, mut controls) = (page.take_bottom(ROW, GAP), page.take_bottom(ROW, GAP));
        let (scrubber, steps) = (
            page.take_bottom(26.0, GAP),
            page.take_bottom(LIST_CELL, GAP + 4.0),
        );
        let keyed =
            ui.take(
                |event| match (event.command, event.key().map(|key| key.name.as_str())) {
                    (_, Some("Home")) => Some(Command::Restart),
                    (_, Some("End")) => Some(Command::NextLevel),
                    (command, _) if event.nav.is_none() => {
                        command.filter(|it| !matches!(it, Command::Restart | Command::NextLevel))
                    }
                    _ => None,
                },
            );
        ui.focus_first("Position");
        self.advance(ui, cx);
        self.show_scrubber(ui, cx, scrubber);
        self.show_steps(ui, cx, steps);

        let play = Button::new(if self.due.is_some() { "Pause" } else { "Play" })
            .named("Play")
            .lit(true);
        let buttons = [
            (Button::new("Start"), Command::Restart),
            (Button::new("Step back"), Command::Undo),
            (play, Command::Autoplay),
            (Button::new("Step"), Command::Redo),
            (Button::new("End"), Command::NextLevel),
        ];
        match ui.buttons(&buttons, controls.take_top(ROW, 0.0)).or(keyed) {
            Some(Command::Restart) => self.jump(0, ui, cx),
            Some(Command::Undo) => self.jump(self.position().saturating_sub(1), ui, cx),
            Some(Command::Autoplay) => self.toggle(ui, cx),
            Some(Command::Redo) => self.jump(self.position() + 1, ui, cx),
            Some(Command::NextLevel) => self.jump(self.length(), ui, cx),
            Some(Command::Faster) => self.speed = next_speed(self.speed, 1),
            Some(Command::Slower) => self.speed = next_speed(self.speed, -1),
            _ => {}
        }
        // The button comes first, because a stepper keeps left and right for itself.
        let onward = Button::new("Play on from here")
            .enabled(self.may_play_on && !self.session.state().standing().over);
        if ui.button(onward, last.take_left(last.w * 0.4, GAP)) {
            self.play_on(cx)
                .unwrap_or_else(|error| cx.report(Trouble::Other, error));
        }
        self.speed = ui
            .stepper("Speed", "Speed", &speed_name(self.speed), last)
            .map_or(self.speed, |by| next_speed(self.speed, by));

        let mut counters: Vec<(String, String)> = G::counters(&self.session)
            .into_iter()
            .map(|(a, b)| (a.into(), b))
            .collect();
        counters.extend(
            self.session
                .engine()
                .hud(self.session.state())
                .into_iter()
                .flatten()
                .map(|it| (it.label, it.value)),
        );
        self.session.take_notices();
        let row = page
            .take_top(46.0, GAP + 4.0)
            .columns(counters.len().min(6), GAP);
        counters
            .iter()
            .zip(row)
            .for_each(|((label, value), rect)| ui.counter(label, value, rect));
        self.board.draw(ui, cx, page, &self.session);
    }
}
