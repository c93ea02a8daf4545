//! The theme and the language that the config and the desktop come to.

use std::mem;

use super::{Desktop, Workspace};
use crate::app::languages::Languages;
use crate::app::themes::Themes;
use crate::config::theme::Theme;
use crate::platform::files;
use crate::text::Problems;

impl Workspace {
    pub fn languages(&self) -> Languages<'_> {
        Languages {
            folder: self.paths.languages.as_deref(),
        }
    }

    pub fn desktop(&self) -> &Desktop {
        &self.flags.desktop
    }

    pub fn themes(&self) -> Themes<'_> {
        Themes {
            folder: self.paths.themes.as_deref(),
            catalog: &self.catalog,
            config: &self.config,
            resolve: Box::new(|key, path| self.resolve(key, path)),
        }
    }

    pub(super) fn choose_language(&mut self, problems: &mut Problems) {
        match self
            .languages()
            .choose(&self.config.language, &self.flags.desktop.languages)
        {
            Ok(language) => self.language = language,
            Err(why) => problems.push(self.config.problem("language", &why)),
        }
    }

    pub(super) fn load_theme(&mut self, problems: &mut Problems) {
        let is_dark = self.flags.desktop.is_dark;
        let mut paths = Vec::new();
        let themes = self.themes();
        let colors = themes.own_colors(&mut paths, problems);
        let mut load = |name: &str| {
            let loading = themes.load(name);
            // A broken theme's files are the ones that most need watching.
            paths.extend(loading.paths);
            let mut theme = loading.theme.unwrap_or_else(|more| {
                problems.0.extend(more.0);
                Theme::classic()
            });
            theme.extend_with(&colors);
            theme
        };
        let choice = &self.config.theme;
        let theme = load(choice.name_for(is_dark));
        let spare = choice
            .follows_desktop()
            .then(|| load(choice.name_for(!is_dark)));
        drop(themes);
        self.theme = theme;
        self.spare_theme = spare;
        self.named_paths
            .extend(paths.into_iter().filter(|path| !files::is_folder(path)));
    }

    /// Takes up the half of a pair of themes that suits the desktop.
    pub fn follow_desktop(&mut self, is_dark: bool) {
        let was_dark = mem::replace(&mut self.flags.desktop.is_dark, is_dark);
        if let Some(spare) = &mut self.spare_theme
            && was_dark != is_dark
        {
            mem::swap(&mut self.theme, spare);
        }
    }

    /// The theme, and its other half if it has one.
    pub fn themes_in_use(&self) -> impl Iterator<Item = &Theme> {
        [&self.theme].into_iter().chain(&self.spare_theme)
    }

    /// The player may mean it, so only `config check` tells of it.
    pub fn unreadable_text(&self) -> Vec<String> {
        self.themes_in_use()
            .flat_map(Theme::unreadable_text)
            .collect()
    }
}
