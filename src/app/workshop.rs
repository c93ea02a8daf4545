//! What the page's workshop does with mods. A draft is an ordinary mod in the user's folder.

use std::path::Path;

use anyhow::{anyhow, ensure};

use super::games;
use super::mod_install::{check_name, create_mod};
use super::parcel::files_of;
use super::placing::place_folder;
use super::workspace::Workspace;
use crate::catalog::archive::{NamedFile, zip_of};
use crate::catalog::files::{Files, MANIFEST};
use crate::catalog::manifest::Purpose;
use crate::catalog::{Mod, Origin};
use crate::config::{Paths, edit};
use crate::games::GameKind;
use crate::platform::files;
use crate::store::write_atomically;
use crate::text;

pub fn find<'a>(workspace: &'a Workspace, id: &str) -> anyhow::Result<&'a Mod> {
    workspace
        .catalog
        .find(id)
        .map_err(|why| anyhow!("cannot open {why}"))
}

/// Whether its files can be edited where they are.
pub fn is_draft(it: &Mod) -> bool {
    it.origin == Origin::User && matches!(it.files, Files::Folder(_) | Files::Single(_))
}

/// `wanted`, with a number if another mod has that.
fn free_id(workspace: &Workspace, wanted: &str) -> String {
    let numbered = (2..).map(|number| format!("{wanted}-{number}"));
    let mut ids = [wanted.to_owned()].into_iter().chain(numbered);
    ids.find(|id| workspace.catalog.get(id).is_none())
        .unwrap_or_default()
}

/// Without a `game`, it is one of its own. Returns its id.
pub fn start_from_template(
    workspace: &Workspace,
    game: Option<GameKind>,
) -> anyhow::Result<String> {
    let id = free_id(workspace, if game.is_some() { "my-mod" } else { "my-game" });
    let texts = games::template(game)
        .iter()
        .map(|&(file, text)| (file, without_commands(text)));
    let texts: Vec<(&str, String)> = texts.collect();
    let template: Vec<(&str, &str)> = texts
        .iter()
        .map(|(file, text)| (*file, text.as_str()))
        .collect();
    create_mod(
        workspace,
        Paths::need(&workspace.paths.mods)?,
        &id,
        &template,
    )?;
    Ok(id)
}

/// A template begins with what to type in a terminal.
fn without_commands(text: &str) -> String {
    let lines = text
        .split_inclusive('\n')
        .filter(|line| !line.starts_with("--   tilewright "));
    lines.collect::<String>().replace("--\n--\n", "")
}

/// Returns the copy's id.
pub fn start_from(workspace: &Workspace, original: &Mod) -> anyhow::Result<String> {
    let id = free_id(
        workspace,
        &format!("my-{}", original.id.trim_start_matches("my-")),
    );
    copy_as(workspace, original, &id)?;
    name_after_id(workspace, &id)?;
    Ok(id)
}

/// Two cards of one name could not be told apart.
fn name_after_id(workspace: &Workspace, id: &str) -> anyhow::Result<()> {
    let manifest = Paths::need(&workspace.paths.mods)?.join(id).join(MANIFEST);
    if let Ok(old) = text::read_text(&manifest)
        && let Ok(new) = edit::with_key(&old, &["name"], &id.into())
    {
        write_atomically(&manifest, new.as_bytes())?;
    }
    Ok(())
}

fn copy_as(workspace: &Workspace, original: &Mod, id: &str) -> anyhow::Result<()> {
    let folder = Paths::need(&workspace.paths.mods)?;
    if original.files.is_single() {
        let code = original.files.read(&original.files.main())?;
        return Ok(write_atomically(&folder.join(format!("{id}.lua")), &code)?);
    }
    // Its tests name its settings by its old id.
    let files = original.files.read_all("", |name| name != "tests.toml")?;
    Ok(place_folder(&folder.join(id), &files)?)
}

/// Installs a mod that came in a link, under another id if its own is that of a different mod. Returns the id.
pub fn keep(workspace: &Workspace, guest: &Mod) -> anyhow::Result<String> {
    let is_same = |it: &Mod| {
        let has = |name: &String| it.files.read(name).ok() == guest.files.read(name).ok();
        guest.files.list().iter().all(has)
    };
    if workspace.catalog.get(&guest.id).is_some_and(is_same) {
        return Ok(guest.id.clone());
    }
    let id = free_id(workspace, &guest.id);
    copy_as(workspace, guest, &id)?;
    Ok(id)
}

fn place_of(it: &Mod) -> anyhow::Result<&Path> {
    let place = it.files.path().filter(|_| is_draft(it));
    place.ok_or_else(|| anyhow!("`{}` is not one of your mods", it.id))
}

pub fn delete(it: &Mod) -> anyhow::Result<()> {
    Ok(files::remove(place_of(it)?)?)
}

pub fn rename(workspace: &Workspace, it: &Mod, id: &str) -> anyhow::Result<()> {
    check_name(id)?;
    let is_free = workspace.catalog.get(id).is_none() && !Purpose::is_reserved(id);
    ensure!(is_free, "`{id}` is taken; choose another name");
    let place = place_of(it)?;
    let name = if it.files.is_single() {
        format!("{id}.lua")
    } else {
        id.to_owned()
    };
    files::rename(place, &place.with_file_name(name))?;
    if it.title() == it.id {
        name_after_id(workspace, id)?;
    }
    Ok(())
}

/// For the desktop: the one Lua file, or else a zip.
pub fn download(it: &Mod) -> anyhow::Result<NamedFile> {
    let mut files = files_of(it, |_| true)?;
    if it.files.is_single()
        && let Some(only) = files.pop()
    {
        return Ok(only);
    }
    Ok(NamedFile {
        path: format!("{}.zip", it.id),
        bytes: zip_of(&files)?,
    })
}
