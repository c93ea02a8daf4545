//! The sound device, on a thread of its own because opening it can take seconds. It opens for a sound and
//! closes after a silence, so that a quiet game costs nothing.
//!
//! The crate's audio types are tied to the main thread, so this calls SDL itself. No other code starts SDL's audio.

use std::ffi::{c_int, c_void};
use std::ptr::{null, null_mut};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use sdl2::audio::AudioFormat;
use sdl2::sys;

use super::mixer::{Mixer, Samples};
use super::strings::last_error;
use crate::app::sounds::SAMPLE_RATE;
use crate::platform::threads;
use crate::text::tell;

const CLOSE_AFTER: Duration = Duration::from_secs(12);
/// After a failure, sounds are dropped for this long before one tries the device again.
const RETRY_AFTER: Duration = Duration::from_secs(2);
/// A device that hangs does not keep the program from ending.
const LONGEST_GOODBYE: Duration = Duration::from_secs(1);

enum Order {
    Play { sounds: Vec<Samples>, volume: f32 },
    Stop,
}

pub struct Speaker {
    orders: Sender<Order>,
    stopped: Receiver<()>,
}

impl Speaker {
    pub fn start() -> Self {
        let (orders, inbox) = channel();
        let (tell_stopped, stopped) = channel();
        threads::spawn(move || {
            serve(&inbox);
            let _ = tell_stopped.send(());
        });
        Self { orders, stopped }
    }

    pub fn play(&self, sounds: Vec<Samples>, volume: f32) {
        // The thread listens until it is told to stop.
        let _ = self.orders.send(Order::Play { sounds, volume });
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        let _ = self.orders.send(Order::Stop);
        let _ = self.stopped.recv_timeout(LONGEST_GOODBYE);
    }
}

fn serve(inbox: &Receiver<Order>) {
    let mut failed_at: Option<Instant> = None;
    while let Ok(first @ Order::Play { .. }) = inbox.recv() {
        if failed_at.is_some_and(|time| time.elapsed() < RETRY_AFTER) {
            continue;
        }
        match Device::open() {
            Ok(device) => {
                failed_at = None;
                // The moment for the earlier ones passed while the device was opening.
                let newest = inbox.try_iter().last().unwrap_or(first);
                if !device.play_until_silence(newest, inbox) {
                    return;
                }
            }
            Err(why) => {
                if failed_at.is_none() {
                    tell(format_args!("warning: there is no sound for now: {why}"));
                    hush_alsa();
                }
                failed_at = Some(Instant::now());
            }
        }
    }
}

/// ALSA prints a page of errors at each attempt on a machine without sound. This stops that, for this thread.
fn hush_alsa() {
    type Handler =
        extern "C" fn(*const c_void, c_int, *const c_void, c_int, *const c_void, *mut c_void);
    extern "C" fn ignore(
        _: *const c_void,
        _: c_int,
        _: *const c_void,
        _: c_int,
        _: *const c_void,
        _: *mut c_void,
    ) {
    }

    // SAFETY: the library stays loaded, and the function has this signature wherever it exists.
    unsafe {
        let alsa = sys::SDL_LoadObject(c"libasound.so.2".as_ptr());
        if alsa.is_null() {
            return;
        }
        let found = sys::SDL_LoadFunction(alsa, c"snd_lib_error_set_local".as_ptr());
        let set_handler: Option<extern "C" fn(Handler) -> *const c_void> =
            std::mem::transmute(found);
        if let Some(set_handler) = set_handler {
            set_handler(ignore);
        }
    }
}

struct Device {
    id: sys::SDL_AudioDeviceID,
    /// SDL's thread has its address.
    mixer: Box<Mutex<Mixer>>,
}

impl Device {
    /// Starts SDL's audio afresh, so that a sound server which has come up since is found.
    fn open() -> Result<Self, String> {
        let mut device = Self {
            id: 0,
            mixer: Box::default(),
        };
        let wanted = sys::SDL_AudioSpec {
            freq: SAMPLE_RATE,
            format: AudioFormat::s16_sys() as u16,
            channels: 1,
            silence: 0,
            samples: 1024,
            padding: 0,
            size: 0,
            callback: Some(fill),
            userdata: (&raw const *device.mixer).cast_mut().cast(),
        };
        // SAFETY: the mixer outlives the playback, which `drop` ends.
        unsafe {
            if sys::SDL_AudioInit(null()) == 0 {
                device.id = sys::SDL_OpenAudioDevice(null(), 0, &wanted, null_mut(), 0);
            }
            if device.id == 0 {
                return Err(last_error());
            }
            sys::SDL_PauseAudioDevice(device.id, 0);
        }
        Ok(device)
    }

    /// It also ends when the device is unplugged. Returns false when it was told to stop.
    fn play_until_silence(&self, first: Order, inbox: &Receiver<Order>) -> bool {
        let mut order = first;
        while let Order::Play { sounds, volume } = order {
            if self.is_lost() {
                return true;
            }
            lock(&self.mixer).add(sounds, volume);
            order = match inbox.recv_timeout(CLOSE_AFTER) {
                Ok(next) => next,
                Err(RecvTimeoutError::Timeout) => return true,
                Err(RecvTimeoutError::Disconnected) => Order::Stop,
            };
        }
        false
    }

    fn is_lost(&self) -> bool {
        // SAFETY: the device is open.
        unsafe { sys::SDL_GetAudioDeviceStatus(self.id) == sys::SDL_AudioStatus::SDL_AUDIO_STOPPED }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: it closes the device if there is one, and waits for the last call of `fill`.
        unsafe { sys::SDL_AudioQuit() }
    }
}

fn lock(mixer: &Mutex<Mixer>) -> MutexGuard<'_, Mixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}

unsafe extern "C" fn fill(mixer: *mut c_void, buffer: *mut u8, bytes: c_int) {
    // SAFETY: SDL passes the device's mixer, and a buffer from its allocator for samples of the wanted format.
    unsafe {
        let out = std::slice::from_raw_parts_mut(buffer.cast(), bytes as usize / size_of::<i16>());
        lock(&*mixer.cast()).fill(out);
    }
}
