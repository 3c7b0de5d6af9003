//! The file as a table: what each column is taken for, and what each row gives.

use crate::games::dating::import::{Column, Layout, Preview, Row};
use crate::games::dating::{MAX_CARD_CHARS, text};
use crate::text::{phrase, t_string, use_i18n};
use crate::ui::components::{Button, Select, When};
use leptos::prelude::*;

const PAGE: usize = 30;

#[component]
pub fn PreviewTable(
    rows: RwSignal<Vec<Row>>,
    layout: RwSignal<Layout>,
    preview: Memo<Preview>,
) -> impl IntoView {
    let (i18n, shown) = (use_i18n(), RwSignal::new(PAGE));
    let head = move |at: usize| {
        let name = |column| Signal::derive(move || text::cards::column(i18n, column).to_owned());
        let chosen =
            move || Column::ALL.iter().position(|column| layout.read().columns.get(at) == Some(column));
        view! {
            <th class="cell" scope="col">
                <Select
                    label=move || t_string!(i18n, cards.column_number, number = at + 1)
                    unlabelled=true
                    narrow=true
                    options=Column::ALL.map(name).to_vec()
                    chosen=move || chosen().unwrap_or(0)
                    on_change=move |choice: usize| layout.write().set(at, Column::ALL[choice])
                />
            </th>
        }
    };
    let body = move || {
        let (layout, preview) = (layout.read(), preview.read());
        let draw = |(place, row): (usize, &Row)| {
            let cell = |(at, &column): (usize, &Column)| {
                let start: String = row.cell(at).chars().take(2 * MAX_CARD_CHARS).collect();
                let is_ignored = column == Column::Ignore;
                view! {
                    <td class="cell" class:ignored=is_ignored class:holds-cards=column.holds_cards()>
                        {start}
                    </td>
                }
            };
            let (is_heading, is_skipped) =
                (place < layout.headings, preview.skipped.iter().any(|skip| skip.0 == row.line));
            let outcome = match is_heading {
                true => t_string!(i18n, cards.heading_row).into(),
                false => text::cards::outcome(i18n, &preview, row.line),
            };
            view! {
                <tr class:above=is_heading>
                    <th class="cell" scope="row">
                        {row.line}
                    </th>
                    {layout.columns.iter().enumerate().map(cell).collect_view()}
                    <td class="cell outcome" class:fault=is_skipped>
                        {outcome}
                    </td>
                </tr>
            }
        };
        rows.read().iter().enumerate().take(shown.get()).map(draw).collect_view()
    };
    let width = Memo::new(move |_| layout.read().columns.len());
    let has_more = move || rows.read().len() > shown.get();
    view! {
        <div
            class="sheet"
            data-dialog-width="wide"
            role="region"
            tabindex="0"
            aria-label=phrase!(i18n, cards.file_as_table)
        >
            <table>
                <thead>
                    <tr>
                        <th class="cell" scope="col">
                            {phrase!(i18n, cards.line)}
                        </th>
                        {move || (0..width.get()).map(head).collect_view()}
                        <th class="cell" scope="col">
                            {phrase!(i18n, cards.gives)}
                        </th>
                    </tr>
                </thead>
                <tbody>{body}</tbody>
            </table>
        </div>
        <When holds=has_more>
            <Button label=phrase!(i18n, cards.show_more) on_press=move || *shown.write() += 4 * PAGE />
        </When>
    }
}
