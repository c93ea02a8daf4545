//! The entry point for the desktop: SDL's window, input and sound, and the watch on the user's files.

mod audio;
mod clipboard;
mod events;
mod gamepad;
mod watch;
mod window;

use std::ptr::null_mut;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Error;
use sdl2::event::{Event, EventType, WindowEvent};
use sdl2::{EventPump, EventSubsystem};

use crate::app::Launch;
use crate::platform::threads::Waker;
use crate::ui::shell::{ReadyLaunch, Shell};
use audio::Audio;
use gamepad::Gamepads;
use watch::FileWatch;
use window::{FrameTimes, Window};

const SDL_HINTS: [(&str, &str); 4] = [
    ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"),
    ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"),
    ("SDL_APP_NAME", "Tilewright"),
    ("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"),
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
    let video = window::start_video(&sdl)?;
    let events = sdl.event().map_err(Error::msg)?;
    let pump = sdl.event_pump().map_err(Error::msg)?;
    let mut shell = Shell::launch(launch, Box::new(video.clipboard()), waker(&events))?;
    let mut window = Window::open(&video, shell.cx.library().remembered().size)?;
    let first_frame = window.draw(&mut shell, &pump)?;
    // The watch and the gamepads are slow to start, so they come after the first frame.
    let desktop = Desktop {
        gamepads: Gamepads::new(&sdl),
        watch: FileWatch::new(&mut shell.cx),
        audio: Audio::new(&sdl),
        window,
        shell,
        pump,
    };
    desktop.run(first_frame)
}

fn waker(events: &EventSubsystem) -> Waker {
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

struct Desktop {
    gamepads: Gamepads,
    watch: FileWatch,
    audio: Audio,
    window: Window,
    shell: Shell,
    pump: EventPump,
}

impl Desktop {
    fn run(mut self, mut times: FrameTimes) -> anyhow::Result<()> {
        loop {
            self.audio.close_if_silent(Instant::now() + TIMER_SLACK);
            self.audio.play(&mut self.shell.cx, Instant::now());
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
            self.audio.closes_at(),
            self.gamepads.repeats_at(),
            self.watch.settles_at(),
        ];
        let mut due = timers.into_iter().flatten().min();
        while let Some(event) = self.wait_for_event(due) {
            // A key or a click shows at once. Anything else waits for the display's next frame.
            let is_urgent = matches!(
                event,
                Event::KeyDown { .. } | Event::MouseButtonUp { .. } | Event::Quit { .. }
            );
            let wanted = if is_urgent {
                Instant::now()
            } else {
                times.next_refresh
            };
            let draw_at = due.map_or(wanted, |due| due.min(wanted));
            due = Some(draw_at);
            self.handle(event);

            // Keys that are already queued share one frame, but no stream of events holds it up.
            let grace = if is_urgent {
                times.interval
            } else {
                Duration::ZERO
            };
            if self.shell.should_quit() || Instant::now() > draw_at + grace {
                return;
            }
        }
    }

    fn wait_for_event(&mut self, until: Option<Instant>) -> Option<Event> {
        let Some(until) = until else {
            return Some(self.pump.wait_event());
        };
        let wait = until.saturating_duration_since(Instant::now()) + TIMER_SLACK / 2;
        match wait.as_millis().min(i32::MAX as u128) {
            0 => self.pump.poll_event(),
            millis => self.pump.wait_event_timeout(millis as u32),
        }
    }

    fn handle(&mut self, event: Event) {
        let now = Instant::now();
        match event {
            Event::Quit { .. } => self.shell.quit(),
            Event::Window {
                win_event: WindowEvent::Exposed,
                ..
            } => self.window.invalidate(),
            Event::Window {
                win_event: WindowEvent::SizeChanged(..),
                ..
            } => {
                self.window.invalidate();
                if let Some(size) = self.window.chosen_size() {
                    self.shell
                        .cx
                        .with_library(|library| library.remember(|it| it.size = Some(size)));
                }
            }
            _ if event.is_user_event() => self.shell.poll(now),
            _ => {
                let from_gamepad = self.gamepads.input_for(&event, now);
                let input =
                    from_gamepad.or_else(|| events::input_for(event, self.window.density()));
                if let Some(input) = input {
                    self.shell.handle(input, now);
                }
            }
        }
    }

    fn run_timers(&mut self) {
        let now = Instant::now();
        if let Some(input) = self.gamepads.repeat(now + TIMER_SLACK) {
            self.shell.handle(input, now);
        }
        self.watch.follow(&mut self.shell.cx, now + TIMER_SLACK);
    }
}
