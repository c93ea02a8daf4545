//! What the window shows first.

use anyhow::Context as _;

use super::dealt;
use crate::app::{self, Launch, Library, RecordSource, RecordText, Start};
use crate::config::keys::Layout;
use crate::games::GameKind;
use crate::platform::job::Waker;
use crate::store::Store;
use crate::ui::context::{Context, GameScreen, Request, Screen};
use crate::ui::games;
use crate::ui::messages::Trouble;
use crate::ui::words::Speech;

const NO_HOME: &str =
    "Nothing will be saved: there is no home folder. Set TILEWRIGHT_HOME to a folder.";

/// A launch whose record, if it has one, has opened. A bad record is reported even without a display.
pub struct ReadyLaunch {
    launch: Launch,
    replay: Option<Box<dyn Screen>>,
}

impl ReadyLaunch {
    pub fn new(launch: Launch) -> anyhow::Result<Self> {
        // A replay's screen is made before the context.
        Speech::of(&launch.workspace).take_up();
        let replay = match &launch.start {
            Start::Replay(record) => Some(watch(record)?),
            _ => None,
        };
        Ok(Self { launch, replay })
    }

    /// Opens the store and the first game. There is none under a replay.
    pub(super) fn open(
        self,
        layout: &Layout,
        waker: Waker,
    ) -> anyhow::Result<(Context, Option<Box<dyn GameScreen>>)> {
        let Launch {
            workspace,
            problems,
            start,
            seed,
        } = self.launch;
        let on_change = waker.clone();
        let store = Store::open(workspace.paths.data.clone(), move || on_change());
        let mut cx = Context::new(workspace, problems, store, waker);
        cx.follow_layout(layout);
        if cx.workspace().paths.data.is_none() {
            cx.report(Trouble::Other, NO_HOME);
        }
        for kind in GameKind::ALL {
            cx.with_library(|library| app::games::get(kind).regroup(library));
        }
        let listed = cx.with_library(Library::take_newly_listed_game);
        let last = listed.unwrap_or_else(|| cx.library().last_game());
        let game = match start {
            Start::Last => games::get(last).open(seed, &mut cx),
            Start::Game(kind) => {
                cx.with_library(|library| library.let_go(kind));
                games::get(kind).open(seed, &mut cx)
            }
            Start::Level(pack, number) => {
                cx.with_library(|library| library.let_go(GameKind::OF_PACKS));
                let found = games::get(GameKind::OF_PACKS).find_level(pack, number, &cx);
                let open = found.map_err(anyhow::Error::msg)?;
                open(&mut cx)
            }
            Start::Numbered(game, number) => {
                cx.with_library(|library| library.let_go(game.unwrap_or(last)));
                games::get(game.unwrap_or(last)).open_numbered(number, seed, &mut cx)?
            }
            Start::Dealt(deal) => dealt::open_deal(&deal, &mut cx)?,
            Start::Contest(contest) => {
                games::get(GameKind::default()).open_contest(&contest, &mut cx)?
            }
            Start::Replay(_) => None,
        };
        if let Some(replay) = self.replay {
            cx.ask(Request::Push(replay));
        }
        Ok((cx, game))
    }
}

pub(super) fn watch(record: &RecordText) -> anyhow::Result<Box<dyn Screen>> {
    games::get(record.game)
        .watch(RecordSource::Text(&record.text))
        .context("cannot show the record")
}
