// Weighs dist/, and fails past either alarm. tests/browser/weight.spec.js weighs each way into the site.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** @param {string[]} paths @param {(bytes: Buffer) => Buffer} encode */
function weigh(paths, encode) {
  if (!paths.some((path) => path.endsWith(".wasm"))) throw new Error("dist/ holds no release build");
  return paths.reduce((total, path) => total + encode(readFileSync(`dist/${path}`)).length, 0);
}

const files = readdirSync("dist", { recursive: true, encoding: "utf8" });
const reader = files.filter((path) => path.startsWith("reader"));
const app = files.filter((path) => /^code-\w+\/(?!phone|locales)/.test(path));
const phrases = files.filter((path) => path.endsWith("/phrases.tsv"));
// The splitter calls a game's or the pages' own part "split", and one that they share "chunk".
const games = app.filter((path) => path.includes("/split_"));
if (games.length === 0) throw new Error("the app in dist/ is not split by game");
const shared = ["index.html", ...app.filter((path) => !games.includes(path))];
const filesIn = (/** @type {string} */ list) => [
  list,
  ...Object.keys(JSON.parse(readFileSync(`dist/${list}`, "utf8"))),
];
const packsOf = (/** @type {string} */ kind) =>
  files.filter((path) => path.startsWith(`packs/${kind}`)).map(filesIn);
// Any language can be played with any voice.
const offline = packsOf("voice/").flatMap((voice) =>
  packsOf("language/").map((language) =>
    weigh([...filesIn("packs/app.json"), ...voice, ...language, "sw.js"], (bytes) => bytes)
  )
);
const alarms = [
  {
    name: "The first load's HTML, JS, CSS, wasm and phrases, with its largest game and language, gzipped",
    bytes: Math.max(
      ...games.flatMap((game) =>
        phrases.map((file) =>
          weigh([...shared, game, file, file.replace("phrases.tsv", "home.json")], gzipSync)
        )
      )
    ),
    most: 900_000,
  },
  {
    name: "The offline copy with its largest language and voice, unpacked",
    bytes: Math.max(...offline),
    most: 10_000_000,
  },
];
for (const part of app.filter((path) => path.endsWith(".wasm")))
  console.log(`${part}, gzipped: ${(weigh([part], gzipSync) / 1000).toFixed(1)} kB`);
console.log(`The card reader, gzipped: ${(weigh(reader, gzipSync) / 1000).toFixed(1)} kB`);
for (const { name, bytes, most } of alarms) {
  console.log(`${name}: ${(bytes / 1000).toFixed(1)} kB of ${most / 1000}`);
  if (bytes > most) process.exitCode = 1;
}
