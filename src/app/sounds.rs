//! The built-in sound effects, synthesised from a few decaying tones.

use std::f32::consts::TAU;

use crate::random::Random;

pub const SAMPLE_RATE: i32 = 44_100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Move,
    /// By how many times the value has doubled.
    Merge(u32),
    /// Over a merge, by how many moves in a row have merged.
    Streak(u32),
    /// Over a merge that makes a new highest tile, by how many times its value has doubled.
    Record(u32),
    Medal,
    Blocked,
    Win,
    Lose,
    Step,
    Push,
    Goal,
    Tick,
    Blast,
}

/// The names that `game:sound` knows.
const NAMED: [(&str, Effect); 10] = [
    ("move", Effect::Move),
    ("merge", Effect::Merge(4)),
    ("blocked", Effect::Blocked),
    ("win", Effect::Win),
    ("lose", Effect::Lose),
    ("step", Effect::Step),
    ("push", Effect::Push),
    ("goal", Effect::Goal),
    ("tick", Effect::Tick),
    ("blast", Effect::Blast),
];

/// A soft bell that glides by `bend` over its length. Times are in seconds.
struct Tone {
    start: f32,
    length: f32,
    hertz: f32,
    bend: f32,
    gain: f32,
    /// How much of it is dull noise, from 0 to 1.
    noise: f32,
}

impl Tone {
    fn add_to(&self, samples: &mut Vec<f32>, random: &mut Random) {
        let rate = SAMPLE_RATE as f32;
        let first = (self.start * rate) as usize;
        let length = (self.length * rate) as usize;
        samples.resize(samples.len().max(first + length), 0.0);
        let mut phase = 0.0_f32;
        let mut rumble = 0.0;
        for (at, sample) in samples[first..first + length].iter_mut().enumerate() {
            let progress = at as f32 / length as f32;
            phase += TAU * self.hertz * (1.0 + (self.bend - 1.0) * progress) / rate;
            let hiss = (random.fraction() as f32 - 0.5) * 6.0;
            rumble += 0.08 * (hiss - rumble);
            let wave = 0.8 * phase.sin() + 0.2 * (2.0 * phase).sin() * (1.0 - progress);
            // The short rise avoids a click.
            let rise = (at as f32 / (0.004 * rate)).min(1.0);
            let envelope = rise * (1.0 - progress).powi(3);
            *sample += self.gain * envelope * (wave + (rumble - wave) * self.noise);
        }
    }
}

fn bell(start: f32, length: f32, semitones_above_c: f32, gain: f32) -> Tone {
    Tone {
        start,
        length,
        hertz: 261.63 * (semitones_above_c / 12.0).exp2(),
        bend: 1.0,
        gain,
        noise: 0.0,
    }
}

/// Bells, one after another.
fn tune(gap: f32, notes: &[f32]) -> Vec<Tone> {
    let ring = |(index, &note): (usize, &f32)| bell(index as f32 * gap, 0.5, note, 0.3);
    notes.iter().enumerate().map(ring).collect()
}

/// A note of a pentatonic scale, so that merges in quick succession never clash.
fn merge_note(doublings: u32) -> f32 {
    const SCALE: [u32; 5] = [0, 2, 4, 7, 9];
    let degree = doublings.saturating_sub(2).min(14);
    let octave = degree / 5;
    (octave * 12 + SCALE[degree as usize % 5]) as f32
}

/// The least is a tick. A larger one rings longer and louder, and has a low octave under it.
fn merge(doublings: u32) -> Vec<Tone> {
    let weight = (doublings.saturating_sub(2) as f32 / 9.0).min(1.0);
    let note = merge_note(doublings);
    vec![
        bell(0.0, 0.12 + 0.45 * weight, note, 0.26 + 0.14 * weight),
        bell(0.0, 0.12 + 0.3 * weight, note - 24.0, 0.3 * weight),
    ]
}

fn thud(length: f32, hertz: f32, gain: f32, noise: f32) -> Tone {
    Tone {
        start: 0.0,
        length,
        hertz,
        bend: 0.7,
        gain,
        noise,
    }
}

impl Effect {
    pub fn named(name: &str) -> Option<Self> {
        NAMED
            .iter()
            .find(|(known, _)| *known == name)
            .map(|(_, effect)| *effect)
    }

    pub fn names() -> [&'static str; NAMED.len()] {
        NAMED.map(|(name, _)| name)
    }

    /// The file in a mod's folder that any other name stands for.
    pub fn file_for(name: &str) -> String {
        if name.contains('.') {
            name.to_owned()
        } else {
            format!("{name}.wav")
        }
    }

    fn tones(self) -> Vec<Tone> {
        match self {
            Self::Move => vec![thud(0.07, 240.0, 0.22, 0.35)],
            Self::Merge(doublings) => merge(doublings),
            Self::Streak(moves) => vec![bell(
                0.06,
                0.14,
                12.0 + merge_note(moves.min(11)),
                0.1 + 0.01 * moves.min(10) as f32,
            )],
            Self::Record(doublings) => {
                let root = merge_note(doublings.min(11));
                let ring = |(start, above): (f32, f32)| bell(start, 0.6, root + above, 0.2);
                [(0.09, 4.0), (0.17, 7.0), (0.25, 12.0)].map(ring).into()
            }
            Self::Medal => tune(0.07, &[19.0, 24.0, 28.0, 31.0]),
            Self::Blocked => vec![thud(0.12, 130.0, 0.35, 0.1)],
            Self::Win => tune(0.1, &[12.0, 16.0, 19.0, 24.0]),
            Self::Lose => tune(0.17, &[7.0, 3.0, 0.0, -5.0]),
            Self::Step => vec![thud(0.04, 330.0, 0.14, 0.5)],
            Self::Push => vec![thud(0.13, 160.0, 0.34, 0.6)],
            Self::Goal => tune(0.06, &[16.0, 21.0]),
            Self::Tick => vec![bell(0.0, 0.05, 26.0, 0.25)],
            Self::Blast => vec![thud(0.45, 90.0, 0.6, 0.8)],
        }
    }

    /// Mono samples at [`SAMPLE_RATE`].
    pub fn samples(self) -> Vec<f32> {
        let mut samples = Vec::new();
        let mut random = Random::new(1);
        for tone in self.tones() {
            tone.add_to(&mut samples, &mut random);
        }
        samples
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn effects_are_short_audible_and_free_of_clicks() {
        for (name, effect) in NAMED {
            let samples = effect.samples();
            let peak = samples.iter().fold(0.0_f32, |peak, it| peak.max(it.abs()));
            assert!(
                (0.04..1.0).contains(&peak) && samples.len() < 50_000,
                "{name}: {peak}"
            );
            assert!(
                samples[0].abs() < 0.001 && samples[samples.len() - 1].abs() < 0.001,
                "{name}"
            );
        }
    }

    #[test]
    fn larger_merges_sound_higher() {
        let crossings = |doublings| {
            Effect::Merge(doublings)
                .samples()
                .windows(2)
                .filter(|it| it[0] * it[1] < 0.0)
                .count()
        };
        assert!((2..=16).map(crossings).is_sorted_by(|a, b| a < b));
    }
}
