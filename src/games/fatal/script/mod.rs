//! What is said, heard and timed. Only what is public comes in.

mod hosted;
mod lesson;
mod line_sets;
pub mod narration;
pub mod soundtrack;

pub use hosted::WARNING_SECONDS;
pub use lesson::Topic;
