//! Plays sounds. The device opens at the first one and closes after a silence, so that a quiet game costs nothing.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use sdl2::Sdl;
use sdl2::audio::{
    AudioCVT, AudioCallback, AudioDevice, AudioFormat, AudioSpecDesired, AudioSpecWAV,
};
use sdl2::rwops::RWops;

use crate::app::sounds::SAMPLE_RATE;
use crate::engine::Failure;
use crate::ui::context::Context;
use crate::ui::messages::{Sound, Trouble};

const MOST_VOICES: usize = 8;
const MOST_NEW_VOICES: usize = MOST_VOICES / 2;
const LONGEST_SECONDS: usize = 10;
const CLOSE_AFTER: Duration = Duration::from_secs(12);

/// Mono, at [`SAMPLE_RATE`].
type Samples = Arc<[f32]>;

pub struct Audio {
    sdl: Sdl,
    device: Device,
    /// By mod and file name. `None` for a file that cannot be played.
    files: HashMap<(String, String), Option<Samples>>,
    /// The workspace's revision that `files` is from.
    revision: u64,
}

enum Device {
    Closed,
    Open {
        playback: AudioDevice<Mixer>,
        closes_at: Instant,
    },
    /// Opening failed, and is not tried again.
    Missing,
}

impl Audio {
    pub fn new(sdl: &Sdl) -> Self {
        Self {
            sdl: sdl.clone(),
            device: Device::Closed,
            files: HashMap::new(),
            revision: 0,
        }
    }

    pub fn closes_at(&self) -> Option<Instant> {
        match self.device {
            Device::Open { closes_at, .. } => Some(closes_at),
            Device::Closed | Device::Missing => None,
        }
    }

    pub fn close_if_silent(&mut self, now: Instant) {
        if self.closes_at().is_some_and(|time| now >= time) {
            self.device = Device::Closed;
        }
    }

    /// Plays what has been asked for since the last call.
    pub fn play(&mut self, cx: &mut Context, now: Instant) {
        if self.revision != cx.revision() {
            self.revision = cx.revision();
            self.files.clear();
        }
        let mut sounds = cx.take_sounds();
        let config = cx.config();
        let volume = config.volume;
        if sounds.is_empty() || config.muted || volume == 0.0 {
            return;
        }
        if matches!(self.device, Device::Closed) {
            self.device = open_device(&self.sdl, now).unwrap_or(Device::Missing);
        }
        let Device::Open {
            playback,
            closes_at,
        } = &mut self.device
        else {
            return;
        };
        *closes_at = now + CLOSE_AFTER;
        keep_last(&mut sounds, MOST_NEW_VOICES);
        let mut voices = Vec::new();
        for sound in sounds {
            let samples = match sound {
                Sound::Effect(effect) => Some(effect.samples().into()),
                Sound::File { mod_id, path } => self
                    .files
                    .entry((mod_id, path))
                    .or_insert_with_key(|(id, name)| load(id, name, cx))
                    .clone(),
            };
            if let Some(samples) = samples {
                voices.push(Voice { samples, played: 0 });
            }
        }
        playback.lock().add(voices, volume);
    }
}

fn open_device(sdl: &Sdl, now: Instant) -> Result<Device, String> {
    let wanted = AudioSpecDesired {
        freq: Some(SAMPLE_RATE),
        channels: Some(1),
        samples: Some(1024),
    };
    let playback = sdl
        .audio()?
        .open_playback(None, &wanted, |_| Mixer::default())?;
    playback.resume();
    Ok(Device::Open {
        playback,
        closes_at: now + CLOSE_AFTER,
    })
}

/// A mod's sound file. What is wrong with it is reported.
fn load(mod_id: &str, name: &str, cx: &mut Context) -> Option<Samples> {
    // A record can carry the code of a mod that is not installed.
    cx.workspace().catalog.get(mod_id)?;
    let bytes = cx.workspace().catalog.asset(mod_id, name);
    let samples = bytes.and_then(|bytes| {
        decode(&bytes).map_err(|why| format!("{name} is not a usable WAV file: {why}"))
    });
    match samples {
        Ok(samples) => Some(samples),
        Err(why) => {
            cx.report(Trouble::Hook, Failure::in_mod(mod_id, why));
            None
        }
    }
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

fn keep_last<T>(list: &mut Vec<T>, count: usize) {
    list.drain(..list.len().saturating_sub(count));
}

/// A sound that is playing.
struct Voice {
    samples: Samples,
    played: usize,
}

#[derive(Default)]
struct Mixer {
    voices: Vec<Voice>,
    volume: f32,
}

impl Mixer {
    fn add(&mut self, voices: Vec<Voice>, volume: f32) {
        self.volume = volume;
        self.voices.extend(voices);
        keep_last(&mut self.voices, MOST_VOICES);
    }
}

impl AudioCallback for Mixer {
    type Channel = i16;

    fn callback(&mut self, out: &mut [i16]) {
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
