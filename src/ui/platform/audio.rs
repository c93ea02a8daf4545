//! Plays sounds. The device opens at the first one and closes after a silence, so that a quiet game costs nothing.

use std::collections::HashMap;
use std::sync::Arc;

use sdl2::Sdl;
use sdl2::audio::{
    AudioCVT, AudioCallback, AudioDevice, AudioFormat, AudioSpecDesired, AudioSpecWAV,
};
use sdl2::rwops::RWops;

use crate::app::sounds::SAMPLE_RATE;
use crate::engine::Failure;
use crate::ui::context::{Context, Sound, Trouble};

const MOST_VOICES: usize = 8;
const LONGEST_SECONDS: usize = 10;
const CLOSE_AFTER: f64 = 12_000.0;

#[derive(Default)]
struct Mixer {
    /// Each sound, and how much of it has been played.
    voices: Vec<(Arc<[f32]>, usize)>,
    volume: f32,
}

impl AudioCallback for Mixer {
    type Channel = i16;

    fn callback(&mut self, out: &mut [i16]) {
        for (at, sample) in out.iter_mut().enumerate() {
            let sum: f32 = self
                .voices
                .iter()
                .filter_map(|(samples, played)| samples.get(played + at))
                .sum();
            // Soft limiting keeps a pile of sounds from crackling.
            *sample = ((sum * self.volume).tanh() * f32::from(i16::MAX)) as i16;
        }
        self.voices.retain_mut(|(samples, played)| {
            *played += out.len();
            *played < samples.len()
        });
    }
}

pub struct Audio {
    /// `None` once opening a device has failed.
    sdl: Option<Sdl>,
    /// With when it last played.
    device: Option<(AudioDevice<Mixer>, f64)>,
    files: HashMap<(String, String), Option<Arc<[f32]>>>,
    /// The workspace's revision that `files` is from.
    revision: u64,
}

fn decode(bytes: &[u8]) -> Result<Arc<[f32]>, String> {
    let wav = AudioSpecWAV::load_wav_rw(&mut RWops::from_bytes(bytes)?)?;
    if !(4000..=384_000).contains(&wav.freq) {
        return Err(format!("its sample rate is {}", wav.freq));
    }
    let frame = usize::from(wav.channels) * 4;
    let kept = &wav.buffer()[..wav
        .buffer()
        .len()
        .min(LONGEST_SECONDS * wav.freq as usize * frame)];
    let converter = AudioCVT::new(
        wav.format,
        wav.channels,
        wav.freq,
        AudioFormat::f32_sys(),
        1,
        SAMPLE_RATE,
    )?;
    let bytes = if kept.is_empty() {
        Vec::new()
    } else {
        converter.convert(kept.to_vec())
    };
    Ok(bytes
        .as_chunks()
        .0
        .iter()
        .take(LONGEST_SECONDS * SAMPLE_RATE as usize)
        .map(|it| f32::from_ne_bytes(*it))
        .collect())
}

impl Audio {
    pub fn new(sdl: &Sdl) -> Self {
        Self {
            sdl: Some(sdl.clone()),
            device: None,
            files: HashMap::new(),
            revision: 0,
        }
    }

    pub fn closes_at(&self) -> Option<f64> {
        self.device
            .as_ref()
            .map(|(_, played_at)| played_at + CLOSE_AFTER)
    }

    fn open(&mut self) -> Option<AudioDevice<Mixer>> {
        let wanted = AudioSpecDesired {
            freq: Some(SAMPLE_RATE),
            channels: Some(1),
            samples: Some(1024),
        };
        let device = self
            .sdl
            .as_ref()?
            .audio()
            .and_then(|audio| audio.open_playback(None, &wanted, |_| Mixer::default()));
        self.sdl.take_if(|_| device.is_err());
        device.inspect(AudioDevice::resume).ok()
    }

    fn samples(&mut self, sound: Sound, cx: &mut Context) -> Option<Arc<[f32]>> {
        let load = |(id, name): &(String, String)| {
            cx.workspace.catalog.get(id)?;
            let bytes = cx.workspace.catalog.asset(id, name);
            let samples = bytes.and_then(|bytes| {
                decode(&bytes).map_err(|why| format!("{name} is not a usable WAV file: {why}"))
            });
            samples
                .map_err(|why| cx.report(Trouble::Hook, Failure::in_mod(id, why)))
                .ok()
        };
        match sound {
            Sound::Effect(effect) => Some(effect.samples().into()),
            Sound::File(id, name) => self
                .files
                .entry((id, name))
                .or_insert_with_key(load)
                .clone(),
        }
    }

    /// Plays what the last frame asked for.
    pub fn update(&mut self, cx: &mut Context, now: f64) {
        if std::mem::replace(&mut self.revision, cx.revision) != cx.revision {
            self.files.clear();
        }
        self.device
            .take_if(|(_, played_at)| now + 1.0 >= *played_at + CLOSE_AFTER);
        let (mut sounds, config) = (std::mem::take(&mut cx.sounds), &cx.workspace.config);
        let volume = if config.muted { 0.0 } else { config.volume };
        sounds.drain(..sounds.len().saturating_sub(MOST_VOICES / 2));
        if sounds.is_empty() || volume == 0.0 {
            return;
        }
        let Some(mut device) = self
            .device
            .take()
            .map(|(device, _)| device)
            .or_else(|| self.open())
        else {
            return;
        };
        let voices: Vec<_> = sounds
            .into_iter()
            .filter_map(|sound| Some((self.samples(sound, cx)?, 0)))
            .collect();
        let mut mixer = device.lock();
        mixer.volume = volume;
        mixer.voices.extend(voices);
        let excess = mixer.voices.len().saturating_sub(MOST_VOICES);
        mixer.voices.drain(..excess);
        drop(mixer);
        self.device = Some((device, now));
    }
}
