//! A game that keeps a save at each step that it is told to.

use rand::Rng;
use rendez_vous::session::{DraftOf, Playable, Session};
use rendez_vous::store::{Data, Document, drafts};
use serde::Serialize;
use serde_json::Value;
use std::collections::BTreeMap;

#[derive(Serialize)]
pub struct Step {
    /// The turn or the round. It is 0 before the deal.
    turn: usize,
    screen: String,
    pub storage: BTreeMap<&'static str, String>,
    /// What the people in the room would know by now, between them.
    known: Value,
}

pub struct Recorder<G: Playable> {
    pub session: Session<G>,
    pub steps: Vec<Step>,
    data: Data,
    known: fn(&G) -> Value,
}

impl<G: Playable> Recorder<G> {
    pub fn deal(mut data: Data, chance: &mut impl Rng, known: fn(&G) -> Value) -> Self {
        let setup = Step { turn: 0, screen: "setup".into(), storage: documents(&data), known: Value::Null };
        assert!(data.deal::<G>(chance).is_ok(), "these people cannot play with these settings");
        let session = data.game.as_ref().and_then(|game| game.of()).cloned().expect("it was just dealt");
        Self { session, steps: vec![setup], data, known }
    }

    pub fn view(&self) -> G::View {
        self.session.game().view()
    }

    #[track_caller]
    pub fn act(&mut self, action: G::Action) {
        self.session.act(action.clone()).unwrap_or_else(|refusal| panic!("{action:?}: {refusal}"));
    }

    pub fn enter(&mut self, change: impl FnOnce(&mut DraftOf<G>)) {
        self.session.enter(change);
    }

    /// Only the first sight of a screen in each turn is kept.
    pub fn keep(&mut self, screen: &str) {
        let turn = self.session.game().turn();
        if self.steps.iter().any(|step| step.turn == turn && step.screen == screen) {
            return;
        }
        self.data.game = Some(Box::new(self.session.clone()));
        let mut storage = documents(&self.data);
        storage.insert(drafts::KEY, drafts::write(&self.session, None));
        let known = (self.known)(self.session.game());
        self.steps.push(Step { turn, screen: screen.into(), storage, known });
    }

    /// Keeps the steps of another way that the game could go, and then comes back.
    pub fn branch(&mut self, play: impl FnOnce(&mut Self)) {
        let session = self.session.clone();
        play(self);
        self.session = session;
    }
}

fn documents(data: &Data) -> BTreeMap<&'static str, String> {
    Document::ALL.into_iter().map(|document| (document.key(), data.write(document))).collect()
}
