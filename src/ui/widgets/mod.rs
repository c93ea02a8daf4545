//! Immediate-mode widgets: one pass over a screen both handles an event and lists the frame's shapes.
//!
//! `pass` defines [`Ui`], and most other files here add one kind of method to it.

mod button;
mod controls;
mod draw;
mod field;
mod focus;
mod interact;
mod medal;
mod pass;
mod scroll;
mod sketch;
mod text;

pub use button::{Button, TOOL};
pub use controls::SWITCH_WIDTH;
pub use draw::ShapeMark;
pub use focus::WidgetMemory;
pub use pass::{GAP, MessagePlace, Pointer, ROW, Typing, Ui, scale_for};
pub use sketch::Sketch;
pub use text::{TIGHT_LEADING, TextStyle};
