//! The menu, from which everything else is reached.

use crate::catalog::GameKind;
use crate::config::keys::Command;
use crate::ui::context::{Context, Page, Request, Screen};
use crate::ui::widgets::{Button, GAP, Style, Ui};

pub struct Menu(pub GameKind);

#[derive(Clone, Copy)]
enum Choice {
    Open(Page),
    Give(Command),
    Switch(GameKind),
    Resume,
    Quit,
}

const MERGE: &[&[(&str, Choice)]] = &[
    &[
        ("New game", Choice::Give(Command::Restart)),
        ("Autoplay", Choice::Give(Command::Autoplay)),
    ],
    &[("Variants and mods", Choice::Open(Page::Variants))],
    &[
        ("Scores", Choice::Open(Page::Scores)),
        ("Past games", Choice::Open(Page::PastGames)),
    ],
    &[("Play Sokoban", Choice::Switch(GameKind::Sokoban))],
];
const SOKOBAN: &[&[(&str, Choice)]] = &[
    &[
        ("Levels", Choice::Open(Page::Levels)),
        ("Best results", Choice::Open(Page::Scores)),
    ],
    &[
        ("Solve it for me", Choice::Give(Command::Autoplay)),
        ("Mods", Choice::Open(Page::Variants)),
    ],
    &[
        ("Level editor", Choice::Open(Page::Editor)),
        ("Edit this level", Choice::Open(Page::EditLevel)),
    ],
    &[
        ("Copy position", Choice::Give(Command::Copy)),
        ("Copy moves", Choice::Give(Command::CopyMoves)),
        ("Paste", Choice::Give(Command::Paste)),
    ],
    &[("Play 2048", Choice::Switch(GameKind::Merge))],
];
const LAST: &[(&str, Choice)] = &[
    ("Settings", Choice::Open(Page::Settings)),
    ("Keys", Choice::Open(Page::Keys)),
    ("Quit", Choice::Quit),
];

impl Screen for Menu {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let own = if self.0 == GameKind::Merge {
            MERGE
        } else {
            SOKOBAN
        };
        let lines = [&[&[("Continue", Choice::Resume)][..]], own, &[LAST]].concat();
        let height = ((ui.area.h - 130.0) / lines.len() as f32 - GAP).clamp(24.0, 52.0);
        let mut rows = ui
            .area
            .centered(420.0, 90.0 + lines.len() as f32 * (height + GAP));
        ui.label(
            "Tilewright",
            rows.take_top(64.0, 26.0),
            Style::bold(52.0, ui.theme.text).centered(),
        );
        ui.focus_first("Continue");
        for line in lines {
            let button = |&(label, choice): &(&'static str, Choice)| {
                (
                    Button::new(label).lit(matches!(choice, Choice::Resume)),
                    choice,
                )
            };
            let chosen = ui.buttons(
                &line.iter().map(button).collect::<Vec<_>>(),
                rows.take_top(height, GAP),
            );
            cx.requests.extend(chosen.map(|choice| match choice {
                Choice::Open(page) => Request::Open(page),
                Choice::Give(command) => Request::Give(command),
                Choice::Switch(game) => Request::Switch(game),
                Choice::Resume => Request::Back,
                Choice::Quit => Request::Quit,
            }));
        }
    }
}
