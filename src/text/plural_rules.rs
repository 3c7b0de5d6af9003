//! The plural rules of our languages alone. ICU's built-in data would add every language to the first load.

use icu_plurals::provider::PluralsCardinalV1;
use icu_plurals::{PluralRuleType, PluralRules};
use icu_provider::{DataError, DataPayload, DataProvider, DataRequest, DataResponse};
use leptos_i18n::custom_provider::{IcuDataProvider, set_icu_data_provider};
use leptos_i18n::reexports::icu::locid::Locale;

/// `build.rs` copies them from ICU.
const RULES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/plural_rules.rs"));

/// Call once, before any phrase is formatted.
pub fn install_plural_rules() {
    set_icu_data_provider(OurLanguages);
}

struct OurLanguages;

impl IcuDataProvider for OurLanguages {
    fn try_new_plural_rules(&self, locale: &Locale, _: PluralRuleType) -> Result<PluralRules, DataError> {
        let (_, bytes) = RULES
            .iter()
            .find(|(language, _)| locale.normalizing_eq(language))
            .ok_or(DataError::custom("no plural rules"))?;
        PluralRules::try_new_cardinal_unstable(&OneLanguage(bytes), locale.into())
    }
}

struct OneLanguage(&'static [u8]);

impl DataProvider<PluralsCardinalV1> for OneLanguage {
    fn load(&self, _: DataRequest) -> Result<DataResponse<PluralsCardinalV1>, DataError> {
        let rules = postcard::from_bytes(self.0).map_err(|_| DataError::custom("damaged plural rules"))?;
        Ok(DataResponse { metadata: Default::default(), payload: DataPayload::from_owned(rules) })
    }
}
