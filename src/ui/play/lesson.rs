//! Words that tell how a game is played.

use super::view::MatchView;
use crate::app::AnyMatch;
use crate::board::{Heading, Step, Tiling};
use crate::config::keys::{Command, Meaning};
use crate::engine::{Game, Gesture};
use crate::ui::context::Context;
use crate::ui::format::{either, labelled};
use crate::ui::stage::BoardView;
use crate::ui::words::{heading_name, key_name, said};

/// Unusual controls are explained until this many steps have been played.
const STEPS_TO_LEARN: usize = 3;
/// More keys than this are listed without their labels.
const MOST_LABELLED_KEYS: usize = 3;
/// In the order of W, A, S and D.
const STRAIGHT: [Heading; 4] = [Heading::UP, Heading::LEFT, Heading::DOWN, Heading::RIGHT];
const DIAGONAL: [Heading; 4] = [
    Heading::UpLeft,
    Heading::UpRight,
    Heading::DownLeft,
    Heading::DownRight,
];
const HEX_ROWS: [[Heading; 2]; 3] = [
    [Heading::UpLeft, Heading::UpRight],
    [Heading::LEFT, Heading::RIGHT],
    [Heading::DownLeft, Heading::DownRight],
];

impl<B: BoardView> MatchView<B> {
    pub(super) fn is_learning(&self) -> bool {
        let played = self.game.steps().iter().filter(|step| **step != Step::Tick);
        played.take(STEPS_TO_LEARN).count() < STEPS_TO_LEARN
    }

    /// In two lines, how to play, at the start of a game that takes more than the four arrows and actions' buttons.
    pub fn lesson(&self, cx: &Context) -> Option<String> {
        if !self.is_learning() {
            return None;
        }
        let mut lines = self.control_lessons(cx);
        lines.truncate(2);
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    /// The most important first.
    pub(super) fn control_lessons(&self, cx: &Context) -> Vec<String> {
        let actions = self.action_lessons(cx).join(" · ");
        let by_importance = [
            self.slide_lesson(cx),
            Some(actions).filter(|text| !text.is_empty()),
            self.cursor_lesson(cx),
            self.diagonal_lesson(),
        ];
        by_importance.into_iter().flatten().collect()
    }

    fn among(&self, headings: &[Heading]) -> Vec<Heading> {
        let is_there = |heading: &Heading| self.controls.headings.contains(heading);
        headings.iter().copied().filter(is_there).collect()
    }

    /// `None` for the usual four, and for none.
    fn slide_lesson(&self, cx: &Context) -> Option<String> {
        let straight = self.among(&STRAIGHT);
        let diagonal = self.among(&DIAGONAL);
        let own: Vec<Heading> = self.controls.own_headings().collect();
        if diagonal.is_empty() && own.is_empty() && matches!(straight.len(), 0 | 4) {
            return None;
        }
        let keys = |headings: &[Heading]| {
            let keys = headings.iter().filter_map(|&it| shortest_key(it, cx));
            Vec::from_iter(keys).join(" ")
        };
        if self.tiling() == Tiling::Hex
            && straight.len() == 2
            && diagonal.len() == 4
            && own.is_empty()
        {
            let [top, middle, bottom] = HEX_ROWS.map(|row| keys(&row));
            return Some(tr!(
                "lesson-hex",
                top = top,
                middle = middle,
                bottom = bottom
            ));
        }
        let named = |headings: &[Heading]| {
            let names = headings
                .iter()
                .map(|&it| heading_name(it, self.stage.phrases()));
            tr!(
                "way-named",
                directions = either(names),
                keys = keys(headings)
            )
        };
        let mut ways = Vec::new();
        let has_arrows = |&heading: &Heading| {
            let key = cx
                .keymap()
                .names_toward(heading)
                .first()
                .map(ToString::to_string);
            key.is_some_and(|key| key.eq_ignore_ascii_case(heading.name()))
        };
        match straight.len() {
            0 => {}
            4 if straight.iter().all(has_arrows) => ways.push(tr!("way-arrows").to_owned()),
            4 => ways.push(tr!("way-keys", keys = keys(&straight))),
            _ => ways.push(named(&straight)),
        }
        if !diagonal.is_empty() {
            ways.push(tr!("way-diagonal", keys = keys(&diagonal)));
        }
        if !own.is_empty() {
            ways.push(named(&own));
        }
        let join = |first, second| tr!("way-and", first = first, second = second);
        Some(tr!("lesson-slide", ways = ways.into_iter().reduce(join)?))
    }

    fn tiling(&self) -> Tiling {
        self.game.engine().game().tiling()
    }

    fn diagonal_lesson(&self) -> Option<String> {
        let lesson = match self.tiling() {
            Tiling::Hex => tr!("arrows-press-up-down"),
            Tiling::Square => tr!("swipe-press-two-arrows"),
        };
        (!self.among(&DIAGONAL).is_empty()).then(|| lesson.into())
    }

    /// For each way to act that has no button.
    fn action_lessons(&self, cx: &Context) -> Vec<String> {
        let actions = || self.game.actions().iter().zip(&self.controls.labels);
        let mut lessons = Vec::new();
        for gesture in Gesture::ALL {
            let with_it = actions().filter(|(action, _)| action.gesture == Some(gesture));
            let labels: Vec<&str> = with_it.map(|(_, label)| label.as_str()).collect();
            if !labels.is_empty() {
                lessons.push(labelled(gesture_name(gesture), &labels.join(" / ")));
            }
        }
        let mut keyed = Vec::new();
        for (index, (action, label)) in actions().enumerate() {
            if action.is_hidden
                && action.gesture.is_none()
                && let Some(key) = cx.keymap().name(Meaning::Action(index))
            {
                keyed.push((key_name(key), label));
            }
        }
        if keyed.len() > MOST_LABELLED_KEYS {
            let keys: Vec<String> = keyed.into_iter().map(|(key, _)| key).collect();
            lessons.push(labelled(tr!("keys"), &keys.join(" ")));
        } else {
            lessons.extend(keyed.iter().map(|(key, label)| labelled(key, label)));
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
            return Some(tr!("lesson-cursor", key = click_key(cx)));
        }
        let secondary = cx.key_for(Command::RightClick);
        Some(
            match secondary.filter(|_| self.has_gesture(Gesture::RightClick)) {
                Some(key) => tr!("lesson-two-keys", key = click_key(cx), other = key),
                None => tr!("lesson-one-key", key = click_key(cx)),
            },
        )
    }
}

fn gesture_name(gesture: Gesture) -> &'static str {
    match gesture {
        Gesture::Click => tr!("click"),
        Gesture::RightClick => tr!("right-click-or-hold"),
        Gesture::Drag => tr!("drag"),
        Gesture::Path => tr!("drag-a-path"),
    }
}

/// Enter works whatever the config says, and that is what keyboards have written on it.
pub(super) fn click_key(cx: &Context) -> String {
    let key = cx.keymap().name(Meaning::Command(Command::Click));
    key.filter(|key| key.to_string() != "Return")
        .map_or_else(|| said("Enter"), key_name)
}

/// A letter is preferred to an arrow, so that a board's keys are named as one group.
pub(super) fn shortest_key(heading: Heading, cx: &Context) -> Option<String> {
    let keys = cx.keymap().names_toward(heading);
    let letter = keys.iter().find(|key| key.symbol().is_some());
    letter.or(keys.first()).map(|key| key_name(key))
}
