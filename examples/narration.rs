//! Prints each English line as `id<TAB>text`, for `scripts/voice`.

use rendez_vous::{cue::Line, text::Lang};

fn main() {
    for &line in Line::ALL {
        println!("{}\t{}", line.id(), Lang::En.line(line));
    }
}
