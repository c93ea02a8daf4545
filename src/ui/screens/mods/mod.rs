//! A game's mods: switch them on, order them, set them up, and ask the AI how hard they are.

mod mod_card;
mod study;

use std::rc::Rc;

use super::page::page;
use crate::app::mod_list::ModList;
use crate::platform::IS_BROWSER;
use crate::ui::context::{Context, Request, Screen};
use crate::ui::game_ui::{GameUi, RuleControls};
use crate::ui::geometry::Rect;
use crate::ui::widgets::{Button, GAP, ROW, Ui};
use study::StudyPanel;

pub struct ModsScreen {
    game: Rc<dyn GameUi>,
    controls: Option<Box<dyn RuleControls>>,
    list: ModList,
    study: StudyPanel,
    /// The workspace's revision that the rest is from.
    revision: u64,
}

impl ModsScreen {
    pub fn new(game: Rc<dyn GameUi>, cx: &Context) -> Self {
        Self {
            controls: game.rule_controls(cx.workspace()),
            list: ModList::new(game.kind(), cx.workspace()),
            study: StudyPanel::new(game.kind(), cx.workspace()),
            revision: cx.revision(),
            game,
        }
    }

    fn show_list(&mut self, ui: &mut Ui, cx: &mut Context, rows: &mut Rect) {
        let own = cx.workspace().catalog.mod_of(self.game.kind()).cloned();
        if let Some(own) = &own {
            mod_card::show_game(ui, cx, own, rows);
            ui.heading(tr!("mods"), rows);
        }
        if let Some(controls) = &self.controls {
            controls.show(ui, cx, rows);
        }
        // A change reloads the catalog, so each mod is shown from a copy.
        for id in self.list.ids().to_vec() {
            if let Some(it) = cx.workspace().catalog.get(&id).cloned() {
                mod_card::show(ui, cx, &mut self.list, &it, rows);
            }
        }
        let note = match &cx.workspace().paths.mods {
            Some(folder) if !IS_BROWSER => tr!("add-mod-in", folder = folder.display().to_string()),
            _ => tr!("add-mod").into(),
        };
        ui.note(&note, rows, ui.theme.muted_text);
    }
}

impl Screen for ModsScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        if self.revision != cx.revision() {
            self.revision = cx.revision();
            self.controls = self.game.rule_controls(cx.workspace());
            self.list.refresh(cx.workspace());
            self.study.refresh(self.game.kind(), cx.workspace());
        }
        let mut view = page(ui, cx, self.game.mods_title());
        let mut footer = view.take_bottom(ROW, GAP);
        self.study.show_status(ui, cx, &mut view);

        match (&self.controls, self.list.ids().first()) {
            (Some(controls), _) => ui.focus_first(controls.first_widget()),
            (None, Some(id)) => ui.focus_first(&mod_card::widget_name(id)),
            (None, None) => ui.focus_first(tr!("play")),
        }
        ui.scroll("mods", view, |ui, rows| self.show_list(ui, cx, rows));
        if ui.button(
            Button::new(tr!("play")).lit(true),
            footer.take_left(120.0, GAP),
        ) {
            cx.ask(Request::Switch(self.game.kind()));
        }
        self.study.show_buttons(ui, cx.waker(), footer);
    }
}
