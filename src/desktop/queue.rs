//! SDL's queue of events. Those that carry text are read here, and the rest are left to the `sdl2` crate.

use std::mem::MaybeUninit;
use std::path::PathBuf;
use std::ptr::null_mut;
use std::sync::Arc;
use std::time::Duration;

use sdl2::event::{Event, EventType};
use sdl2::sys::{self, SDL_EventType};
use sdl2::{EventPump, EventSubsystem};

use super::strings::{from_buffer, take_bytes};
use crate::platform::job::Waker;
use crate::ui::input::Input;

const KEY_DOWN: u32 = SDL_EventType::SDL_KEYDOWN as u32;
const TEXT: u32 = SDL_EventType::SDL_TEXTINPUT as u32;
const COMPOSITION: u32 = SDL_EventType::SDL_TEXTEDITING as u32;
const LONG_COMPOSITION: u32 = SDL_EventType::SDL_TEXTEDITING_EXT as u32;
const LAYOUT_CHANGE: u32 = SDL_EventType::SDL_KEYMAPCHANGED as u32;
const DROPPED_FILE: u32 = SDL_EventType::SDL_DROPFILE as u32;

#[derive(Debug, PartialEq)]
pub enum Incoming {
    Input(Input),
    LayoutChange,
    Other(Event),
}

pub fn waker(events: &EventSubsystem) -> Waker {
    let sender = events.event_sender();
    Arc::new(move || {
        // A full queue wakes the window anyway.
        let _ = sender.push_event(Event::User {
            timestamp: 0,
            window_id: 0,
            type_: EventType::User as u32,
            code: 0,
            data1: null_mut(),
            data2: null_mut(),
        });
    })
}

/// Sleeps until there is an event, or for at most `limit` in whole milliseconds.
pub fn wait(_running: &mut EventPump, limit: Option<Duration>) -> Option<Incoming> {
    let millis = limit.map_or(-1, |limit| limit.as_millis().min(i32::MAX as u128) as i32);
    let mut event = MaybeUninit::uninit();
    // SAFETY: SDL has filled in the event when it returns 1.
    unsafe {
        let has_come = sys::SDL_WaitEventTimeout(event.as_mut_ptr(), millis) == 1;
        has_come.then(|| read(event.assume_init()))
    }
}

/// Whether a key or its text is waiting.
pub fn has_typing(_running: &EventPump) -> bool {
    // SAFETY: it only looks at the queue.
    let has = |kind| unsafe { sys::SDL_HasEvent(kind) == sys::SDL_bool::SDL_TRUE };
    has(KEY_DOWN) || has(TEXT)
}

/// # Safety
/// `event` comes from the queue, and is read once.
unsafe fn read(event: sys::SDL_Event) -> Incoming {
    // SAFETY: the type says which member of the union is set, and a string that it points to is the reader's.
    let input = unsafe {
        match event.type_ {
            TEXT => Input::Text(from_buffer(&event.text.text)),
            COMPOSITION => Input::Composition(from_buffer(&event.edit.text)),
            LONG_COMPOSITION => {
                let bytes = take_bytes(event.editExt.text);
                Input::Composition(String::from_utf8_lossy(&bytes).into_owned())
            }
            DROPPED_FILE => Input::Drop(path_of(take_bytes(event.drop.file))),
            LAYOUT_CHANGE => return Incoming::LayoutChange,
            _ => return Incoming::Other(Event::from_ll(event)),
        }
    };
    Incoming::Input(input)
}

/// A file's name is bytes, and repairing them would name another file.
#[cfg(unix)]
fn path_of(bytes: Vec<u8>) -> PathBuf {
    use std::os::unix::ffi::OsStringExt;
    std::ffi::OsString::from_vec(bytes).into()
}

#[cfg(not(unix))]
fn path_of(bytes: Vec<u8>) -> PathBuf {
    String::from_utf8_lossy(&bytes).into_owned().into()
}
