//! The entry point for the desktop: SDL's window, input and sound, and the watch on the user's files.

mod appearance;
mod audio;
mod clipboard;
mod events;
mod gamepad;
mod keyboard;
mod mixer;
mod queue;
mod speaker;
mod strings;
#[cfg(test)]
mod tests;
mod text_input;
mod video;
mod watch;
mod window;
#[cfg(unix)]
mod x11_keys;

use std::time::{Duration, Instant};

use anyhow::Error;
use sdl2::EventPump;
use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Keycode, Mod, Scancode};

use crate::app::Launch;
use crate::ui::input::Input;
use crate::ui::shell::{ReadyLaunch, Shell, Typing};
use appearance::Appearance;
use audio::Audio;
use gamepad::Gamepads;
use keyboard::Keyboard;
use queue::Incoming;
use text_input::TextInput;
use watch::FileWatch;
use window::{FrameTimes, Window};

const SDL_HINTS: [(&str, &str); 6] = [
    ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"),
    ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"),
    ("SDL_APP_NAME", "Tilewright"),
    ("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"),
    // Otherwise Windows enlarges the picture on a dense screen, which blurs it.
    ("SDL_WINDOWS_DPI_SCALING", "1"),
    // Otherwise a long composition comes in pieces.
    ("SDL_IME_SUPPORT_EXTENDED_TEXT", "1"),
];

/// SDL waits in whole milliseconds, so a wait can end up to this much too early.
const TIMER_SLACK: Duration = Duration::from_millis(1);

/// Runs the window until it is closed.
pub fn open(launch: Launch) -> anyhow::Result<()> {
    for (hint, value) in SDL_HINTS {
        sdl2::hint::set(hint, value);
    }
    let launch = ReadyLaunch::new(launch)?;
    let sdl = sdl2::init().map_err(Error::msg)?;
    let video = video::start(&sdl)?;
    let waker = queue::waker(&sdl.event().map_err(Error::msg)?);
    let pump = sdl.event_pump().map_err(Error::msg)?;
    let text_input = TextInput::new(&video);
    let keyboard = Keyboard::new(&video);
    let clipboard = Box::new(video.clipboard());
    let mut shell = Shell::launch(launch, clipboard, &keyboard.layout(), waker)?;
    let mut appearance = Appearance::default();
    appearance.follow(&mut shell.cx);
    let last_size = shell.cx.library().remembered().size;
    let mut window = Window::open(&video, last_size)?;
    let first_frame = window.draw(&mut shell, &pump)?;
    // The watch and the gamepads are slow to start, so they come after the first frame.
    let mut desktop = Desktop {
        gamepads: Gamepads::new(&sdl, Instant::now()),
        watch: FileWatch::new(&mut shell.cx),
        audio: Audio::default(),
        appearance,
        keyboard,
        text_input,
        window,
        shell,
        pump,
    };
    let outcome = desktop.run(first_frame);
    desktop.window.close();
    // Stopping them unloads XInput, and Wine's still has a thread running then.
    std::mem::forget(desktop.gamepads);
    outcome
}

struct Desktop {
    gamepads: Gamepads,
    watch: FileWatch,
    audio: Audio,
    appearance: Appearance,
    keyboard: Keyboard,
    text_input: TextInput,
    window: Window,
    shell: Shell,
    pump: EventPump,
}

impl Desktop {
    fn run(&mut self, mut times: FrameTimes) -> anyhow::Result<()> {
        loop {
            self.audio.play(&mut self.shell.cx);
            self.handle_events_until_a_frame_is_due(times);
            self.run_timers();
            if self.shell.should_quit() {
                return Ok(());
            }
            times = self.window.draw(&mut self.shell, &self.pump)?;
        }
    }

    fn handle_events_until_a_frame_is_due(&mut self, times: FrameTimes) {
        let timers = [
            times.changes_at,
            self.gamepads.repeats_at(),
            self.watch.settles_at(),
        ];
        let mut due = timers.into_iter().flatten().min();
        while let Some(event) = self.wait_for_event(due) {
            // A key or a click shows at once. Anything else waits for the display's next frame.
            let is_urgent = matches!(
                event,
                Incoming::Other(
                    Event::KeyDown { .. } | Event::MouseButtonUp { .. } | Event::Quit { .. }
                )
            );
            let wanted = if is_urgent {
                Instant::now()
            } else {
                times.next_refresh
            };
            if self.handle(event) {
                due = Some(due.map_or(wanted, |due| due.min(wanted)));
            }

            // Keys that are already queued share one frame, but no stream of events holds it up.
            let grace = if is_urgent {
                times.interval
            } else {
                Duration::ZERO
            };
            if self.shell.should_quit() || due.is_some_and(|due| Instant::now() > due + grace) {
                return;
            }
        }
    }

    /// Devices that must be asked for their news are asked meanwhile, which costs no frame.
    fn wait_for_event(&mut self, until: Option<Instant>) -> Option<Incoming> {
        self.follow_typing();
        loop {
            let now = Instant::now();
            self.gamepads.poll_if_due(now + TIMER_SLACK);
            let times = [
                until,
                self.gamepads.polls_at(),
                TextInput::polls_at(self.shell.is_composing(), now),
            ];
            let wake = times.into_iter().flatten().min();
            let limit = wake.map(|time| time.saturating_duration_since(now) + TIMER_SLACK / 2);
            let event = queue::wait(&mut self.pump, limit);
            if event.is_some() || wake == until {
                return event;
            }
        }
    }

    fn follow_typing(&mut self) {
        // Keys in the queue were read under the present setting, and must be handled under it.
        if !queue::has_typing(&self.pump) {
            let layout = self.shell.cx.keymap().layout();
            self.text_input
                .follow(self.shell.typing(), layout, self.window.density());
        }
    }

    fn follow_layout(&mut self) {
        self.shell.cx.follow_layout(&self.keyboard.layout());
    }

    /// Returns whether the picture may have changed.
    fn handle(&mut self, event: Incoming) -> bool {
        let now = Instant::now();
        match event {
            Incoming::Input(input) => self.shell.handle(input, now),
            Incoming::LayoutChange => self.follow_layout(),
            Incoming::Other(Event::Quit { .. }) => self.shell.quit(),
            Incoming::Other(Event::Window { win_event, .. }) => self.handle_window(win_event, now),
            Incoming::Other(Event::User { .. }) => self.shell.poll(now),
            Incoming::Other(Event::KeyDown {
                scancode: Some(scancode),
                keycode,
                keymod,
                repeat,
                ..
            }) => self.handle_key(scancode, keycode, keymod, repeat),
            Incoming::Other(Event::KeyUp {
                scancode: Some(scancode),
                keycode,
                keymod,
                ..
            }) => {
                let layout = self.shell.cx.keymap().layout();
                if let Some(stroke) = keyboard::stroke_of(scancode, keycode, keymod, layout) {
                    self.shell.handle(Input::KeyUp(stroke), now);
                }
            }
            Incoming::Other(event) => {
                let from_gamepad = self.gamepads.input_for(&event, now);
                let density = self.window.density();
                let Some(input) = from_gamepad.or_else(|| events::input_for(event, density)) else {
                    return false;
                };
                self.shell.handle(input, now);
            }
        }
        true
    }

    fn handle_key(
        &mut self,
        scancode: Scancode,
        keycode: Option<Keycode>,
        held: Mod,
        repeat: bool,
    ) {
        // SDL misses a switch between the layouts of one keymap.
        if !repeat {
            self.follow_layout();
        }
        let layout = self.shell.cx.keymap().layout();
        let Some(stroke) = keyboard::stroke_of(scancode, keycode, held, layout) else {
            return;
        };
        let wants_text = *self.shell.typing() != Typing::Nothing;
        let text = self.text_input.text_of(&stroke, layout);
        let now = Instant::now();
        self.shell.handle(Input::Key { stroke, repeat }, now);
        if let Some(text) = text.filter(|_| wants_text) {
            self.shell.handle(Input::Text(text), now);
        }
    }

    fn handle_window(&mut self, event: WindowEvent, now: Instant) {
        match event {
            WindowEvent::Exposed => self.window.invalidate(),
            WindowEvent::SizeChanged(..) => {
                self.window.invalidate();
                if let Some(size) = self.window.chosen_size() {
                    self.shell
                        .cx
                        .with_library(|library| library.remember(|it| it.size = Some(size)));
                }
            }
            WindowEvent::FocusGained | WindowEvent::FocusLost => {
                let has_focus = event == WindowEvent::FocusGained;
                self.follow_layout();
                self.gamepads.note_focus(has_focus);
                self.shell.handle(Input::Focus(has_focus), now);
            }
            _ => {}
        }
    }

    fn run_timers(&mut self) {
        let now = Instant::now();
        if let Some(input) = self.gamepads.repeat(now + TIMER_SLACK) {
            self.shell.handle(input, now);
        }
        self.watch.follow(&mut self.shell.cx, now + TIMER_SLACK);
        self.appearance.follow(&mut self.shell.cx);
    }
}
