//! The menu, from which everything else is reached.

use super::games::{FindUi, Games};
use crate::config::keys::Command;
use crate::games::GameKind;
use crate::ui::context::{Context, GameScreen, Page, Request, Screen};
use crate::ui::game_ui::MenuItem;
use crate::ui::widgets::{Button, GAP, TextStyle, Ui};

const CONTINUE: &str = "Continue";

pub struct Menu {
    rows: Vec<Vec<MenuButton>>,
    in_play: GameKind,
    find_ui: FindUi,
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
    ListGames,
    Quit,
}

impl MenuChoice {
    fn labelled(self, label: impl Into<String>) -> MenuButton {
        MenuButton {
            label: label.into(),
            choice: self,
        }
    }
}

impl Menu {
    pub fn new(screen: &dyn GameScreen, find_ui: FindUi) -> Self {
        let in_play = screen.view().any_match().kind();
        let button = |item: &MenuItem| match *item {
            MenuItem::Open(label, page) => MenuChoice::Open(page).labelled(label),
            MenuItem::Give(label, command) => MenuChoice::Give(command).labelled(label),
        };
        let switch_to =
            |game| MenuChoice::Switch(game).labelled(format!("Play {}", find_ui(game).title()));
        let others = GameKind::ALL.into_iter().filter(|&game| game != in_play);
        let more = MenuChoice::ListGames.labelled("More games");

        let mut rows = vec![vec![MenuChoice::Continue.labelled(CONTINUE)]];
        for row in find_ui(in_play).menu(screen) {
            rows.push(row.iter().map(button).collect());
        }
        rows.push(others.map(switch_to).chain([more]).collect());
        rows.push(vec![
            MenuChoice::Open(Page::Settings).labelled("Settings"),
            MenuChoice::Open(Page::Keys).labelled("Keys"),
            MenuChoice::Quit.labelled("Quit"),
        ]);
        Self {
            rows,
            in_play,
            find_ui,
        }
    }

    fn request(&self, choice: MenuChoice, cx: &Context) -> Request {
        match choice {
            MenuChoice::Continue => Request::Back,
            MenuChoice::Open(page) => Request::Open(page),
            MenuChoice::Give(command) => Request::Give(command),
            MenuChoice::Switch(game) => Request::Switch(game),
            MenuChoice::ListGames => {
                Request::Push(Box::new(Games::new(self.in_play, self.find_ui, cx)))
            }
            MenuChoice::Quit => Request::Quit,
        }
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
                cx.ask(self.request(choice, cx));
            }
        }
    }
}
