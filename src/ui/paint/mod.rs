//! Software drawing: a frame is a list of shapes, and only the parts that changed are painted again.

mod changes;
mod compositor;
mod fonts;
mod hexagon;
mod pictures;
mod raster;
mod shape;
pub mod sprites;
mod symbol;

pub use compositor::Compositor;
pub use fonts::{Face, Fonts, Wrapped};
pub use pictures::Pictures;
pub use shape::{Bounds, DrawnShape, Form, Sprite};
pub use symbol::Symbol;
