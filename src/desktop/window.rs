//! The system's window, and copying frames to it.

use std::time::{Duration, Instant};

use anyhow::Error;
use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::Rect;
use sdl2::surface::Surface;
use sdl2::video::FullscreenType;
use sdl2::{EventPump, VideoSubsystem};
use tiny_skia::Pixmap;

use crate::ui::paint::{Bounds, Compositor, DrawnShape};
use crate::ui::shell::Shell;

const USUAL_WIDTH: f32 = 572.0;
const USUAL_HEIGHT: f32 = 746.0;
/// The usual size suits a screen up to this high.
const USUAL_SCREEN_HEIGHT: f32 = 1100.0;
const MIN_WIDTH: u32 = 280;
const MIN_HEIGHT: u32 = 320;
const MAX_SIDE: u32 = 8192;
const ICON: &[u8] = include_bytes!("../../packaging/tilewright.png");

/// How the compositor's bytes lie in memory.
const PIXEL_FORMAT: PixelFormatEnum = if cfg!(target_endian = "little") {
    PixelFormatEnum::RGB888
} else {
    PixelFormatEnum::BGRX8888
};

/// When the frame after the one just drawn can come, and when it must.
#[derive(Clone, Copy)]
pub struct FrameTimes {
    /// Between two refreshes of the display.
    pub interval: Duration,
    pub next_refresh: Instant,
    /// `None` while the picture is still.
    pub changes_at: Option<Instant>,
}

pub struct Window {
    sdl: sdl2::video::Window,
    compositor: Compositor,
    title: String,
    is_fullscreen: bool,
    density: f32,
}

impl Window {
    pub fn open(video: &VideoSubsystem, last_size: Option<(u32, u32)>) -> anyhow::Result<Self> {
        let (width, height) = opening_size(video, last_size);
        let mut sdl = video
            .window("Tilewright", width, height)
            .position_centered()
            .resizable()
            .allow_highdpi()
            .build()?;
        sdl.set_minimum_size(MIN_WIDTH, MIN_HEIGHT)?;
        set_icon(&mut sdl)?;
        Ok(Self {
            sdl,
            compositor: Compositor::default(),
            title: String::new(),
            is_fullscreen: false,
            density: 1.0,
        })
    }

    /// Takes it off the screen, and leaves destroying it, and stopping SDL's video, to the end of the process.
    ///
    /// SDL wakes itself by a message to the window, which it sends on a second connection to the X server for any
    /// event that ends a wait, the key that quits included. A busy server can get to that after the window
    /// is destroyed, and Xlib then ends the program. Nothing lets the game wait for that connection. Threads that
    /// outlive the window also rely on the queue being there when they wake it.
    pub fn close(mut self) {
        self.sdl.hide();
        std::mem::forget(self.sdl);
    }

    /// The pixels for each of the window system's units, in the last frame.
    pub fn density(&self) -> f32 {
        self.density
    }

    /// `None` while the window fills the screen, since that is no size to come back to.
    pub fn chosen_size(&self) -> Option<(u32, u32)> {
        if self.is_fullscreen || self.sdl.is_maximized() {
            return None;
        }
        Some(self.sdl.size())
    }

    /// Makes the next frame be painted whole.
    pub fn invalidate(&mut self) {
        self.compositor.forget();
    }

    pub fn draw(&mut self, shell: &mut Shell, pump: &EventPump) -> anyhow::Result<FrameTimes> {
        if let Err(why) = self.set_fullscreen(shell.cx.config().fullscreen) {
            shell.cx.say(why);
        }
        let (width, height) = self.sdl.surface(pump).map_err(Error::msg)?.size();
        let size = Bounds::sized(width as i32, height as i32);
        self.density = width as f32 / self.sdl.size().0.max(1) as f32;
        shell.resize(size);

        let interval = self.refresh_interval();
        let now = Instant::now();
        // Drawn as it will be when it is seen, so that a key's first frame already shows movement.
        let frame = shell.frame(now + interval / 2);
        self.present(size, &frame.shapes, pump)
            .map_err(Error::msg)?;
        self.set_title(&shell.title())?;
        let next_refresh = now + interval;
        Ok(FrameTimes {
            interval,
            next_refresh,
            changes_at: frame.wake.map(|time| time.max(next_refresh)),
        })
    }

    fn set_title(&mut self, title: &str) -> anyhow::Result<()> {
        if self.title != title {
            self.sdl.set_title(title)?;
            title.clone_into(&mut self.title);
        }
        Ok(())
    }

    fn set_fullscreen(&mut self, is_fullscreen: bool) -> Result<(), String> {
        if self.is_fullscreen == is_fullscreen {
            return Ok(());
        }
        self.is_fullscreen = is_fullscreen;
        let mode = if is_fullscreen {
            FullscreenType::Desktop
        } else {
            FullscreenType::Off
        };
        self.sdl.set_fullscreen(mode)
    }

    fn refresh_interval(&self) -> Duration {
        let display = self.sdl.display_index();
        let mode = display.and_then(|index| self.sdl.subsystem().current_display_mode(index));
        let rate = match mode {
            Ok(mode) if mode.refresh_rate >= 24 => mode.refresh_rate as u32,
            // Some displays do not know their rate.
            _ => 60,
        };
        Duration::from_secs(1) / rate
    }

    fn present(
        &mut self,
        size: Bounds,
        shapes: &[DrawnShape],
        pump: &EventPump,
    ) -> Result<(), String> {
        let mut surface = self.sdl.surface(pump)?;
        let (width, height) = to_sdl_rect(size).size();
        // Painting in place saves a copy of the window, in memory and in every frame.
        let is_paintable = surface.pixel_format_enum() == PIXEL_FORMAT
            && surface.pitch() == width * 4
            && surface.size() == (width, height);
        let changed = if is_paintable {
            surface.with_lock_mut(|bytes| {
                self.compositor
                    .paint_onto(bytes.as_chunks_mut().0, size, shapes)
            })
        } else {
            let changed = self.compositor.paint(size, shapes);
            let frame = Surface::from_data(
                self.compositor.bytes_mut(),
                width,
                height,
                width * 4,
                PIXEL_FORMAT,
            )?;
            for &part in &changed {
                frame.blit(to_sdl_rect(part), &mut surface, to_sdl_rect(part))?;
            }
            changed
        };
        if changed.is_empty() {
            return Ok(());
        }
        surface.update_window_rects(&Vec::from_iter(changed.into_iter().map(to_sdl_rect)))
    }
}

fn opening_size(video: &VideoSubsystem, last_size: Option<(u32, u32)>) -> (u32, u32) {
    let (screen_width, screen_height) = video
        .display_usable_bounds(0)
        .map_or((MAX_SIDE, MAX_SIDE), |bounds| bounds.size());
    // X11 counts real pixels, so a dense screen needs a larger window.
    let zoom = (screen_height as f32 / USUAL_SCREEN_HEIGHT).clamp(1.0, 3.0);
    let usual_width = (USUAL_WIDTH * zoom) as u32;
    let usual_height = ((USUAL_HEIGHT * zoom) as u32).min(screen_height * 19 / 20);
    let (width, height) = last_size.unwrap_or((usual_width, usual_height));
    (
        width.min(screen_width).max(MIN_WIDTH),
        height.min(screen_height).max(MIN_HEIGHT),
    )
}

fn set_icon(window: &mut sdl2::video::Window) -> anyhow::Result<()> {
    let mut icon = Pixmap::decode_png(ICON)?;
    let width = icon.width();
    let height = icon.height();
    let format = PixelFormatEnum::RGBA32;
    let surface = Surface::from_data(icon.data_mut(), width, height, width * 4, format);
    window.set_icon(surface.map_err(Error::msg)?);
    Ok(())
}

fn to_sdl_rect(bounds: Bounds) -> Rect {
    Rect::new(
        bounds.left,
        bounds.top,
        bounds.width() as u32,
        bounds.height() as u32,
    )
}
