//! What surrounds every screen: the bar, the notices and the one dialog.

use super::app::GameView;
use super::prelude::*;
use super::{dating, fatal, notices, pages};
use crate::platform::page;
use crate::session::Undo;

pub fn shell(app: App) -> Html {
    untrack(|| app.follow_browser());
    // Step, route, language and tab, as one number.
    let key = move || {
        ((app.step.get() * 8 + app.route.get() as usize) * 8 + app.lang() as usize) * 2
            + usize::from(app.other_tab.get())
    };
    each([keyed(key, move |_| page(app)), dialog(app)])
}

fn page(app: App) -> Html {
    let t = app.lang();
    page::set_root_attribute("lang", Some(t.tag()));
    page::set_root_attribute("data-page", Some("app"));
    if app.other_tab.get() {
        app.close();
        return notices::other_tab(app);
    }
    let home = || vec![quiet(t.home(), move || app.go(Route::Home))];
    let (name, tools, main) = match (app.route.get(), app.game_view()) {
        (Route::Game, Some(GameView::Fatal(view))) => {
            (t.fatal(), game_tools(app, fatal::tools(app, &view)), fatal::play(app, &view))
        }
        (Route::Game, Some(GameView::Dating(view))) => {
            (t.dating(), game_tools(app, dating::tools(app, &view)), dating::play(app, &view))
        }
        (Route::FatalSetup, _) => (t.fatal(), home(), fatal::setup(app)),
        (Route::DatingSetup, _) => (t.dating(), home(), dating::setup(app)),
        (Route::Cards, _) => (t.cards(), home(), pages::cards::page(app)),
        (Route::Evening, _) => (t.evening(), home(), pages::evening::page(app)),
        (Route::Settings, _) => (t.settings(), home(), pages::settings::page(app)),
        (Route::Home | Route::Game, _) => {
            page::set_root_attribute("data-page", Some("home"));
            page::set_root_attribute("data-mood", None);
            page::begin_screen("#home h1");
            (t.home(), Vec::new(), nothing())
        }
    };
    page::set_title(&format!("{name} · Rendez-Vous"));
    // A later change of language or tab draws this step again, and must not replay its cues.
    app.arrived_by_action.set(false);
    let bar = group("bar", vec![each(tools), language_button(app)]);
    each([view! { <header>{bar} {notices::all(app)}</header> }.html(), main])
}

fn language_button(app: App) -> Html {
    let other = if app.lang() == Lang::En { Lang::Fr } else { Lang::En };
    let sign = signed(if other == Lang::En { "EN" } else { "FR" }, other.own_name().into());
    let label = view! { <span lang=other.tag()>{sign}</span> }.html();
    let switch = move || app.change_settings(|settings| settings.language = Some(other));
    control("button quiet language", label, ButtonState::Plain, Box::new(switch))
}

fn game_tools(app: App, own: Html) -> Vec<Html> {
    let t = app.lang();
    let undo = move || match app.next_undo() {
        Undo::PastReveal => {
            confirm(app, t.undo_question(), t.undo_detail(), t.undo_anyway(), move || app.undo())
        }
        _ => app.undo(),
    };
    vec![own, styled_if("button quiet", t.undo(), move || app.next_undo() != Undo::Nothing, undo)]
}

fn dialog(app: App) -> Html {
    let content = live(move || {
        let sheet = app.sheet.get();
        page::set_dialog_open(sheet.is_some());
        let Some(sheet) = sheet else { return nothing() };
        untrack(|| {
            let title = view! { <h2 id="sheet-title" tabindex="-1">{sheet.title}</h2> }.html();
            let head = group("sheet-head", vec![title, quiet(app.lang().close(), move || app.close())]);
            each([head, group("sheet-body", vec![(sheet.body)()])])
        })
    });
    // Escape closes the dialog itself. The event can come after another sheet has opened it again.
    let closed = move |_: leptos::ev::Event| {
        if page::find("dialog[open]").is_none() {
            app.close();
        }
    };
    view! { <dialog aria-labelledby="sheet-title" on:close=closed>{content}</dialog> }.html()
}
