// Weighs dist/, and fails past either alarm.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** @param {string[]} paths @param {(bytes: Buffer) => Buffer} encode */
function weigh(paths, encode) {
  if (!paths.some((path) => path.endsWith(".wasm"))) throw new Error("dist/ holds no release build");
  return paths.reduce((total, path) => total + encode(readFileSync(`dist/${path}`)).length, 0);
}

const code = readdirSync("dist").filter((path) => /\.(html|js|css|wasm)$/.test(path));
const worker = readFileSync("dist/sw.js", "utf8");
/** @type {string[][]} */
const [build, ...voices] = [...worker.matchAll(/files: (\[.*?\])/g)].map(([, list]) => JSON.parse(list));
const offline = voices.map((voice) => weigh([...build, ...voice, "sw.js"], (bytes) => bytes));
const alarms = [
  { name: "HTML, JS, CSS and wasm, gzipped", bytes: weigh(code, gzipSync), most: 750_000 },
  { name: "The offline copy with its largest voice, unpacked", bytes: Math.max(...offline), most: 8_000_000 },
];
for (const { name, bytes, most } of alarms) {
  console.log(`${name}: ${(bytes / 1000).toFixed(1)} kB of ${most / 1000}`);
  if (bytes > most) process.exitCode = 1;
}
