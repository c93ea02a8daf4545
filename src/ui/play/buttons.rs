//! The buttons of mods' actions and directions.

use super::controls::ModButton;
use super::view::MatchView;
use crate::app::AnyMatch;
use crate::board::{Heading, Step};
use crate::config::keys::Meaning;
use crate::engine::{Action, HudItem};
use crate::ui::context::Context;
use crate::ui::format::labelled;
use crate::ui::geometry::Rect;
use crate::ui::stage::BoardView;
use crate::ui::widgets::{Button, Ui};
use crate::ui::words::key_name;

impl<B: BoardView> MatchView<B> {
    pub(super) fn button_count(&self) -> usize {
        self.controls.buttons.len()
    }

    fn actions_with_buttons(&self) -> impl Iterator<Item = &Action> {
        self.controls
            .buttons
            .iter()
            .filter_map(|button| match *button {
                ModButton::Action(index) => self.game.actions().get(index),
                ModButton::Direction(_) => None,
            })
    }

    /// `Hammer: 1`, for each action that has a button and a key.
    pub(super) fn keys_of_buttons(&self, cx: &Context) -> Vec<String> {
        let line = |button: &ModButton| {
            let ModButton::Action(index) = *button else {
                return None;
            };
            let key = cx.keymap().name(Meaning::Action(index))?;
            Some(labelled(&self.controls.labels[index], &key_name(key)))
        };
        self.controls.buttons.iter().filter_map(line).collect()
    }

    /// Whether every button has an icon, and so needs little room.
    pub(super) fn has_only_icons(&self) -> bool {
        self.actions_with_buttons()
            .filter(|action| action.icon.is_some())
            .count()
            == self.button_count()
    }

    /// An item that counts an action's uses is shown on that action's button instead.
    pub(super) fn items_without_button(&self, items: &[HudItem]) -> Vec<HudItem> {
        let is_apart = |item: &&HudItem| {
            !self
                .actions_with_buttons()
                .any(|action| is_counter_of(action, item))
        };
        items.iter().filter(is_apart).cloned().collect()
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
        let key = key_of(Meaning::Direction(index), cx);
        let name = format!("direction {heading}");
        let label = self.stage.phrases().say(&declared.label);
        let button = Button::new(&label)
            .key(&key)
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
        let action = &self.game.actions()[index];
        let counter = self.hud.iter().find(|item| is_counter_of(action, item));
        let key = key_of(Meaning::Action(index), cx);
        let name = format!("action {index}");
        let progress = self.controls.picker.progress();
        let button = Button::new(&self.controls.labels[index])
            .glyph(action.icon.as_deref())
            .badge(counter.map_or("", |item| &item.value))
            .key(&key)
            .named(&name)
            .enabled(self.is_enabled(index))
            .lit(progress.is_some_and(|it| it.action == index));
        if ui.button(button, rect) {
            ui.memory.focus = None;
            self.begin_action(index, ui.now, cx);
        }
    }
}

/// A label is shown in capitals, so its case cannot matter.
fn is_counter_of(action: &Action, item: &HudItem) -> bool {
    let counter = action.counter.as_ref();
    counter.is_some_and(|label| label.eq_ignore_ascii_case(&item.label))
}

fn key_of(meaning: Meaning, cx: &Context) -> String {
    cx.keymap().name(meaning).map(key_name).unwrap_or_default()
}
