//! A match on show. It hands the player's intents to the match, and shows and plays what comes of them.

use crate::app::contests::Contest;
use crate::engine::GameState;
use crate::ui::words::said;
use std::rc::Rc;

use super::controls::Controls;
use super::layout::CardPlaces;
use super::sheet::Sheet;
use crate::app::sounds::Effect;
use crate::app::{
    AnyMatch, Match, Reload, SetScores, StepResult, Transition, UndoLimit, WantedGame,
};
use crate::board::Step;
use crate::config::keys::Command;
use crate::engine::{Failure, Game, HudItem, Notice, Refusal};
use crate::lua::ChangedRule;
use crate::platform::time::Instant;
use crate::random::fresh_seed;
use crate::ui::context::{AnyView, Context};
use crate::ui::format::sentence;
use crate::ui::geometry::CellLayout;
use crate::ui::looks::LegendEntry;
use crate::ui::messages::Trouble;
use crate::ui::stage::{BoardView, Counter, Reaction, Stage};

/// One of a state's counters.
type Count<B> = fn(&<<B as BoardView>::Game as Game>::State) -> u64;

pub struct MatchView<B: BoardView> {
    pub(super) game: Match<B::Game>,
    pub(super) stage: Stage<B>,
    pub(super) cells: CellLayout,
    pub(super) hud: Vec<HudItem>,
    /// As the last pass had them.
    pub(super) counters: Vec<Counter>,
    /// Shown until a cascade ends, so that they do not give its result away.
    pub(super) before_step: Readings,
    pub(super) controls: Controls,
    pub(super) sheet: Option<Sheet>,
    pub(super) places: CardPlaces,
    pub(super) introduction: Option<Introduction>,
    /// Whether the player has made a step since the last frame.
    pub(super) has_played: bool,
    serial: u64,
}

/// The caption for a special tile that the player has just met.
pub(super) struct Introduction {
    pub entry: Rc<LegendEntry>,
    pub until: Instant,
}

#[derive(Default)]
pub(super) struct Readings {
    pub hud: Vec<HudItem>,
    pub counters: Vec<Counter>,
}

enum Tried {
    Made,
    Refused(Refusal),
    Failed,
}

impl<B: BoardView> MatchView<B> {
    pub fn new(game: Match<B::Game>, cx: &mut Context) -> Self {
        let mut view = Self {
            stage: Stage::new(&game),
            game,
            cells: CellLayout::default(),
            hud: Vec::new(),
            counters: Vec::new(),
            before_step: Readings::default(),
            controls: Controls::default(),
            sheet: None,
            places: CardPlaces::default(),
            introduction: None,
            has_played: false,
            serial: 0,
        };
        view.reset(cx);
        view
    }

    pub fn game(&self) -> &Match<B::Game> {
        &self.game
    }

    pub fn board(&self) -> &B {
        &self.stage.board
    }

    pub fn board_mut(&mut self) -> &mut B {
        &mut self.stage.board
    }

    /// Ends every animation.
    pub fn settle(&mut self) {
        self.stage.settle();
    }

    /// Counts the changes of position, so that an answer about an old one can be dropped.
    pub fn serial(&self) -> u64 {
        self.serial
    }

    pub fn has_sheet(&self) -> bool {
        self.sheet.is_some()
    }

    pub(super) fn is_sheet_on_show(&self, now: Instant) -> bool {
        self.sheet
            .as_ref()
            .is_some_and(|sheet| sheet.is_on_show(now))
    }

    /// Whether the sheet is up for a win, which outranks the same step's ending the game.
    pub fn has_just_won(&self) -> bool {
        self.sheet.as_ref().is_some_and(|sheet| sheet.is_for_win)
    }

    pub fn lower_sheet(&mut self) {
        self.sheet = None;
    }

    /// Whether the pointer is for playing, and not for the sheet, a question or an action's cells.
    pub fn is_board_free(&self) -> bool {
        self.sheet.is_none() && self.controls.asking.is_none() && !self.controls.is_aiming()
    }

    /// Whether the Undo button does anything.
    pub fn can_undo(&self) -> bool {
        matches!(self.game.undo_limit(), None | Some(UndoLimit::Restart))
    }

    pub fn mark_assisted(&mut self) {
        self.game.mark_assisted();
    }

    pub fn mark_autoplayed(&mut self) {
        self.game.mark_autoplayed();
    }

    /// A step that the player asked for, who hears why when it is refused. Returns whether it was made.
    pub fn play(&mut self, step: Step, now: Instant, cx: &mut Context) -> bool {
        let tried = self.try_step(step, now, cx);
        if let Tried::Refused(why) = tried {
            cx.play(Effect::Blocked);
            // What a mod has just said explains more than this could.
            let has_mod_spoken = cx.toast().is_some_and(|toast| toast.shown_at.is_none());
            if why != Refusal::NothingSlides && !has_mod_spoken {
                cx.say(sentence(said(&why.to_string())));
            }
        }
        matches!(tried, Tried::Made)
    }

    /// A step whose refusal goes without a word.
    pub fn play_if_possible(&mut self, step: Step, now: Instant, cx: &mut Context) {
        self.try_step(step, now, cx);
    }

    fn try_step(&mut self, step: Step, now: Instant, cx: &mut Context) -> Tried {
        let is_tick = step == Step::Tick;
        let result = self.game.play_at(step, now);
        let notices = self.game.take_notices();
        let change = match cx.or_report(Trouble::Hook, result) {
            Some(StepResult::Made(change)) => change,
            Some(StepResult::Refused(why)) => {
                self.stage.hear(notices, cx);
                return Tried::Refused(why);
            }
            None => {
                self.stage.hear(notices, cx);
                return Tried::Failed;
            }
        };
        let is_win = self.game.is_won_by(&change);
        let reaction = self.stage.board.react(&self.game, &change);
        self.show_step(change, reaction, notices, now, cx);
        self.has_played |= !is_tick;
        if is_win || self.game.is_over() {
            let timing = cx.config().animation;
            self.sheet = Some(Sheet::after_step(is_win, self.stage.finale(now), timing));
            if is_win {
                self.stage.celebrate(now, timing);
            }
            let sound = if is_win { Effect::Win } else { Effect::Lose };
            self.stage.play_at_finale(sound, now, cx);
        }
        // The clock does not interrupt a player who is picking cells.
        if !is_tick || self.game.is_over() {
            self.controls.start_over();
        }
        self.refresh(cx);
        Tried::Made
    }

    fn show_step(
        &mut self,
        change: Transition<B::Game>,
        reaction: Reaction,
        notices: Vec<Notice>,
        now: Instant,
        cx: &mut Context,
    ) {
        self.before_step = Readings {
            hud: self.hud.clone(),
            counters: self.counters.clone(),
        };
        self.stage.show_step(change, reaction, notices, now, cx);
    }

    /// When the last beat of a cascade lands, or `now` if none is running.
    pub fn finale(&self, now: Instant) -> Instant {
        self.stage.finale(now)
    }

    pub fn undo(&mut self, is_repeat: bool, now: Instant, cx: &mut Context) {
        match self.game.undo_limit() {
            None => {
                let undone = self.game.undo();
                self.arrive(undone, Some(Effect::Step), now, cx);
            }
            Some(UndoLimit::Forbidden) => cx.say(tr!("rules-have-no-undo")),
            Some(UndoLimit::Changed) => cx.say(tr!("undo-stops-where-rules")),
            // A held key stops at the start of the game instead of running on into the one before.
            Some(UndoLimit::Restart) if !is_repeat => self.undo_restart(cx),
            Some(UndoLimit::Restart | UndoLimit::Opening) => {}
        }
    }

    pub fn redo(&mut self, now: Instant, cx: &mut Context) {
        if self.game.can_redo() {
            let redone = self.game.redo();
            self.arrive(redone, Some(Effect::Step), now, cx);
        }
    }

    /// Undoes until `count` changes.
    pub fn undo_by(&mut self, count: Count<B>, now: Instant, cx: &mut Context) {
        if self.game.can_undo() {
            let before = count(self.game.state());
            let undone = self.game.undo_by(count);
            let sound = (count(self.game.state()) != before).then_some(Effect::Step);
            self.arrive(undone, sound, now, cx);
        }
    }

    pub fn redo_by(&mut self, count: Count<B>, now: Instant, cx: &mut Context) {
        if self.game.can_redo() {
            let before = count(self.game.state());
            let redone = self.game.redo_by(count);
            let sound = (count(self.game.state()) != before).then_some(Effect::Step);
            self.arrive(redone, sound, now, cx);
        }
    }

    /// Shows where an undo or a redo has led.
    fn arrive(
        &mut self,
        travelled: Result<Option<Transition<B::Game>>, Failure>,
        sound: Option<Effect>,
        now: Instant,
        cx: &mut Context,
    ) {
        if let Some(change) = cx.or_report(Trouble::Hook, travelled) {
            self.stage.settle();
            if let Some(change) = change {
                let notices = self.game.take_notices();
                self.show_step(change, Reaction::default(), notices, now, cx);
            }
            if let Some(sound) = sound {
                cx.play(sound);
            }
        }
        self.controls.start_over();
        self.raise_sheet_if_over();
        self.refresh(cx);
    }

    pub fn restart(&mut self, cx: &mut Context) {
        self.restart_with(fresh_seed(), cx);
    }

    pub fn restart_with(&mut self, seed: u64, cx: &mut Context) {
        let was_under_way = self.game.has_begun() && !self.game.is_over();
        if let Err(failure) = self.game.restart(seed) {
            cx.report(Trouble::Hook, failure);
            return;
        }
        if was_under_way && self.can_undo() {
            let undo = cx
                .key_for(Command::Undo)
                .unwrap_or_else(|| tr!("undo").into());
            cx.say(tr!("restart-undo", key = undo));
        }
        self.reset(cx);
    }

    fn undo_restart(&mut self, cx: &mut Context) {
        let mut warnings = Vec::new();
        self.game.undo_restart(&mut warnings);
        cx.warn_of(warnings);
        cx.say(tr!("back-in-game-before"));
        // That game may be from before a mod was edited.
        cx.recheck_mods();
        self.reset(cx);
    }

    /// Goes on under the wanted mods' current code.
    pub(super) fn reload(
        &mut self,
        wanted: &WantedGame<B::Game>,
        cx: &mut Context,
    ) -> Result<(), Failure> {
        let reload = cx.with_library(|library| library.follow(wanted, &mut self.game))?;
        self.show_reload(reload, cx);
        Ok(())
    }

    /// Goes on under the challenge and the mods as they are now.
    pub fn follow_contest(&mut self, contest: &Contest, cx: &mut Context) {
        let reload = contest.follow(&mut self.game, cx.workspace());
        if let Some(reload) = cx.or_report(Trouble::Loading, reload) {
            self.show_reload(reload, cx);
        }
    }

    fn show_reload(&mut self, reload: Reload, cx: &mut Context) {
        match reload {
            Reload::Silent => {}
            Reload::Done => cx.say(tr!("mods-reloaded")),
            Reload::Postponed => cx.say(tr!(
                "reload-postponed",
                key = cx
                    .key_for(Command::Restart)
                    .unwrap_or_else(|| tr!("a-restart").into())
            )),
            Reload::NewGame => cx.say(tr!("reload-new-game")),
            Reload::Needless => return self.reword(cx),
        }
        self.reset(cx);
    }

    /// After a change that no step explains.
    fn reset(&mut self, cx: &mut Context) {
        self.stage = Stage::new(&self.game);
        self.controls.start_over();
        self.raise_sheet_if_over();
        self.refresh(cx);
        if let Some(asking) = &mut self.controls.asking {
            asking.open_at_once();
        }
    }

    fn raise_sheet_if_over(&mut self) {
        self.sheet = self
            .game
            .is_over()
            .then(|| Sheet::at_once(self.game.has_just_won()));
    }

    /// Asks the mods what to show of the position.
    fn refresh(&mut self, cx: &mut Context) {
        self.refresh_controls(cx);
        self.hud = cx
            .or_report(Trouble::Hook, self.game.hud())
            .unwrap_or_default();
        self.serial += 1;
        self.stage.hear(self.game.take_notices(), cx);
    }
}

impl<B: BoardView> AnyView for MatchView<B> {
    fn any_match(&self) -> &dyn AnyMatch {
        &self.game
    }

    fn title(&self) -> Option<String> {
        B::title(&self.game).map(|title| self.stage.phrases().say_title(&title))
    }

    fn in_words(&self) -> Vec<String> {
        let phrases = self.stage.phrases();
        let standing = self.game.state().standing();
        let mut lines = Vec::new();
        if standing.won {
            lines.push(tr!("spoken-won").to_owned());
        }
        if standing.over {
            lines.push(tr!("spoken-over").to_owned());
        }
        lines.extend(standing.message.as_deref().map(|it| phrases.say(it)));
        lines.extend(standing.question().map(|it| phrases.say(&it.title)));
        for counter in &self.counters {
            lines.push(format!("{}: {}", counter.label, counter.value));
        }
        for item in &self.hud {
            lines.push(format!(
                "{}: {}",
                phrases.say(&item.label),
                phrases.say(&item.value)
            ));
        }
        lines.extend(self.stage.board.in_words(&self.game, phrases));
        lines
    }

    fn cells(&self) -> CellLayout {
        self.cells.clone()
    }

    fn set_scores(&self) -> Option<SetScores> {
        self.game.set_scores()
    }

    fn overrides(&self) -> &[ChangedRule] {
        self.game.overrides()
    }

    fn evaluate(&mut self, code: &str, cx: &mut Context) {
        let has_changed = self.game.evaluate(code);
        let notices = self.game.take_notices();
        if matches!(has_changed, Ok(true)) {
            self.reset(cx);
        }
        self.stage.hear(notices, cx);
        if let Err(failure) = has_changed {
            cx.log(format!("error: {failure}"));
        }
    }

    fn reword(&mut self, cx: &mut Context) {
        self.stage.forget_looks();
        self.refresh(cx);
    }

    fn pause(&mut self) {
        self.game.pause();
    }

    fn recall_win(&mut self) {
        if self.sheet.is_none() && self.game.has_just_won() {
            self.sheet = Some(Sheet::at_once(true));
        }
    }
}
