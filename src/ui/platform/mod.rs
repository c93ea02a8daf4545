//! SDL: the window, its events, sound and the watch on the user's files.

mod audio;
mod events;
mod watch;

use std::ptr::null_mut;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Error, bail};
use sdl2::event::{Event, WindowEvent};
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;
use sdl2::video::{FullscreenType, Window};
use sdl2::{EventPump, VideoSubsystem};

use super::Waker;
use super::paint::{Bounds, Compositor, Shape};
use super::shell::Shell;
use super::widgets::Clipboard;
use crate::app::{Launch, Start};
use audio::Audio;
use events::Devices;
use watch::Watch;

const USUAL_SIZE: (u32, u32) = (572, 746);
const SMALLEST: (u32, u32) = (280, 320);
const LARGEST_SIDE: u32 = 8192;

impl Clipboard for sdl2::clipboard::ClipboardUtil {
    fn get(&self) -> String {
        self.clipboard_text().unwrap_or_default()
    }

    fn set(&self, text: &str) {
        // There is nothing to do about a clipboard that refuses.
        let _ = self.set_clipboard_text(&text.replace('\0', ""));
    }
}

fn start_video(sdl: &sdl2::Sdl) -> anyhow::Result<VideoSubsystem> {
    let advice = "`tilewright run --screenshot` draws without one";
    let video = sdl.video().map_err(|why| {
        anyhow::anyhow!("there is no display to open a window on ({why}); {advice}")
    })?;
    let driver = video.current_video_driver();
    // Without a display SDL falls back on a window that nobody can see.
    if ["offscreen", "dummy", "evdev"].contains(&driver)
        && std::env::var_os("SDL_VIDEODRIVER").is_none()
    {
        bail!("there is no display to open a window on; {advice}");
    }
    if driver == "x11" {
        // Otherwise SDL copies through OpenGL, which without a GPU costs 100 MB and most of the start-up time.
        sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
    }
    Ok(video)
}

fn create_window(video: &VideoSubsystem, remembered: Option<(u32, u32)>) -> anyhow::Result<Window> {
    let screen = video
        .display_usable_bounds(0)
        .map_or((LARGEST_SIDE, LARGEST_SIDE), |bounds| bounds.size());
    // X11 counts real pixels, so a dense screen needs a larger window.
    let zoom = (screen.1 as f32 / 1100.0).clamp(1.0, 3.0);
    let usual = (
        (USUAL_SIZE.0 as f32 * zoom) as u32,
        ((USUAL_SIZE.1 as f32 * zoom) as u32).min(screen.1 * 19 / 20),
    );
    let (width, height) = remembered.unwrap_or(usual);
    let (width, height) = (
        width.min(screen.0).max(SMALLEST.0),
        height.min(screen.1).max(SMALLEST.1),
    );
    let mut window = video
        .window("Tilewright", width, height)
        .position_centered()
        .resizable()
        .allow_highdpi()
        .build()?;
    window.set_minimum_size(SMALLEST.0, SMALLEST.1)?;
    let mut icon =
        tiny_skia::Pixmap::decode_png(include_bytes!("../../../packaging/tilewright.png"))?;
    let (width, height) = (icon.width(), icon.height());
    window.set_icon(
        Surface::from_data(
            icon.data_mut(),
            width,
            height,
            width * 4,
            PixelFormatEnum::RGBA32,
        )
        .map_err(Error::msg)?,
    );
    Ok(window)
}

fn present(
    window: &Window,
    pump: &EventPump,
    compositor: &mut Compositor,
    size: Bounds,
    shapes: &[Shape],
) -> Result<(), String> {
    let rect = |part: Bounds| {
        sdl2::rect::Rect::new(
            part.left,
            part.top,
            part.width() as u32,
            part.height() as u32,
        )
    };
    let changed: Vec<_> = compositor
        .paint(size, shapes)
        .into_iter()
        .map(rect)
        .collect();
    if changed.is_empty() {
        return Ok(());
    }
    let (width, height, mut surface) = (
        size.width() as u32,
        size.height() as u32,
        window.surface(pump)?,
    );
    let format = if cfg!(target_endian = "little") {
        PixelFormatEnum::RGB888
    } else {
        PixelFormatEnum::BGRX8888
    };
    let frame = Surface::from_data(compositor.bytes_mut(), width, height, width * 4, format)?;
    changed
        .iter()
        .try_for_each(|&part| frame.blit(part, &mut surface, part).map(drop))?;
    surface.update_window_rects(&changed)
}

/// Runs the window until it is closed.
pub fn open(launch: Launch) -> anyhow::Result<()> {
    for (hint, value) in [
        ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"),
        ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"),
        ("SDL_APP_NAME", "Tilewright"),
        ("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"),
    ] {
        sdl2::hint::set(hint, value);
    }
    // A bad record is the first thing to report, even without a display.
    if let Start::Replay(text) = &launch.start {
        super::screens::open_record(text)?;
    }
    let sdl = sdl2::init().map_err(Error::msg)?;
    let (video, events) = (start_video(&sdl)?, sdl.event().map_err(Error::msg)?);
    let sender = events.event_sender();
    let waker: Waker = Arc::new(move || {
        // A full queue wakes the window anyway.
        let _ = sender.push_event(Event::User {
            timestamp: 0,
            window_id: 0,
            type_: sdl2::event::EventType::User as u32,
            code: 0,
            data1: null_mut(),
            data2: null_mut(),
        });
    });
    let mut pump = sdl.event_pump().map_err(Error::msg)?;
    let mut shell = Shell::launch(launch, Box::new(video.clipboard()), waker.clone())?;
    let mut window = create_window(&video, shell.cx.remembered.value.size)?;
    let (mut compositor, mut audio, mut helpers) = (Compositor::default(), Audio::new(&sdl), None);
    let (clock, mut is_fullscreen) = (Instant::now(), false);
    let now = || clock.elapsed().as_secs_f64() * 1000.0;

    while !shell.should_quit {
        if std::mem::replace(&mut is_fullscreen, shell.cx.workspace.config.fullscreen)
            != is_fullscreen
        {
            let mode = if is_fullscreen {
                FullscreenType::Desktop
            } else {
                FullscreenType::Off
            };
            window
                .set_fullscreen(mode)
                .unwrap_or_else(|why| shell.cx.say(why));
        }
        let (width, height) = window.surface(&pump).map_err(Error::msg)?.size();
        shell.size = Bounds::sized(width as i32, height as i32);
        let rate = window
            .display_index()
            .and_then(|at| video.current_display_mode(at))
            .map_or(0, |mode| mode.refresh_rate);
        let (drawn_at, interval) = (now(), 1000.0 / f64::from(if rate < 24 { 60 } else { rate }));
        // Drawn as it will be when it is seen, so that a key's first frame already shows movement.
        let frame = shell.frame(drawn_at + interval / 2.0);
        present(&window, &pump, &mut compositor, shell.size, &frame.shapes).map_err(Error::msg)?;
        audio.update(&mut shell.cx, drawn_at);

        // These are slow to start, so they wait for the first frame.
        let (devices, watch) =
            helpers.get_or_insert_with(|| (Devices::new(&sdl), Watch::new(&mut shell.cx)));
        let density = width as f32 / window.size().0.max(1) as f32;
        let due = frame.wake.map(|time| time.max(drawn_at + interval));
        let mut due = [
            due,
            audio.closes_at(),
            devices.repeats_at(),
            watch.due(now()),
        ]
        .into_iter()
        .flatten()
        .reduce(f64::min);
        loop {
            let event = match due.map(|due| due - now()) {
                None => Some(pump.wait_event()),
                Some(wait) if wait < 0.5 => pump.poll_event(),
                Some(wait) => pump.wait_event_timeout(wait.round() as u32),
            };
            let Some(event) = event else { break };
            match event {
                Event::Quit { .. } => shell.should_quit = true,
                Event::Window {
                    win_event: WindowEvent::Exposed,
                    ..
                } => compositor.forget(),
                Event::Window {
                    win_event: WindowEvent::SizeChanged(..),
                    ..
                } => {
                    compositor.forget();
                    shell.cx.remember(|it| {
                        it.size = if is_fullscreen || window.is_maximized() {
                            it.size
                        } else {
                            Some(window.size())
                        }
                    });
                }
                _ => {}
            }
            // A key or a click shows at once. Anything else waits for the display's next frame.
            let is_urgent = matches!(
                event,
                Event::KeyDown { .. } | Event::MouseButtonUp { .. } | Event::Quit { .. }
            );
            let soon = if is_urgent {
                now()
            } else {
                drawn_at + interval
            };
            due = Some(due.map_or(soon, |due| due.min(soon)));
            match devices.translate(event.clone(), density, now()) {
                Some(input) => shell.handle(input, now()),
                None if event.is_user_event() => shell.poll(now()),
                None => {}
            }
            // An endless stream of events must not hold the picture up.
            if shell.should_quit
                || due.is_some_and(|due| now() > due + if is_urgent { interval } else { 0.0 })
            {
                break;
            }
        }
        devices
            .repeat(now())
            .into_iter()
            .for_each(|input| shell.handle(input, now()));
        if watch.has_settled(now()) {
            shell.reload();
        }
        watch.follow(&shell.cx);
    }
    Ok(())
}
