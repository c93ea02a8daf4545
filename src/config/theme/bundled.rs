//! The themes in the program.

use crate::platform::bundled_bytes;

/// In the order of Settings.
pub const BUNDLED: [&str; 12] = [
    "classic",
    "dark",
    "paper",
    "ocean",
    "candy",
    "neon",
    "marble",
    "moon",
    "terminal",
    "spectrum",
    "high-contrast",
    "colorblind",
];

/// Each is named here, since in a checkout the player's own themes share their folder.
macro_rules! files {
    ($($path:literal,)*) => {
        /// A bundled theme's file, or one of its pictures.
        pub fn bundled_file(path: &str) -> Option<&'static [u8]> {
            match path {
                $($path => Some(bundled_bytes!(
                    concat!("themes/", $path),
                    include_bytes!(concat!("../../../config/themes/", $path))
                )),)*
                _ => None,
            }
        }
    };
}

files! {
    "classic.toml",
    "dark.toml",
    "paper.toml",
    "ocean.toml",
    "candy.toml",
    "neon.toml",
    "marble.toml",
    "moon.toml",
    "terminal.toml",
    "spectrum.toml",
    "high-contrast.toml",
    "colorblind.toml",
    "ocean/waves.png",
    "neon/grid.png",
    "moon/stars.png",
    "moon/2.png",
    "moon/4.png",
    "moon/8.png",
    "moon/16.png",
    "moon/32.png",
    "moon/64.png",
    "moon/128.png",
    "moon/256.png",
    "moon/512.png",
    "moon/1024.png",
    "moon/2048.png",
}
