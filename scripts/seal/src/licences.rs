//! The notices that must go with the crates in the site.

use serde_json::Value;
use std::{collections::BTreeMap, env, error::Error, fs, path::Path, process::Command};

const INTRODUCTION: &str = "Rendez-Vous is under the MIT licence, below. It is compiled with Rust's standard library \
    (MIT or Apache-2.0, https://www.rust-lang.org/policies/licenses) and with the crates listed here.\n\n\
    The voices are from Kokoro-82M, by hexgrad (Apache-2.0). The French one comes from the SIWIS French Speech \
    Synthesis Database, by Pierre-Edouard Honnet, Alexandros Lazaridis, Philip N. Garner and Junichi Yamagishi, \
    under CC BY 4.0: https://creativecommons.org/licenses/by/4.0/\n\n\
    The fonts' licences are fonts/atkinson-licence.txt and fonts/limelight-licence.txt.\n";

/// Each licence text once, under the crates that come with it.
pub fn notices() -> Result<String, Box<dyn Error>> {
    let arguments =
        ["metadata", "--locked", "--format-version=1", "--filter-platform=wasm32-unknown-unknown"];
    let metadata: Value =
        serde_json::from_slice(&Command::new(env::var("CARGO")?).args(arguments).output()?.stdout)?;
    let mut texts = BTreeMap::<String, (String, Vec<String>)>::new();
    for package in shipped(&metadata) {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let mut found = licence_files(Path::new(field("manifest_path")).with_file_name("").as_path())?;
        if found.is_empty() {
            found.push(
                "These crates come with no licence file. Their repositories have the terms named.".into(),
            );
        }
        let authors: Vec<&str> =
            list(&package["authors"]).filter_map(|author| author.as_str()?.split(" <").next()).collect();
        let line = format!(
            "{} {} ({}) {} {}",
            field("name"),
            field("version"),
            field("license"),
            field("repository"),
            authors.join(", ")
        );
        // Copies of the Apache licence differ in their spacing, and in what follows its terms.
        for part in found.iter().flat_map(|text| text.split_inclusive("END OF TERMS AND CONDITIONS")) {
            let (_, crates) =
                texts.entry(part.split_whitespace().collect()).or_insert((part.trim().into(), Vec::new()));
            crates.push(line.trim().into());
        }
    }
    let rule = "=".repeat(80);
    let sections =
        texts.values().map(|(text, crates)| format!("\n{rule}\n{}\n{rule}\n\n{text}\n", crates.join("\n")));
    // The mark tells a browser that the text is UTF-8.
    Ok(format!("\u{feff}{INTRODUCTION}{}", sections.collect::<String>()))
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

/// The app and all that it links. Macros and build scripts leave nothing in the site.
fn shipped(metadata: &Value) -> Vec<&Value> {
    let find = |among, id: &Value| list(among).find(|item: &&Value| item["id"] == *id);
    let (mut due, mut packages) = (vec![&metadata["resolve"]["root"]], Vec::new());
    while let Some(id) = due.pop() {
        let Some(package) = find(&metadata["packages"], id).filter(|package| !packages.contains(package))
        else {
            continue;
        };
        if list(&package["targets"]).any(|target| target["kind"][0] == "proc-macro") {
            continue;
        }
        packages.push(package);
        let dependencies =
            find(&metadata["resolve"]["nodes"], id).into_iter().flat_map(|node| list(&node["deps"]));
        let is_linked =
            |dependency: &&Value| list(&dependency["dep_kinds"]).any(|kind| kind["kind"].is_null());
        due.extend(dependencies.filter(is_linked).map(|dependency| &dependency["pkg"]));
    }
    packages.sort_by_key(|package| package["name"].as_str());
    packages
}

fn licence_files(folder: &Path) -> Result<Vec<String>, Box<dyn Error>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let (name, path) =
            entry.map(|entry| (entry.file_name().to_string_lossy().to_uppercase(), entry.path()))?;
        if path.is_file()
            && ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"]
                .iter()
                .any(|start| name.starts_with(start))
        {
            texts.push(fs::read_to_string(path)?.replace("\r\n", "\n").trim().to_owned());
        }
    }
    Ok(texts)
}
