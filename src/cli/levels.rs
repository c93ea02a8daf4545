//! `tilewright levels`: lists and checks a level pack, or converts it.

use std::path::{Path, PathBuf};

use anyhow::bail;
use serde_json::json;

use super::output;
use crate::app::packs::PackSource;
use crate::games::sokoban::pack::{self, Entry, Pack, Par};
use crate::text::{self, clip, count, one_line};

#[derive(clap::Args)]
pub struct Args {
    /// A level pack in XSB, SOK, SLC or JSON, or a bundled pack's name
    file: PathBuf,
    /// Write the pack to OUT: JSON for .json, XSB for .xsb, .sok or .txt
    #[arg(long, value_name = "OUT")]
    convert: Option<PathBuf>,
    /// Print the list as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let pack = read_pack(&args.file)?;
    if let Some(out) = &args.convert {
        write_pack(&pack, out)?;
        for (number, entry) in (1..).zip(&pack.entries) {
            if let Err(reason) = &entry.level {
                text::tell(format_args!(
                    "warning: level {number} is broken, and was copied as it is: {reason}"
                ));
            }
        }
    }
    match &args.convert {
        _ if args.json => {
            let levels: Vec<_> = (1..)
                .zip(&pack.entries)
                .map(|(n, entry)| describe(&pack, n, entry))
                .collect();
            output::json(&json!({ "title": pack.title, "author": pack.author, "levels": levels }))
        }
        Some(out) => output::result(format_args!(
            "Wrote {} to {}",
            level_count(&pack),
            out.display()
        )),
        None => list(&pack, &args.file),
    }
}

pub fn read_pack(path: &Path) -> anyhow::Result<Pack> {
    PackSource::named(path)
        .read(None)
        .map_err(anyhow::Error::msg)
}

/// Writes the format that the name asks for. A failed write leaves an existing file as it was.
pub fn write_pack(pack: &Pack, path: &Path) -> anyhow::Result<()> {
    let text = match path
        .extension()
        .map(|it| it.to_string_lossy().to_lowercase())
        .as_deref()
    {
        Some("json") => pack::write_json(pack),
        Some("xsb" | "sok" | "txt") => pack::write_xsb(pack),
        _ => bail!(
            "cannot tell which format to write: {} must end in .xsb, .sok, .txt or .json",
            path.display()
        ),
    };
    Ok(crate::store::write_atomically(path, text.as_bytes())?)
}

pub fn level_count(pack: &Pack) -> String {
    count(pack.entries.len(), "level", "levels")
}

fn describe(pack: &Pack, number: usize, entry: &Entry) -> serde_json::Value {
    let level = entry.level.as_ref().ok();
    json!({
        "number": number,
        "title": entry.title,
        "author": pack.author_of(entry),
        "width": level.map(|level| level.width()),
        "height": level.map(|level| level.height()),
        "boxes": level.map(|level| level.boxes().len()),
        "par": entry.par().map(|Par { moves, pushes }| json!({ "moves": moves, "pushes": pushes })),
        "error": entry.level.as_ref().err(),
    })
}

fn list(pack: &Pack, path: &Path) -> anyhow::Result<()> {
    let title = if pack.title.is_empty() {
        path.display().to_string()
    } else {
        one_line(&pack.title)
    };
    let by = if pack.author.is_empty() {
        String::new()
    } else {
        format!(", by {}", one_line(&pack.author))
    };
    output::result(format_args!("{title}{by}"))?;
    for (number, entry) in (1..).zip(&pack.entries) {
        let title = clip(&one_line(&entry.title), 60);
        let line = match &entry.level {
            Ok(level) => {
                let size = format!("{}x{}", level.width(), level.height());
                let boxes = count(level.boxes().len(), "box", "boxes");
                let par = entry
                    .par()
                    .map(|Par { moves, pushes }| format!("par {moves}/{pushes}"))
                    .unwrap_or_default();
                format!("{size:<7} {boxes:<10} {par:<13} {title}")
            }
            Err(reason) if title.is_empty() => format!("broken: {reason}"),
            Err(reason) => format!("broken: {reason} ({title})"),
        };
        output::result(format_args!("{number:>4}  {}", line.trim_end()))?;
    }
    match pack
        .entries
        .iter()
        .filter(|entry| entry.level.is_err())
        .count()
    {
        0 => output::result(level_count(pack)),
        broken => output::result(format_args!("{}, {broken} broken", level_count(pack))),
    }
}
