//! The page that a Speed Dating code opens on a guest's phone. `src/load.js` runs it in place of the app.

fn main() {
    #[cfg(target_arch = "wasm32")]
    rendez_vous::games::dating::screens::mount_phone_page();
}
