//! Trunk's hooks. With the argument `styles` it gathers the style sheets before a build. With none it
//! finishes one in Trunk's staging folder: it writes each language's words. In a release it also splits the
//! app by game, and writes the content security policy, the licence notices, and the service worker's list
//! of files. `languages SITE [FOLDER…]` writes the words again into a finished build.

mod licences;
mod split;
mod styles;
mod texts;

use base64::{Engine, engine::general_purpose::STANDARD};
use languages::Language;
use sha2::{Digest, Sha256};
use std::{collections::BTreeMap, env, error::Error, fs, io, path::Path};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The folder of the app, the phone's page, their styles and their phrases.
const CODE: &str = "code";
/// As Trunk's minifier leaves it.
const CHARSET: &str = "<meta charset=utf-8>";
const WORKER: &str = "sw.js";
const PACKS_SLOT: &str = "const PACKS = {};";
/// 72 bits are plenty to tell a file from that of another build, and a list has hundreds.
const FILE_DIGEST_CHARS: usize = 12;
/// Licences, the records of the clips, the icons that a browser takes as it installs the app, and
/// the phone's program, whose work the app can do.
const NOT_NEEDED_OFFLINE: [&str; 6] =
    [".txt", "clips.tsv", "192.png", "512.png", "phone.js", "phone_bg.wasm"];

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match &arguments[..] {
        [] => finish_build(),
        [task] if task == "styles" => Ok(styles::gather()?),
        [task, site, folders @ ..] if task == "languages" => texts::try_in(Path::new(site), folders),
        _ => Err("the arguments are `styles`, `languages SITE [FOLDER…]`, or none".into()),
    }
}

fn finish_build() -> Result<()> {
    let site = env::var("TRUNK_STAGING_DIR")?;
    let site = Path::new(&site);
    let is_release = env::var("TRUNK_PROFILE")? == "release";
    let all = Language::read_all(Path::new("locales"))?;
    all.iter().try_for_each(|language| texts::write(language, site, CODE))?;
    let code = if is_release { finish_code(site)? } else { CODE.into() };
    let page = fill_all(&fs::read_to_string(site.join("index.html"))?, "{{code}}", &code)?;
    let page = fill_all(&page, &format!("./{CODE}/"), &format!("./{code}/"))?;
    let page = texts::list_in(&texts::fill_home(&page, &all)?, &all)?;
    if !is_release {
        return Ok(fs::write(site.join("index.html"), page)?);
    }
    let head = format!("{CHARSET}{}", policy(&page));
    fs::write(site.join("index.html"), fill_all(&page, CHARSET, &head)?)?;

    fs::write(site.join("licences.txt"), licences::notices()?)?;

    let (mut paths, mut packs) = (Vec::new(), BTreeMap::<String, BTreeMap<&str, String>>::new());
    list_files(site, "", &mut paths)?;
    for path in &paths {
        let pack = packs.entry(pack_of(path)).or_default();
        pack.insert(path, format!("{:.FILE_DIGEST_CHARS$}", digest(&fs::read(site.join(path))?)));
    }
    // Each list is a file of its own, so that the worker does not grow with the packs that nobody uses.
    let mut digests = BTreeMap::new();
    for (name, files) in &packs {
        let (list, path) = (serde_json::to_string(files)?, site.join(format!("packs/{name}.json")));
        fs::create_dir_all(path.parent().unwrap_or(site))?;
        fs::write(path, &list)?;
        digests.insert(name, digest(list.as_bytes()));
    }
    let worker = fs::read_to_string(site.join(WORKER))?;
    let worker =
        fill_all(&worker, PACKS_SLOT, &format!("const PACKS = {};", serde_json::to_string(&digests)?))?;
    Ok(fs::write(site.join(WORKER), worker)?)
}

/// Splits the app, and gives the folder's new name. Files of two builds do not work together, so a page
/// that was opened before a deployment must not be able to fetch a part of the next.
fn finish_code(site: &Path) -> Result<String> {
    let (folder, mut paths, mut contents) = (site.join(CODE), Vec::new(), Sha256::new());
    split::split_app(&folder)?;
    list_files(&folder, "", &mut paths)?;
    paths.sort();
    // Trunk leaves what wasm-bindgen writes as it is.
    for script in ["rendez-vous.js", "phone.js", "parts.js"].map(|name| folder.join(name)) {
        // wasm-bindgen ends an import with no semicolon, and the minifier joins the lines.
        let text = fs::read_to_string(&script)?.replace(".js\"\n", ".js\";\n");
        fs::write(&script, minifier::js::minify(&text)?.to_string())?;
    }
    for path in paths {
        contents.update(fs::read(folder.join(path))?);
    }
    let name = format!("{CODE}-{:.16x}", contents.finalize());
    fs::rename(folder, site.join(&name))?;
    Ok(name)
}

/// Each voice and each language is kept apart from the app, and only once it is used.
/// `packOf` in the worker must agree.
fn pack_of(path: &str) -> String {
    match path.split('/').collect::<Vec<_>>()[..] {
        ["voice", tag, _] => format!("voice/{tag}"),
        ["locales", tag, ..] | [_, "locales", tag, _] => format!("language/{tag}"),
        _ => "app".into(),
    }
}

fn fill_all(text: &str, slot: &str, value: &str) -> Result<String> {
    if text.contains(slot) {
        Ok(text.replace(slot, value))
    } else {
        Err(format!("`{slot}` is missing").into())
    }
}

fn digest(bytes: &[u8]) -> String {
    STANDARD.encode(Sha256::digest(bytes))
}

fn policy(page: &str) -> String {
    let (scripts, styles) = (inline_hashes(page, "script"), inline_hashes(page, "style"));
    format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'self'; \
         script-src 'self' 'wasm-unsafe-eval'{scripts}; style-src 'self'{styles}; \
         img-src 'self' blob:; media-src data:; object-src 'none'; base-uri 'none'; form-action 'none'\">"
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
        // GitHub Pages does not publish dot files, and one missing file fails the whole offline copy.
        if entry.file_name().to_string_lossy().starts_with('.') {
            continue;
        } else if entry.file_type()?.is_dir() {
            list_files(&entry.path(), &format!("{path}/"), files)?;
        } else if path != WORKER && !NOT_NEEDED_OFFLINE.iter().any(|end| path.ends_with(end)) {
            files.push(path);
        }
    }
    Ok(())
}

#[test]
fn dot_files_and_licences_are_left_out_of_the_offline_copy() {
    let site = env::temp_dir().join(format!("seal-{}", std::process::id()));
    fs::create_dir_all(site.join("art/.cache")).unwrap();
    for path in ["art/night.svg", "art/.DS_Store", "art/.cache/x.svg", ".nojekyll", "licences.txt"] {
        fs::write(site.join(path), "").unwrap();
    }
    let mut files = Vec::new();
    list_files(&site, "", &mut files).unwrap();
    fs::remove_dir_all(site).unwrap();
    assert_eq!(files, ["art/night.svg"]);
}
