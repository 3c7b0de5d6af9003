/// A function that downloads a value, with the code that only it can reach. In a release, `scripts/seal`
/// moves that code into a file named after `$part`. This cannot be in the library: the phone's page and the
/// card reader would then keep that code too.
#[cfg(target_arch = "wasm32")]
macro_rules! downloaded_later {
    ($part:ident: $type:ty = $value:expr) => {{
        #[cfg(not(debug_assertions))]
        #[wasm_split_helpers::wasm_split($part, fallible)]
        fn download() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
            Ok($value)
        }

        #[cfg(debug_assertions)]
        async fn download() -> Result<$type, ()> {
            Ok($value)
        }

        || Box::pin(async { download().await.ok() })
    }};
}

#[cfg(target_arch = "wasm32")]
fn main() {
    use rendez_vous::games::{dating, fatal};
    use rendez_vous::ui::{DownloadCode, LaterPages, LaterScreens, ListedGame, mount};

    /// Their settings are shown in this order.
    const GAMES: &[ListedGame] = &[
        ListedGame {
            ui: &dating::screens::UI,
            download: downloaded_later!(dating: LaterScreens = dating::screens::LATER),
        },
        ListedGame {
            ui: &fatal::screens::UI,
            download: downloaded_later!(fatal: LaterScreens = fatal::screens::LATER),
        },
    ];
    let mount_app = || mount(GAMES, downloaded_later!(pages: LaterPages = LaterPages::ALL));
    if !dating::screens::is_phone_page() {
        return mount_app();
    }
    // Only from the offline copy: see `src/load.js`.
    let download: DownloadCode<fn()> =
        downloaded_later!(dating: fn() = dating::screens::mount_phone_page as fn());
    wasm_bindgen_futures::spawn_local(async move { download().await.unwrap_or(mount_app)() });
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("Rendez-Vous runs in a browser: start it with scripts/serve.");
}
