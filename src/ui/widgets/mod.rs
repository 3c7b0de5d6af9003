//! The parts that screens are made of. They take boxed closures and return `Html`, so that
//! the download holds one copy of each.

mod controls;
mod fields;
mod flow;
mod handoff;
mod html;
mod layout;
mod picker;
mod reading;
mod timer;

pub use controls::*;
pub use fields::*;
pub use flow::*;
pub use handoff::*;
pub use html::*;
pub use layout::*;
pub use picker::*;
pub use reading::*;
pub use timer::*;
