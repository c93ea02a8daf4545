//! Starts SDL's video on a display that the game can draw on.

use anyhow::{anyhow, bail};
use sdl2::hint::{self, Hint};
use sdl2::video::GLProfile;
use sdl2::{Sdl, VideoSubsystem, sys};

use super::strings::last_error;
use crate::text::tell;

const ADVICE: &str = "`tilewright run --screenshot` draws without a window";
const DRIVER: &str = "SDL_VIDEODRIVER";
/// How SDL copies a frame to the window.
const COPYING: &str = "SDL_FRAMEBUFFER_ACCELERATION";

pub fn start(sdl: &Sdl) -> anyhow::Result<VideoSubsystem> {
    let no_display = "there is no display to open a window on";
    let asked_for = std::env::var_os(DRIVER);
    if asked_for.as_ref().is_some_and(|it| it.to_str().is_none()) {
        bail!("{DRIVER} is not the name of a video driver");
    }
    let mut video = sdl
        .video()
        .map_err(|why| anyhow!("{no_display} ({why}); {ADVICE}"))?;
    // Without a display SDL falls back on a window that nobody can see.
    let is_invisible = ["offscreen", "dummy", "evdev"].contains(&video.current_video_driver());
    if is_invisible && asked_for.is_none() {
        bail!("{no_display}; {ADVICE}");
    }
    if video.current_video_driver() == "wayland"
        && let Err(why) = prepare_egl(&video)
    {
        drop(video);
        video = fall_back_on_x11(sdl, &why)?;
    }
    if video.current_video_driver() == "x11" {
        // Otherwise SDL copies through OpenGL, which without a GPU costs 100 MB and most of the start-up time.
        hint::set(COPYING, "0");
    }
    Ok(video)
}

/// On Wayland SDL copies frames through OpenGL, and crashes at the first one if that cannot be had.
fn prepare_egl(video: &VideoSubsystem) -> Result<(), String> {
    // SAFETY: the name is a C string. SDL has the library loaded too, and does not check that it has.
    if unsafe { sys::SDL_LoadObject(c"libwayland-egl.so.1".as_ptr()) }.is_null() {
        return Err(last_error());
    }
    try_renderer(video, "opengles2", GLProfile::GLES)
        .or_else(|why| try_renderer(video, "opengl", GLProfile::Compatibility).or(Err(why)))
}

/// Has SDL use the renderer of that name, if a hidden window can get a context for it.
fn try_renderer(video: &VideoSubsystem, name: &str, profile: GLProfile) -> Result<(), String> {
    video.gl_attr().set_context_profile(profile);
    video.gl_attr().set_context_version(2, 0);
    let window = video.window("Tilewright", 1, 1).hidden().opengl().build();
    let window = window.map_err(|why| why.to_string())?;
    window.gl_create_context()?;
    hint::set(COPYING, name);
    Ok(())
}

fn fall_back_on_x11(sdl: &Sdl, why: &str) -> anyhow::Result<VideoSubsystem> {
    let problem = format!("a window on Wayland needs EGL, which does not work here ({why})");
    hint::set_with_priority(DRIVER, "x11", &Hint::Override);
    let Ok(video) = sdl.video() else {
        bail!(
            "{problem}, and there is no X11 display to use instead; install Mesa's EGL \
             (on Debian: libegl1, libgles2 and libwayland-egl1) or Xwayland; {ADVICE}"
        );
    };
    tell(format_args!("warning: {problem}; using X11 instead"));
    Ok(video)
}
