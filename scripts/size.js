// Weighs dist/, and fails past either alarm.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** @param {string[]} paths @param {(bytes: Buffer) => Buffer} encode */
function weigh(paths, encode) {
  if (!paths.some((path) => path.endsWith(".wasm"))) throw new Error("dist/ holds no release build");
  return paths.reduce((total, path) => total + encode(readFileSync(`dist/${path}`)).length, 0);
}

const code = readdirSync("dist").filter((path) => /\.(html|js|css|wasm)$/.test(path));
const reader = code.filter((path) => path.startsWith("reader"));
const firstLoad = code.filter((path) => !reader.includes(path) && path !== "sw.js");
const [, sealed] = readFileSync("dist/sw.js", "utf8").match(/const PACKS = (.*);/) ?? [];
/** @type {Record<string, { files: Record<string, string> }>} */
const { app, ...voices } = JSON.parse(sealed ?? "");
const offline = Object.values(voices).map((voice) =>
  weigh([...Object.keys({ ...app.files, ...voice.files }), "sw.js"], (bytes) => bytes)
);
const alarms = [
  {
    name: "The first load's HTML, JS, CSS and wasm, gzipped",
    bytes: weigh(firstLoad, gzipSync),
    most: 820_000,
  },
  { name: "The offline copy with its largest voice, unpacked", bytes: Math.max(...offline), most: 8_000_000 },
];
console.log(`The card reader, gzipped: ${(weigh(reader, gzipSync) / 1000).toFixed(1)} kB`);
for (const { name, bytes, most } of alarms) {
  console.log(`${name}: ${(bytes / 1000).toFixed(1)} kB of ${most / 1000}`);
  if (bytes > most) process.exitCode = 1;
}
