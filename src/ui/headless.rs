//! The window's content without a window, for screenshots.

use std::sync::Arc;

use anyhow::Context as _;

use super::context::Context;
use super::games;
use super::paint::{Bounds, Compositor};
use super::shell::Shell;
use crate::app::{AnyMatch, Workspace};
use crate::platform::clipboard::PrivateClipboard;
use crate::platform::time::Instant;
use crate::store::Store;
use crate::text::Problems;

const WIDTH: i32 = 675;
const HEIGHT: i32 = 880;

/// A PNG file.
pub fn screenshot(workspace: &Workspace, game: Box<dyn AnyMatch>) -> anyhow::Result<Vec<u8>> {
    let nowhere = Store::open(None, || {});
    let mut cx = Context::new(
        workspace.clone(),
        Problems::default(),
        nowhere,
        Arc::new(|| {}),
    );
    cx.dismiss_player();
    let mut screen = games::get(game.kind())
        .take_over(game, None, &mut cx)
        .context("the game has no screen")?;
    screen.view_mut().recall_win();

    let size = Bounds::sized(WIDTH, HEIGHT);
    let mut shell = Shell::new(cx, Some(screen), Box::new(PrivateClipboard::default()));
    shell.resize(size);
    // The first frame finds out which system fonts are needed.
    let now = Instant::now();
    shell.frame(now);
    shell.wait_for_fonts();
    let mut compositor = Compositor::default();
    compositor.paint(size, &shell.frame(now).shapes);
    let picture = compositor.to_pixmap().context("the picture is empty")?;
    Ok(picture.encode_png()?)
}
