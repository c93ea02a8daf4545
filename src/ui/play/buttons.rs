//! The buttons of mods' actions and directions.

use super::controls::ModButton;
use super::view::MatchView;
use crate::app::AnyMatch;
use crate::board::{Heading, Step};
use crate::config::keys::Meaning;
use crate::ui::context::Context;
use crate::ui::geometry::Rect;
use crate::ui::stage::BoardView;
use crate::ui::widgets::{Button, Ui};

impl<B: BoardView> MatchView<B> {
    pub(super) fn button_count(&self) -> usize {
        self.controls.buttons.len()
    }

    pub(super) fn show_buttons(&mut self, ui: &mut Ui, cx: &mut Context, rects: &[Rect]) {
        for (button, &rect) in self.controls.buttons.clone().into_iter().zip(rects) {
            match button {
                ModButton::Direction(index) => self.show_direction(ui, cx, index, rect),
                ModButton::Action(index) => self.show_action(ui, cx, index, rect),
            }
        }
    }

    fn show_direction(&mut self, ui: &mut Ui, cx: &mut Context, index: usize, rect: Rect) {
        let declared = &self.game.declared_directions()[index];
        let heading = declared.heading;
        let label = with_key(&declared.label, Meaning::Direction(index), cx);
        let name = format!("direction {heading}");
        let button = Button::new(&label)
            .named(&name)
            .enabled(self.can_go(heading));
        if ui.button(button, rect) {
            ui.memory.focus = None;
            self.act(Step::toward(heading), ui.now, cx);
        }
    }

    fn can_go(&self, heading: Heading) -> bool {
        let is_playing = !self.game.is_over() && self.controls.asking.is_none();
        is_playing && self.controls.headings.contains(&heading)
    }

    fn show_action(&mut self, ui: &mut Ui, cx: &mut Context, index: usize, rect: Rect) {
        let label = with_key(&self.controls.labels[index], Meaning::Action(index), cx);
        let name = format!("action {index}");
        let progress = self.controls.picker.progress();
        let button = Button::new(&label)
            .named(&name)
            .enabled(self.is_enabled(index))
            .lit(progress.is_some_and(|it| it.action == index));
        if ui.button(button, rect) {
            ui.memory.focus = None;
            self.begin_action(index, ui.now, cx);
        }
    }
}

fn with_key(label: &str, meaning: Meaning, cx: &Context) -> String {
    match cx.keymap().name(meaning) {
        Some(key) => format!("{label} · key {key}"),
        None => label.to_owned(),
    }
}
