//! The display, the clipboard and the sound device, when they misbehave.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::os::unix::net::UnixStream;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use super::screen::{Process, Screen, eventually, saved_game};
use crate::common::{Home, Ran, words};

/// X11 display N is TCP port 6000 + N.
const FIRST_X_PORT: u16 = 6000;
const SEND_EVENT: u8 = 25;
const SEND_EVENT_BYTES: usize = 44;

/// A display that leads to `screen`, and is as late with a lone `SendEvent` request as a busy server can be.
fn tardy_display(screen: &Screen) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let number = listener.local_addr().unwrap().port() - FIRST_X_PORT;
    let socket = format!("/tmp/.X11-unix/X{}", &screen.display()[1..]);
    thread::spawn(move || {
        for client in listener.incoming().map(Result::unwrap) {
            client.set_nodelay(true).unwrap();
            let server = UnixStream::connect(&socket).unwrap();
            let mut answers = server.try_clone().unwrap();
            let mut to_client = client.try_clone().unwrap();
            thread::spawn(move || std::io::copy(&mut answers, &mut to_client));
            thread::spawn(move || pass_requests_on(client, server));
        }
    });
    format!("127.0.0.1:{number}")
}

fn pass_requests_on(mut client: TcpStream, mut server: UnixStream) {
    let mut buffer = vec![0; 1 << 16];
    while let Ok(length @ 1..) = client.read(&mut buffer) {
        if buffer[0] == SEND_EVENT && length == SEND_EVENT_BYTES {
            thread::sleep(Duration::from_millis(400));
        }
        if server.write_all(&buffer[..length]).is_err() {
            break;
        }
    }
    let _ = server.shutdown(Shutdown::Both);
}

#[test]
fn quitting_during_a_search_ends_well_on_a_busy_display() {
    let screen = Screen::new();
    let home = Home::new();
    let mut command = home.command(&["sokoban", "hard"]);
    command.env("DISPLAY", tardy_display(&screen));
    let mut window = screen.start(&home, command);
    screen.press("t ctrl+q");
    assert!(window.process.0.wait().unwrap().success());
}

#[test]
fn a_level_is_pasted_from_a_clipboard_that_is_not_utf_8() {
    let screen = Screen::new();
    let home = Home::new();
    let _window = screen.open(&home, &["sokoban"]);
    let level = home.write("level", b"#####\n#@$.#\n#####\nTitle: Caf\xe9 cr\xe8me\n");
    let owner = Command::new("xclip")
        .args(words("-quiet -selection clipboard"))
        .arg(level)
        .env("DISPLAY", screen.display())
        .stderr(Stdio::null())
        .spawn();
    let _owner = Process(owner.expect("./test installs xclip"));
    eventually("the pasted level", || {
        screen.press("ctrl+v");
        saved_game(&home)["state"]["size"][0] == 5
    });
}

#[test]
fn a_sound_device_that_comes_late_is_found() {
    let screen = Screen::new();
    let home = Home::new();
    let mut command = home.command(&["sokoban"]);
    command
        .env("SDL_AUDIODRIVER", "disk")
        .env("SDL_DISKAUDIOFILE", home.path("device/out.raw"));
    let window = screen.start(&home, command);
    screen.press("Left");
    eventually("the warning", || window.has_said("no sound for now"));
    std::fs::create_dir(home.path("device")).unwrap();
    eventually("a sound", || {
        screen.press("Left");
        let bytes = std::fs::read(home.path("device/out.raw")).unwrap_or_default();
        bytes.iter().any(|&byte| byte != 0)
    });
}

#[test]
fn a_sound_device_that_hangs_stops_neither_play_nor_quitting() {
    let screen = Screen::new();
    let home = Home::new();
    // Opening a pipe waits for a reader, and none comes.
    let made = Command::new("mkfifo").arg(home.path("out.raw")).status();
    assert!(made.unwrap().success());
    let mut command = home.command(&["--seed", "4"]);
    command
        .env("SDL_AUDIODRIVER", "disk")
        .env("SDL_DISKAUDIOFILE", home.path("out.raw"));
    let mut window = screen.start(&home, command);
    for (key, moves) in [("Left", 1), ("Down", 2)] {
        screen.press(key);
        eventually("a move", || saved_game(&home)["state"]["moves"] == moves);
    }
    screen.press("ctrl+q");
    assert!(window.process.0.wait().unwrap().success());
}

#[test]
#[ignore = "needs weston"]
fn wayland_without_egl_falls_back_on_x11_or_says_what_is_missing() {
    let home = Home::new();
    let compositor = Command::new("weston")
        .args(words("--backend=headless-backend.so --socket=wayland-test"))
        .env("XDG_RUNTIME_DIR", home.path(""))
        .stderr(Stdio::null())
        .spawn();
    let _compositor = Process(compositor.expect("weston is installed"));
    eventually("the compositor", || home.path("wayland-test").exists());
    let without_egl = || {
        let mut command = home.command(&[]);
        command
            .env("XDG_RUNTIME_DIR", home.path(""))
            .env("WAYLAND_DISPLAY", "wayland-test")
            .env("SDL_VIDEODRIVER", "wayland")
            .env("SDL_VIDEO_EGL_DRIVER", "none-such");
        command
    };
    Ran::from(without_egl().output().unwrap()).fails(2, &["needs EGL", "install"]);
    let screen = Screen::new();
    let window = screen.start(&home, without_egl());
    eventually("the warning", || window.has_said("using X11 instead"));
}
