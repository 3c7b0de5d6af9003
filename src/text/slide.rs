/// One page of "How to play".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub art: &'static str,
    pub title: &'static str,
    pub words: &'static str,
}

/// A topic's drawing, with the words of one table of `lessons.toml`. A phrase's key can only be passed to a macro.
macro_rules! slide {
    ($i18n:ident, $topic:ident, $key:ident) => {
        $crate::text::Slide {
            art: $topic.art(),
            title: $crate::text::t_string!($i18n, lessons.$key.title),
            words: $crate::text::t_string!($i18n, lessons.$key.words),
        }
    };
}

pub(crate) use slide;
