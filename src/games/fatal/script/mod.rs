//! What is said, heard and timed. Only what is public comes in.

pub mod discussion;
mod expression;
pub mod finale;
mod hosted;
mod lesson;
mod line_sets;
pub mod names;
pub mod narration;
pub mod soundtrack;

pub use lesson::Topic;
