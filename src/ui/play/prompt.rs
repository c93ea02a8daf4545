//! Words that tell what the game is waiting for.

use super::lesson::click_key;
use super::picker::Progress;
use super::question::Asking;
use super::steering::diagonals_with;
use super::view::MatchView;
use crate::app::AnyMatch;
use crate::config::keys::Command;
use crate::engine::Gesture;
use crate::ui::context::Context;
use crate::ui::format::{either, labelled};
use crate::ui::input::back_key;
use crate::ui::stage::BoardView;
use crate::ui::words::heading_name;

impl<B: BoardView> MatchView<B> {
    /// What the player is in the middle of. It takes the caption's place.
    pub(super) fn prompt(&self, cx: &Context) -> Option<String> {
        let controls = &self.controls;
        if self.has_question() {
            let is_aside = controls.asking.as_ref().is_some_and(Asking::is_aside);
            return is_aside.then(|| tr!("question-waiting-click-board").into());
        }
        let way_out = back_key(cx.keymap());
        if let Some(progress) = controls.picker.progress() {
            return Some(self.pick_prompt(progress, way_out));
        }
        if controls.is_aiming() {
            let mut ways = self.action_keys(cx);
            ways.extend(way_out.map(|key| tr!("prompt-back", key = key)));
            return Some(ways.join(" · "));
        }
        let direction = controls.steering.unfinished()?;
        let names = diagonals_with(direction, &controls.headings)
            .into_iter()
            .map(|heading| heading_name(heading, self.stage.phrases()));
        Some(if direction.offset().0 == 0 {
            tr!("prompt-sideways", directions = either(names))
        } else {
            tr!("prompt-upright", directions = either(names))
        })
    }

    /// What the two keys do at the cursor.
    fn action_keys(&self, cx: &Context) -> Vec<String> {
        let label_of = |gesture| {
            let index = self
                .game
                .actions()
                .iter()
                .position(|it| it.gesture == Some(gesture))?;
            self.controls.labels.get(index)
        };
        let lift = label_of(Gesture::Drag).or(label_of(Gesture::Path));
        let click = label_of(Gesture::Click);
        let secondary = label_of(Gesture::RightClick).or(click.and(lift));
        let ways = [
            click.or(lift).map(|label| labelled(&click_key(cx), label)),
            secondary
                .zip(cx.key_for(Command::RightClick))
                .map(|(label, key)| labelled(&key, label)),
        ];
        ways.into_iter().flatten().collect()
    }

    fn pick_prompt(&self, progress: Progress, way_out: Option<String>) -> String {
        let action = &self.game.actions()[progress.action];
        let label = &self.controls.labels[progress.action];
        let picker = &self.controls.picker;
        let task = match (action.gesture, progress.picked) {
            (Some(Gesture::Path), 1..) if picker.is_dragging() => {
                return tr!("prompt-path", action = label);
            }
            (Some(Gesture::Drag), 1..) if picker.is_dragging() => {
                return tr!("prompt-drop", action = label);
            }
            (Some(Gesture::Path), 1..) if picker.has_cursor() => tr!("go-on-arrows-finish").into(),
            (Some(Gesture::Path), 1..) => tr!("pick-neighbour-last-cell").into(),
            (Some(Gesture::Drag), 1..) => tr!("pick-the-other-cell").into(),
            (Some(_), _) => tr!("pick-a-cell").into(),
            (None, _) if action.cells == 1 => tr!("pick-a-cell").into(),
            (None, picked) => tr!("task-cell-of", number = picked + 1, count = action.cells),
        };
        let otherwise = || tr!("a-right-click").into();
        tr!(
            "prompt-pick",
            action = label,
            task = task,
            key = way_out.unwrap_or_else(otherwise)
        )
    }
}
