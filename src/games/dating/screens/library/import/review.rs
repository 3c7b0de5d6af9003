//! What an import would add, and the guesses that the host can change.

use super::preview_table::PreviewTable;
use crate::games::dating::import::{Doubted, ImportError, Layout, Preview, Row, Skip, Table, TableSource};
use crate::games::dating::screens::library::editor::PileChoice;
use crate::games::dating::{Deck, Library, Pack, PackError, PackId, Pile, text};
use crate::party::{Name, NameError};
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{
    Alert, Button, Each, Field, Heading, Hint, Label, Notice, Pressable, Select, Stepper, When,
};
use crate::ui::parts::LastChange;
use crate::ui::state::use_library;
use leptos::prelude::*;

/// The table names the rest.
const SKIPS_LISTED: usize = 10;
const MOST_HEADINGS: usize = 30;

#[component]
pub fn ImportReview(
    tables: Vec<Table>,
    left_out: Vec<(String, ImportError)>,
    /// Empty for a paste.
    file_name: String,
    /// The pile that the page shows. It turns to that of the new cards.
    pile: RwSignal<Pile>,
    last: LastChange,
    #[prop(into)] on_back: Callback<()>,
    #[prop(into)] on_added: Callback<()>,
    children: Children,
) -> impl IntoView {
    let (i18n, library, first) = (use_i18n(), use_library(), tables.first()?.clone());
    let (chosen, default_pile) =
        (RwSignal::new(0), RwSignal::new(first.pile().unwrap_or(pile.get_untracked())));
    let new_pack = Pack::name_for_file(&file_name).filter(|_| !first.layout.is_an_export());
    let typed_pack = RwSignal::new(new_pack.map(|name| name.as_str().to_owned()).unwrap_or_default());
    let first_pack =
        move || library.with(|library| text::cards::deck(i18n, library, Deck::Pack(PackId::FIRST)));
    // Until it is renamed, the first pack's name is only words of the language.
    let pack = Memo::new(move |_| {
        Name::new(&typed_pack.read()).map(|name| (name.as_str() != first_pack()).then_some(name))
    });
    let (rows, layout) = (RwSignal::new(first.rows), RwSignal::new(first.layout));
    let preview = Memo::new(move |_| {
        library.with(|library| {
            Preview::of(
                &rows.read(),
                &layout.read(),
                default_pile.get(),
                pack.get().ok().flatten().as_ref(),
                library,
            )
        })
    });
    let outcome = Memo::new(move |_| library.with(|library| preview.read().added_to(library)));
    let name = |table: &Table| {
        let source = table.source.clone();
        Signal::derive(move || text::cards::source(i18n, &source))
    };
    let (sources, has_sheets) =
        (tables.iter().map(name).collect::<Vec<_>>(), matches!(first.source, TableSource::Sheet(_)));
    let choose = move |at: usize| {
        let Some(table) = tables.get(at) else { return };
        chosen.set(at);
        default_pile.set(table.pile().unwrap_or(default_pile.get()));
        rows.set(table.rows.clone());
        layout.set(table.layout.clone());
    };
    let source_label =
        move || if has_sheets { t_string!(i18n, cards.which_sheet) } else { t_string!(i18n, cards.read_as) };
    let source = (sources.len() > 1)
        .then(|| view! { <Select label=source_label options=sources chosen on_change=choose /> });

    let count = move || preview.read().cards.len();
    let count_in = move |pile| preview.read().cards.iter().filter(|card| card.pile == pile).count();
    let has_text = move || layout.read().columns.iter().any(|column| column.holds_cards());
    let fault = move || match (pack.get(), outcome.read().as_ref().err().copied()) {
        _ if !has_text() => Some(TextProp::from(move || t_string!(i18n, cards.no_text_column))),
        (Err(error @ NameError::TooLong { .. }), _) => {
            Some((move || text::cards::pack_error(i18n, &PackError::Name(error.clone()))).into())
        }
        (_, error) => error.map(|error| (move || text::cards::card_error(i18n, error)).into()),
    };
    let accept = move || {
        let (Ok(with_cards), count) = (outcome.get(), count()) else { return };
        preview.read().cards.last().inspect(|card| pile.set(card.pile));
        last.make(library, Library::take_back, |library| {
            *library = with_cards;
            Some((move || t_string!(i18n, cards.cards_added, count)).into())
        });
        on_added.run(());
    };
    let sheet_left_out = move |(name, error): (String, ImportError)| {
        view! { <Hint text=move || text::cards::sheet_left_out(i18n, &name, error) /> }
    };
    let hides = move || preview.read().hidden.len();
    Some(view! {
        <div role="status">
            <p class="lead">{move || t_string!(i18n, cards.ready_to_import, count = count())}</p>
            <Hint text=move || {
                t_string!(i18n, cards.by_pile, women = count_in(Pile::Women), men = count_in(Pile::Men))
            } />
            <Hint text=move || match hides() {
                0 => String::new(),
                count => t_string!(i18n, cards.hides_built_in, count),
            } />
        </div>
        {left_out.into_iter().map(sheet_left_out).collect_view()}
        <When holds=move || preview.read().skipped.iter().any(|(_, skip)| *skip == Skip::Garbled)>
            <Notice text=phrase!(i18n, cards.wrong_encoding) />
        </When>
        <Field
            id="import-pack"
            label=move || t_string!(i18n, cards.import_into, first = first_pack())
            value=typed_pack
            on_input=move |typed| typed_pack.set(typed)
            on_enter=|| ()
        />
        <div class="guesses">
            {source} {children()} <div class="field">
                <Label text=phrase!(i18n, cards.heading_rows) />
                <Stepper
                    label=phrase!(i18n, cards.heading_rows)
                    less=phrase!(i18n, cards.fewer_rows)
                    more=phrase!(i18n, cards.more_rows)
                    max=MOST_HEADINGS
                    value=move || layout.read().headings
                    on_change=move |rows| layout.write().headings = rows
                />
            </div> <When holds=move || layout.read().leaves_a_pile_open(&rows.read())>
                <PileChoice label=phrase!(i18n, cards.pile_for_plain_lines) pile=default_pile />
            </When>
        </div>
        <DoubtedCellList rows layout preview />
        <SkippedRowList preview />
        <PreviewTable rows layout preview />
        <div class="actions">
            <Alert fault />
            <Button label=phrase!(i18n, common.previous) on_press=on_back />
            <Button
                label=phrase!(i18n, cards.add_these_cards)
                primary=true
                disabled=move || count() + hides() == 0 || fault().is_some()
                on_press=accept
            />
        </div>
    })
}

/// What may be no card, each with its tick.
#[component]
fn DoubtedCellList(
    rows: RwSignal<Vec<Row>>,
    layout: RwSignal<Layout>,
    preview: Memo<Preview>,
) -> impl IntoView {
    let (i18n, shown) = (use_i18n(), RwSignal::new(SKIPS_LISTED));
    let tick = move |cells: &[Doubted], is_ticked| layout.write().tick(cells, is_ticked);
    let item = move |cell: Doubted| {
        let row = rows.read_untracked().iter().find(|row| row.line == cell.line).cloned();
        let words = row.map(|row| row.cell(cell.column).to_owned());
        let is_ticked = move || preview.read().doubted.contains(&Doubted { is_ticked: true, ..cell });
        view! {
            <li>
                <Pressable class="option tick" pressed=is_ticked on_press=move || tick(&[cell], !is_ticked())>
                    <span class="words">
                        <span class="label">{words}</span>
                        <span>{move || text::cards::doubt(i18n, cell.doubt)}</span>
                    </span>
                </Pressable>
            </li>
        }
    };
    let listed = move || preview.read().doubted.iter().take(shown.get()).copied().collect::<Vec<_>>();
    let count = move || preview.read().doubted.len();
    view! {
        <When holds=move || count() != 0>
            <Heading text=phrase!(i18n, cards.may_be_no_cards) />
            <ul class="ticks">
                {move || {
                    rows.track();
                    view! { <Each of=listed key=|cell| (cell.line, cell.column) children=item /> }
                }}
            </ul>
        </When>
        <When holds=move || count().gt(&SKIPS_LISTED)>
            <div class="row">
                <Button
                    label=phrase!(i18n, cards.show_more)
                    disabled=move || count().le(&shown.get())
                    on_press=move || *shown.write() += 4 * SKIPS_LISTED
                />
                <Button
                    label=move || t_string!(i18n, cards.tick_all, number = count())
                    on_press=move || tick(&preview.get().doubted, true)
                />
            </div>
        </When>
    }
}

#[component]
fn SkippedRowList(preview: Memo<Preview>) -> impl IntoView {
    let i18n = use_i18n();
    let count = move || preview.read().skipped.len();
    let lines = move || {
        let line = |(line, skip): &(usize, _)| {
            view! { <li>{t_string!(i18n, cards.on_line, line, reason = text::cards::skip(i18n, skip))}</li> }
        };
        preview.read().skipped.iter().take(SKIPS_LISTED).map(line).collect_view()
    };
    view! {
        <When holds=move || count() != 0>
            <Heading text=move || t_string!(i18n, cards.skipped, number = count()) />
            <ul class="points skips">{lines}</ul>
        </When>
    }
}
