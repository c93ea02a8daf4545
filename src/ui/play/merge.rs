//! Playing 2048.

use std::time::Duration;

use super::chrome::Chrome;
use super::thinker::Thinker;
use super::{Playable, Table};
use crate::app::Merge;
use crate::app::study::Subject;
use crate::board::{Direction, Step};
use crate::config::keys::Command;
use crate::platform::time::Instant;
use crate::ui::context::{Context, Page, Request, Trouble};
use crate::ui::format::{counted, grouped, next_speed, speed_name};
use crate::ui::geometry::Rect;
use crate::ui::input::direction_of;
use crate::ui::paint::sprites::Symbol;
use crate::ui::widgets::{Button, Style, Ui};

const SWIPE: f32 = 26.0;
const POINTS_RISE: Duration = Duration::from_millis(600);
const HINT_BUDGET: Duration = Duration::from_millis(40);

pub struct MergePlay {
    pub table: Table<Merge>,
    /// Points that rise from the score, and when they were made.
    points: Option<(i64, Instant)>,
    thinker: Option<Thinker>,
    /// The position that a hint is for, and the hint once it has come.
    hint: Option<(u64, Option<Step>)>,
    /// When autoplay may move next.
    autoplay: Option<Instant>,
    /// The press in progress has made its move.
    has_swiped: bool,
}

impl MergePlay {
    pub fn new(table: Table<Merge>) -> Self {
        Self {
            table,
            points: None,
            thinker: None,
            hint: None,
            autoplay: None,
            has_swiped: false,
        }
    }

    /// Makes the AI start afresh, with whatever it has learnt meanwhile.
    pub fn forget_thoughts(&mut self) {
        self.thinker = None;
    }

    fn play(&mut self, step: Step, ui: &Ui, cx: &mut Context) -> bool {
        let before = self.table.session().state().score;
        let is_played = self.table.attempt(step, ui.now, cx);
        let (gained, timing) = (
            self.table.session().state().score.saturating_sub(before),
            cx.workspace.config.animation,
        );
        if gained != 0 && timing.slide_ms + timing.pop_ms > 0.0 {
            self.points = Some((gained, ui.now));
        }
        is_played
    }

    pub fn obey(&mut self, command: Command, repeat: bool, ui: &mut Ui, cx: &mut Context) {
        let was_playing = self.autoplay;
        if direction_of(command).is_some()
            || matches!(command, Command::Undo | Command::Redo | Command::Restart)
        {
            self.autoplay = None;
        }
        match command {
            _ if let Some(direction) = direction_of(command).filter(|_| !repeat) => {
                self.play(Step::Move(direction), ui, cx);
            }
            Command::Hint | Command::Autoplay if self.table.session().state().standing.over => {}
            Command::Hint => self.hint = Some((self.table.serial, None)),
            Command::Autoplay => {
                (self.autoplay, self.table.sheet_since) = (was_playing.xor(Some(ui.now)), None)
            }
            Command::Faster | Command::Slower => {
                let speed = next_speed(
                    cx.workspace.config.autoplay_speed,
                    if command == Command::Faster { 1 } else { -1 },
                );
                cx.set(&["ai", "autoplay_speed"], speed as i64);
                cx.say(format!("Autoplay: {}", speed_name(speed)));
            }
            Command::Menu => cx.ask(Request::Open(Page::Menu)),
            Command::Variants => cx.ask(Request::Open(Page::Variants)),
            _ => self.table.obey(command, repeat, ui, cx),
        }
    }

    fn swipe(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some((at, from)) = ui.held(self.table.cells.frame).zip(ui.pointer.pressed_at) else {
            return self.has_swiped = false;
        };
        let (dx, dy) = (at.0 - from.0, at.1 - from.1);
        if !self.has_swiped
            && dx.hypot(dy) > SWIPE
            && self.table.picker.is_none()
            && self.table.sheet_since.is_none()
        {
            let (across, down) = (
                [Direction::Left, Direction::Right],
                [Direction::Up, Direction::Down],
            );
            let direction = if dx.abs() > dy.abs() {
                across[usize::from(dx > 0.0)]
            } else {
                down[usize::from(dy > 0.0)]
            };
            (self.has_swiped, self.autoplay, ui.memory.focus) = (true, None, None);
            self.play(Step::Move(direction), ui, cx);
        }
    }

    fn think(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.hint
            .take_if(|(serial, _)| *serial != self.table.serial);
        let is_due = self.autoplay.is_some_and(|due| ui.now >= due);
        if !is_due && !matches!(self.hint, Some((_, None))) {
            if let Some(due) = self.autoplay {
                ui.wake_at(due);
            }
            return;
        }
        let (session, speed) = (
            self.table.session(),
            f64::from(cx.workspace.config.autoplay_speed),
        );
        self.thinker
            .take_if(|thinker| thinker.subject.mods != session.mods);
        let thinker = self
            .thinker
            .get_or_insert_with(|| Thinker::start(subject_of(session, cx), cx.waker.clone()));
        let pause = if speed > 0.0 {
            // The config allows a speed so low that its pause would not fit a `Duration`.
            Duration::from_secs_f64(1.0 / speed.max(1e-6))
        } else {
            Duration::ZERO
        };
        let budget = if is_due {
            (pause / 3).clamp(Duration::from_millis(1), Duration::from_millis(20))
        } else {
            HINT_BUDGET
        };
        let Some(advice) = thinker.advice(self.table.serial, session.state(), budget) else {
            return;
        };
        let Some(step) = advice
            .map_err(|failure| cx.report(Trouble::Hook, failure))
            .ok()
            .flatten()
        else {
            return (self.hint, self.autoplay) = (None, None);
        };
        self.table.mark_assisted();
        if !is_due {
            return self.hint = Some((self.table.serial, Some(step)));
        }
        let (due, heard) = (self.autoplay.unwrap_or(ui.now), cx.sounds.len());
        let goes_on = self.play(step, ui, cx) && !self.table.session().state().standing.over;
        self.autoplay = goes_on.then_some((due + pause).max(ui.now));
        self.table.sheet_since.take_if(|_| goes_on);
        if pause < Duration::from_millis(50) && goes_on {
            // At this pace slides never end and sounds blur into a drone.
            super::BoardView::settle(&mut self.table.board);
            cx.sounds.truncate(heard);
        }
        ui.wake_at(self.autoplay.unwrap_or(ui.now));
        if pause.is_zero() && goes_on {
            // The next question goes out now, instead of with the next frame.
            self.think(ui, cx);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.table.update(ui, cx);
        if let Some((command, repeat)) = self.table.take_command(ui) {
            self.obey(command, repeat, ui, cx);
        }
        self.swipe(ui, cx);
        self.think(ui, cx);

        let (session, scores) = (self.table.session(), &self.table.saved.scores);
        let (state, is_assisted) = (session.state().clone(), session.about.assisted);
        let mut counters = Merge::counters(session);
        counters.insert(
            1,
            ("Best", grouped(scores.best(is_assisted).max(state.score))),
        );
        let caption = self.caption(cx);
        let buttons = [
            (Button::new("New game"), Command::Restart),
            (
                Button::new("Undo").enabled(self.table.can_undo()),
                Command::Undo,
            ),
            (
                Button::new("Redo").enabled(self.table.can_redo()),
                Command::Redo,
            ),
            match self.autoplay {
                Some(_) => (Button::new("Stop").lit(true), Command::Autoplay),
                None => (
                    Button::new("Hint").enabled(!state.standing.over),
                    Command::Hint,
                ),
            },
            (Button::new("Menu"), Command::Menu),
        ];
        // Under a mod with its own way to win, the goal may mean nothing.
        let has_goal = !session.engine().defines(crate::engine::Hook::Win);
        let title = if has_goal {
            session.engine().game().setup().goal.to_string()
        } else {
            "2048".into()
        };
        let shown = self.table.show(
            ui,
            cx,
            &Chrome {
                title: &title,
                caption: &caption,
                counters,
                buttons: &buttons,
            },
        );
        self.show_points(ui, shown.first_counter);
        self.show_hint(ui);

        let (again, undo) = (
            ("New game", Some(Command::Restart)),
            ("Undo", Some(Command::Undo)),
        );
        let mut choices = if state.standing.over {
            vec![again]
        } else {
            vec![("Keep going", None), again]
        };
        choices.extend((state.standing.over && self.table.session().can_undo()).then_some(undo));
        let is_win = self.table.has_just_won;
        let detail = format!(
            "{} in {}",
            counted(state.score, "point", "points"),
            counted(state.moves, "move", "moves")
        );
        match self.table.show_sheet(
            ui,
            is_win,
            if is_win { "You win!" } else { "Game over" },
            &detail,
            &choices,
        ) {
            Some(None) => self.table.sheet_since = None,
            chosen => chosen
                .flatten()
                .or(shown.command)
                .into_iter()
                .for_each(|command| self.obey(command, false, ui, cx)),
        }
        self.table.save_when_due(ui);
    }

    fn caption(&self, cx: &Context) -> String {
        let (session, label) = (self.table.session(), &self.table.saved.set.label);
        match &self.hint {
            _ if self.autoplay.is_some() => {
                let [slower, faster] =
                    [Command::Slower, Command::Faster].map(|command| cx.key_for(command));
                format!(
                    "Autoplay: {}. {slower} is slower, {faster} is faster.",
                    speed_name(cx.workspace.config.autoplay_speed)
                )
            }
            Some((_, Some(Step::Move(direction)))) => format!("Hint: move {}", direction.name()),
            Some((_, Some(Step::Action(call)))) => {
                let action = session
                    .engine()
                    .actions()
                    .iter()
                    .find(|it| it.name == call.name);
                format!("Hint: use {}", action.map_or(&call.name, |it| &it.label))
            }
            _ if session.about.assisted => format!("{label} · assisted"),
            _ if session.mods.is_empty() && !session.has_begun() => {
                "Slide the tiles with the arrow keys, or swipe. Equal tiles merge.".into()
            }
            _ => label.clone(),
        }
    }

    fn show_points(&mut self, ui: &mut Ui, score: Rect) {
        self.points = self.points.filter(|&(points, since)| {
            let risen = ui.progress(since, POINTS_RISE);
            let style = Style::bold(24.0, ui.theme.accent).centered().shrinking(0.5);
            let rect = score.moved(0.0, 40.0 - 70.0 * risen * risen);
            ui.faded(1.0 - risen * risen, |ui| {
                ui.label(&format!("{points:+}"), rect, style)
            });
            risen < 1.0
        });
    }

    fn show_hint(&self, ui: &mut Ui) {
        let (cells, accent) = (self.table.cells, ui.theme.accent);
        match &self.hint {
            Some((_, Some(Step::Move(direction)))) => {
                let (dx, dy) = direction.offset();
                let disc = cells.frame.centered(56.0, 56.0);
                let disc = disc.moved(
                    dx as f32 * (cells.frame.w / 2.0 - 14.0),
                    dy as f32 * (cells.frame.h / 2.0 - 14.0),
                );
                ui.fill(disc.inset(-3.0, -3.0), 31.0, ui.theme.background);
                ui.fill(disc, 28.0, accent);
                ui.symbol(
                    Symbol::Arrow(*direction),
                    disc.scaled(0.58),
                    ui.theme.text_on(accent),
                );
            }
            Some((_, Some(Step::Action(call)))) => {
                call.cells.iter().for_each(|&cell| {
                    ui.outline(cells.rect(cell).scaled(1.08), cells.side * 0.1, 4.0, accent)
                });
            }
            _ => {}
        }
    }
}

fn subject_of(session: &crate::app::Session<Merge>, cx: &Context) -> Subject {
    let size = Some(session.engine().size());
    Subject {
        setup: session.setup.clone(),
        size,
        mods: session.mods.clone(),
        cache: cx.workspace.paths.cache.clone(),
    }
}
