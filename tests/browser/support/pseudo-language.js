// A language made from English, right to left and 40% longer. It is only files: it borrows the English voice,
// and is added to a copy of the site with nothing compiled again.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { parse, stringify } from "smol-toml";

export const PSEUDO = "en-XB";
export const PSEUDO_FOLDER = `target/pseudo/${PSEUDO}`;
export const PSEUDO_SITE = "target/pseudo/site";

const LONGER = 0.4;
const [RIGHT_TO_LEFT, END] = ["\u200f\u202e", "\u202c"];

/** Doubles letters evenly through the text, so that each word grows, and turns each word round. */
export function pseudo(text) {
  const words = /\{\{ \w+ \}\}|(\p{L}+)/gu;
  const letters = [...text.matchAll(words)].map(([, word]) => word ?? "").join("").length;
  const extra = Math.ceil(LONGER * text.replace(/\{\{ \w+ \}\}/g, "").length);
  let [seen, added] = [0, 0];
  const stretched = (letter) => {
    const copies = Math.floor((++seen * extra) / letters) - added;
    added += copies;
    return letter + letter.toLowerCase().repeat(copies);
  };
  return text.replace(words, (slot, word) =>
    word ? RIGHT_TO_LEFT + word.replace(/./g, stretched) + END : slot
  );
}

const ofEach = (table) =>
  Object.fromEntries(
    Object.entries(table).map(([key, value]) => [
      key,
      typeof value === "string" ? pseudo(value) : ofEach(value),
    ])
  );

function translated(file, text) {
  if (file === "language.toml") return stringify({ name: pseudo("Pseudo"), direction: "rtl", voice: "en" });
  if (file === "words.toml") return text;
  if (file.endsWith(".toml")) return stringify(ofEach(parse(text)));
  // A table keeps its ids.
  return text.replace(file.endsWith(".tsv") ? /(?<=\t)[^\t\n]+/g : /(?<=^(?:#+|-) ).+/gm, pseudo);
}

export default function addToACopyOfTheSite() {
  rmSync("target/pseudo", { recursive: true, force: true });
  cpSync("locales/en", PSEUDO_FOLDER, { recursive: true });
  rmSync(`${PSEUDO_FOLDER}/voice.toml`);
  for (const file of readdirSync(PSEUDO_FOLDER, { recursive: true }).filter((file) => file.includes("."))) {
    const path = `${PSEUDO_FOLDER}/${file}`;
    writeFileSync(path, translated(file, readFileSync(path, "utf8")));
  }
  cpSync("dist", PSEUDO_SITE, { recursive: true });
  // Trunk's hook has built this.
  execFileSync("target/seal/debug/seal", ["languages", PSEUDO_SITE, PSEUDO_FOLDER], { stdio: "inherit" });
}
