//! A player's hand, behind its cover.

use super::cards;
use crate::dating::{Action, Card, CardId, HandView, Pile, PublicView, TRAITS};
use crate::party::Name;
use crate::ui::prelude::*;

fn card_ids(draft: Draft) -> Vec<CardId> {
    draft.words().iter().filter_map(|word| CardId::parse(word)).collect()
}

fn behind_cover(
    app: App,
    view: &PublicView,
    player: &Player,
    purpose: String,
    draw: fn(App, &PublicView, &Player, HandView) -> Html,
) -> Html {
    let (view, player) = (view.clone(), player.clone());
    let cover = Private {
        mood: Mood::Bistro,
        holder: player.name.to_string(),
        purpose,
        art: "hand",
        starts_open: false,
    };
    cover.draw(app, move |uncovered| {
        maybe(app.hand_view(uncovered).map(|hand| draw(app, &view, &player, hand)))
    })
}

fn card_button(
    t: Lang,
    card: &Card,
    badge: impl Fn() -> String + Copy + Shared,
    on_tap: impl Fn() + 'static,
) -> Html {
    let content = each([cards::words(t, card), inline("badge", live_text(badge))]);
    pressable(cards::class(card.pile), content, move || !badge().is_empty(), on_tap)
}

pub fn picking(app: App, view: &PublicView, player: &Player) -> Html {
    let t = app.lang();
    let purpose = if *player == view.suitor {
        t.suitor_picks(view.round, view.rounds)
    } else {
        t.rival_picks(view.suitor.name.as_str())
    };
    behind_cover(app, view, player, purpose, hand)
}

/// What the holder has chosen so far.
#[derive(Clone, Copy)]
struct Choice {
    picked: Draft,
    pile: Draft,
    discards: Draft,
    discarding: Local<bool>,
    discards_allowed: usize,
}

impl Choice {
    fn tap(self, id: CardId, pile: Pile) {
        if self.discarding.peek() {
            self.picked.remove(id);
            return self.discards.toggle(id, self.discards_allowed);
        }
        if self.pile.number() != Some(pile as usize) {
            self.pile.set(pile as usize);
            self.picked.set("");
        }
        self.discards.remove(id);
        self.picked.toggle(id, TRAITS);
    }

    fn badge(self, t: Lang, id: CardId) -> String {
        if self.discards.has(id) { t.discard_badge().into() } else { self.picked.rank(id) }
    }

    fn pile(self) -> Pile {
        self.pile.number().and_then(|at| Pile::BOTH.get(at).copied()).unwrap_or(Pile::Women)
    }
}

fn hand(app: App, view: &PublicView, player: &Player, hand: HandView) -> Html {
    let t = app.lang();
    let choice = Choice {
        picked: app.draft("picked"),
        pile: app.draft("pile"),
        discards: app.draft("discards"),
        discarding: Local::default(),
        discards_allowed: hand.discards_allowed,
    };
    let pile = |pile: Pile| {
        let button = |card: &Card| {
            let id = card.id;
            card_button(t, card, move || choice.badge(t, id), move || choice.tap(id, pile))
        };
        let buttons = each(hand.cards.iter().filter(|card| card.pile == pile).map(button));
        group("column", vec![heading(t.pile(pile).into()), labelled("hand", t.pile(pile).into(), buttons)])
    };
    let modes = [(false, t.pick_three()), (true, t.mark_discards())];
    let modes = (hand.discards_allowed > 0).then(|| {
        tabs(
            t.what_a_tap_does(),
            &modes,
            move || choice.discarding.get(),
            move |on| choice.discarding.set(on),
        )
    });
    let (field, confirm) = naming(app, choice, hand.needs_name, view.round);
    let ready = move || card_ids(choice.picked).len() == TRAITS;
    screen(
        Mood::Bistro,
        t.hand_of(player.name.as_str()),
        t.pick_guide(),
        vec![
            cards::pinned(t, view, view.suitor.id),
            group("columns tight", Pile::BOTH.map(pile).into()),
            field,
            actions(vec![
                when(move || choice.discarding.get(), move || text("hint guide", t.discard_guide())),
                maybe(modes),
                primary_if(t.put_hand_away(), ready, confirm),
            ]),
        ],
    )
}

/// The character's name, and what confirms the whole choice.
fn naming(app: App, choice: Choice, needs_name: bool, round: usize) -> (Html, impl Fn() + 'static) {
    let (t, kept, roll) = (app.lang(), app.draft("name"), app.name_salt + round);
    let field = Field::new(
        "character-name",
        if needs_name { t.first_name() } else { t.optional_first_name() },
        &kept.text(),
    );
    let (typed, fault) = (field.value, field.fault);
    effect(move || kept.set(typed.get()));
    let suggestion = move || t.suggested_name(choice.pile(), roll);
    let confirm = move || {
        let typed = typed.peek();
        let name = match typed.trim() {
            "" => needs_name.then(|| Name::new(suggestion())),
            name => Some(Name::new(name)),
        };
        match name.transpose() {
            Ok(name) => app.dating(Action::Pick {
                cards: card_ids(choice.picked),
                name,
                discards: card_ids(choice.discards),
            }),
            Err(error) => {
                fault.set(t.name_error(&typed, &error));
                crate::platform::page::focus("#character-name");
            }
        }
    };
    let hint = needs_name.then(|| paragraph("hint", live_text(move || t.or_be_called(suggestion()))));
    (group("entry", vec![field.draw(confirm), maybe(hint)]), confirm)
}

pub fn fourth_card(app: App, view: &PublicView, player: &Player) -> Html {
    behind_cover(
        app,
        view,
        player,
        app.lang().ballotage_between(&view.contenders),
        |app, view, player, hand| {
            let (t, picked) = (app.lang(), app.draft("picked"));
            let button = |card: &Card| {
                let id = card.id;
                card_button(
                    t,
                    card,
                    move || if picked.has(id) { (TRAITS + 1).to_string() } else { String::new() },
                    move || picked.toggle(id, 1),
                )
            };
            let add =
                move || card_ids(picked).into_iter().for_each(|card| app.dating(Action::AddFourthCard(card)));
            screen(
                Mood::Bistro,
                t.hand_of(player.name.as_str()),
                t.fourth_card_guide(),
                vec![
                    cards::pinned(t, view, view.suitor.id),
                    maybe((*player != view.suitor).then(|| cards::pinned(t, view, player.id))),
                    labelled("hand last", t.cards().into(), each(hand.cards.iter().map(button))),
                    actions(vec![primary_if(t.put_hand_away(), move || !picked.text().is_empty(), add)]),
                ],
            )
        },
    )
}
