//! Playing 2048.

use std::time::Duration;

use super::ai_player::{AiPlayer, autoplay_pause};
use super::board::TileBoard;
use super::hint::Hint;
use super::settings::change_autoplay_speed;
use crate::app::games::tiles::setup_of;
use crate::app::{AnyMatch, Match, Playable};
use crate::board::Step;
use crate::config::keys::Command;
use crate::engine::Hook;
use crate::games::tiles::Tiles;
use crate::platform::time::Instant;
use crate::ui::context::{AnyView, Context, GameScreen, Screen};
use crate::ui::format::{counted, grouped, speed_name};
use crate::ui::geometry::Rect;
use crate::ui::play::{BoardView, Chrome, Counter, Heading, Intent, MatchView, SheetText};
use crate::ui::widgets::{Button, TextStyle, Ui};

const POINTS_RISE: Duration = Duration::from_millis(600);
/// When autoplay is quicker than this, slides never end and sounds blur into a drone.
const SHORTEST_SHOWN_MOVE: Duration = Duration::from_millis(50);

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

    fn obey(&mut self, intent: Intent, ui: &mut Ui, cx: &mut Context) {
        match intent.command {
            Command::Hint | Command::Autoplay if self.game().is_over() => {}
            Command::Hint => self.ai.ask_for_hint(self.view.serial()),
            Command::Autoplay => self.toggle_autoplay(ui.now),
            Command::Faster => announce_speed(change_autoplay_speed(cx, 1), cx),
            Command::Slower => announce_speed(change_autoplay_speed(cx, -1), cx),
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
                made_at: now,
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
            if !self.play(step, ui.now, cx) || self.game().is_over() {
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

    fn chrome(&self, cx: &Context) -> Chrome<'static> {
        let game = self.game();
        let best = match game.scores() {
            Some(scores) if game.is_assisted() => scores.best_of_all(),
            Some(scores) => scores.own_best(),
            None => 0,
        };
        let mut counters = TileBoard::counters(game);
        counters.insert(
            1,
            Counter::new("Best", grouped(best.max(game.state().score))),
        );
        let help = if self.ai.is_playing() {
            (Button::new("Stop").lit(true), Command::Autoplay)
        } else {
            (Button::new("Hint").enabled(!game.is_over()), Command::Hint)
        };
        let buttons = vec![
            (Button::new("New game"), Command::Restart),
            (
                Button::new("Undo").enabled(self.view.can_undo()),
                Command::Undo,
            ),
            (Button::new("Redo").enabled(game.can_redo()), Command::Redo),
            help,
            (Button::new("Menu"), Command::Menu),
        ];
        Chrome {
            heading: Heading::Short,
            title: self.title(),
            caption: self.caption(cx),
            counters,
            buttons,
        }
    }

    fn title(&self) -> String {
        let engine = self.game().engine();
        let setup = engine.game().setup_in(self.game().state());
        // Under a mod with its own way to win, the goal may mean nothing.
        if setup.title.is_none() && engine.defines(Hook::Win) {
            "2048".into()
        } else {
            setup.shown_title()
        }
    }

    fn caption(&self, cx: &Context) -> String {
        if self.ai.is_playing() {
            return autoplay_caption(cx);
        }
        let game = self.game();
        let label = game.rule_set().map_or("", |set| &set.label);
        match self.ai.hint() {
            Some(hint) => hint.caption.clone(),
            _ if game.is_assisted() => format!("{label} · assisted"),
            _ if let Some(lesson) = self.view.lesson(cx) => lesson,
            _ if game.mods().is_empty() && !game.has_begun() => first_lesson(cx),
            _ => label.to_owned(),
        }
    }

    fn show_gain(&mut self, ui: &mut Ui, score: Rect) {
        let Some(Gain { points, made_at }) = self.gain else {
            return;
        };
        let risen = ui.progress(made_at, POINTS_RISE);
        let style = TextStyle::bold(24.0, ui.theme.accent)
            .centered()
            .shrinking(0.5);
        let rect = score.moved(0.0, 40.0 - 70.0 * risen * risen);
        ui.faded(1.0 - risen * risen, |ui| {
            ui.label(&format!("{points:+}"), rect, style)
        });
        if risen >= 1.0 {
            self.gain = None;
        }
    }

    fn show_sheet(&self, ui: &mut Ui) -> Option<SheetChoice> {
        let game = self.game();
        let mut buttons = Vec::new();
        if !game.is_over() {
            buttons.push(("Keep going", SheetChoice::KeepGoing));
        }
        buttons.push(("New game", SheetChoice::Give(Command::Restart)));
        if game.is_over() && game.can_undo() {
            buttons.push(("Undo", SheetChoice::Give(Command::Undo)));
        }
        let points = counted(game.state().score, "point", "points");
        let moves = counted(game.state().moves, "move", "moves");
        let is_win = self.view.has_just_won();
        let text = SheetText {
            is_win,
            title: if is_win { "You win!" } else { "Game over" },
            detail: &format!("{points} in {moves}"),
            buttons: &buttons,
        };
        self.view.show_sheet(ui, &text)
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

        let chrome = self.chrome(cx);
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
        let game = Tiles::kind_of(self.game().setup());
        // A game of its own that came from a record goes on under the code that it brought.
        if cx.library().knows_rules()
            && cx.workspace().catalog.has_game(game)
            && let Some(other) = self.view.follow(setup_of(cx.workspace(), game), cx)
        {
            *self = Self::new(other);
        }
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
