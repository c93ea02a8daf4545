//! Under the list of mods: whether the chosen rules load, and the AI's work on them.

use std::time::Duration;

use crate::app::study::jobs::{AiWork, Finding, Studying};
use crate::app::study::{self, Learnt, Subject};
use crate::app::{Workspace, games};
use crate::games::GameKind;
use crate::platform::job::{Waker, Work};
use crate::ui::context::Context;
use crate::ui::format::sentence;
use crate::ui::geometry::Rect;
use crate::ui::task::Task;
use crate::ui::widgets::{Button, GAP, TextStyle, Ui};
use crate::ui::words::said;

const PROGRESS_EVERY: Duration = Duration::from_millis(100);

pub struct StudyPanel {
    rules: ChosenRules,
    /// What the AI is doing, or has found.
    news: String,
    task: Option<Task<Studying>>,
}

#[derive(PartialEq)]
enum ChosenRules {
    Broken(String),
    /// Of a game that the AI does not play.
    Fine,
    ForTheAi(Box<Subject>),
}

impl StudyPanel {
    pub fn new(game: GameKind, workspace: &Workspace) -> Self {
        Self::about(ChosenRules::chosen(game, workspace))
    }

    fn about(rules: ChosenRules) -> Self {
        let news = match &rules {
            ChosenRules::ForTheAi(subject) if study::is_trained(subject) => {
                tr!("ai-has-studied-rules")
            }
            _ => "",
        };
        Self {
            rules,
            news: news.to_owned(),
            task: None,
        }
    }

    /// Work on rules that are no longer the chosen ones is dropped.
    pub fn refresh(&mut self, game: GameKind, workspace: &Workspace) {
        let rules = ChosenRules::chosen(game, workspace);
        if rules != self.rules {
            *self = Self::about(rules);
        }
    }

    /// Takes its room off the bottom of `view`.
    pub fn show_status(&mut self, ui: &mut Ui, cx: &mut Context, view: &mut Rect) {
        match Task::finish(&mut self.task) {
            Work::Pending => {}
            Work::Done(finding) => self.take_up(finding, cx),
            Work::Failed(lost) => self.take_up(Finding::Failed(lost.to_string()), cx),
        }
        let (text, color) = match &self.rules {
            ChosenRules::Broken(why) => (why, ui.theme.danger),
            _ => (&self.news, ui.theme.text),
        };
        let style = TextStyle::new(14.0, color);
        let lines = ui.wrap(&said(text), view.w, style, 4);
        let mut rows = view.take_bottom(lines.len() as f32 * style.line_height(), GAP + 4.0);
        ui.lines(&lines, &mut rows, style);
    }

    fn take_up(&mut self, finding: Finding, cx: &mut Context) {
        self.news = match finding {
            Finding::Rated(rating) => {
                let news = format!("{}. {}", rating.verdict, rating.detail);
                self.remember(rating.verdict, cx);
                news
            }
            Finding::Trained(learnt) => news_of(learnt).to_owned(),
            Finding::Cancelled => String::new(),
            Finding::Failed(why) => sentence(why),
        };
    }

    /// For the gallery.
    fn remember(&self, verdict: String, cx: &mut Context) {
        if let ChosenRules::ForTheAi(subject) = &self.rules
            && let Some(set) = subject.rule_set(&cx.workspace().catalog)
        {
            cx.with_library(|library| {
                library.remember(|it| {
                    it.ratings.insert(set.key, verdict);
                })
            });
        }
    }

    pub fn show_buttons(&mut self, ui: &mut Ui, waker: &Waker, mut row: Rect) {
        if let Some(task) = &self.task {
            ui.wake_at(ui.now + PROGRESS_EVERY);
            let cancel = row.take_right(100.0, 2.0 * GAP);
            ui.progress_bar(task.control().fraction(), row.inset(GAP, 0.0));
            if ui.button(Button::new(tr!("cancel")), cancel) {
                self.task = None;
                self.news.clear();
                ui.memory.focus_on(tr!("play"));
            }
            return;
        }
        let ChosenRules::ForTheAi(subject) = &self.rules else {
            return;
        };
        let buttons = [
            (Button::new(tr!("rate-the-difficulty")), AiWork::Rate),
            (Button::new(tr!("study-these-rules")), AiWork::Train),
        ];
        if let Some(work) = ui.buttons(&buttons, row) {
            let subject = Subject::clone(subject);
            self.task = Some(Task::start(Studying { subject, work }, waker));
            self.news = announcement_of(work).to_owned();
            ui.memory.focus_on(tr!("cancel"));
        }
    }
}

impl ChosenRules {
    fn chosen(game: GameKind, workspace: &Workspace) -> Self {
        let rules = games::get(game);
        let subject = rules
            .try_mods(workspace, game)
            .and_then(|()| rules.subject(workspace, game));
        match subject {
            Ok(Some(subject)) => Self::ForTheAi(Box::new(subject)),
            Ok(None) => Self::Fine,
            Err(failure) => Self::Broken(failure.to_string()),
        }
    }
}

fn announcement_of(work: AiWork) -> &'static str {
    match work {
        AiWork::Rate => tr!("the-ai-is-playing"),
        AiWork::Train => tr!("ai-plays-against-itself"),
    }
}

fn news_of(learnt: Learnt) -> &'static str {
    match learnt {
        Learnt::Used => tr!("ai-has-studied-rules-hints"),
        Learnt::SetAside => {
            tr!("ai-has-studied-rules-but")
        }
    }
}
