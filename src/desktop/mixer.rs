//! Adds up the sounds that are playing.

use std::sync::Arc;

const MOST_VOICES: usize = 8;

/// Mono, at the game's one sample rate.
pub type Samples = Arc<[f32]>;

/// A sound that is playing.
struct Voice {
    samples: Samples,
    played: usize,
}

#[derive(Default)]
pub struct Mixer {
    voices: Vec<Voice>,
    volume: f32,
}

impl Mixer {
    pub fn add(&mut self, sounds: Vec<Samples>, volume: f32) {
        self.volume = volume;
        for samples in sounds {
            self.voices.push(Voice { samples, played: 0 });
        }
        let too_many = self.voices.len().saturating_sub(MOST_VOICES);
        self.voices.drain(..too_many);
    }

    pub fn fill(&mut self, out: &mut [i16]) {
        for (at, sample) in out.iter_mut().enumerate() {
            let voices = self.voices.iter();
            let sum: f32 = voices.filter_map(|it| it.samples.get(it.played + at)).sum();
            // Soft limiting keeps a pile of sounds from crackling.
            *sample = ((sum * self.volume).tanh() * f32::from(i16::MAX)) as i16;
        }
        for voice in &mut self.voices {
            voice.played += out.len();
        }
        self.voices
            .retain(|voice| voice.played < voice.samples.len());
    }
}
