/// One page of "How to play".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slide {
    pub art: &'static str,
    pub title: String,
    pub words: String,
}

/// A drawing, with the words of one table of `lessons.toml`. A phrase's key can only be passed to a macro.
macro_rules! slide {
    ($i18n:ident, $art:ident, $key:ident) => {
        $crate::text::Slide {
            art: $art,
            title: $crate::text::t_string!($i18n, lessons.$key.title).into(),
            words: $crate::text::t_string!($i18n, lessons.$key.words).into(),
        }
    };
}

pub(crate) use slide;
