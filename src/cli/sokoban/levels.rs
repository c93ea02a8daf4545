//! `tilewright levels`: lists and checks a level pack, or converts it.

use std::path::{Path, PathBuf};

use serde_json::{Value as Json, json};

use super::pack_files::{OpenPack, level_count, say_written, write_pack};
use crate::cli::flags::GameFlags;
use crate::cli::output;
use crate::games::sokoban::pack::{Entry, Pack, Par};
use crate::text::{clip, count, one_line, tell};

const LONGEST_TITLE: usize = 60;

#[derive(clap::Args)]
pub struct LevelsArgs {
    /// A level pack in XSB, SOK, SLC or JSON, a folder of level files, or a bundled pack's name; by default a mod's own levels
    file: Option<PathBuf>,
    /// Write the pack to OUT: JSON for .json, XSB for .xsb, .sok or .txt
    #[arg(long, value_name = "OUT")]
    convert: Option<PathBuf>,
    /// Print the list as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: GameFlags,
}

pub fn run(args: &LevelsArgs) -> anyhow::Result<()> {
    let open = OpenPack::find(args.file.as_deref(), &args.flags)?;
    let pack = &open.pack;
    if let Some(out) = &args.convert {
        convert(pack, out)?;
    }
    let par_of = |number: usize, entry: &Entry| match open.rehearse(number) {
        Some(rehearsal) => rehearsal.stored_win(entry).map(|win| win.par()),
        None => entry.par(),
    };
    if args.json {
        return output::json(&to_json(pack, par_of));
    }
    match &args.convert {
        Some(out) => say_written(pack, out),
        None => list(pack, open.name.clone(), par_of),
    }
}

fn convert(pack: &Pack, out: &Path) -> anyhow::Result<()> {
    write_pack(pack, out)?;
    for (number, entry) in (1..).zip(&pack.entries) {
        if let Err(reason) = &entry.level {
            tell(format_args!(
                "warning: level {number} is broken, and was copied as it is: {reason}"
            ));
        }
    }
    Ok(())
}

fn to_json(pack: &Pack, par_of: impl Fn(usize, &Entry) -> Option<Par>) -> Json {
    let mut levels = Vec::new();
    for (number, entry) in (1..).zip(&pack.entries) {
        let level = entry.level.as_ref().ok();
        levels.push(json!({
            "number": number,
            "title": entry.title,
            "author": pack.author_of(entry),
            "width": level.map(|level| level.width()),
            "height": level.map(|level| level.height()),
            "boxes": level.map(|level| level.boxes().len()),
            "par": par_of(number, entry).map(|Par { moves, pushes }| json!({ "moves": moves, "pushes": pushes })),
            "error": entry.level.as_ref().err(),
        }));
    }
    json!({ "title": pack.title, "author": pack.author, "levels": levels })
}

fn list(
    pack: &Pack,
    name: String,
    par_of: impl Fn(usize, &Entry) -> Option<Par>,
) -> anyhow::Result<()> {
    let mut heading = if pack.title.is_empty() {
        name
    } else {
        one_line(&pack.title)
    };
    if !pack.author.is_empty() {
        heading += &format!(", by {}", one_line(&pack.author));
    }
    output::result(heading)?;
    for (number, entry) in (1..).zip(&pack.entries) {
        let description = describe(entry, par_of(number, entry));
        output::result(format_args!("{number:>4}  {}", description.trim_end()))?;
    }
    let mut total = level_count(pack);
    let broken = pack
        .entries
        .iter()
        .filter(|entry| entry.level.is_err())
        .count();
    if broken > 0 {
        total += &format!(", {broken} broken");
    }
    output::result(total)
}

fn describe(entry: &Entry, par: Option<Par>) -> String {
    let title = clip(&one_line(&entry.title), LONGEST_TITLE);
    match &entry.level {
        Ok(level) => {
            let size = format!("{}x{}", level.width(), level.height());
            let boxes = count(level.boxes().len(), "box", "boxes");
            let par = par.map(|Par { moves, pushes }| format!("par {moves}/{pushes}"));
            format!(
                "{size:<7} {boxes:<10} {:<13} {title}",
                par.unwrap_or_default()
            )
        }
        Err(reason) if title.is_empty() => format!("broken: {reason}"),
        Err(reason) => format!("broken: {reason} ({title})"),
    }
}
