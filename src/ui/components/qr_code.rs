use leptos::prelude::*;
use qrcodegen::{QrCode as Symbol, QrCodeEcc, QrSegment};

/// The blank squares that a scanner needs on each side.
const MARGIN: i32 = 4;

/// Nothing, if the text is more than any code can hold.
#[component]
pub fn QrCode(
    text: String,
    #[prop(into)] label: Signal<String>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    // Encode the link's tail of capitals and digits apart, since a QR code stores those more densely.
    let head = text.trim_end_matches(|letter: char| QrSegment::is_alphanumeric(&letter.to_string()));
    let segments =
        [QrSegment::make_bytes(head.as_bytes()), QrSegment::make_alphanumeric(&text[head.len()..])];
    let symbol = Symbol::encode_segments(&segments, QrCodeEcc::Low).ok()?;
    let (size, side) = (symbol.size(), symbol.size() + 2 * MARGIN);
    let squares = (0..size * size).map(|at| (at % size, at / size)).filter(|&(x, y)| symbol.get_module(x, y));
    let path: String = squares.map(|(x, y)| format!("M{} {}h1v1h-1z", x + MARGIN, y + MARGIN)).collect();
    Some(view! {
        <div class=format!("qr {class}")>
            <svg viewBox=format!("0 0 {side} {side}") role="img" aria-label=label>
                <rect width=side height=side fill="#fff" />
                <path d=path />
            </svg>
        </div>
    })
}
