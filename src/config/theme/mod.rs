//! Themes: how the window looks.

mod bundled;
mod choice;
mod derive;
mod layer;
mod look;
mod ramp;
mod scheme;

use std::sync::LazyLock;

pub use bundled::{BUNDLED, bundled_file};
pub use choice::ThemeChoice;
pub use layer::{EXTENDS, Layer, keys};
pub use look::{Asset, Font, Theme, TilePaint, TileStyle};
pub use scheme::read_scheme;

use crate::text::Document;

impl Theme {
    /// What every other theme starts from.
    pub fn classic() -> Self {
        static CLASSIC: LazyLock<Theme> = LazyLock::new(|| {
            let mut theme = Theme::default();
            let text = String::from_utf8_lossy(bundled_file("classic.toml").unwrap_or_default());
            let document = Document::parse("classic", &text);
            if let Ok(layer) =
                document.and_then(|it| Layer::read(&it, &mut |_| Ok(Asset::default())))
            {
                theme.begin_with(&layer);
            }
            theme.origins.clear();
            theme
        });
        CLASSIC.clone()
    }
}
