//! Finds a theme by name or path, and the themes that it extends.

mod install;
mod source;

use std::path::{Path, PathBuf};

pub use install::install_theme;
use source::{Assets, ThemeSource, is_scheme_file, is_theme_file, read_asset};
pub use source::{is_same_name, theme_file_at};

use crate::catalog::Catalog;
use crate::catalog::files::{file_stem, visible_entries};
use crate::config::Config;
use crate::config::theme::{BUNDLED, EXTENDS, Layer, Theme, read_scheme};
use crate::fields;
use crate::platform::files;
use crate::text::{Document, Problems, clip, suggest};

/// The themes in the player's folder, in the program and in mods.
pub struct Themes<'a> {
    pub folder: Option<&'a Path>,
    pub catalog: &'a Catalog,
    /// A theme that cannot be found is a mistake in its `theme` key.
    pub config: &'a Config,
    pub resolve: Resolver<'a>,
}

/// Where a path leads, given the config's key that has it.
type Resolver<'a> = Box<dyn Fn(&str, &str) -> PathBuf + 'a>;

/// A theme or its mistakes, and the paths that it is read from, or would be.
pub struct Loading {
    pub theme: Result<Theme, Problems>,
    /// Before links are followed. Nothing need be there.
    pub paths: Vec<PathBuf>,
}

/// How far the search for a theme, and for those that it extends, has come.
#[derive(Default)]
struct Trail {
    seen: Vec<ThemeSource>,
    paths: Vec<PathBuf>,
    problems: Problems,
}

impl Themes<'_> {
    /// The bundled themes first, then the others.
    pub fn names(&self) -> Vec<String> {
        let mut names = Vec::from(BUNDLED.map(String::from));
        for source in self.sources() {
            let name = source.name();
            if !names.iter().any(|known| is_same_name(known, &name)) {
                names.push(name);
            }
        }
        names
    }

    /// As its own files have it.
    pub fn load(&self, name: &str) -> Loading {
        let mut trail = Trail::default();
        let layers = self.lineage(name, &mut trail);
        let theme = layers
            .and_then(|layers| trail.problems.or(layers))
            .map(|mut layers| {
                let mut theme = Theme::classic();
                theme.begin_with(&layers.pop().unwrap_or_default());
                for layer in layers.iter().rev() {
                    theme.extend_with(layer);
                }
                theme
            });
        Loading {
            theme,
            paths: trail.paths,
        }
    }

    /// What the config's `[colors]` puts on top of any theme. The files that it names are added to `paths`.
    pub fn own_colors(&self, paths: &mut Vec<PathBuf>, problems: &mut Problems) -> Layer {
        let mut layer = Layer::default();
        let mut assets = Assets::default();
        for (name, value) in &self.config.colors {
            let key = format!("colors.{name}");
            let mut read_file = |file: &str| {
                let path = (self.resolve)(&key, file);
                paths.push(path.clone());
                assets.get(file, || read_asset(&path))
            };
            if let Err(why) = layer.set(name, value, self.config.place_of(&key), &mut read_file) {
                problems.push(self.config.problem(&key, &why));
            }
        }
        layer
    }

    /// What is wrong with the themes in the player's folder.
    pub fn faults_of_own(&self) -> Vec<String> {
        let own = self.folder.map(visible_entries).unwrap_or_default();
        let files = own
            .iter()
            .filter_map(|path| theme_file_at(path))
            .filter_map(|file| std::path::absolute(file).ok());
        files
            .filter_map(|file| self.load(&file.display().to_string()).theme.err())
            .flat_map(|problems| problems.0)
            .collect()
    }

    /// An earlier one hides a later one of the same name.
    fn sources(&self) -> Vec<ThemeSource> {
        let own = self.folder.map(visible_entries).unwrap_or_default();
        let mut sources: Vec<ThemeSource> = own
            .iter()
            .filter_map(|path| theme_file_at(path))
            .map(ThemeSource::File)
            .collect();
        sources.extend(BUNDLED.map(ThemeSource::Bundled));
        for (owner, path) in self.catalog.files_in("themes") {
            if is_theme_file(&path) {
                let id = owner.id.clone();
                sources.push(ThemeSource::InMod { id, path });
            }
        }
        sources
    }

    /// The theme, then what it extends, and so on. A mistake that does not end the search goes to `trail`.
    fn lineage(&self, name: &str, trail: &mut Trail) -> Result<Vec<Layer>, Problems> {
        let installed = self.sources();
        let mut layers = Vec::new();
        let mut extender: Option<Document> = None;
        let mut next = Some(name.to_owned());
        while let Some(name) = next.take() {
            let blame = |why: String| match &extender {
                Some(extender) => Problems::one(extender.problem(EXTENDS.name, &why)),
                None => Problems::one(self.config.problem("theme", &why)),
            };
            let source = self.find(&name, &installed, trail).map_err(blame)?;
            trail.seen.push(source.clone());
            if let ThemeSource::File(file) = &source {
                trail.paths.push(file.clone());
            }
            let text = source
                .read(self.catalog)
                .map_err(|why| blame(format!("is wrong: {why}")))?;
            if is_scheme_file(source.file_name()) {
                layers.push(read_scheme(&source.file_name(), &text)?);
                break;
            }
            let document = Document::parse(&source.file_name(), &text)?;
            let mut assets = Assets::default();
            let mut read_file = |name: &str| {
                trail.paths.extend(source.path_beside(name));
                assets.get(name, || source.read_beside(name, self.catalog))
            };
            match Layer::read(&document, &mut read_file) {
                Ok(layer) => layers.push(layer),
                Err(more) => trail.problems.0.extend(more.0),
            }
            next = extended_by(&document)?;
            extender = Some(document);
        }
        Ok(layers)
    }

    /// What `name` means in the last theme of `trail`. The error reads on from the key that gave the name.
    fn find(
        &self,
        name: &str,
        installed: &[ThemeSource],
        trail: &mut Trail,
    ) -> Result<ThemeSource, String> {
        let beside_extender = trail.seen.last().and_then(|it| it.path_beside(name));
        let path = beside_extender.unwrap_or_else(|| (self.resolve)("theme", name));
        trail.paths.push(path.clone());
        let is_path =
            name.contains(std::path::is_separator) || is_theme_file(name) && files::exists(&path);
        let candidates = if is_path {
            let file = theme_file_at(&path).unwrap_or(path);
            trail.paths.push(file.clone());
            vec![ThemeSource::File(files::real_path(&file).unwrap_or(file))]
        } else {
            let bare = if is_theme_file(name) {
                file_stem(Path::new(name))
            } else {
                name.to_owned()
            };
            let is_named = |source: &&ThemeSource| is_same_name(&source.name(), &bare);
            installed.iter().filter(is_named).cloned().collect()
        };
        if candidates.is_empty() {
            let advice = match name.to_lowercase().as_str() {
                "auto" | "system" => {
                    r#"to follow the desktop, write { light = "classic", dark = "dark" }"#.into()
                }
                _ => suggest(name, self.names().iter().map(String::as_str)),
            };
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
    match document.root.get(EXTENDS.name).map(fields::path) {
        None => Ok(None),
        Some(Ok(name)) => Ok(Some(name.to_owned())),
        Some(Err(why)) => Err(Problems::one(document.problem(EXTENDS.name, &why))),
    }
}
