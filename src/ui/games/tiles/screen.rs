//! Playing 2048.

use std::time::Duration;

use super::ai_player::{AiPlayer, autoplay_pause};
use super::board::TileBoard;
use super::gain::Gain;
use super::results::{self};
use super::settings::{change_autoplay_speed, take_fitting_goal};
use super::summary::summary;
use super::wording::Wording;
use crate::app::contests::Contest;
use crate::app::contests::daily::Diary;
use crate::app::games::tiles::goal;
use crate::app::games::tiles::levels::{beside, remember, wanted_setup};
use crate::app::medal::Medal;
use crate::app::sounds::Effect;
use crate::app::{AnyMatch, Match, Playable};
use crate::board::Step;
use crate::config::keys::Command;
use crate::games::GameKind;
use crate::games::tiles::{LevelChoice, Setup, Tiles};
use crate::platform::time::{self, Instant};
use crate::store::Score;
use crate::ui::context::{AnyView, Context, GameScreen, Headline, Page, Request, Screen};
use crate::ui::format::{labelled, medal_name};
use crate::ui::format::{sentence, speed_name};
use crate::ui::paint::Symbol;
use crate::ui::play::{Chapter, Chrome, Heading, Hint, Intent, MatchView, NoteCard, SheetRequest};
use crate::ui::screens::RulesScreen;
use crate::ui::sharing::{contest_result, result_in_words};
use crate::ui::widgets::{Button, Ui};
use crate::ui::words::rule_set_name;

/// When autoplay is quicker than this, slides never end and sounds blur into a drone.
const SHORTEST_SHOWN_MOVE: Duration = Duration::from_millis(50);

pub struct TilesScreen {
    view: MatchView<TileBoard>,
    ai: AiPlayer,
    gain: Option<Gain>,
    /// The challenge or the daily game that this is a try at.
    contest: Option<Contest>,
    /// What this try has earned so far.
    medal: Option<Medal>,
    /// It is read once for each sheet.
    streak: Option<usize>,
}

impl TilesScreen {
    pub fn new(view: MatchView<TileBoard>, cx: &Context) -> Self {
        let game = view.game();
        let contest = contest_of(game, cx);
        let medal = contest
            .as_ref()
            .and_then(|it| it.challenge.medal_for(&game.result()));
        Self {
            view,
            ai: AiPlayer::default(),
            gain: None,
            contest,
            medal,
            streak: None,
        }
    }

    pub fn game(&self) -> &Match<Tiles> {
        self.view.game()
    }

    /// Without a `level`, a game that has levels opens on the one that was played last.
    pub fn open(
        game: GameKind,
        level: Option<&LevelChoice>,
        seed: Option<u64>,
        cx: &mut Context,
    ) -> Option<Box<dyn GameScreen>> {
        let setup = wanted_setup(cx.library(), game, level);
        let mut screen = Self::new(MatchView::open(setup, seed, cx)?, cx);
        screen.follow_contest(cx);
        screen.remember_level(cx);
        Some(Box::new(screen))
    }

    pub fn play_level(game: GameKind, level: LevelChoice, cx: &mut Context) {
        let open = move |cx: &mut Context| Self::open(game, Some(&level), None, cx);
        cx.ask(Request::Play(Box::new(open)));
    }

    /// Past either end of the levels it opens the browser.
    fn go_to_level(&self, offset: isize, cx: &mut Context) {
        match beside(self.game(), offset) {
            Some(level) => Self::play_level(self.game().kind(), level, cx),
            None => cx.ask(Request::Open(Page::Levels)),
        }
    }

    /// Makes the level in play the one that its mod opens with.
    fn remember_level(&self, cx: &mut Context) {
        cx.with_library(|library| remember(library, self.game().setup()));
    }

    fn is_level(&self) -> bool {
        self.game().setup().level.is_some()
    }

    /// Whether this is the empty board that a game of its own shows while its mod does not load.
    fn is_placeholder(&self) -> bool {
        !self.game().setup().is_2048() && self.game().mods().is_empty()
    }

    fn obey(&mut self, intent: Intent, ui: &mut Ui, cx: &mut Context) {
        match intent.command {
            Command::Hint | Command::Autoplay if self.game().is_over() => {}
            Command::Hint => self.ai.ask_for_hint(self.view.serial(), ui.now),
            Command::Autoplay => self.toggle_autoplay(ui.now),
            Command::Faster => announce_speed(change_autoplay_speed(cx, 1), cx),
            Command::Slower => announce_speed(change_autoplay_speed(cx, -1), cx),
            Command::Levels if self.is_level() => cx.ask(Request::Open(Page::Levels)),
            Command::NextLevel if self.is_level() => self.go_to_level(1, cx),
            Command::PreviousLevel if self.is_level() => self.go_to_level(-1, cx),
            Command::Rules => self.open_rules(cx),
            Command::Undo | Command::Redo | Command::Restart => {
                self.ai.stop();
                self.gain = None;
                match self.contest.as_ref().and_then(|it| it.challenge.seed) {
                    Some(seed) if intent.command == Command::Restart => {
                        self.view.restart_with(seed, cx)
                    }
                    _ => self.view.obey(intent, ui, cx),
                }
            }
            _ => self.view.obey(intent, ui, cx),
        }
    }

    fn toggle_autoplay(&mut self, now: Instant) {
        if self.ai.is_playing() {
            self.ai.stop();
        } else {
            self.ai.start(now);
        }
        self.view.lower_sheet();
    }

    /// Returns whether the step was made.
    fn play(&mut self, step: Step, now: Instant, cx: &mut Context) -> bool {
        let before = self.game().state().score;
        let is_made = self.view.play(step, now, cx);
        self.note_gain(before, now, cx);
        is_made
    }

    fn note_gain(&mut self, before: i64, now: Instant, cx: &Context) {
        let points = self.game().state().score.saturating_sub(before);
        if points != 0 && !cx.config().animation.is_still() {
            self.gain = Some(Gain::new(points, self.view.finale(now)));
        }
    }

    fn follow_steering(&mut self, ui: &mut Ui, cx: &mut Context) {
        while let Some(heading) = self.view.take_heading(ui, cx) {
            self.ai.stop();
            self.play(Step::toward(heading), ui.now, cx);
        }
    }

    /// After the view may have played a mod's action, or an answer. `before` was the score.
    fn follow_action(&mut self, before: i64, ui: &Ui, cx: &Context) {
        if self.view.take_has_acted() {
            self.ai.stop();
            self.note_gain(before, ui.now, cx);
        }
    }

    fn follow_ai(&mut self, ui: &mut Ui, cx: &mut Context) {
        while let Some(step) = self.ai.update(&mut self.view, ui, cx) {
            self.view.mark_autoplayed();
            let sounds = cx.sound_mark();
            let is_made = self.play(step, ui.now, cx);
            let is_solved = self.is_level() && self.view.has_just_won();
            if !is_made || is_solved || self.game().is_over() {
                self.ai.stop();
                return;
            }
            // Autoplay goes on past a win.
            self.view.lower_sheet();
            let pause = autoplay_pause(cx);
            if pause < SHORTEST_SHOWN_MOVE {
                self.view.settle();
                cx.drop_sounds_since(sounds);
            }
            self.ai.go_on(pause, ui);
            // Flat out, the next question goes out now instead of with the next frame.
            if !pause.is_zero() {
                return;
            }
        }
    }

    pub fn follow_contest(&mut self, cx: &mut Context) {
        self.contest = contest_of(self.game(), cx).or(self.contest.take());
        if let Some(contest) = &self.contest {
            self.view.follow_contest(contest, cx);
        }
    }

    fn follow_medal(&mut self, cx: &mut Context) {
        let medal = self
            .contest
            .as_ref()
            .and_then(|it| it.challenge.medal_for(&self.game().result()));
        if medal > self.medal
            && !self.view.has_sheet()
            && let Some(medal) = medal
        {
            cx.say_too(sentence(tr!("medal-won", medal = medal_name(medal))));
            cx.play(Effect::Medal);
        }
        self.medal = medal;
    }

    /// What the config asks for, on the level in play.
    fn wanted_setup(&self, cx: &Context) -> Setup {
        wanted_setup(
            cx.library(),
            self.game().kind(),
            self.game().setup().level.as_ref(),
        )
    }

    fn open_rules(&mut self, cx: &mut Context) {
        let wording = self.wording(cx);
        let title = wording.title();
        let aim = wording.aim_line();
        let mut text = tr!("rules-2048").to_owned();
        if !self.game().setup().unusual_fields().is_empty() {
            let own_rules = rule_set_name(&Tiles::label(self.game().setup()));
            text += "\n";
            text += &tr!("rules-here", rules = own_rules);
        }
        let base = Chapter {
            title: tr!("how-to-play").into(),
            text,
        };
        let notes = self.view.rule_notes(title, aim, base, cx);
        cx.ask(Request::Push(Box::new(RulesScreen(notes))));
    }

    /// 0 unless this is today's daily game.
    fn read_streak(&self, cx: &Context) -> usize {
        let today = time::today();
        match &self.contest {
            Some(contest) if contest.date == Some(today) => Diary::read(cx.library()).streak(today),
            _ => 0,
        }
    }

    fn share(&self, ui: &mut Ui, cx: &mut Context) {
        let Some(contest) = &self.contest else {
            return self.view.share(ui, cx);
        };
        let tries = self
            .game()
            .scores()
            .filter(|_| contest.date.is_some())
            .map_or(0, |scores| scores.games().len());
        let mut text = contest_result(contest, &self.game().result(), tries, self.read_streak(cx));
        // Everyone has the daily game, but a try at a challenge has a seed of its own.
        if contest.date.is_none() {
            text += &self.view.invitation(cx);
        }
        ui.clipboard.set(&text);
        cx.say(tr!("result-copied"));
    }
}

/// The picture.
impl TilesScreen {
    fn wording<'a>(&'a self, cx: &'a Context) -> Wording<'a> {
        Wording {
            game: self.game(),
            contest: self.contest.as_ref(),
            cx,
        }
    }

    fn chrome(&self, ui: &mut Ui, cx: &Context) -> Chrome<'static> {
        let wording = self.wording(cx);
        Chrome {
            heading: if self.is_level() {
                Heading::Level
            } else {
                Heading::Short
            },
            title: wording.title(),
            aim: wording.aim_line(),
            caption: match self.ai.hint() {
                _ if self.ai.is_playing() => autoplay_caption(cx),
                _ if self.ai.is_slow(ui) => tr!("looking-for-a-hint").into(),
                Some(hint) => hint.caption.clone(),
                None => wording.caption(self.view.lesson(cx)),
            },
            lesson: wording.lesson(),
            counters: results::counters_with_best(self.game()),
            tools: self.tools(cx),
        }
    }

    fn tools(&self, cx: &Context) -> Vec<(Button<'static>, Command)> {
        let restart = if self.is_level() || self.contest.is_some() {
            tr!("restart")
        } else {
            tr!("new-game-short")
        };
        let mut tools = vec![(Button::tool(restart, Symbol::Restart), Command::Restart)];
        tools.extend(self.view.history_tools());
        tools.push(if self.ai.is_playing() {
            (
                Button::tool(tr!("stop"), Symbol::Stop).lit(true),
                Command::Autoplay,
            )
        } else {
            (
                Button::tool(tr!("hint"), Symbol::Bulb).enabled(!self.game().is_over()),
                Command::Hint,
            )
        });
        if self.is_level() {
            tools.push((Button::tool(tr!("levels"), Symbol::Grid), Command::Levels));
        }
        tools.extend(MatchView::<TileBoard>::leaving_tools(cx));
        tools
    }

    /// Until the first move of a game whose goal no play can reach.
    fn suggest_goal(&self, ui: &mut Ui, cx: &mut Context) {
        let game = self.game();
        let (width, height) = game.size();
        let declined = format!("goal {} on {width}x{height}", game.setup().goal);
        let is_free = cx.is_unseen(&declined)
            && !game.has_begun()
            && !self.view.has_sheet()
            && !self.view.is_briefing(cx);
        if !is_free || *game.setup() != cx.config().rules {
            return;
        }
        let Some(advice) = goal::advice(game).filter(|advice| advice.is_out_of_reach) else {
            return;
        };
        let fitting = advice.fitting;
        let take = tr!("goal-take", goal = fitting.to_string());
        let card = NoteCard {
            title: tr!("out-of-reach"),
            text: &tr!(
                "goal-too-high",
                goal = game.setup().goal.to_string(),
                fitting = fitting.to_string()
            ),
            buttons: &[
                (Button::new(&take).named("Take the goal").lit(true), true),
                (Button::new(tr!("no-thanks")), false),
            ],
        };
        match card.show(ui) {
            Some(true) => take_fitting_goal(cx, fitting),
            Some(false) => cx.note_seen(&declined),
            None => return,
        }
        ui.wake_at(ui.now);
    }

    fn show_sheet(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<SheetRequest> {
        // Its tools must stay in reach.
        if self.is_placeholder() {
            self.view.lower_sheet();
        }
        if !self.view.has_sheet() {
            self.streak = None;
            return None;
        }
        let streak = self.streak.unwrap_or_else(|| self.read_streak(cx));
        self.streak = Some(streak);
        let summary = summary(&self.view, self.contest.as_ref(), streak);
        self.view.show_sheet(ui, cx, &summary)
    }
}

impl Screen for TilesScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let score = self.game().state().score;
        self.view.begin_pass(ui, cx);
        self.follow_steering(ui, cx);
        self.follow_action(score, ui, cx);
        if let Some(intent) = self.view.take_intent(ui) {
            self.obey(intent, ui, cx);
        }
        self.follow_ai(ui, cx);

        let chrome = self.chrome(ui, cx);
        let score = self.game().state().score;
        self.view.hint_card(self.ai.hint().and_then(Hint::card));
        let shown = self.view.show(ui, cx, &chrome);
        self.follow_action(score, ui, cx);
        self.follow_medal(cx);
        let score_place = chrome
            .counters
            .iter()
            .zip(shown.counters)
            .find(|(counter, _)| counter.label == tr!("score"));
        self.gain
            .take_if(|gain| score_place.is_none_or(|(_, rect)| !gain.show(ui, rect)));
        self.suggest_goal(ui, cx);
        if let Some(hint) = self.ai.hint() {
            hint.show(ui, &self.view.cells());
        }
        match self
            .show_sheet(ui, cx)
            .or(shown.command.map(SheetRequest::Give))
        {
            Some(SheetRequest::Share) => self.share(ui, cx),
            Some(SheetRequest::Give(command)) => self.give(command, ui, cx),
            None => {}
        }
        self.view.end_pass(ui);
    }
}

impl GameScreen for TilesScreen {
    fn view(&self) -> &dyn AnyView {
        &self.view
    }

    fn view_mut(&mut self) -> &mut dyn AnyView {
        &mut self.view
    }

    fn give(&mut self, command: Command, ui: &mut Ui, cx: &mut Context) {
        self.obey(command.into(), ui, cx);
    }

    fn follow(&mut self, cx: &mut Context) {
        let game = self.game().kind();
        // A game of its own that came from a record goes on under the code that it brought.
        if !cx.library().knows_rules() || !cx.workspace().catalog.has_game(game) {
            return;
        }
        let setup = self.wanted_setup(cx);
        match self.view.follow(setup, cx) {
            Some(other) => {
                if self.contest.is_some() {
                    cx.say(tr!("now-playing-own-rules"));
                }
                *self = Self::new(other, cx);
            }
            None => self.follow_contest(cx),
        }
        self.remember_level(cx);
    }

    fn hold(&self, cx: &mut Context) {
        self.remember_level(cx);
        self.view.hold(self.wanted_setup(cx), cx);
    }

    fn headline(&self, cx: &Context) -> Headline {
        let wording = self.wording(cx);
        let result = Score {
            assisted: false,
            ..self.game().result()
        };
        let standing = if self.game().has_begun() {
            result_in_words(&result)
        } else {
            String::new()
        };
        Headline {
            title: wording.title(),
            aim: wording.aim_line(),
            standing,
            is_over: self.game().is_over() && !self.is_level(),
        }
    }

    fn pause(&mut self) {
        self.view.pause();
        // The screen on top may have it study these rules.
        self.ai.forget();
    }
}

fn contest_of(game: &Match<Tiles>, cx: &Context) -> Option<Contest> {
    Contest::of_set(&game.rule_set()?.key, &cx.workspace().catalog)
}

fn autoplay_caption(cx: &Context) -> String {
    let speed = speed_name(cx.config().autoplay_speed);
    match (cx.key_for(Command::Slower), cx.key_for(Command::Faster)) {
        (Some(slower), Some(faster)) => {
            tr!(
                "autoplay-keys",
                speed = speed,
                slower = slower,
                faster = faster
            )
        }
        _ => labelled(tr!("autoplay"), &speed),
    }
}

fn announce_speed(speed: f32, cx: &mut Context) {
    cx.say(labelled(tr!("autoplay"), &speed_name(speed)));
}

#[cfg(test)]
impl TilesScreen {
    pub fn hint_caption(&self) -> Option<&str> {
        Some(&self.ai.hint()?.caption)
    }
}
