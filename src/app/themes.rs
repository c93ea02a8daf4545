//! Finds a theme by name or path, and the themes that it extends.

use std::path::{Path, PathBuf};

use super::Workspace;
use crate::catalog::files::{file_stem, has_extension, visible_entries};
use crate::config::theme::{BUNDLED, Theme};
use crate::fields;
use crate::platform::files;
use crate::text::{self, Document, Problems, clip, suggest};

#[derive(Clone, PartialEq)]
enum Source {
    File(PathBuf),
    /// A mod's id, and a path within it.
    InMod(String, String),
    Bundled(usize),
}

/// Every theme with its name. An earlier one hides a later one.
fn sources(workspace: &Workspace) -> Vec<(String, Source)> {
    let own = workspace
        .paths
        .themes
        .iter()
        .flat_map(|folder| visible_entries(folder));
    let own = own
        .filter(|path| has_extension(path, "toml"))
        .map(|path| (file_stem(&path), Source::File(path)));
    let bundled = BUNDLED
        .iter()
        .enumerate()
        .map(|(at, (name, _))| ((*name).to_owned(), Source::Bundled(at)));
    let in_mods = workspace
        .catalog
        .files_in("themes")
        .into_iter()
        .filter(|(_, name)| has_extension(name, "toml"));
    let in_mods = in_mods.map(|(it, name)| {
        (
            file_stem(Path::new(&name)),
            Source::InMod(it.id.clone(), name),
        )
    });
    own.chain(bundled).chain(in_mods).collect()
}

/// The bundled themes first, then the others.
pub fn names(workspace: &Workspace) -> Vec<String> {
    let mut names: Vec<String> = BUNDLED.iter().map(|(name, _)| (*name).to_owned()).collect();
    for (name, _) in sources(workspace) {
        if !names.iter().any(|known| is_same_name(known, &name)) {
            names.push(name);
        }
    }
    names
}

pub fn is_same_name(a: &str, b: &str) -> bool {
    let plain = |name: &str| name.trim().to_lowercase().replace([' ', '_'], "-");
    plain(a) == plain(b)
}

pub fn load(workspace: &Workspace, name: &str) -> Result<Theme, Problems> {
    let mut theme = Theme::classic();
    let chain = chain(workspace, name, &mut Vec::new())?;
    Problems(
        chain
            .iter()
            .rev()
            .flat_map(|document| theme.read(document).0)
            .collect(),
    )
    .or(theme)
}

/// The files that a theme is read from.
pub fn files_of(workspace: &Workspace, name: &str) -> Vec<PathBuf> {
    let mut seen = Vec::new();
    // A broken theme's files are the ones that most need watching.
    let _ = chain(workspace, name, &mut seen);
    seen.into_iter()
        .filter_map(|source| {
            if let Source::File(path) = source {
                Some(path)
            } else {
                None
            }
        })
        .collect()
}

/// The theme, then what it extends, and so on.
fn chain(
    workspace: &Workspace,
    name: &str,
    seen: &mut Vec<Source>,
) -> Result<Vec<Document>, Problems> {
    let (all, mut documents) = (sources(workspace), Vec::<Document>::new());
    let mut name = name.to_owned();
    loop {
        let blame = |why: String| match documents.last() {
            Some(document) => Problems::one(document.problem("extends", &why)),
            None => Problems::one(workspace.config.problem("theme", &why)),
        };
        let path = match seen.last() {
            Some(Source::File(extender)) => extender.with_file_name(&name),
            _ => workspace.resolve("theme", &name),
        };
        let is_path = name.contains(std::path::is_separator)
            || has_extension(&name, "toml") && files::exists(&path);
        let candidates: Vec<Source> = match is_path {
            true => vec![Source::File(files::real_path(&path).unwrap_or(path))],
            false => {
                let named = all
                    .iter()
                    .filter(|(known, _)| is_same_name(known, name.trim_end_matches(".toml")));
                named.map(|(_, source)| source.clone()).collect()
            }
        };
        // Skipping what was seen lets a user's `dark` extend the bundled one.
        let Some(source) = candidates.iter().find(|source| !seen.contains(source)) else {
            let advice = suggest(&name, names(workspace).iter().map(String::as_str));
            return Err(blame(match candidates.is_empty() {
                true => format!("names the unknown theme \"{}\"; {advice}", clip(&name, 60)),
                false => "makes a cycle of themes that extend one another".into(),
            }));
        };
        seen.push(source.clone());
        let (file, text) = match source {
            Source::File(path) => (
                path.display().to_string(),
                text::read_text(path).map_err(|it| it.to_string()),
            ),
            Source::InMod(id, path) => (
                format!("{id}/{path}"),
                workspace
                    .catalog
                    .asset(id, path)
                    .map(|bytes| text::decode(&bytes)),
            ),
            Source::Bundled(at) => (BUNDLED[*at].0.to_owned(), Ok(BUNDLED[*at].1.to_owned())),
        };
        let document = Document::parse(
            &file,
            &text.map_err(|why| blame(format!("is wrong: {why}")))?,
        )?;
        let parent = document
            .root
            .get("extends")
            .map(|parent| fields::text(parent).map(str::to_owned));
        let parent = parent
            .transpose()
            .map_err(|why| Problems::one(document.problem("extends", &why)))?;
        documents.push(document);
        match parent {
            Some(parent) => name = parent,
            None => return Ok(documents),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Flags;
    use crate::config::Paths;

    #[test]
    fn every_bundled_theme_is_readable() {
        let (workspace, _) = Workspace::open_lenient(Flags::default(), Paths::default());
        for (name, _) in BUNDLED {
            let theme = load(&workspace, name).unwrap();
            for value in (-20..5000)
                .chain((0..63).map(|power| 1 << power))
                .chain([i64::MIN, i64::MAX])
            {
                let (color, text) = theme.tile(value);
                assert!(color.contrast(text) >= 4.5, "{name}: tile {value}");
            }
            let pairs = [
                (theme.text, theme.background),
                (theme.text, theme.panel),
                (theme.muted_text, theme.background),
                (theme.button_text, theme.button),
                (theme.score_text, theme.score_box),
                (theme.danger, theme.background),
            ];
            for (at, (text, background)) in pairs.into_iter().enumerate() {
                assert!(text.contrast(background) >= 4.5, "{name}: pair {at}");
            }
        }
    }
}
