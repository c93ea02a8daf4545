//! The rules of the game in play.

use super::page::page;
use crate::config::keys::Command;
use crate::ui::context::{Context, Request, Screen};
use crate::ui::play::{RuleNotes, show_legend_entry};
use crate::ui::widgets::{GAP, TextStyle, Ui};

const MOST_LINES: usize = 40;

pub struct RulesScreen(pub RuleNotes);

impl Screen for RulesScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let notes = &self.0;
        let view = page(ui, cx, &notes.title);
        ui.focus_first(tr!("back"));
        if ui.take_command(Command::Rules) {
            cx.ask(Request::Back);
        }
        let body = TextStyle::new(16.0, ui.theme.text);
        ui.scroll_by_arrows("rules");
        ui.scroll("rules", view, |ui, rows| {
            ui.paragraph(
                &notes.aim,
                rows,
                TextStyle::bold(19.0, ui.theme.accent.readable_on(ui.theme.background)),
                3,
            );
            let chapters = notes
                .chapters
                .iter()
                .map(|it| (it.title.as_str(), &it.text));
            for (title, text) in chapters
                .chain([(tr!("controls"), &notes.controls)])
                .filter(|(_, text)| !text.is_empty())
            {
                rows.take_top(GAP, 0.0);
                ui.heading(title, rows);
                ui.paragraph(text, rows, body, MOST_LINES);
            }
            if !notes.legend.is_empty() {
                rows.take_top(GAP, 0.0);
                ui.heading(tr!("on-the-board"), rows);
            }
            for entry in &notes.legend {
                let rect = rows.take_top(64.0, GAP);
                ui.fill(rect, ui.corner(7.0), ui.theme.panel);
                show_legend_entry(ui, entry, rect.inset(6.0, 6.0));
            }
        });
    }
}
