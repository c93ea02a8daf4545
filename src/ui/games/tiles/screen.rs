//! Playing 2048.

use std::time::Duration;

use super::ai_player::{AiPlayer, autoplay_pause};
use super::board::TileBoard;
use super::results;
use super::settings::change_autoplay_speed;
use crate::app::games::tiles::levels::{beside, remember, wanted_setup};
use crate::app::{AnyMatch, Match};
use crate::board::Step;
use crate::config::keys::Command;
use crate::engine::Hook;
use crate::games::GameKind;
use crate::games::tiles::{LevelChoice, Tiles};
use crate::platform::time::Instant;
use crate::ui::context::{AnyView, Context, GameScreen, Page, Request, Screen};
use crate::ui::format::{grouped, speed_name};
use crate::ui::geometry::Rect;
use crate::ui::play::{Chrome, Heading, Hint, Intent, MatchView, SheetText};
use crate::ui::widgets::{Button, TextStyle, Ui};

const POINTS_RISE: Duration = Duration::from_millis(600);
/// When autoplay is quicker than this, slides never end and sounds blur into a drone.
const SHORTEST_SHOWN_MOVE: Duration = Duration::from_millis(50);
/// In characters.
const LONGEST_AIM: usize = 60;

pub struct TilesScreen {
    view: MatchView<TileBoard>,
    ai: AiPlayer,
    gain: Option<Gain>,
}

/// Points that rise from the score.
struct Gain {
    points: i64,
    made_at: Instant,
}

#[derive(Clone, Copy)]
enum SheetChoice {
    KeepGoing,
    Give(Command),
}

impl TilesScreen {
    pub fn new(view: MatchView<TileBoard>) -> Self {
        Self {
            view,
            ai: AiPlayer::default(),
            gain: None,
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
        let screen = Self::new(MatchView::open(setup, seed, cx)?);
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
            Command::Undo | Command::Redo | Command::Restart => {
                self.ai.stop();
                self.view.obey(intent, ui, cx);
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
        let timing = cx.config().animation;
        if points != 0 && timing.slide_ms + timing.pop_ms > 0.0 {
            self.gain = Some(Gain {
                points,
                made_at: self.view.finale(now),
            });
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

    fn chrome(&self, ui: &mut Ui, cx: &Context) -> Chrome<'static> {
        let game = self.game();
        let help = if self.ai.is_playing() {
            (Button::new("Stop").lit(true), Command::Autoplay)
        } else {
            (Button::new("Hint").enabled(!game.is_over()), Command::Hint)
        };
        let restart = if self.is_level() {
            "Restart"
        } else {
            "New game"
        };
        let mut buttons = vec![
            (Button::new(restart), Command::Restart),
            (
                Button::new("Undo").enabled(self.view.can_undo()),
                Command::Undo,
            ),
            (Button::new("Redo").enabled(game.can_redo()), Command::Redo),
            help,
        ];
        let mut heading = Heading::Short;
        if self.is_level() {
            buttons.push((Button::new("Levels"), Command::Levels));
            heading = Heading::Level;
        }
        buttons.push((Button::new("Menu"), Command::Menu));
        Chrome {
            heading,
            title: self.title(),
            caption: self.caption(ui, cx),
            counters: results::counters_with_best(game),
            buttons,
        }
    }

    fn title(&self) -> String {
        if let Some(heading) = results::level_heading(self.game()) {
            return heading;
        }
        let engine = self.game().engine();
        let setup = engine.game().setup_in(self.game().state());
        // Under a mod with its own way to win, the goal may mean nothing.
        if setup.title.is_none() && engine.defines(Hook::Win) {
            "2048".into()
        } else {
            setup.shown_title()
        }
    }

    fn caption(&self, ui: &mut Ui, cx: &Context) -> String {
        if self.ai.is_playing() {
            return autoplay_caption(cx);
        }
        if self.ai.is_slow(ui) {
            return "Looking for a hint…".into();
        }
        let game = self.game();
        let label = game.rule_set().map_or("", |set| &set.label);
        // The label of a game of its own begins with the title that stands above it.
        let repeated = format!("{} · ", self.title());
        let label = label.strip_prefix(&repeated).unwrap_or(label);
        match self.ai.hint() {
            Some(hint) => hint.caption.clone(),
            _ if let Some(caption) = self.level_caption(cx) => caption,
            _ if game.is_assisted() => format!("{label} · assisted"),
            _ if let Some(lesson) = self.view.lesson(cx) => self.with_aim(lesson, cx),
            _ if game.mods().is_empty() && !game.has_begun() => first_lesson(cx),
            _ => self.rules_in_brief(cx).unwrap_or(label).to_owned(),
        }
    }

    /// A level without a lesson of its own starts by saying how to play.
    fn level_caption(&self, cx: &Context) -> Option<String> {
        let caption = results::level_caption(self.game(), &self.title())?;
        let has_lesson = !self.game().engine().game().level()?.lesson.is_empty();
        Some(match self.view.lesson(cx).filter(|_| !has_lesson) {
            Some(how_to_play) => format!("{caption}\n{}", how_to_play.lines().next()?),
            None => caption,
        })
    }

    /// In a game of its own, the description's first sentence leads if it fits on one of the two lines.
    fn with_aim(&self, lesson: String, cx: &Context) -> String {
        let own = cx.workspace().catalog.mod_of(self.game().kind());
        let description = own.map_or("", |own| &own.manifest.description);
        let aim = description
            .split_inclusive(". ")
            .next()
            .unwrap_or("")
            .trim();
        match lesson.lines().next() {
            Some(how) if (1..=LONGEST_AIM).contains(&aim.chars().count()) => {
                format!("{aim}\n{how}")
            }
            _ => lesson,
        }
    }

    /// The description of a game of its own, when the label of its rule set would only repeat its name.
    fn rules_in_brief<'a>(&self, cx: &'a Context) -> Option<&'a str> {
        let own = cx.workspace().catalog.mod_of(self.game().kind())?;
        let is_plain = self.game().rule_set()?.label == own.title();
        is_plain.then_some(&own.manifest.description)
    }

    fn show_gain(&mut self, ui: &mut Ui, score: Rect) {
        let Some(Gain { points, made_at }) = self.gain else {
            return;
        };
        let risen = ui.progress(made_at, POINTS_RISE);
        if ui.now < made_at {
            return;
        }
        let sign = if points > 0 { "+" } else { "" };
        let style = TextStyle::bold(24.0, ui.theme.accent)
            .centered()
            .shrinking(0.5);
        let rect = score.moved(0.0, 40.0 - 70.0 * risen * risen);
        ui.faded(1.0 - risen * risen, |ui| {
            ui.label(&format!("{sign}{}", grouped(points)), rect, style)
        });
        if risen >= 1.0 {
            self.gain = None;
        }
    }

    fn show_sheet(&self, ui: &mut Ui) -> Option<SheetChoice> {
        let game = self.game();
        let is_win = self.view.has_just_won();
        if self.is_placeholder() {
            return None;
        }
        let (title, buttons) = match (self.is_level(), is_win) {
            (true, true) => ("Solved!", self.choices_after_solving()),
            (true, false) => ("Not solved", self.choices_after_failing()),
            (false, true) => ("You win!", self.choices_after_game()),
            (false, false) => ("Game over", self.choices_after_game()),
        };
        let text = SheetText {
            is_win,
            title,
            detail: &results::outcome(game, is_win),
            buttons: &buttons,
        };
        self.view.show_sheet(ui, &text)
    }

    fn choices_after_solving(&self) -> Vec<(&'static str, SheetChoice)> {
        let onward = beside(self.game(), 1).map_or("All levels", |_| "Next level");
        let mut buttons = vec![(onward, SheetChoice::Give(Command::NextLevel))];
        if !self.game().is_over() {
            buttons.push(("Keep going", SheetChoice::KeepGoing));
        }
        buttons.push(("Again", SheetChoice::Give(Command::Restart)));
        buttons
    }

    fn choices_after_failing(&self) -> Vec<(&'static str, SheetChoice)> {
        let mut buttons = Vec::new();
        if self.game().can_undo() {
            buttons.push(("Undo", SheetChoice::Give(Command::Undo)));
        }
        buttons.push(("Again", SheetChoice::Give(Command::Restart)));
        buttons
    }

    fn choices_after_game(&self) -> Vec<(&'static str, SheetChoice)> {
        let game = self.game();
        let mut buttons = Vec::new();
        if !game.is_over() {
            buttons.push(("Keep going", SheetChoice::KeepGoing));
        }
        buttons.push(("New game", SheetChoice::Give(Command::Restart)));
        if game.is_over() && game.can_undo() {
            buttons.push(("Undo", SheetChoice::Give(Command::Undo)));
        }
        buttons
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
        self.show_gain(ui, shown.first_counter);
        if let Some(hint) = self.ai.hint() {
            hint.show(ui, &self.view.cells());
        }
        match self.show_sheet(ui).or(shown.command.map(SheetChoice::Give)) {
            Some(SheetChoice::KeepGoing) => self.view.lower_sheet(),
            Some(SheetChoice::Give(command)) => self.give(command, ui, cx),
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
        let setup = wanted_setup(cx.library(), game, self.game().setup().level.as_ref());
        if let Some(other) = self.view.follow(setup, cx) {
            *self = Self::new(other);
        }
        self.remember_level(cx);
    }

    fn pause(&mut self) {
        self.view.pause();
        // The screen on top may have it study these rules.
        self.ai.forget();
    }
}

fn autoplay_caption(cx: &Context) -> String {
    let speed = speed_name(cx.config().autoplay_speed);
    match (cx.key_for(Command::Slower), cx.key_for(Command::Faster)) {
        (Some(slower), Some(faster)) => {
            format!("Autoplay: {speed}. {slower} is slower, {faster} is faster.")
        }
        _ => format!("Autoplay: {speed}."),
    }
}

fn first_lesson(cx: &Context) -> String {
    let moves = [Command::Up, Command::Left, Command::Down, Command::Right];
    let keys: Option<Vec<String>> = moves.into_iter().map(|it| cx.key_for(it)).collect();
    let keys = match keys {
        Some(keys) if keys == ["Up", "Left", "Down", "Right"] => "the arrow keys".into(),
        Some(keys) => keys.join(" "),
        None => return "Swipe to slide the tiles. Equal tiles merge.".into(),
    };
    format!("Slide the tiles with {keys}, or swipe. Equal tiles merge.")
}

fn announce_speed(speed: f32, cx: &mut Context) {
    cx.say(format!("Autoplay: {}", speed_name(speed)));
}

#[cfg(test)]
impl TilesScreen {
    pub fn hint_caption(&self) -> Option<&str> {
        Some(&self.ai.hint()?.caption)
    }
}
