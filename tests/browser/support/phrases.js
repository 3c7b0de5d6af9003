// The app's own labels, by the name of their phrase, so that one script plays in either language.
import { readdirSync, readFileSync } from "node:fs";

const PHRASE = /^ {4}(\w+)(?:\(.*?\))? => "(.*)", "(.*)";$/gm;
const phrases = new Map(
  readdirSync("src/text")
    .filter((file) => file.endsWith(".rs"))
    .flatMap((file) => [...readFileSync(`src/text/${file}`, "utf8").matchAll(PHRASE)])
    .map(([, name, en, fr]) => [name, { en, fr }])
);

/** A pattern for a phrase, whatever its values. Anything else is taken as the label itself. */
export function label(key, lang) {
  const text = phrases.get(key)?.[lang] ?? key;
  const parts = text.split(/\{\w+\}/).map((part) => part.replace(/[.*+?^$()|[\]\\{}]/g, "\\$&"));
  return new RegExp(`^${parts.join("(.+)").replace(/\s/g, "\\s")}$`);
}
