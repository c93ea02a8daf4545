//! The window's content without a window, for screenshots.

use std::sync::Arc;

use anyhow::Context as _;

use super::context::Context;
use super::games::{self, Play};
use super::paint::{Bounds, Compositor};
use super::play::Since;
use super::shell::Shell;
use crate::app::{Merge, Session, Sokoban, Workspace};
use crate::platform::clipboard::PrivateClipboard;
use crate::platform::time::Instant;
use crate::store::Store;

const SIZE: (i32, i32) = (675, 880);

/// A PNG file.
pub fn merge_picture(workspace: &Workspace, session: Session<Merge>) -> anyhow::Result<Vec<u8>> {
    picture(workspace, |cx| {
        let mut table = games::adopt(cx, session);
        // A win that play has not gone on from still has its sheet up.
        if table.session().has_just_won() {
            (table.sheet_since, table.has_just_won) = (Some(Since::LongAgo), true);
        }
        Play::of_merge(table)
    })
}

pub fn sokoban_picture(
    workspace: &Workspace,
    session: Session<Sokoban>,
) -> anyhow::Result<Vec<u8>> {
    picture(workspace, |cx| {
        let table = games::adopt(cx, session);
        Play::of_sokoban(cx, table, None)
    })
}

fn picture(
    workspace: &Workspace,
    open: impl FnOnce(&mut Context) -> Play,
) -> anyhow::Result<Vec<u8>> {
    let mut cx = Context::new(workspace.clone(), Store::open(None, || {}), Arc::new(|| {}));
    let (play, size) = (open(&mut cx), Bounds::sized(SIZE.0, SIZE.1));
    let (mut shell, mut compositor) = (
        Shell::new(cx, Some(play), Box::new(PrivateClipboard::default()), size),
        Compositor::default(),
    );
    // The first frame finds out which system fonts are needed.
    let now = Instant::now();
    shell.frame(now);
    shell.fonts.update(true);
    compositor.paint(size, &shell.frame(now).shapes);
    Ok(compositor
        .to_pixmap()
        .context("the picture is empty")?
        .encode_png()?)
}
