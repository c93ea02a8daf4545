//! Software drawing: a frame is a list of shapes, and only the parts that changed are painted again.

mod changes;
mod compositor;
mod font_set;
mod hexagon;
mod raster;
mod shape;
pub mod sprites;
mod symbol;
mod system_fonts;
mod text;
mod wrap;

pub use compositor::Compositor;
pub use font_set::Face;
pub use shape::{Bounds, DrawnShape, Form, Sprite};
pub use symbol::Symbol;
pub use text::Fonts;
