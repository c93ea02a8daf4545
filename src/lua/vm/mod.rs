//! A safe way into a Lua 5.4 VM, and the only unsafe code of the host.
//!
//! It is written on Lua's C API because hooks are the hot path of every game with mods. A general binding
//! must wrap each allocation in a protected call, since Lua reports errors with `longjmp`, which may not
//! cross Rust frames. Here nothing that Rust does can raise: tables are accessed raw, Lua code runs only
//! under `lua_pcall`, and the memory limit refuses only the allocations of Lua code.
//!
//! The types cannot check two things. Values stay with the VM that made them, and a table gains no key
//! during [`Frame::for_each`].

mod budget;
mod calls;
mod collector;
mod error;
mod frame;
mod heap;
mod loan;
mod machine;
mod maths;
mod metered;
mod natives;
mod odometer;
mod push;
mod runtime;
mod stall;
mod tables;
mod value;

pub use budget::{ModBudget, OUT_OF_MEMORY};
pub use error::{Error, Result};
pub use frame::Frame;
pub use loan::Loan;
pub use machine::Vm;
pub use metered::{Finished, Meter};
pub use push::Pushable;
pub use value::{Address, Function, FunctionRef, Table, TableRef, TextRef, Value};
