use super::storage::Storage;
use crate::dating::import::MAX_IMPORT_BYTES;
use leptos::prelude::*;

/// Text in a field, not yet added. It outlives its page, a closed dialog and a reload.
#[derive(Clone, Copy)]
pub struct TypedText {
    pub text: RwSignal<String>,
    key: &'static str,
    storage: Storage,
}

impl TypedText {
    pub fn set(self, text: String) {
        let is_worth_keeping = (1..=MAX_IMPORT_BYTES).contains(&text.len());
        self.storage.put(self.key, is_worth_keeping.then(|| text.clone()));
        self.text.set(text);
    }
}

#[derive(Clone, Copy)]
pub struct Typed {
    pub names: TypedText,
    pub import: TypedText,
    pub new_card: TypedText,
}

impl Typed {
    pub(super) fn open(storage: Storage) -> Self {
        let open =
            |key| TypedText { text: RwSignal::new(storage.get(key).unwrap_or_default()), key, storage };
        Self { names: open("typed.names"), import: open("typed.import"), new_card: open("typed.card") }
    }

    pub(super) fn clear(self) {
        [self.names, self.import, self.new_card].into_iter().for_each(|field| field.set(String::new()));
    }
}

pub fn use_typed() -> Typed {
    expect_context()
}
