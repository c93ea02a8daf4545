use std::time::{Duration, Instant};

use sdl2::controller::Button;
use sdl2::keyboard::{Keycode, Mod, Scancode};
use sdl2::{EventPump, Sdl, sys};

use super::gamepad::Gamepads;
use super::keyboard::stroke_of;
use super::queue::{self, Incoming};
use crate::config::keys::{Layout, NAMED_KEYS, samples};
use crate::ui::input::{Input, Pad};

/// One test, because SDL can be started on only one thread.
#[test]
fn with_sdl_running() {
    sdl2::hint::set("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
    let sdl = sdl2::init().unwrap();
    let mut pump = sdl.event_pump().unwrap();
    sdl_knows_the_key_names_and_has_its_drivers();
    modifiers_are_told_apart();
    #[cfg(unix)]
    text_that_is_not_utf_8_comes_through(&mut pump);
    a_gamepad_can_come_and_go_and_is_asked_only_as_often_as_needed(&sdl, &mut pump);
}

fn drain(pump: &mut EventPump) -> Vec<Incoming> {
    // Each call with no time to wait ends at a mark that the one before it left in the queue.
    let mut round = || {
        Vec::from_iter(std::iter::from_fn(|| {
            queue::wait(pump, Some(Duration::ZERO))
        }))
    };
    let mut events = round();
    events.extend(round());
    events
}

fn sdl_knows_the_key_names_and_has_its_drivers() {
    for name in NAMED_KEYS.split(',') {
        assert_eq!(Keycode::from_name(name).unwrap().name(), name);
    }
    if cfg!(target_os = "linux") {
        let drivers = Vec::from_iter(sdl2::video::drivers().chain(sdl2::audio::drivers()));
        for name in ["x11", "wayland", "alsa"] {
            assert!(drivers.contains(&name), "{drivers:?}");
        }
    }
}

fn modifiers_are_told_apart() {
    let q = |held, layout: &Layout| stroke_of(Scancode::Q, Some(Keycode::Q), held, layout);
    let is_ctrl = q(Mod::LGUIMOD, Layout::us()).map(|stroke| stroke.ctrl);
    assert_eq!(is_ctrl, cfg!(target_os = "macos").then_some(true));
    assert!(
        q(Mod::CAPSMOD | Mod::NUMMOD, Layout::us())
            .unwrap()
            .is_plain()
    );
    assert!(q(Mod::RALTMOD, Layout::us()).unwrap().alt);
    let german = samples::named("de");
    assert_eq!(
        german.typed_by(&q(Mod::RALTMOD, &german).unwrap()),
        Some('@')
    );

    let remapped = stroke_of(
        Scancode::CapsLock,
        Some(Keycode::Escape),
        Mod::NOMOD,
        &german,
    );
    assert_eq!(remapped.unwrap().place, "Escape");
}

#[cfg(unix)]
fn text_that_is_not_utf_8_comes_through(pump: &mut EventPump) {
    use std::os::unix::ffi::OsStrExt;
    use sys::SDL_EventType::*;

    let latin_1 = c"caf\xe9";
    for kind in [
        SDL_TEXTINPUT,
        SDL_TEXTEDITING,
        SDL_TEXTEDITING_EXT,
        SDL_DROPFILE,
        SDL_DROPTEXT,
    ] {
        // SAFETY: each event is set up as SDL sets up one of its kind.
        unsafe {
            let mut event: sys::SDL_Event = std::mem::zeroed();
            event.type_ = kind as u32;
            match kind {
                SDL_TEXTINPUT => latin_1.as_ptr().copy_to(event.text.text.as_mut_ptr(), 4),
                SDL_TEXTEDITING => latin_1.as_ptr().copy_to(event.edit.text.as_mut_ptr(), 4),
                SDL_TEXTEDITING_EXT => event.editExt.text = sys::SDL_strdup(latin_1.as_ptr()),
                _ => event.drop.file = sys::SDL_strdup(latin_1.as_ptr()),
            }
            assert_eq!(sys::SDL_PushEvent(&mut event), 1);
        }
    }
    let repaired = || "caf\u{fffd}".to_owned();
    let wanted = [
        Input::Text(repaired()),
        Input::Composition(repaired()),
        Input::Composition(repaired()),
        Input::Drop(std::ffi::OsStr::from_bytes(latin_1.to_bytes()).into()),
    ];
    let events = drain(pump);
    assert_eq!(events[..4], wanted.map(Incoming::Input));
    assert_eq!(events.len(), 5);
}

/// The gamepads, by a clock of the test's own.
struct Rig<'a> {
    pads: Gamepads,
    pump: &'a mut EventPump,
    now: Instant,
}

impl Rig<'_> {
    /// Goes on to the next poll.
    fn poll(&mut self) -> Vec<Input> {
        self.now = self.pads.polls_at().unwrap();
        self.pads.poll_if_due(self.now);
        self.inputs()
    }

    fn inputs(&mut self) -> Vec<Input> {
        let events = drain(self.pump).into_iter();
        let inputs = events.filter_map(|event| match event {
            Incoming::Other(event) => self.pads.input_for(&event, self.now),
            _ => None,
        });
        inputs.collect()
    }

    fn millis_to_next_poll(&self) -> u128 {
        (self.pads.polls_at().unwrap() - self.now).as_millis()
    }
}

fn a_gamepad_can_come_and_go_and_is_asked_only_as_often_as_needed(sdl: &Sdl, pump: &mut EventPump) {
    let now = Instant::now();
    let pads = Gamepads::new(sdl, now);
    let mut rig = Rig { pads, pump, now };
    let pad = |button, repeat| Input::Pad { button, repeat };
    let kind = sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    // SAFETY: SDL is running on this thread, and the joystick is used only until it is detached.
    let (index, joystick) = unsafe {
        let index = sys::SDL_JoystickAttachVirtual(kind, 6, 15, 0);
        (index, sys::SDL_JoystickOpen(index))
    };
    let set_b =
        |state| unsafe { sys::SDL_JoystickSetVirtualButton(joystick, Button::B as i32, state) };
    assert_eq!((rig.poll(), rig.millis_to_next_poll()), (vec![], 50));

    set_b(1);
    assert_eq!(rig.inputs(), [], "SDL does not ask by itself");
    assert_eq!(rig.poll(), [pad(Pad::B, false)]);
    assert_eq!(rig.millis_to_next_poll(), 8);
    let repeats_at = rig.pads.repeats_at().unwrap();
    assert_eq!(rig.pads.repeat(rig.now), None);
    assert_eq!(rig.pads.repeat(repeats_at), Some(pad(Pad::B, true)));
    set_b(0);

    for (value, is_push) in [
        (-30_000, true),
        (-25_000, false),
        (0, false),
        (-30_000, true),
        (0, false),
    ] {
        unsafe { sys::SDL_JoystickSetVirtualAxis(joystick, 0, value) };
        let push = is_push.then(|| pad(Pad::Stick { x: value, y: 0 }, false));
        assert_eq!(rig.poll(), Vec::from_iter(push));
    }
    let set_axis = |axis, value| unsafe { sys::SDL_JoystickSetVirtualAxis(joystick, axis, value) };
    let (x, y) = (22_000, -23_000);
    set_axis(0, x);
    set_axis(1, y);
    assert_eq!(rig.poll(), [pad(Pad::Stick { x, y }, false)], "one push");
    set_axis(0, 0);
    set_axis(1, 0);
    for (value, is_pull) in [
        (i16::MIN, false),
        (25_000, true),
        (30_000, false),
        (i16::MIN, false),
    ] {
        set_axis(5, value);
        let pull = is_pull.then(|| pad(Pad::RightTrigger, false));
        assert_eq!(rig.poll(), Vec::from_iter(pull));
    }
    for _ in 0..1000 {
        rig.poll();
    }
    assert_eq!(rig.millis_to_next_poll(), 50);

    rig.pads.note_focus(false);
    assert_eq!(rig.pads.polls_at(), None);
    set_b(1);
    rig.pads.note_focus(true);
    assert_eq!(rig.poll(), [], "that press was for another program");

    unsafe { sys::SDL_JoystickDetachVirtual(index) };
    rig.poll();
    assert_eq!(
        (rig.millis_to_next_poll(), rig.pads.repeats_at()),
        (3000, None)
    );
}
