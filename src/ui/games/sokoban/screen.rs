//! Playing Sokoban.

use super::board::SokobanBoard;
use super::hints::{Help, Hints};
use super::pointer::{BoxChoice, Drag};
use super::route::Route;
use super::summary::summary;
use crate::app::games::sokoban::Place;
use crate::app::games::sokoban::jobs::Generating;
use crate::app::games::sokoban::paste::Pasted;
use crate::app::games::sokoban::rehearsal::Rehearsal;
use crate::app::games::sokoban::solving::only_moves;
use crate::app::packs::PackSource;
use crate::app::{Match, code};
use crate::board::{Direction, Step, notation};
use crate::config::keys::Command;
use crate::games::sokoban::generate::Difficulty;
use crate::games::sokoban::pack::{Entry, Numbered, Par};
use crate::games::sokoban::{Setup, Sokoban, replay};
use crate::platform::job::Work;
use crate::platform::time::Instant;

use crate::text::clip;
use crate::ui::context::{AnyView, Context, GameScreen, Headline, Opener, Page, Request, Screen};
use crate::ui::format::moves;
use crate::ui::input::Nav;
use crate::ui::messages::Trouble;
use crate::ui::paint::Symbol;
use crate::ui::play::{Chapter, Chrome, Heading, Hint, Intent, MatchView, SheetRequest};
use crate::ui::screens::RulesScreen;
use crate::ui::stage::BoardView;
use crate::ui::task::Task;
use crate::ui::widgets::{Button, Ui};
use crate::ui::words::{Phrases, said, title_of, words_of};

const LONGEST_PACK_NAME: usize = 24;

pub struct SokobanScreen {
    view: MatchView<SokobanBoard>,
    place: Place,
    /// Being test-played from the editor.
    is_trial: bool,
    /// In moves. Working it out replays the level's solution.
    par: Option<u64>,
    route: Option<Route>,
    choice: BoxChoice,
    hints: Hints,
}

impl SokobanScreen {
    pub fn new(view: MatchView<SokobanBoard>, place: Place) -> Self {
        Self {
            par: par_of(view.game(), &place).map(|par| par.moves),
            view,
            place,
            is_trial: false,
            route: None,
            choice: BoxChoice::default(),
            hints: Hints::default(),
        }
    }

    pub fn trial(view: MatchView<SokobanBoard>, place: Place) -> Self {
        Self {
            is_trial: true,
            ..Self::new(view, place)
        }
    }

    /// The saved game of the level at `place`, or a new one.
    pub fn open(place: Place, cx: &mut Context) -> Option<Box<dyn GameScreen>> {
        let setup = cx.or_report(Trouble::Other, place.setup())?;
        let view = MatchView::open(setup, None, cx)?;
        cx.with_library(|library| place.remember(library));
        Some(Box::new(Self::new(view, place)))
    }

    pub fn opener(place: Place) -> Opener {
        Box::new(move |cx| Self::open(place, cx))
    }

    /// Makes a level in the background, and then plays it.
    pub fn play_new_puzzle(difficulty: Difficulty, cx: &mut Context) {
        cx.say(tr!("making-a-puzzle"));
        let mut task = Some(Task::start(Generating(difficulty), cx.waker()));
        cx.ask(Request::PlayWhenReady(Box::new(
            move || match Task::finish(&mut task) {
                Work::Pending => Work::Pending,
                Work::Done(entry) => Work::Done(Self::opener(Place::alone(entry, None))),
                Work::Failed(lost) => Work::Failed(lost),
            },
        )));
    }

    pub fn game(&self) -> &Match<Sokoban> {
        self.view.game()
    }

    pub fn place(&self) -> &Place {
        &self.place
    }

    /// The moves so far, if nothing but moves was played.
    pub fn moves(&self) -> Option<Vec<Direction>> {
        only_moves(self.game().steps())
    }

    fn setup_in_place(&self) -> Setup {
        Setup {
            owner: self.place.pack.owner.clone(),
            ..self.game().setup().clone()
        }
    }

    fn has_plain_rules(&self) -> bool {
        !self.game().engine().has_changed_rules()
    }
}

/// Input.
impl SokobanScreen {
    fn obey(&mut self, intent: Intent, ui: &mut Ui, cx: &mut Context) {
        self.finish_route(ui.now, cx);
        if let Some(direction) = intent.command.direction() {
            if intent.is_repeat {
                // A held key that meets a wall does not keep knocking.
                self.view
                    .play_if_possible(Step::Move(direction), ui.now, cx);
            } else {
                self.view.play(Step::Move(direction), ui.now, cx);
            }
            return;
        }
        match intent.command {
            Command::UndoPush => self.view.undo_by(|state| state.pushes, ui.now, cx),
            Command::RedoPush => self.view.redo_by(|state| state.pushes, ui.now, cx),
            Command::Faster => self.view.board_mut().zoom(1),
            Command::Slower => self.view.board_mut().zoom(-1),
            Command::Hint | Command::Autoplay | Command::Menu
                if self.hints.solver().is_running() =>
            {
                self.hints.stop()
            }
            Command::Hint => self
                .hints
                .ask(Help::NextPush, &mut self.view, &self.place, cx),
            Command::Autoplay => {
                let help = Help::Solution {
                    may_play_on: !self.is_trial,
                };
                self.hints.ask(help, &mut self.view, &self.place, cx);
            }
            Command::CopyMoves => self.copy_moves(ui, cx),
            Command::Menu | Command::Levels | Command::NextLevel if self.is_trial => {
                cx.ask(Request::Back)
            }
            Command::Paste | Command::Variants | Command::PreviousLevel if self.is_trial => {}
            Command::Paste if ui.clipboard.get().is_some_and(|text| code::is_meant(&text)) => {
                self.view.obey(intent, ui, cx)
            }
            Command::Paste => self.paste(ui, cx),
            Command::Rules => self.open_rules(cx),
            Command::NextLevel => self.go_to_next_level(cx),
            Command::PreviousLevel => self.go_to_level(self.place.previous_number(), cx),
            Command::Levels => cx.ask(Request::Open(Page::Levels)),
            _ => self.view.obey(intent, ui, cx),
        }
    }

    fn open_rules(&mut self, cx: &mut Context) {
        let lesson = self.lesson();
        let base = Chapter {
            title: tr!("how-to-play").into(),
            text: format!("{}\n{lesson}", tr!("rules-sokoban"))
                .trim()
                .to_owned(),
        };
        let notes = self
            .view
            .rule_notes(self.title(), self.aim_line(cx), base, cx);
        cx.ask(Request::Push(Box::new(RulesScreen(notes))));
    }

    fn finish_route(&mut self, now: Instant, cx: &mut Context) {
        if let Some(route) = self.route.take() {
            route.finish(&mut self.view, now, cx);
        }
    }

    fn follow_pointer(&mut self, ui: &mut Ui, cx: &mut Context) {
        if let Some(turn) = ui.take_wheel(ui.area) {
            self.view.board_mut().zoom(turn.signum() as isize);
        }
        if !self.view.is_board_free() {
            return;
        }
        if let Some(way) = self.choice.take_swipe(&self.view, ui) {
            self.finish_route(ui.now, cx);
            self.view.play(Step::Move(way), ui.now, cx);
        } else if let Some(drag) = Drag::take(ui, &self.view.cells()) {
            self.finish_route(ui.now, cx);
            self.route = self.choice.route_for(drag, &self.view, ui, cx);
        }
    }

    fn go_to_next_level(&self, cx: &mut Context) {
        let number = self.place.next_number();
        if number.is_none()
            && let Some(pack) = self.place.next_pack(cx.library())
        {
            cx.ask(Request::PlayLevel(pack, None));
        } else if self.place.source.is_none()
            && let Some(difficulty) = self.place.difficulty()
        {
            Self::play_new_puzzle(difficulty, cx);
        } else {
            self.go_to_level(number, cx);
        }
    }

    /// Opens the browser when there is no such level.
    fn go_to_level(&self, number: Option<usize>, cx: &mut Context) {
        match &self.place.source {
            Some(pack) if number.is_some() => cx.ask(Request::PlayLevel(pack.clone(), number)),
            _ => cx.ask(Request::Open(Page::Levels)),
        }
    }

    /// In the notation that other Sokoban programs read, where that can say what was played.
    fn copy_moves(&mut self, ui: &mut Ui, cx: &mut Context) {
        match self.moves() {
            Some(moves) if self.has_plain_rules() => {
                ui.clipboard
                    .set(&replay(self.game().engine().game().level(), moves).lurd);
                cx.say(tr!("moves-copied"));
            }
            _ => self.view.obey(Command::CopyMoves.into(), ui, cx),
        }
    }

    fn paste(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some(text) = ui.clipboard.get() else {
            return;
        };
        if let Ok(steps) = notation::parse_steps(&text)
            && let Some(moves) = only_moves(&steps)
            && !moves.is_empty()
        {
            self.paste_moves(moves, ui.now, cx);
            return;
        }
        match Pasted::read(&text, cx.workspace()) {
            Ok(pasted) => play_pasted(pasted, cx),
            Err(why) => cx.say(said(&why)),
        }
    }

    /// A whole solution is meant for the start of the level, and anything else for here.
    fn paste_moves(&mut self, moves: Vec<Direction>, now: Instant, cx: &mut Context) {
        let level = self.game().engine().game().level();
        let is_solution = || match Rehearsal::of(self.game()) {
            Some(rehearsal) => rehearsal.win_by(&moves).is_some(),
            None => replay(level, moves.iter().copied()).state.standing.won,
        };
        if self.game().state().moves > 0 && is_solution() {
            self.view.restart(cx);
        }
        self.view.mark_assisted();
        self.route = Some(Route::literal(moves, self.game().state(), now));
    }
}

/// The picture.
impl SokobanScreen {
    fn chrome(&self, ui: &mut Ui, cx: &Context) -> Chrome<'static> {
        let mut tools = vec![(
            Button::tool(tr!("restart"), Symbol::Restart),
            Command::Restart,
        )];
        tools.extend(self.view.history_tools());
        tools.push(if self.hints.solver().is_running() {
            (
                Button::tool(tr!("stop"), Symbol::Stop).lit(true),
                Command::Hint,
            )
        } else {
            (Button::tool(tr!("hint"), Symbol::Bulb), Command::Hint)
        });
        if self.is_trial {
            tools.push((Button::tool(tr!("editor"), Symbol::Pencil), Command::Menu));
        } else {
            tools.push((Button::tool(tr!("levels"), Symbol::Grid), Command::Levels));
            tools.extend(MatchView::<SokobanBoard>::leaving_tools(cx));
        }
        Chrome {
            heading: Heading::Level,
            title: self.title(),
            aim: self.aim_line(cx),
            caption: self.caption(ui, cx),
            lesson: self.lesson(),
            counters: SokobanBoard::counters(self.game()),
            tools,
        }
    }

    fn lesson(&self) -> String {
        self.say(self.place.entry().map_or("", |entry| &entry.hint))
    }

    fn say(&self, text: &str) -> String {
        Phrases::of_pack(self.place.source.as_ref()).say(text)
    }

    fn title(&self) -> String {
        let own = self.say(self.place.entry().map_or("", |entry| entry.title.trim()));
        let name = Numbered::name_in(&own, self.place.number);
        if !name.is_empty() && name.parse::<u32>().is_err() {
            name.to_owned()
        } else if self.place.source.is_some() {
            tr!("level-number", number = self.place.number)
        } else {
            tr!("sokoban-title").into()
        }
    }

    fn caption(&self, ui: &mut Ui, cx: &Context) -> String {
        if let Some(progress) = self.hints.solver().progress(ui) {
            return progress;
        }
        if let Some(hint) = self.hints.of_action() {
            return hint.caption.clone();
        }
        if !self.view.board().stuck_boxes(self.game(), cx).is_empty() {
            let warning = tr!("box-can-no-longer");
            return match cx.key_for(Command::UndoPush) {
                Some(key) if self.game().can_undo() => {
                    format!("{warning} {}", tr!("undo-the-push", key = key))
                }
                _ => warning.into(),
            };
        }
        let has_actions = !self.game().engine().actions().is_empty();
        let controls = self
            .view
            .lesson(cx)
            .filter(|_| has_actions)
            .unwrap_or_default();
        match self.lesson().as_str() {
            "" if controls.is_empty() && !self.game().has_begun() && self.has_plain_rules() => {
                tr!("rules-sokoban").into()
            }
            "" => controls,
            lesson => Vec::from_iter(controls.lines().take(1).chain([lesson])).join("\n"),
        }
    }

    fn aim_line(&self, cx: &Context) -> String {
        let Place {
            source,
            pack,
            number,
        } = &self.place;
        let mut facts = Vec::new();
        if let Some(source) = source {
            let name = if pack.title.is_empty() {
                source.name()
            } else {
                self.say(&pack.title)
            };
            facts.push(format!(
                "{} {number}/{}",
                clip(&name, LONGEST_PACK_NAME),
                pack.entries.len()
            ));
        }
        if let Some(par) = self.par {
            facts.push(tr!("fact-par", par = par));
        }
        if let Some(scores) = self.game().scores()
            && let Some(best) = scores.wins_by_moves().first()
        {
            facts.push(tr!("fact-best", best = best.moves));
        }
        for script in self.game().mods() {
            // The pack's name stands for its own mod.
            if source.is_none() || pack.owner.as_ref() != Some(&script.id) {
                let it = cx.workspace().catalog.get(&script.id);
                let stated = it
                    .map(|it| words_of(it, &script.settings).aim)
                    .filter(|aim| !aim.is_empty());
                facts
                    .push(stated.unwrap_or_else(|| it.map_or_else(|| script.id.clone(), title_of)));
            }
        }
        if self.game().is_assisted() {
            facts.push(tr!("assisted").into());
        }
        facts.join(" · ")
    }

    fn show_marks(&self, ui: &mut Ui) {
        let cells = self.view.cells();
        let drag = Drag::held(ui, &cells);
        ui.clipped(cells.frame, |ui| {
            self.choice.show(ui, &self.view, drag);
            self.hints.show_push(ui, &cells);
        });
        if let Some(hint) = self.hints.of_action() {
            hint.show(ui, &cells);
        }
    }

    fn show_sheet(&mut self, ui: &mut Ui, cx: &mut Context) -> Option<SheetRequest> {
        let summary = self
            .view
            .has_sheet()
            .then(|| summary(&self.view, self.par, self.is_trial))?;
        self.view.show_sheet(ui, cx, &summary)
    }
}

impl Screen for SokobanScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.view.begin_pass(ui, cx);
        if self.choice.is_made() && ui.take_nav(Nav::Back) {
            self.choice.cancel();
        }
        if let Some(intent) = self.view.take_intent(ui) {
            self.obey(intent, ui, cx);
        }
        self.follow_pointer(ui, cx);
        if let Some(route) = self.route.take() {
            self.route = route.walk(&mut self.view, ui, cx);
        }
        self.choice.update(&self.view);
        self.hints.update(&mut self.view, cx);

        let chrome = self.chrome(ui, cx);
        self.view
            .hint_card(self.hints.of_action().and_then(Hint::card));
        let shown = self.view.show(ui, cx, &chrome);
        self.show_marks(ui);
        match self
            .show_sheet(ui, cx)
            .or(shown.command.map(SheetRequest::Give))
        {
            Some(SheetRequest::Share) => self.view.share(ui, cx),
            Some(SheetRequest::Give(command)) => self.give(command, ui, cx),
            None => {}
        }
        self.view.end_pass(ui);
    }
}

impl GameScreen for SokobanScreen {
    fn view(&self) -> &dyn AnyView {
        &self.view
    }

    fn view_mut(&mut self) -> &mut dyn AnyView {
        &mut self.view
    }

    fn give(&mut self, command: Command, ui: &mut Ui, cx: &mut Context) {
        self.obey(command.into(), ui, cx);
    }

    fn hold(&self, cx: &mut Context) {
        self.view.hold(self.setup_in_place(), cx);
    }

    fn headline(&self, cx: &Context) -> Headline {
        let standing = match self.game().state().moves {
            0 => String::new(),
            count => moves(count),
        };
        Headline {
            title: self.title(),
            aim: self.aim_line(cx),
            standing,
            is_over: false,
        }
    }

    fn follow(&mut self, cx: &mut Context) {
        let moved_to = self.place.after_reload(cx.library());
        let setup = moved_to.as_ref().and_then(|place| place.setup().ok());
        let setup = setup.unwrap_or_else(|| self.setup_in_place());
        let place = moved_to.unwrap_or_else(|| self.place.clone());
        match self.view.follow(setup, cx) {
            Some(other) => *self = Self::new(other, place),
            None => self.par = par_of(self.game(), &self.place).map(|par| par.moves),
        }
        cx.with_library(|library| self.place.remember(library));
    }
}

/// A par for the plain rules means nothing under others.
fn par_of(game: &Match<Sokoban>, place: &Place) -> Option<Par> {
    let entry = place.entry()?;
    if !game.engine().has_changed_rules() {
        return entry.par();
    }
    Rehearsal::of(game)?.par(entry)
}

fn play_pasted(pasted: Pasted, cx: &mut Context) {
    if let Some(news) = pasted.news() {
        cx.say(said(&news));
    }
    match pasted {
        Pasted::Pack { file, .. } => cx.ask(Request::PlayLevel(PackSource::File(file), None)),
        Pasted::Level(Entry {
            level: Err(why), ..
        }) => cx.say(tr!("level-broken", why = said(&why))),
        Pasted::Level(entry) => cx.ask(Request::Play(SokobanScreen::opener(Place::alone(
            entry, None,
        )))),
    }
}
