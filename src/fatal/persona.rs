/// A public character to act, dealt independently of the roles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Persona {
    pub id: &'static str,
    pub title_en: &'static str,
    pub quirk_en: &'static str,
    pub title_fr: &'static str,
    pub quirk_fr: &'static str,
}

impl Persona {
    pub fn all() -> impl Iterator<Item = Self> {
        include_str!("personas.tsv").lines().skip(1).filter_map(|row| {
            let fields: Vec<&str> = row.split('\t').collect();
            let [id, title_en, quirk_en, title_fr, quirk_fr] = fields[..] else { return None };
            Some(Self { id, title_en, quirk_en, title_fr, quirk_fr })
        })
    }
}
