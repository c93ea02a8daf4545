//! The flags that give a whole game, whatever the config says.

use anyhow::Context;

use super::flags::GameFlags;
use crate::app::contests::{Challenge, Contest, daily};
use crate::app::{Deal, Start, Workspace, code};
use crate::platform::time::Date;
use crate::text::tell;

#[derive(clap::Args)]
#[group(id = "dealt", multiple = false)]
#[command(next_help_heading = "A game that is the same for everyone")]
pub struct DealFlags {
    /// Play the daily game of this date, YYYY-MM-DD [default: today]
    #[arg(long, value_name = "DATE", num_args = 0..=1, default_missing_value = "today")]
    #[arg(value_parser = daily::read_date)]
    daily: Option<Date>,
    /// Play the game of this code
    #[arg(long, value_name = "CODE")]
    code: Option<String>,
    /// Play this challenge, such as pocket, or MOD.NAME for one of a mod's
    #[arg(long, value_name = "ID")]
    challenge: Option<String>,
}

impl DealFlags {
    pub fn of_challenge(id: &str) -> Self {
        Self {
            daily: None,
            code: None,
            challenge: Some(id.to_owned()),
        }
    }

    /// The one that was given.
    pub fn name(&self) -> Option<&'static str> {
        let daily = self.daily.map(|_| "--daily");
        let code = self.code.as_ref().map(|_| "--code");
        daily
            .or(code)
            .or(self.challenge.as_ref().map(|_| "--challenge"))
    }

    pub fn contest(&self, workspace: &Workspace) -> anyhow::Result<Option<Contest>> {
        let Some(id) = &self.challenge else {
            return Ok(self.daily.map(Contest::daily));
        };
        Ok(Some(
            Challenge::find(&workspace.catalog, id.trim())
                .context("--challenge")?
                .into(),
        ))
    }

    /// `None` without any of the flags. Here `--seed` outranks a challenge's own, so that `run` can repeat a game of `sim`.
    pub fn deal(&self, flags: &GameFlags, workspace: &Workspace) -> anyhow::Result<Option<Deal>> {
        let mut deal = match (&self.code, self.contest(workspace)?) {
            (Some(code), _) => code::read(code, workspace).context("--code")?,
            (None, Some(contest)) => contest.challenge.deal(workspace)?,
            (None, None) => return Ok(None),
        };
        let takes_seed = self.challenge.is_some();
        if takes_seed {
            deal.seed = flags.seed.or(deal.seed);
        }
        self.note_skipped(flags, takes_seed);
        for note in &deal.notes {
            tell(format_args!("note: {note}"));
        }
        Ok(Some(deal))
    }

    /// What the window opens.
    pub fn start(&self, flags: &GameFlags, workspace: &Workspace) -> anyhow::Result<Start> {
        if let Some(contest) = self.contest(workspace)? {
            self.note_skipped(flags, false);
            return Ok(Start::Contest(Box::new(contest)));
        }
        let deal = self.deal(flags, workspace)?;
        Ok(deal.map_or(Start::Last, |deal| Start::Dealt(Box::new(deal))))
    }

    fn note_skipped(&self, flags: &GameFlags, takes_seed: bool) {
        let mut skipped = flags.rule_flags();
        if flags.seed.is_some() && !takes_seed {
            skipped.push("--seed");
        }
        let name = self.name().unwrap_or_default();
        for flag in skipped {
            tell(format_args!(
                "note: {flag} does not change the game of {name}"
            ));
        }
    }
}
