fn main() {
    #[cfg(target_arch = "wasm32")]
    rendez_vous::ui::mount(rendez_vous::games::SCREENS);
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Rendez-Vous runs in a browser: start it with scripts/serve.");
}
