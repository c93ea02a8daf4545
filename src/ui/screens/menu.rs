//! The menu, from which everything else is reached.

use std::rc::Rc;

use crate::config::keys::Command;
use crate::games::GameKind;
use crate::ui::context::{Context, Page, Request, Screen};
use crate::ui::game_ui::{GameUi, MenuItem};
use crate::ui::widgets::{Button, GAP, TextStyle, Ui};

const CONTINUE: &str = "Continue";

pub struct Menu {
    rows: Vec<Vec<MenuButton>>,
}

struct MenuButton {
    label: String,
    choice: MenuChoice,
}

#[derive(Clone, Copy)]
enum MenuChoice {
    Continue,
    Open(Page),
    Give(Command),
    Switch(GameKind),
    Quit,
}

impl MenuChoice {
    fn labelled(self, label: impl Into<String>) -> MenuButton {
        MenuButton {
            label: label.into(),
            choice: self,
        }
    }

    fn request(self) -> Request {
        match self {
            Self::Continue => Request::Back,
            Self::Open(page) => Request::Open(page),
            Self::Give(command) => Request::Give(command),
            Self::Switch(game) => Request::Switch(game),
            Self::Quit => Request::Quit,
        }
    }
}

impl Menu {
    pub fn new(in_play: &dyn GameUi, games: &[Rc<dyn GameUi>]) -> Self {
        let button = |item: &MenuItem| match *item {
            MenuItem::Open(label, page) => MenuChoice::Open(page).labelled(label),
            MenuItem::Give(label, command) => MenuChoice::Give(command).labelled(label),
        };
        let switch_to = |game: &Rc<dyn GameUi>| {
            MenuChoice::Switch(game.kind()).labelled(format!("Play {}", game.title()))
        };
        let others = games.iter().filter(|game| game.kind() != in_play.kind());

        let mut rows = vec![vec![MenuChoice::Continue.labelled(CONTINUE)]];
        for row in in_play.menu() {
            rows.push(row.iter().map(button).collect());
        }
        rows.push(others.map(switch_to).collect());
        rows.push(vec![
            MenuChoice::Open(Page::Settings).labelled("Settings"),
            MenuChoice::Open(Page::Keys).labelled("Keys"),
            MenuChoice::Quit.labelled("Quit"),
        ]);
        Self { rows }
    }
}

impl Screen for Menu {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let count = self.rows.len() as f32;
        let height = ((ui.area.h - 130.0) / count - GAP).clamp(24.0, 52.0);
        let mut area = ui.area.centered(420.0, 90.0 + count * (height + GAP));
        ui.label(
            "Tilewright",
            area.take_top(64.0, 26.0),
            TextStyle::bold(52.0, ui.theme.text).centered(),
        );
        ui.focus_first(CONTINUE);
        for row in &self.rows {
            let mut buttons = Vec::new();
            for MenuButton { label, choice } in row {
                buttons.push((
                    Button::new(label).lit(matches!(choice, MenuChoice::Continue)),
                    *choice,
                ));
            }
            if let Some(choice) = ui.buttons(&buttons, area.take_top(height, GAP)) {
                cx.ask(choice.request());
            }
        }
    }
}
