//! `tilewright language`: the window's languages, for those who translate it.

use anyhow::Context as _;
use serde_json::json;

use super::flags::GameFlags;
use super::output;
use crate::app::Workspace;
use crate::app::languages::Language;
use crate::app::messages::review;
use crate::config::Paths;
use crate::text::{clip, count, read_language};

#[derive(clap::Subcommand)]
pub enum LanguageCommand {
    /// List the installed languages, and how many messages each lacks
    List {
        /// Print them as JSON
        #[arg(long)]
        json: bool,
    },
    /// Print the messages to translate, as a Fluent file; with --mod, as a file for that mod's folder
    Template {
        /// Only those that this language lacks, such as `it` or `pt-BR`
        #[arg(value_parser = language_code)]
        code: Option<Language>,
    },
}

fn language_code(text: &str) -> anyhow::Result<Language> {
    read_language(text).with_context(|| {
        format!(
            "`{}` is not a language's code, such as it or pt-BR",
            clip(text, 40)
        )
    })
}

pub fn run(command: &LanguageCommand, flags: &GameFlags) -> anyhow::Result<()> {
    let (workspace, problems) = Workspace::open_lenient(flags.for_workspace(), Paths::find());
    // The config may name the language that is about to be written.
    if problems.0.iter().any(|problem| problem.starts_with("--")) {
        return Err(problems.into());
    }
    output::warn_of(&review::faults_of_own(&workspace, None));
    match command {
        LanguageCommand::List { json } => list(&workspace, *json),
        LanguageCommand::Template { code } => template(&workspace, code.as_ref()),
    }
}

fn list(workspace: &Workspace, as_json: bool) -> anyhow::Result<()> {
    let languages = workspace.languages();
    let mut entries = Vec::new();
    for language in languages.installed() {
        let name = languages.name_of(&language);
        let missing = review::count_messages(&review::template(
            languages,
            &workspace.catalog,
            Some(&language),
        ));
        let code = language.to_string();
        if as_json {
            entries.push(json!({ "code": code, "name": name, "missing": missing }));
        } else if missing == 0 {
            output::result(format_args!("{code:7}{name}"))?;
        } else {
            output::result(format_args!(
                "{code:7}{name}, lacking {}",
                count(missing, "message", "messages")
            ))?;
        }
    }
    if as_json {
        output::json(&entries.into())
    } else {
        Ok(())
    }
}

fn template(workspace: &Workspace, language: Option<&Language>) -> anyhow::Result<()> {
    let text = match &workspace.enabled[..] {
        _ if !workspace.has_mods_from_flag() => {
            review::template(workspace.languages(), &workspace.catalog, language)
        }
        [id] => {
            let owner = workspace.catalog.find(id).map_err(anyhow::Error::msg)?;
            if let Some(fault) = &owner.fault {
                anyhow::bail!("{fault}");
            }
            review::template_of_mod(owner, language)
        }
        _ => anyhow::bail!("a template is for one mod, so give --mod once"),
    };
    match text.trim() {
        "" => output::result("# Nothing is left to translate."),
        text => output::result(text),
    }
}
