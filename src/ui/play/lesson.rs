//! Words that tell how a game is played, and what it is waiting for.

use super::board::BoardView;
use super::picker::Progress;
use super::question::Asking;
use super::steering::diagonals_with;
use super::view::MatchView;
use crate::app::AnyMatch;
use crate::board::{Heading, Tiling};
use crate::config::keys::{Command, Meaning};
use crate::engine::{Game, Gesture};
use crate::ui::context::Context;
use crate::ui::input::back_key;

/// Unusual controls are explained until this many steps have been played.
const STEPS_TO_LEARN: usize = 3;
/// As they lie on the keyboard: from the top, and from the left.
const READING_ORDER: [Heading; 8] = [
    Heading::UpLeft,
    Heading::UP,
    Heading::UpRight,
    Heading::LEFT,
    Heading::RIGHT,
    Heading::DownLeft,
    Heading::DOWN,
    Heading::DownRight,
];

impl<B: BoardView> MatchView<B> {
    pub(super) fn is_learning(&self) -> bool {
        self.game.cursor() < STEPS_TO_LEARN
    }

    /// How to play, at the start of a game that takes more than the four arrows and its buttons.
    pub fn lesson(&self, cx: &Context) -> Option<String> {
        let actions = self.action_lessons(cx);
        let has_plain_headings = {
            let mut on_grid = self.grid_headings();
            on_grid.clone().count() == 4 && on_grid.all(|it| it.straight().is_some())
        };
        if !self.is_learning() || (actions.is_empty() && has_plain_headings) {
            return None;
        }
        let mut lines = Vec::new();
        if !has_plain_headings || self.game.cursor() == 0 {
            lines.extend(self.slide_lesson(cx));
        }
        if !actions.is_empty() {
            lines.push(actions.join(" · "));
        }
        if lines.len() < 2 {
            lines.extend(self.cursor_lesson(cx));
        }
        Some(lines.join("\n")).filter(|text| !text.is_empty())
    }

    fn grid_headings(&self) -> impl Iterator<Item = Heading> + Clone {
        let headings = READING_ORDER.into_iter();
        headings.filter(|heading| self.controls.headings.contains(heading))
    }

    fn slide_lesson(&self, cx: &Context) -> Option<String> {
        let headings: Vec<Heading> = self.grid_headings().collect();
        if headings.is_empty() {
            return None;
        }
        if headings.iter().all(|it| it.straight().is_some()) {
            let names: Vec<&str> = headings.iter().map(|it| it.name()).collect();
            return Some(match names.len() {
                4 => "Move with the arrow keys.".into(),
                _ => format!("Slide {} with the arrow keys, or swipe.", names.join(", ")),
            });
        }
        let keys: Option<Vec<String>> = headings.iter().map(|&it| shortest_key(it, cx)).collect();
        let is_hex = self.game.engine().game().tiling() == Tiling::Hex;
        let arrows = if is_hex {
            "With the arrows, press Up or Down, then Left or Right."
        } else {
            "Two arrows together make a diagonal."
        };
        let keys = keys.map_or(String::new(), |keys| {
            format!(", or slide with {}", keys.join(" "))
        });
        let has_room = self.action_lessons(cx).is_empty();
        Some(
            format!("Swipe{keys}.\n{}", if has_room { arrows } else { "" })
                .trim()
                .into(),
        )
    }

    /// For each way to act that has no button.
    fn action_lessons(&self, cx: &Context) -> Vec<String> {
        let actions = || self.game.actions().iter().zip(&self.controls.labels);
        let mut lessons = Vec::new();
        for gesture in Gesture::ALL {
            let with_it = actions().filter(|(action, _)| action.gesture == Some(gesture));
            let labels: Vec<&str> = with_it.map(|(_, label)| label.as_str()).collect();
            if !labels.is_empty() {
                lessons.push(format!(
                    "{}: {}",
                    gesture_name(gesture),
                    labels.join(" or ")
                ));
            }
        }
        let mut keyed = Vec::new();
        for (index, (action, label)) in actions().enumerate() {
            if action.is_hidden
                && action.gesture.is_none()
                && let Some(key) = cx.keymap().name(Meaning::Action(index))
            {
                keyed.push((key.to_string(), label));
            }
        }
        if keyed.len() > 3 {
            let keys: Vec<String> = keyed.into_iter().map(|(key, _)| key).collect();
            lessons.push(format!("Keys: {}", keys.join(" ")));
        } else {
            lessons.extend(keyed.iter().map(|(key, label)| format!("{key}: {label}")));
        }
        lessons
    }

    fn has_gesture(&self, gesture: Gesture) -> bool {
        let actions = self.game.actions();
        actions.iter().any(|action| action.gesture == Some(gesture))
    }

    fn cursor_lesson(&self, cx: &Context) -> Option<String> {
        if !Gesture::ALL.into_iter().any(|it| self.has_gesture(it)) {
            return None;
        }
        if self.controls.has_directions() {
            return Some(format!("{} puts a cursor on the board.", click_key(cx)));
        }
        let secondary = cx.key_for(Command::RightClick);
        Some(
            match secondary.filter(|_| self.has_gesture(Gesture::RightClick)) {
                Some(key) => format!("Or use the arrows, with {} and {key}.", click_key(cx)),
                None => format!("Or use the arrows and {}.", click_key(cx)),
            },
        )
    }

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

fn gesture_name(gesture: Gesture) -> &'static str {
    match gesture {
        Gesture::Click => "Click",
        Gesture::RightClick => "Right-click or hold",
        Gesture::Drag => "Drag",
        Gesture::Path => "Drag a path",
    }
}

/// Enter works whatever the config says, and that is what keyboards have written on it.
fn click_key(cx: &Context) -> String {
    let key = cx.key_for(Command::Click);
    key.filter(|key| key != "Return")
        .unwrap_or_else(|| "Enter".into())
}

/// A letter is preferred to an arrow, so that a board's keys are named as one group.
pub(super) fn shortest_key(heading: Heading, cx: &Context) -> Option<String> {
    let keys = cx.keymap().names_toward(heading);
    let letter = keys.iter().find(|key| key.symbol().is_some());
    letter.or(keys.first()).map(ToString::to_string)
}
