//! Finds a theme by name or path, and the themes that it extends.

use std::path::{Path, PathBuf};

use crate::catalog::Catalog;
use crate::catalog::files::{file_stem, has_extension, visible_entries};
use crate::config::Config;
use crate::config::theme::{BUNDLED, Theme};
use crate::fields;
use crate::platform::files;
use crate::text::{self, Document, Problems, clip, suggest};

/// The themes in the player's folder, in the program and in mods.
pub struct Themes<'a> {
    pub folder: Option<&'a Path>,
    pub catalog: &'a Catalog,
    /// A theme that cannot be found is a mistake in its `theme` key.
    pub config: &'a Config,
    /// Where a path in that key leads.
    pub resolve: Box<dyn Fn(&str) -> PathBuf + 'a>,
}

#[derive(Clone, PartialEq)]
enum ThemeSource {
    File(PathBuf),
    InMod {
        id: String,
        path: String,
    },
    Bundled {
        name: &'static str,
        text: &'static str,
    },
}

impl ThemeSource {
    fn name(&self) -> String {
        match self {
            Self::File(path) => file_stem(path),
            Self::InMod { path, .. } => file_stem(Path::new(path)),
            Self::Bundled { name, .. } => (*name).to_owned(),
        }
    }

    /// What messages call its file.
    fn file_name(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            Self::InMod { id, path } => format!("{id}/{path}"),
            Self::Bundled { name, .. } => (*name).to_owned(),
        }
    }

    fn read(&self, catalog: &Catalog) -> Result<String, String> {
        match self {
            Self::File(path) => text::read_text(path).map_err(|error| error.to_string()),
            Self::InMod { id, path } => Ok(text::decode(&catalog.asset(id, path)?)),
            Self::Bundled { text, .. } => Ok((*text).to_owned()),
        }
    }
}

/// How far the search for a theme, and for those that it extends, has come.
#[derive(Default)]
struct Trail {
    seen: Vec<ThemeSource>,
    /// Where each name leads as a path, before links are followed. Nothing need be there.
    named: Vec<PathBuf>,
}

pub fn is_same_name(a: &str, b: &str) -> bool {
    let plain = |name: &str| name.trim().to_lowercase().replace([' ', '_'], "-");
    plain(a) == plain(b)
}

impl Themes<'_> {
    /// The bundled themes first, then the others.
    pub fn names(&self) -> Vec<String> {
        let mut names = Vec::from(BUNDLED.map(|(name, _)| name.to_owned()));
        for source in self.sources() {
            let name = source.name();
            if !names.iter().any(|known| is_same_name(known, &name)) {
                names.push(name);
            }
        }
        names
    }

    pub fn load(&self, name: &str) -> Result<Theme, Problems> {
        let mut theme = Theme::classic();
        let mut problems = Problems::default();
        for document in self.lineage(name, &mut Trail::default())?.iter().rev() {
            problems.0.extend(theme.read(document).0);
        }
        problems.or(theme)
    }

    /// The paths that a theme is read from, or would be, besides the themes folder and the mods.
    pub fn paths_of(&self, name: &str) -> Vec<PathBuf> {
        let mut trail = Trail::default();
        // A broken theme's files are the ones that most need watching.
        let _ = self.lineage(name, &mut trail);
        trail.named
    }

    /// An earlier one hides a later one of the same name.
    fn sources(&self) -> Vec<ThemeSource> {
        let mut sources = Vec::new();
        for path in self.folder.map(visible_entries).unwrap_or_default() {
            if has_extension(&path, "toml") {
                sources.push(ThemeSource::File(path));
            }
        }
        sources.extend(BUNDLED.map(|(name, text)| ThemeSource::Bundled { name, text }));
        for (owner, path) in self.catalog.files_in("themes") {
            if has_extension(&path, "toml") {
                let id = owner.id.clone();
                sources.push(ThemeSource::InMod { id, path });
            }
        }
        sources
    }

    /// The theme, then what it extends, and so on. `trail` is filled even after a mistake.
    fn lineage(&self, name: &str, trail: &mut Trail) -> Result<Vec<Document>, Problems> {
        let installed = self.sources();
        let mut documents: Vec<Document> = Vec::new();
        let mut next = Some(name.to_owned());
        while let Some(name) = next {
            let blame = |why: String| match documents.last() {
                Some(extender) => Problems::one(extender.problem("extends", &why)),
                None => Problems::one(self.config.problem("theme", &why)),
            };
            let source = self.find(&name, &installed, trail).map_err(blame)?;
            trail.seen.push(source.clone());
            let text = source
                .read(self.catalog)
                .map_err(|why| blame(format!("is wrong: {why}")))?;
            let document = Document::parse(&source.file_name(), &text)?;
            next = extended_by(&document)?;
            documents.push(document);
        }
        Ok(documents)
    }

    /// What `name` means in the last theme of `trail`. The error reads on from the key that gave the name.
    fn find(
        &self,
        name: &str,
        installed: &[ThemeSource],
        trail: &mut Trail,
    ) -> Result<ThemeSource, String> {
        let path = match trail.seen.last() {
            Some(ThemeSource::File(extender)) => extender.with_file_name(name),
            _ => (self.resolve)(name),
        };
        trail.named.push(path.clone());
        let is_path = name.contains(std::path::is_separator)
            || has_extension(name, "toml") && files::exists(&path);
        let candidates = if is_path {
            vec![ThemeSource::File(files::real_path(&path).unwrap_or(path))]
        } else {
            let is_named = |source: &&ThemeSource| {
                is_same_name(&source.name(), name.trim_end_matches(".toml"))
            };
            installed.iter().filter(is_named).cloned().collect()
        };
        if candidates.is_empty() {
            let advice = suggest(name, self.names().iter().map(String::as_str));
            return Err(format!(
                "names the unknown theme \"{}\"; {advice}",
                clip(name, 60)
            ));
        }
        // Skipping what was seen lets a user's `dark` extend the bundled one.
        let unseen = candidates
            .into_iter()
            .find(|source| !trail.seen.contains(source));
        unseen.ok_or_else(|| "makes a cycle of themes that extend one another".into())
    }
}

fn extended_by(document: &Document) -> Result<Option<String>, Problems> {
    match document.root.get("extends").map(fields::path) {
        None => Ok(None),
        Some(Ok(name)) => Ok(Some(name.to_owned())),
        Some(Err(why)) => Err(Problems::one(document.problem("extends", &why))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bundled_theme_is_readable() {
        let themes = Themes {
            folder: None,
            catalog: &Catalog::default(),
            config: &Config::default(),
            resolve: Box::new(|path| path.into()),
        };
        for (name, _) in BUNDLED {
            let theme = themes.load(name).unwrap();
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
