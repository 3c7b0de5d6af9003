//! Gathers the style sheets that sit beside the components into one file for `index.html`.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

const OUTPUT: &str = "target/components.css";

pub fn gather() -> io::Result<()> {
    let mut sheets = Vec::new();
    find(Path::new("src"), &mut sheets)?;
    sheets.sort_by_cached_key(|path| order(path));
    let css = sheets.iter().map(fs::read_to_string).collect::<io::Result<String>>()?;
    fs::create_dir_all("target")?;
    fs::write(OUTPUT, css)
}

/// What is built on comes first, so that a class passed to a component wins over the component's own.
fn order(path: &Path) -> (bool, bool, bool, PathBuf) {
    let (is_game, is_component) = (path.starts_with("src/games"), path.starts_with("src/ui/components"));
    (is_game, !is_component, !path.ends_with("shared.css"), path.with_extension(""))
}

fn find(folder: &Path, sheets: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            find(&path, sheets)?;
        } else if path.extension().is_some_and(|extension| extension == "css") {
            sheets.push(path);
        }
    }
    Ok(())
}

#[test]
fn components_come_before_what_uses_them() {
    let sorted = [
        "src/ui/components/face.css",
        "src/ui/parts/awards.css",
        "src/games/chess/screens/shared.css",
        "src/games/chess/screens/board.css",
    ];
    assert!(sorted.map(Path::new).map(order).is_sorted());
}
