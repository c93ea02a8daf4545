//! The platform in a browser. Each part asks the page, whose side is in `web/src/`.

pub mod bundled;
pub mod files;
pub mod lettering;
pub mod page;
pub mod threads;
pub mod worker;
