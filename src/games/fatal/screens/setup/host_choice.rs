//! Where the game is played, and who hosts it.

use super::choices::SetupChoices;
use crate::games::fatal::{Host, Options};
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Button, Choice, Dialog, Label, Lead, NameGrid, Pressable, When};
use leptos::prelude::*;

#[component]
pub fn HostChoice(choices: SetupChoices, #[prop(into)] on_choose_butler: Callback<()>) -> impl IntoView {
    let i18n = use_i18n();
    let place_name = move |is_mansion| match is_mansion {
        false => t_string!(i18n, setup.at_the_table).into(),
        true => t_string!(i18n, setup.in_the_mansion).into(),
    };
    let butler =
        move || Some(choices.options.read().butler_among(&choices.people.read()).ok()??.name.clone());
    let human = move || match butler() {
        Some(name) => t_string!(i18n, setup.butler_is, name),
        None => t_string!(i18n, setup.choose_butler).into(),
    };
    let may_choose = move || Options::may_choose_host(choices.head_count());
    view! {
        <When holds=move || Options::may_choose_form(choices.head_count())>
            <Choice
                label=phrase!(i18n, setup.where_to_play)
                options=&[false, true]
                name=place_name
                value=move || choices.options.read().mansion_at_nine
                on_change=move |is_mansion| choices.change(|options| options.mansion_at_nine = is_mansion)
            />
        </When>
        <When holds=move || may_choose() || choices.form.get().has_butler()>
            <Label text=phrase!(i18n, setup.who_hosts) />
            <div class="options" role="group" aria-label=phrase!(i18n, setup.who_hosts)>
                <Pressable class="option" pressed=move || butler().is_some() on_press=on_choose_butler>
                    {human}
                </Pressable>
                <When holds=may_choose>
                    <Pressable
                        class="option"
                        pressed=move || choices.options.read().host == Host::Tablet
                        on_press=move || choices.change(|options| options.host = Host::Tablet)
                    >
                        {phrase!(i18n, setup.tablet_butler)}
                    </Pressable>
                </When>
            </div>
        </When>
    }
}

#[component]
pub fn ButlerChooser(choices: SetupChoices, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let i18n = use_i18n();
    let title = move || t_string!(i18n, setup.who_hosts);
    let choose = move |host, butler: Option<_>| {
        choices.change(|options| (options.host, options.butler) = (host, butler.or(options.butler)));
        on_close.run(());
    };
    let tablet = move || {
        view! {
            <div class="actions">
                <Button
                    label=phrase!(i18n, setup.tablet_butler)
                    primary=true
                    on_press=move || choose(Host::Tablet, None)
                />
            </div>
        }
    };
    view! {
        <Dialog title on_close>
            <Lead text=phrase!(i18n, setup.butler_guide) />
            <NameGrid label=title players=choices.people on_pick=move |id| choose(Host::Butler, Some(id)) />
            {untrack(|| Options::may_choose_host(choices.head_count())).then(tablet)}
        </Dialog>
    }
}
