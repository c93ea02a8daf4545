//! What the page's menu and its workshop order.

use anyhow::Context as _;
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::address;
use super::session::Session;
use crate::app::parcel::{Carrier, Parcel};
use crate::app::schemas::Schema;
use crate::app::{Flags, Workspace, backup, workshop};
use crate::catalog::{Mod, Origin};
use crate::config::edit::Change;
use crate::config::keys::Command;
use crate::games::GameKind;
use crate::lua::META;
use crate::platform::page::Message;
use crate::ui::context::Request;
use crate::ui::shell::Shell;
use crate::ui::words::title_of;

/// A text is a mod's id, unless it says otherwise.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Order {
    ListMods,
    /// What the editor completes from.
    Vocabulary,
    /// For the game of this name, or else a game of its own. This and the next reply with the new mod's id.
    NewMod(String),
    CopyMod(String),
    PlayMod(String),
    DeleteMod(String),
    RenameMod {
        id: String,
        to: String,
    },
    Restart,
    /// Installs what the link has brought, and replies with its id.
    KeepGuest,
    Pack {
        id: String,
        carrier: Carrier,
    },
    /// What a link to the game in play must carry.
    DescribeGame,
    DownloadMod(String),
    Export,
}

impl Order {
    pub fn carry_out(self, session: &mut Session) -> anyhow::Result<Message> {
        let shell = &mut session.shell;
        let workspace = shell.cx.workspace();
        match self {
            Self::ListMods => {
                return Ok(Json::from_iter(workspace.catalog.mods().map(describe)).into());
            }
            Self::Vocabulary => {
                let (config, manifest) = (
                    Schema::Config.text(workspace),
                    Schema::Manifest.text(workspace),
                );
                return Ok(json!({ "lua": META, "config": config, "manifest": manifest }).into());
            }
            Self::NewMod(game) => {
                let id = workshop::start_from_template(workspace, GameKind::from_name(&game))?;
                shell.cx.reload();
                return Ok(json!(id).into());
            }
            Self::CopyMod(id) => {
                let id = workshop::start_from(workspace, workshop::find(workspace, &id)?)?;
                shell.cx.reload();
                return Ok(json!(id).into());
            }
            Self::PlayMod(id) => shell.play_mod(&id),
            Self::DeleteMod(id) => {
                let game = workspace.game_of(&id).base();
                workshop::delete(workshop::find(workspace, &id)?)?;
                replace_in_config(shell, &id, None);
                shell.carry_out(Request::Switch(game));
            }
            Self::RenameMod { id, to } => {
                workshop::rename(workspace, workshop::find(workspace, &id)?, &to)?;
                replace_in_config(shell, &id, Some(&to));
            }
            Self::Restart => shell.carry_out(Request::Give(Command::Restart)),
            Self::KeepGuest => {
                let guest = session
                    .guest
                    .as_ref()
                    .context("no link has brought a mod")?;
                return Ok(json!(keep(guest, workspace)?).into());
            }
            Self::Pack { id, carrier } => {
                return Ok(json!(Parcel::of(workspace, &id)?.to_text(carrier)?).into());
            }
            Self::DescribeGame => return Ok(describe_game(shell)?.into()),
            Self::DownloadMod(id) => {
                let file = workshop::download(workshop::find(workspace, &id)?)?;
                return Ok(Message {
                    value: file.path.into(),
                    bytes: file.bytes,
                });
            }
            Self::Export => {
                return Ok(Message {
                    value: Json::Null,
                    bytes: backup::export(&address::paths())?,
                });
            }
        }
        Ok(Json::Null.into())
    }
}

fn describe(it: &Mod) -> Json {
    json!({
        "id": it.id,
        "title": title_of(it),
        "place": it.files.path().filter(|_| workshop::is_draft(it)),
    })
}

/// Its code, and a mod that the reader of a link may not have.
fn describe_game(shell: &Shell) -> anyhow::Result<Json> {
    let catalog = &shell.cx.workspace().catalog;
    let game = shell.game_in_play().context("no game is in play")?;
    let mut mods = game
        .scripts()
        .iter()
        .filter_map(|script| catalog.get(&script.id));
    let own = mods.rfind(|it| it.origin != Origin::Bundled);
    Ok(json!({ "code": game.code(catalog), "mod": own.map(|it| &it.id) }))
}

/// Without a `successor` the mod and its settings are taken out.
fn replace_in_config(shell: &mut Shell, id: &str, successor: Option<&str>) {
    let workspace = shell.cx.workspace();
    let enabled = workspace.enabled.iter().map(String::as_str);
    let mods: Vec<&str> = enabled
        .filter_map(|it| if it == id { successor } else { Some(it) })
        .collect();
    let mut changes = vec![
        Change::new(&["mods"], mods),
        Change::new(&["settings", id], Json::Null),
    ];
    if let Some(successor) = successor {
        for (name, value) in workspace.config.settings.get(id).into_iter().flatten() {
            changes.push(Change::new(&["settings", successor, name], value.clone()));
        }
    }
    shell.cx.change(&changes);
}

/// The mods and their settings become the player's. The rest of the rules stay the player's own.
fn keep(guest: &Parcel, visited: &Workspace) -> anyhow::Result<String> {
    let (mut own, _) = Workspace::open_lenient(Flags::default(), address::paths());
    let settings = guest.settings();
    let mut changes = Vec::new();
    let mut kept = guest.id.clone();
    for it in visited
        .catalog
        .mods()
        .filter(|it| it.origin == Origin::ModsDir)
    {
        let id = workshop::keep(&own, it)?;
        for (name, value) in settings
            .get(&it.id)
            .and_then(Json::as_object)
            .into_iter()
            .flatten()
        {
            changes.push(Change::new(&["settings", &id, name], value.clone()));
        }
        if it.id == guest.id {
            kept = id;
        }
    }
    own.set(&changes);
    Ok(kept)
}
