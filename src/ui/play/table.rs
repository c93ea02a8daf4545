//! A game at play in the window: steps, undo, the clock, mods' actions and saving.

use std::rc::Rc;
use std::time::Duration;

use super::{BoardView, Change, Playable, seek_animated};
use crate::app::Session;
use crate::app::saved::Saved;
use crate::app::sounds::Effect;
use crate::board::{Pos, Step, notation};
use crate::config::keys::{Command, Key};
use crate::engine::record::Script;
use crate::engine::{Failure, HudItem};
use crate::engine::{GameState, Refusal};
use crate::platform::time::Instant;
use crate::random::fresh_seed;
use crate::store::Store;
use crate::ui::context::{Context, Trouble};
use crate::ui::format::sentence;
use crate::ui::geometry::Cells;
use crate::ui::input::{Event, Input, Nav};
use crate::ui::widgets::Ui;

/// Quick play is saved no more often than this.
const SAVE_EVERY: Duration = Duration::from_millis(50);
/// A longer wait between steps is not counted as play.
const LONGEST_THOUGHT: Duration = Duration::from_secs(30);
/// Ticks that a stalled machine missed are dropped past this many.
const MOST_TICKS_AT_ONCE: u32 = 8;

#[derive(Clone, Copy)]
pub enum Since {
    LongAgo,
    At(Instant),
}

/// The cells being picked for an action.
pub struct Picker {
    pub action: usize,
    pub picked: Vec<Pos>,
    pub cursor: Pos,
}

pub struct Table<G: Playable> {
    pub saved: Saved<G>,
    store: Rc<Store>,
    pub board: G::Board,
    /// Where the board was last drawn.
    pub cells: Cells,
    pub hud: Vec<HudItem>,
    /// For each action.
    pub enabled: Vec<bool>,
    pub picker: Option<Picker>,
    /// When the game was won or ended, while its sheet is up.
    pub sheet_since: Option<Since>,
    /// Whether the last step won, which outranks its also ending the game.
    pub has_just_won: bool,
    /// Counts the changes of position, so that an answer about an old one can be dropped.
    pub serial: u64,
    /// The time since the last tick. `None` while the clock waits for a move.
    clock: Option<Duration>,
    last_seen: Option<Instant>,
    last_step_at: Option<Instant>,
    saved_at: Option<Instant>,
    is_unsaved: bool,
}

impl<G: Playable> Table<G> {
    pub fn new(saved: Saved<G>, store: Rc<Store>, cx: &mut Context) -> Self {
        let mut table = Self {
            saved,
            store,
            board: G::Board::default(),
            cells: Cells::default(),
            hud: Vec::new(),
            enabled: Vec::new(),
            picker: None,
            sheet_since: None,
            has_just_won: false,
            serial: 0,
            clock: None,
            last_seen: None,
            last_step_at: None,
            saved_at: None,
            is_unsaved: false,
        };
        table.reset(cx);
        table
    }

    pub fn session(&self) -> &Session<G> {
        &self.saved.session
    }

    /// After a change that no step explains.
    fn reset(&mut self, cx: &mut Context) {
        (self.board, self.clock) = (G::Board::default(), None);
        self.raise_sheet_if_over(Since::LongAgo);
        self.refresh(cx);
    }

    fn raise_sheet_if_over(&mut self, since: Since) {
        self.sheet_since = self.session().state().standing().over.then_some(since);
        self.has_just_won = self.sheet_since.is_some() && self.session().has_just_won();
    }

    fn refresh(&mut self, cx: &mut Context) {
        let (engine, state) = (self.saved.session.engine(), self.saved.session.state());
        let enabled = (0..engine.actions().len())
            .map(|action| engine.is_enabled(state, action))
            .collect();
        self.enabled = Self::unless_failed(enabled, cx).unwrap_or_default();
        self.hud = Self::unless_failed(engine.hud(state), cx).unwrap_or_default();
        (self.picker, self.serial) = (None, self.serial + 1);
        cx.hear(self.saved.session.take_notices());
    }

    fn unless_failed<T>(result: Result<T, Failure>, cx: &mut Context) -> Option<T> {
        result
            .map_err(|failure| cx.report(Trouble::Hook, failure))
            .ok()
    }

    pub fn mark_assisted(&mut self) {
        if !self.session().about.assisted {
            // The result until now stands as the player's own.
            self.save();
            (self.saved.session.about.assisted, self.is_unsaved) = (true, true);
        }
    }

    pub fn save(&mut self) {
        if std::mem::take(&mut self.is_unsaved) {
            self.saved.save(&self.store);
        }
    }

    /// Stops the clock and saves, while another screen is on top.
    pub fn pause(&mut self) {
        (self.last_seen, self.last_step_at) = (None, None);
        self.save();
    }

    /// `None` when a mod failed.
    pub fn step(
        &mut self,
        step: Step,
        now: Instant,
        cx: &mut Context,
    ) -> Option<Result<(), Refusal>> {
        let (before, is_tick) = (self.session().state().clone(), step == Step::Tick);
        let played = self.saved.session.play(step);
        cx.hear(self.saved.session.take_notices());
        let Some(played) = Self::unless_failed(played, cx) else {
            self.clock = None;
            return None;
        };
        let events = match played {
            Ok(events) => events,
            Err(why) => return Some(Err(why)),
        };
        let (old, new) = (before.standing(), self.session().state().standing().clone());
        let (is_won, sound) = (new.won && !old.won, G::sound(self.session(), &events));
        if is_won || new.over {
            (self.sheet_since, self.has_just_won) = (Some(Since::At(now)), is_won);
            cx.play(if is_won { Effect::Win } else { Effect::Lose });
        }
        if let Some(sound) = sound {
            cx.play(sound);
            self.board.animate(
                Change {
                    before,
                    events,
                    backwards: false,
                },
                cx.workspace.config.animation,
                now,
            );
        }
        let thought = self
            .last_step_at
            .replace(now)
            .map_or(Duration::ZERO, |last| (now - last).min(LONGEST_THOUGHT));
        let played_ms = &mut self.saved.session.about.played_ms;
        *played_ms = played_ms.saturating_add(thought.as_millis() as u64);
        (self.clock, self.is_unsaved) = (self.clock.or(Some(Duration::ZERO)), true);
        let picker = self.picker.take().filter(|_| is_tick && !new.over);
        self.refresh(cx);
        self.picker = picker;
        if is_won || new.over {
            self.save();
        }
        Some(Ok(()))
    }

    /// A step that the player asked for, who hears why when it is refused.
    pub fn attempt(&mut self, step: Step, now: Instant, cx: &mut Context) -> bool {
        let outcome = self.step(step, now, cx);
        if let Some(Err(why)) = outcome {
            cx.play(Effect::Blocked);
            // What a mod has just said explains more than this could.
            if why != Refusal::NothingSlides && !matches!(cx.toast, Some((_, None))) {
                cx.say(sentence(why));
            }
        }
        outcome == Some(Ok(()))
    }

    pub fn can_undo(&self) -> bool {
        self.session().can_undo() || self.saved.can_undo_restart()
    }

    pub fn can_redo(&self) -> bool {
        self.session().history.redo_target().is_some()
    }

    pub fn undo(&mut self, repeat: bool, now: Instant, cx: &mut Context) {
        match self.session().history.undo_target() {
            Some(target) if self.session().can_undo() => self.seek(target, now, cx),
            Some(_) => cx.say("These rules have no undo"),
            // A held key stops at the start of the game instead of running on into the one before.
            None if self.saved.can_undo_restart() && !repeat => {
                let mut warnings = Vec::new();
                self.save();
                self.saved
                    .undo_restart(&self.store, &cx.workspace, &mut warnings);
                cx.warn_of(warnings);
                cx.say("Back in the game before the restart");
                // That game may be from before a mod was edited.
                cx.revision += 1;
                self.reset(cx);
            }
            None if !self.session().is_at_opening() => {
                cx.say("Undo stops where the rules or the console changed the game")
            }
            None => {}
        }
    }

    pub fn seek(&mut self, target: usize, now: Instant, cx: &mut Context) {
        if G::UNDO_ASSISTS && target < self.session().history.cursor() {
            self.mark_assisted();
        }
        let sought = seek_animated(
            &mut self.saved.session,
            &mut self.board,
            target,
            cx.workspace.config.animation,
            now,
        );
        if Self::unless_failed(sought, cx).is_some() {
            cx.play(Effect::Step);
        }
        (self.clock, self.is_unsaved) = (None, true);
        self.raise_sheet_if_over(Since::At(now));
        self.refresh(cx);
    }

    pub fn restart(&mut self, cx: &mut Context) {
        let is_loss = self.session().has_begun() && !self.session().state().standing().over;
        self.save();
        if Self::unless_failed(self.saved.restart(&self.store, fresh_seed()), cx).is_some() {
            if is_loss {
                cx.say(format!(
                    "{} brings the last game back",
                    cx.key_for(Command::Undo)
                ));
            }
            self.reset(cx);
        }
    }

    /// Goes on under the mods' current code.
    pub fn follow(&mut self, mods: Vec<Script>, cx: &mut Context) -> Result<(), Failure> {
        self.save();
        if let Some(news) = self.saved.follow(&self.store, mods)? {
            cx.say(news);
            self.reset(cx);
        }
        // An image may have changed even if no code has.
        self.board.forget_assets();
        let picker = self.picker.take();
        self.refresh(cx);
        self.picker = picker;
        Ok(())
    }

    pub fn evaluate(&mut self, code: &str, cx: &mut Context) {
        self.save();
        let changed = self.saved.session.evaluate(code);
        cx.hear(self.saved.session.take_notices());
        match changed {
            Ok(false) => {}
            Ok(true) => {
                self.is_unsaved = true;
                self.reset(cx);
            }
            Err(failure) => cx.log(format!("error: {failure}")),
        }
    }

    pub fn begin_action(&mut self, action: usize, now: Instant, cx: &mut Context) {
        let Some(declared) = self.session().engine().actions().get(action).cloned() else {
            return;
        };
        let (width, height) = self.session().engine().size();
        match self.picker.take() {
            Some(picker) if picker.action == action => {}
            _ if declared.cells == 0 || self.enabled.get(action) != Some(&true) => {
                self.attempt(Step::action(&declared.name, Vec::new()), now, cx);
            }
            _ => {
                let cursor = Pos::new((width as i32 - 1) / 2, (height as i32 - 1) / 2);
                self.picker = Some(Picker {
                    action,
                    picked: Vec::new(),
                    cursor,
                });
            }
        }
    }

    fn action_for(&self, event: &Event) -> Option<usize> {
        let Input::Key {
            key,
            place,
            repeat: false,
        } = &event.input
        else {
            return None;
        };
        // On AZERTY a digit needs Shift, so its place counts too.
        let is_pressed =
            |own: Key| own == *key || own.name.parse::<u8>().is_ok() && own.name == *place;
        let mut keys = self
            .session()
            .engine()
            .actions()
            .iter()
            .map(|action| action.key.as_deref());
        let found = keys.position(|name| {
            name.and_then(|name| Key::parse(name).ok())
                .is_some_and(is_pressed)
        });
        found.filter(|_| event.command != Some(Command::Menu))
    }

    fn pick(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some(picker) = &mut self.picker else {
            return;
        };
        if let Some(Event {
            input: Input::Move(at) | Input::Press { at, .. },
            ..
        }) = &ui.event
        {
            picker.cursor = self.cells.at(*at).unwrap_or(picker.cursor);
        }
        let clicked = ui
            .take_release(self.cells.frame)
            .and_then(|(_, at)| self.cells.at(at));
        let cell = match (clicked, ui.take(|event| event.nav)) {
            (Some(cell), _) => cell,
            (_, Some(Nav::Accept)) => picker.cursor,
            (_, Some(Nav::Toward(way))) => {
                return picker.cursor =
                    self.cells.step(picker.cursor, way).unwrap_or(picker.cursor);
            }
            (_, Some(Nav::Back)) => return self.picker = None,
            _ => return,
        };
        picker.picked.push(cell);
        let action = &self.saved.session.engine().actions()[picker.action];
        if picker.picked.len() == action.cells {
            let step = Step::action(&action.name, std::mem::take(&mut picker.picked));
            self.attempt(step, ui.now, cx);
        }
    }

    /// Runs the clock, saves when it is time, and takes the inputs that both games treat alike.
    pub fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.run_clock(ui, cx);
        if let Some(action) = ui.take(|event| self.action_for(event)) {
            self.begin_action(action, ui.now, cx);
        }
        self.pick(ui, cx);
    }

    /// Carries out a command that both games have.
    pub fn obey(&mut self, command: Command, repeat: bool, ui: &mut Ui, cx: &mut Context) {
        match command {
            Command::Undo => self.undo(repeat, ui.now, cx),
            Command::Redo => self
                .session()
                .history
                .redo_target()
                .into_iter()
                .for_each(|to| self.seek(to, ui.now, cx)),
            Command::Restart => self.restart(cx),
            Command::Copy => {
                ui.clipboard.set(
                    &(self
                        .session()
                        .engine()
                        .game()
                        .picture(self.session().state())
                        + "\n"),
                );
                cx.say("Position copied");
            }
            Command::CopyMoves => {
                let history = &self.session().history;
                ui.clipboard
                    .set(&notation::write(&history.steps()[..history.cursor()]));
                cx.say("Moves copied");
            }
            _ => {}
        }
    }

    /// Ends a pass.
    pub fn save_when_due(&mut self, ui: &mut Ui) {
        if !self.is_unsaved {
            return;
        }
        let due = self.saved_at.map_or(ui.now, |at| at + SAVE_EVERY);
        if ui.now >= due {
            self.saved_at = Some(ui.now);
            self.save();
        } else {
            ui.wake_at(due);
        }
    }

    fn run_clock(&mut self, ui: &mut Ui, cx: &mut Context) {
        let period = Duration::from_millis(self.session().engine().tick_ms());
        if period.is_zero() || !cx.has_focus || self.sheet_since.is_some() {
            self.last_seen = None;
            return;
        }
        // A pass may have an earlier time than the frame before it, and no time may count twice.
        let last = self.last_seen.unwrap_or(ui.now);
        let now = ui.now.max(last);
        self.last_seen = Some(now);
        let passed = now - last;
        self.clock = self
            .clock
            .map(|clock| (clock + passed).min(period * MOST_TICKS_AT_ONCE));
        while let Some(clock) = self
            .clock
            .filter(|&clock| clock >= period && self.sheet_since.is_none())
        {
            self.clock = Some(clock - period);
            self.step(Step::Tick, ui.now, cx);
        }
        if let Some(clock) = self.clock {
            ui.wake_at(now + period.saturating_sub(clock));
        }
    }
}

impl<G: Playable> Drop for Table<G> {
    fn drop(&mut self) {
        self.save();
    }
}
