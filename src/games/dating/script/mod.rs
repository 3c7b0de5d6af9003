//! What is said, heard and timed. Only what is public comes in.

mod host_lines;
mod hosted;
mod lesson;
pub mod narration;
pub mod soundtrack;

pub use lesson::Topic;
