// The app's own labels, by the key of their phrase, so that one script plays in any language.
import { readdirSync, readFileSync } from "node:fs";
import { parse } from "smol-toml";
import { PSEUDO, PSEUDO_FOLDER } from "./pseudo-language.js";

export const folderOf = (lang) => (lang === PSEUDO ? PSEUDO_FOLDER : `locales/${lang}`);
const NOT_PHRASES = ["language.toml", "voice.toml", "words.toml"];

/** Tests leave out the file's name: `deal`, `guest.name` for a key in a table, or `friends.chooses` for a stand-in. */
function read(lang) {
  const flat = (table, prefix = "") =>
    Object.entries(table).flatMap(([key, value]) =>
      typeof value === "string" ? [[prefix + key, value]] : flat(value, `${prefix}${key}.`)
    );
  const files = readdirSync(folderOf(lang)).filter(
    (file) => file.endsWith(".toml") && !NOT_PHRASES.includes(file)
  );
  const prefixOf = (file) => (file === "friends.toml" ? "friends." : "");
  return files.flatMap((file) =>
    flat(parse(readFileSync(`${folderOf(lang)}/${file}`, "utf8")), prefixOf(file))
  );
}

export const LANGUAGES = readdirSync("locales");
const byKey = (pairs) =>
  pairs.reduce((found, [key, words]) => found.set(key, [...(found.get(key) ?? []), words]), new Map());
const phrases = {};

/** A phrase as it is written. A key that names none, or several, is a mistake in the test. */
export function wording(key, lang) {
  const found = (phrases[lang] ??= byKey(read(lang))).get(key) ?? [];
  if (found.length !== 1) throw new Error(`${found.length} phrases have the key "${key}"`);
  return found[0];
}

/** A label that is no phrase, such as a player's name. */
export const literal = (text) => ({ text });

/** A phrase with some of its values given. */
export const phrase = (key, values) => ({ key, values });

const escaped = (text) => text.replace(/[.*+?^$()|[\]\\{}]/g, "\\$&").replace(/\s/g, "\\s");

/** A pattern for a key, a `phrase` or a `literal`. Each value that is not given is a group. */
export function label(what, lang) {
  const { text, key, values = {} } = typeof what === "string" ? phrase(what) : what;
  if (text !== undefined) return new RegExp(`^${escaped(text)}$`);
  const filled = (part, at) => {
    if (at % 2 === 0) return escaped(part);
    return part in values ? escaped(String(values[part])) : "(.+)";
  };
  const parts = wording(key, lang).split(/\{\{ (\w+) \}\}/);
  return new RegExp(`^${parts.map(filled).join("")}$`);
}
