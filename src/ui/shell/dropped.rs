//! Files that are dropped on the window.

use std::path::Path;

use super::launch::watch;
use crate::app::RecordText;
use crate::app::install::{Dropped, install};
use crate::app::packs::PackSource;
use crate::ui::context::{Context, Request};
use crate::ui::messages::Trouble;

pub fn take_file(path: &Path, cx: &mut Context) {
    if let Err(error) = put_to_use(path, cx) {
        cx.report(Trouble::Other, format!("{error:#}"));
    }
}

fn put_to_use(path: &Path, cx: &mut Context) -> anyhow::Result<()> {
    match install(cx.workspace(), path)? {
        Dropped::Mod(installed) => {
            switch_on(&installed.id, cx);
            cx.warn_of(installed.warnings);
        }
        Dropped::Theme(name) => cx.choose_theme(&name),
        Dropped::Language(language) => {
            cx.set(&["language"], language.to_string());
            let name = cx.workspace().languages().name_of(&language);
            cx.say(tr!("installed-language", language = name));
        }
        Dropped::Pack(path) => cx.ask(Request::PlayLevel(PackSource::File(path), None)),
        Dropped::Export(count) => {
            cx.reload();
            cx.ask(Request::Reopen);
            cx.say(tr!("imported", count = count));
        }
        Dropped::Record(text) => cx.ask(Request::Push(watch(&RecordText::new(text))?)),
    }
    Ok(())
}

fn switch_on(id: &str, cx: &mut Context) {
    cx.reload();
    let game = cx.workspace().game_of(id);
    cx.ask(Request::Switch(game));
    if game.own_id() == Some(id) {
        cx.say(tr!("installed-game", id = id));
        return;
    }
    let mut mods = cx.config().mods.clone();
    if !cx.workspace().enabled.iter().any(|enabled| enabled == id) {
        mods.push(id.to_owned());
    }
    cx.set(&["mods"], mods);
    cx.say(tr!("installed-mod", id = id));
}
