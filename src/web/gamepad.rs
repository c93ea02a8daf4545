//! A browser's gamepad, which tells how it stands and not what has happened.

use serde::Deserialize;

use crate::board::Direction;
use crate::platform::time::Instant;
use crate::ui::gamepad::{Gamepad, Lean};
use crate::ui::input::{Input, Pad};

/// By their numbers in the standard mapping.
const BUTTONS: [(usize, Pad); 12] = [
    (0, Pad::A),
    (1, Pad::B),
    (2, Pad::X),
    (3, Pad::Y),
    (4, Pad::LeftShoulder),
    (5, Pad::RightShoulder),
    (8, Pad::Back),
    (9, Pad::Start),
    (12, Pad::Toward(Direction::Up)),
    (13, Pad::Toward(Direction::Down)),
    (14, Pad::Toward(Direction::Left)),
    (15, Pad::Toward(Direction::Right)),
];
const TRIGGERS: [(usize, Pad); 2] = [(6, Pad::LeftTrigger), (7, Pad::RightTrigger)];

#[derive(Default, Deserialize)]
pub struct Posture {
    /// From 0 to 1.
    buttons: Vec<f32>,
    /// From -1 to 1.
    stick: [f32; 2],
}

impl Posture {
    fn depth(&self, button: usize) -> f32 {
        self.buttons.get(button).copied().unwrap_or(0.0)
    }

    fn is_down(&self, button: usize) -> bool {
        self.depth(button) > 0.5
    }
}

#[derive(Default)]
pub struct PageGamepad {
    pad: Gamepad,
    last: Posture,
}

impl PageGamepad {
    pub fn follow(&mut self, posture: Posture, now: Instant) -> Vec<Input> {
        let of_range = |share: f32| (share * f32::from(i16::MAX)) as i16;
        let mut inputs = Vec::new();
        for (number, button) in BUTTONS {
            match (self.last.is_down(number), posture.is_down(number)) {
                (false, true) => inputs.push(self.pad.press(button, now)),
                (true, false) => inputs.extend(self.pad.release(button)),
                _ => {}
            }
        }
        for (number, trigger) in TRIGGERS {
            inputs.extend(
                self.pad
                    .move_trigger(trigger, of_range(posture.depth(number)), now),
            );
        }
        let [x, y] = posture.stick.map(of_range);
        inputs.extend(self.pad.move_stick(Lean { x, y }, now));
        inputs.extend(self.pad.repeat(now));
        self.last = posture;
        inputs
    }
}
