//! Words that tell what the game is waiting for.

use super::lesson::click_key;
use super::picker::Progress;
use super::question::Asking;
use super::steering::diagonals_with;
use super::view::MatchView;
use crate::app::AnyMatch;
use crate::board::Heading;
use crate::config::keys::Command;
use crate::engine::Gesture;
use crate::ui::context::Context;
use crate::ui::input::back_key;
use crate::ui::stage::BoardView;

impl<B: BoardView> MatchView<B> {
    /// What the player is in the middle of. It takes the caption's place.
    pub(super) fn prompt(&self, cx: &Context) -> Option<String> {
        let controls = &self.controls;
        if self.has_question() {
            let is_aside = controls.asking.as_ref().is_some_and(Asking::is_aside);
            return is_aside
                .then(|| "A question is waiting. Click the board or press Enter.".into());
        }
        let way_out = back_key(cx.keymap());
        if let Some(progress) = controls.picker.progress() {
            return Some(self.pick_prompt(progress, way_out));
        }
        if controls.is_aiming() {
            let mut ways = self.action_keys(cx);
            ways.extend(way_out.map(|key| format!("{key}: back to moving")));
            return Some(ways.join(" · "));
        }
        let direction = controls.steering.unfinished()?;
        let names = diagonals_with(direction, &controls.headings)
            .into_iter()
            .map(Heading::name);
        let sides = if direction.offset().0 == 0 {
            "Left or Right"
        } else {
            "Up or Down"
        };
        Some(format!(
            "Now press {sides}, for {}.",
            Vec::from_iter(names).join(" or ")
        ))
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
            click
                .or(lift)
                .map(|label| format!("{}: {label}", click_key(cx))),
            secondary
                .zip(cx.key_for(Command::RightClick))
                .map(|(label, key)| format!("{key}: {label}")),
        ];
        ways.into_iter().flatten().collect()
    }

    fn pick_prompt(&self, progress: Progress, way_out: Option<String>) -> String {
        let action = &self.game.actions()[progress.action];
        let label = &self.controls.labels[progress.action];
        let picker = &self.controls.picker;
        let task = match (action.gesture, progress.picked) {
            (Some(Gesture::Path), 1..) if picker.is_dragging() => {
                return format!("{label}: go from neighbour to neighbour, and let go to finish.");
            }
            (Some(Gesture::Drag), 1..) if picker.is_dragging() => {
                return format!("{label}: let go on a marked cell.");
            }
            (Some(Gesture::Path), 1..) if picker.has_cursor() => {
                "go on with the arrows, and finish with Enter".into()
            }
            (Some(Gesture::Path), 1..) => {
                "pick a neighbour, or the last cell again to finish".into()
            }
            (Some(Gesture::Drag), 1..) => "pick the other cell".into(),
            (Some(_), _) => "pick a cell".into(),
            (None, _) if action.cells == 1 => "pick a cell".into(),
            (None, picked) => format!("pick cell {} of {}", picked + 1, action.cells),
        };
        let otherwise = || "A right click".into();
        format!(
            "{label}: {task}. {} cancels.",
            way_out.unwrap_or_else(otherwise)
        )
    }
}
