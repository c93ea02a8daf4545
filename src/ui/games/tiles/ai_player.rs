//! Hints and autoplay: when to ask the AI, and what to do with its advice.

use std::time::Duration;

use super::ai_thread::AiThread;
use super::board::TileBoard;
use crate::app::study::jobs::AiQuestion;
use crate::app::study::{Advice, Subject};
use crate::board::Step;
use crate::engine::record::Script;
use crate::platform::job::Work;
use crate::platform::time::Instant;
use crate::ui::context::Context;
use crate::ui::messages::Trouble;
use crate::ui::play::{Hint, MatchView};
use crate::ui::widgets::Ui;

const HINT_THINKING: Duration = Duration::from_millis(40);
const NOTICEABLE: Duration = Duration::from_millis(400);
const LEAST_THINKING: Duration = Duration::from_millis(1);
const MOST_THINKING: Duration = Duration::from_millis(20);
/// In moves a second. The config allows a speed so low that its pause would not fit a `Duration`.
const SLOWEST: f64 = 1e-6;

#[derive(Default)]
pub struct AiPlayer {
    thread: Option<AiThread>,
    /// Those that the thread was started with.
    mods: Vec<Script>,
    hint: Option<AskedHint>,
    /// When autoplay may move next. `None` while it is off.
    next_move: Option<Instant>,
}

struct AskedHint {
    /// Of the position that it is for.
    serial: u64,
    asked_at: Instant,
    /// `None` until it has come.
    given: Option<Hint>,
}

/// The time between two moves of autoplay.
pub fn autoplay_pause(cx: &Context) -> Duration {
    let speed = f64::from(cx.config().autoplay_speed);
    if speed > 0.0 {
        Duration::from_secs_f64(1.0 / speed.max(SLOWEST))
    } else {
        Duration::ZERO
    }
}

impl AiPlayer {
    pub fn is_playing(&self) -> bool {
        self.next_move.is_some()
    }

    pub fn start(&mut self, now: Instant) {
        self.next_move = Some(now);
    }

    pub fn stop(&mut self) {
        self.next_move = None;
    }

    /// Schedules the move after the one that was just made.
    pub fn go_on(&mut self, pause: Duration, ui: &mut Ui) {
        let next_move = (self.next_move.unwrap_or(ui.now) + pause).max(ui.now);
        self.next_move = Some(next_move);
        ui.wake_at(next_move);
    }

    pub fn ask_for_hint(&mut self, serial: u64, now: Instant) {
        self.hint = Some(AskedHint {
            serial,
            asked_at: now,
            given: None,
        });
    }

    /// Whether a hint has been awaited for long enough to say so.
    pub fn is_slow(&self, ui: &mut Ui) -> bool {
        let Some(awaited) = self.hint.as_ref().filter(|hint| hint.given.is_none()) else {
            return false;
        };
        let noticed_at = awaited.asked_at + NOTICEABLE;
        if ui.now < noticed_at {
            ui.wake_at(noticed_at);
        }
        ui.now >= noticed_at
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()?.given.as_ref()
    }

    /// Makes the AI start afresh, with whatever it has learnt meanwhile.
    pub fn forget(&mut self) {
        self.thread = None;
    }

    /// Takes up the AI's advice. Returns a step when it is time for autoplay to make it.
    pub fn update(
        &mut self,
        view: &mut MatchView<TileBoard>,
        ui: &mut Ui,
        cx: &mut Context,
    ) -> Option<Step> {
        self.hint.take_if(|hint| hint.serial != view.serial());
        let is_due = self.next_move.is_some_and(|due| ui.now >= due);
        let awaits_hint = self.hint.as_ref().is_some_and(|hint| hint.given.is_none());
        if !is_due && !awaits_hint {
            if let Some(due) = self.next_move {
                ui.wake_at(due);
            }
            return None;
        }
        let time = if is_due {
            (autoplay_pause(cx) / 3).clamp(LEAST_THINKING, MOST_THINKING)
        } else {
            HINT_THINKING
        };
        let question = AiQuestion {
            serial: view.serial(),
            state: view.game().state().clone(),
            time,
        };
        match self.thread_for(view, cx).advice(question) {
            Work::Pending => {}
            Work::Done(Advice::Play(step)) => {
                view.mark_assisted();
                if is_due {
                    return Some(step);
                }
                let game = view.game();
                let given = Hint::of(&step, game, cx);
                self.hint = given.map(|given| AskedHint {
                    serial: view.serial(),
                    asked_at: ui.now,
                    given: Some(given),
                });
            }
            Work::Done(Advice::Hopeless(_)) => {
                view.mark_assisted();
                cx.say(tr!("no-solution-from-here"));
                self.give_up();
            }
            Work::Done(Advice::Withheld) => {
                cx.say(Hint::withheld());
                self.give_up();
            }
            Work::Done(Advice::Stuck) => self.give_up(),
            Work::Failed(failure) => {
                cx.report(Trouble::Hook, failure);
                self.give_up();
                self.forget();
            }
        }
        None
    }

    fn give_up(&mut self) {
        self.hint = None;
        self.stop();
    }

    fn thread_for(&mut self, view: &MatchView<TileBoard>, cx: &Context) -> &mut AiThread {
        let game = view.game();
        if self.mods != game.mods() {
            self.mods = game.mods().to_vec();
            self.forget();
        }
        self.thread.get_or_insert_with(|| {
            let subject = Subject {
                setup: game.setup().clone(),
                size: Some(game.engine().size()),
                mods: game.mods().to_vec(),
                cache: cx.workspace().paths.cache.clone(),
            };
            AiThread::start(subject, cx.waker())
        })
    }
}
