//! Turns the sounds that the game asks for into samples for the speaker.

use std::collections::HashMap;

use sdl2::audio::{AudioCVT, AudioFormat, AudioSpecWAV};
use sdl2::rwops::RWops;

use super::mixer::Samples;
use super::speaker::Speaker;
use crate::app::sounds::SAMPLE_RATE;

use crate::ui::context::Context;
use crate::ui::messages::Sound;

const LONGEST_SECONDS: usize = 10;

#[derive(Default)]
pub struct Audio {
    /// It starts with the first sound.
    speaker: Option<Speaker>,
    /// By mod and file name. `None` for a file that cannot be played.
    files: HashMap<(String, String), Option<Samples>>,
    /// The workspace's revision that `files` is from.
    revision: u64,
}

impl Audio {
    /// Plays what has been asked for since the last call.
    pub fn play(&mut self, cx: &mut Context) {
        if self.revision != cx.revision() {
            self.revision = cx.revision();
            self.files.clear();
        }
        let sounds = cx.take_audible_sounds();
        if sounds.is_empty() {
            return;
        }
        let volume = cx.config().volume;
        let voices = sounds
            .into_iter()
            .filter_map(|it| self.samples_of(it, cx))
            .collect();
        let speaker = self.speaker.get_or_insert_with(Speaker::start);
        speaker.play(voices, volume);
    }

    fn samples_of(&mut self, sound: Sound, cx: &mut Context) -> Option<Samples> {
        match sound {
            Sound::Effect(effect) => Some(effect.samples().into()),
            Sound::File { mod_id, path } => self
                .files
                .entry((mod_id, path))
                .or_insert_with_key(|(id, name)| load(id, name, cx))
                .clone(),
        }
    }
}

/// A mod's sound file. What is wrong with it is reported.
fn load(mod_id: &str, name: &str, cx: &mut Context) -> Option<Samples> {
    let samples = decode(&cx.read_sound(mod_id, name)?);
    samples
        .map_err(|why| cx.report_unusable_sound(mod_id, name, &why))
        .ok()
}

fn decode(bytes: &[u8]) -> Result<Samples, String> {
    let wav = AudioSpecWAV::load_wav_rw(&mut RWops::from_bytes(bytes)?)?;
    if !(4000..=384_000).contains(&wav.freq) {
        return Err(format!("its sample rate is {}", wav.freq));
    }
    let format = AudioFormat::f32_sys();
    let converter = AudioCVT::new(wav.format, wav.channels, wav.freq, format, 1, SAMPLE_RATE)?;
    // No format has more than four bytes in a sample.
    let most_bytes = LONGEST_SECONDS * wav.freq as usize * usize::from(wav.channels) * 4;
    let kept = &wav.buffer()[..most_bytes.min(wav.buffer().len())];
    if kept.is_empty() {
        return Ok(Samples::default());
    }
    let converted = converter.convert(kept.to_vec());
    let (samples, _) = converted.as_chunks();
    Ok(samples
        .iter()
        .take(LONGEST_SECONDS * SAMPLE_RATE as usize)
        .map(|&bytes| f32::from_ne_bytes(bytes))
        .collect())
}
