//! Splits the app's wasm at the points that `src/main.rs` marks, so that a game is downloaded when it is
//! opened. That must come before wasm-bindgen, where Trunk has no hook, so this redoes Trunk's last steps.

use crate::{Result, fill_all};
use std::path::{Path, PathBuf};
use std::{env, fs, process::Command};
use wasm_split_cli_support::{Options, transform};

const APP: &str = "rendez-vous";
const LOADER: &str = "parts.js";
/// As long as `platform/download.rs` waits for any other file.
const DOWNLOAD_MS: u32 = 60_000;
const OPTIMISATIONS: [&str; 11] = [
    // Rebuilding the control flow saves one byte in a hundred, once the passes after it have tidied up.
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--enable-sign-ext",
    "--one-caller-inline-max-function-size=20",
    // Functions of one name are alike, so side by side they compress better.
    "--reorder-functions-by-name",
    "--strip-producers",
    "--strip-target-features",
];

/// Replaces the app that Trunk has left in `folder`.
pub fn split_app(folder: &Path) -> Result<()> {
    let built = PathBuf::from(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
        .join(format!("wasm32-unknown-unknown/release/{APP}.wasm"));
    let (wasm, first_part) = (fs::read(&built)?, built.with_extension("first-part.wasm"));
    let (main_module, link_name) = (format!("./{APP}.js"), format!("./{LOADER}"));
    let mut options = Options::new(&wasm);
    (options.output_dir, options.main_out_path) = (folder, &first_part);
    (options.main_module, options.link_name) = (&main_module, &link_name);
    let mut parts = transform(options)?.split_modules;

    let mut bindgen = tool("wasm-bindgen", &wasm_bindgen_version()?);
    bindgen.args(["--target=web", "--no-typescript", "--keep-lld-exports", "--out-name", APP, "--out-dir"]);
    run(bindgen.arg(folder).arg(&first_part))?;

    parts.push(folder.join(format!("{APP}_bg.wasm")));
    for part in &parts {
        run(tool("wasm-opt", &wasm_opt_version()?).args(OPTIMISATIONS).arg(part).arg("-o").arg(part))?;
    }

    // The splitter's own loader would wait for ever on a connection that hangs.
    let with_limit = format!("import.meta.url), {{ signal: AbortSignal.timeout({DOWNLOAD_MS}) }})");
    let loader = fill_all(&fs::read_to_string(folder.join(LOADER))?, "import.meta.url))", &with_limit)?;
    Ok(fs::write(folder.join(LOADER), loader)?)
}

/// The copy that Trunk has just used: the one that it downloaded, or else the one on the path.
fn tool(name: &str, version: &str) -> Command {
    let cache = directories::ProjectDirs::from("dev", "trunkrs", "trunk");
    let downloaded = cache.iter().flat_map(|cache| {
        let folder = cache.cache_dir().join(format!("{name}-{version}"));
        [folder.join("bin"), folder]
            .map(|folder| folder.join(name).with_extension(env::consts::EXE_EXTENSION))
    });
    Command::new(downloaded.into_iter().find(|path| path.is_file()).unwrap_or(name.into()))
}

fn run(command: &mut Command) -> Result<()> {
    let status = command.status().map_err(|error| format!("{:?}: {error}", command.get_program()))?;
    if status.success() { Ok(()) } else { Err(format!("{command:?} failed").into()) }
}

fn wasm_opt_version() -> Result<String> {
    let trunk: toml::Value = toml::from_str(&fs::read_to_string("Trunk.toml")?)?;
    Ok(trunk["tools"]["wasm_opt"].as_str().ok_or("Trunk.toml names no version of wasm-opt")?.into())
}

fn wasm_bindgen_version() -> Result<String> {
    let lock: toml::Value = toml::from_str(&fs::read_to_string("Cargo.lock")?)?;
    let mut packages = lock["package"].as_array().into_iter().flatten();
    let package = packages.find(|package| package["name"].as_str() == Some("wasm-bindgen"));
    Ok(package
        .and_then(|package| package["version"].as_str())
        .ok_or("Cargo.lock has no wasm-bindgen")?
        .into())
}
