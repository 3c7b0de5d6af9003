/// A public character to act, dealt independently of the roles. Its words are in `locales/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Persona(u8);

impl Persona {
    const COUNT: u8 = 36;

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).map(Self)
    }

    /// As saves and `personas.tsv` name it.
    pub fn id(self) -> String {
        format!("p{:02}", self.0)
    }
}
