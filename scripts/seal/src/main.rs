//! Finishes a build in Trunk's staging folder: writes the home screen's words into the page and,
//! in a release, the content security policy too, and the list of files into the service worker.

mod home;

use base64::{Engine, engine::general_purpose::STANDARD};
use sha2::{Digest, Sha256};
use std::{collections::BTreeMap, env, error::Error, fs, io, path::Path};

/// As Trunk's minifier leaves it.
const CHARSET: &str = "<meta charset=utf-8>";
const WORKER: &str = "sw.js";
const BUILD_SLOT: &str = r#"const BUILD = { files: [], digest: "" };"#;
const VOICES_SLOT: &str = "const VOICES = {};";
/// Licences, the records of the clips, phrases that are compiled in, and icons that the system copies
/// on install.
const NOT_NEEDED_OFFLINE: [&str; 4] = [".txt", "clips.tsv", ".toml", ".png"];

fn main() -> Result<(), Box<dyn Error>> {
    let site = env::var("TRUNK_STAGING_DIR")?;
    let site = Path::new(&site);
    let page = home::translate(&fs::read_to_string(site.join("index.html"))?, &home::read_locales()?)?;
    if env::var("TRUNK_PROFILE")? != "release" {
        return Ok(fs::write(site.join("index.html"), page)?);
    }
    let head = format!("{CHARSET}{}", policy(&page));
    fs::write(site.join("index.html"), fill(&page, CHARSET, &head)?)?;

    let (mut build, mut voices) = (Vec::new(), BTreeMap::<String, Vec<String>>::new());
    let mut files = Vec::new();
    list_files(site, "", &mut files)?;
    files.sort();
    for path in files {
        match path.strip_prefix("voice/").and_then(|rest| rest.split_once('/')) {
            Some((language, _)) => voices.entry(language.into()).or_default().push(path),
            None => build.push(path),
        }
    }
    let mut packs = String::new();
    for (language, files) in voices {
        packs += &format!("{language:?}: {}, ", pack(site, &files)?);
    }
    let worker = fs::read_to_string(site.join(WORKER))?;
    let worker = fill(&worker, BUILD_SLOT, &format!("const BUILD = {};", pack(site, &build)?))?;
    let worker = fill(&worker, VOICES_SLOT, &format!("const VOICES = {{ {packs}}};"))?;
    Ok(fs::write(site.join(WORKER), worker)?)
}

/// Trunk's file names can stay the same when their bytes change, so a pack is named from its contents.
fn pack(site: &Path, files: &[String]) -> io::Result<String> {
    let contents: io::Result<Vec<_>> = files.iter().map(|path| fs::read(site.join(path))).collect();
    Ok(format!("{{ files: {files:?}, digest: {:?} }}", digest(&contents?.concat())))
}

fn fill(text: &str, slot: &str, value: &str) -> Result<String, String> {
    let (before, after) = text.split_once(slot).ok_or(format!("`{slot}` is missing"))?;
    Ok(format!("{before}{value}{after}"))
}

fn digest(bytes: &[u8]) -> String {
    STANDARD.encode(Sha256::digest(bytes))
}

fn policy(page: &str) -> String {
    let (scripts, styles) = (inline_hashes(page, "script"), inline_hashes(page, "style"));
    format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'self'; \
         script-src 'self' 'wasm-unsafe-eval'{scripts}; style-src 'self'{styles}; \
         object-src 'none'; base-uri 'none'; form-action 'none'\">"
    )
}

fn inline_hashes(page: &str, tag: &str) -> String {
    let close = format!("</{tag}>");
    page.split(&format!("<{tag}"))
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('>')?.1.split_once(&close)?.0))
        .map(|body| format!(" 'sha256-{}'", digest(body.as_bytes())))
        .collect()
}

/// Adds the path of each file that the app needs offline.
fn list_files(folder: &Path, prefix: &str, files: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            list_files(&entry.path(), &format!("{path}/"), files)?;
        } else if path != WORKER && !NOT_NEEDED_OFFLINE.iter().any(|end| path.ends_with(end)) {
            files.push(path);
        }
    }
    Ok(())
}
