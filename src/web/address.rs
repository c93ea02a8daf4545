//! What the page opens with: the game that its address asks for, and the mod that a link or the page carries.

use std::path::Path;

use anyhow::Context as _;
use serde::Deserialize;
use serde_json::json;

use crate::app::contests::{Contest, daily};
use crate::app::parcel::{Carrier, Parcel};
use crate::app::{Desktop, Flags, Launch, Override, Start, Workspace, code};
use crate::config::{self, Paths};
use crate::platform::files;
use crate::store::write_atomically;
use crate::text::{self, clip};

/// The page stores what is under these two, and nothing else.
const HOME: &str = "/home";
const CACHE: &str = "/cache";
/// Where a parcel is unpacked.
const GUEST: &str = "/guest";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Address {
    languages: Vec<String>,
    is_dark: bool,
    seed: Option<String>,
    code: Option<String>,
    daily: Option<String>,
    mods: Vec<String>,
    carrier: Option<Carrier>,
}

pub struct Opening {
    pub launch: Launch,
    pub guest: Option<Parcel>,
    /// What the address asks for and cannot have. The game opens all the same.
    pub refusals: Vec<String>,
}

pub fn paths() -> Paths {
    Paths::under(HOME.as_ref(), HOME.as_ref(), CACHE.as_ref())
}

impl Address {
    pub fn open(&self, parcel: &[u8]) -> Opening {
        let mut refusals = Vec::new();
        let mut refuse = |why: anyhow::Error| refusals.push(format!("{why:#}"));
        let mut flags = Flags {
            desktop: Desktop {
                languages: self.languages.clone(),
                is_dark: self.is_dark,
            },
            ..Flags::default()
        };
        let welcomed = self
            .carrier
            .map(|carrier| welcome(parcel, carrier, &mut flags));
        let guest = welcomed.and_then(|it| it.map_err(&mut refuse).ok());
        if !self.mods.is_empty() {
            choose_mods(&self.mods, &mut flags).unwrap_or_else(&mut refuse);
        }
        let (workspace, problems) = Workspace::open_lenient(flags, paths());
        let seed = self.seed().map_err(&mut refuse).unwrap_or_default();
        let start = self
            .start(&workspace, guest.as_ref(), seed)
            .map_err(&mut refuse);
        Opening {
            launch: Launch {
                start: start.unwrap_or(Start::Last),
                workspace,
                problems,
                seed,
            },
            guest,
            refusals,
        }
    }

    fn seed(&self) -> anyhow::Result<Option<u64>> {
        let read = |text: &String| {
            text.trim().parse().ok().with_context(|| {
                format!(
                    "the seed in the address must be a whole number, 0 or more, not `{}`",
                    clip(text, 40)
                )
            })
        };
        self.seed.as_ref().map(read).transpose()
    }

    fn start(
        &self,
        workspace: &Workspace,
        guest: Option<&Parcel>,
        seed: Option<u64>,
    ) -> anyhow::Result<Start> {
        if let Some(text) = &self.code {
            let deal = code::read(text, workspace).context("the code in the address")?;
            return Ok(Start::Dealt(Box::new(deal)));
        }
        if let Some(text) = &self.daily {
            let date = daily::read_date(if text.is_empty() { "today" } else { text });
            let date = date
                .map_err(anyhow::Error::msg)
                .context("the date in the address")?;
            return Ok(Start::Contest(Box::new(Contest::daily(date))));
        }
        let named = guest.map(|it| &it.id).or(self.mods.first());
        Ok(match named {
            Some(id) => Start::Game(workspace.game_of(id)),
            None if seed.is_some() => Start::Game(workspace.asked_game()?.unwrap_or_default()),
            None => Start::Last,
        })
    }
}

fn choose_mods(ids: &[String], flags: &mut Flags) -> anyhow::Result<()> {
    let (workspace, _) = Workspace::open_lenient(flags.clone(), paths());
    for id in ids {
        workspace
            .catalog
            .find(id)
            .map_err(|why| anyhow::anyhow!("the address names {why}"))?;
    }
    flags.overrides.push(Override {
        key: "mods".into(),
        value: json!(ids),
        flag: "the address",
    });
    Ok(())
}

/// Unpacks a parcel where nothing is stored.
fn welcome(text: &[u8], carrier: Carrier, flags: &mut Flags) -> anyhow::Result<Parcel> {
    let parcel = Parcel::read(&text::decode_utf8(text), carrier)?;
    let guest = Path::new(GUEST);
    files::remove(guest)?;
    for file in &parcel.files {
        write_atomically(&guest.join("mods").join(&file.path), &file.bytes)?;
    }
    let own_file = Paths::need(&paths().config_file)?.to_owned();
    let own = text::read_text(&own_file).unwrap_or_else(|_| config::DEFAULT.into());
    // A link leaves the player's config alone. A page has storage of its own.
    let config_file = match carrier {
        Carrier::Link => guest.join("config.toml"),
        Carrier::Page => own_file,
    };
    if !files::exists(&config_file) {
        write_atomically(&config_file, parcel.config_beside(&own).as_bytes())?;
    }
    flags.config_file = Some(config_file);
    flags.mods_dir = Some(guest.join("mods")).filter(|folder| files::is_folder(folder));
    Ok(parcel)
}
