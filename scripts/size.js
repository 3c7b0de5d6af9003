// Weighs dist/, and fails past either budget.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const paths = readdirSync("dist", { recursive: true, encoding: "utf8" }).filter((path) =>
  /\.\w+$/.test(path)
);

/** @param {RegExp} kinds @param {(bytes: Buffer) => Buffer} encode */
function weigh(kinds, encode) {
  const files = paths.filter((path) => kinds.test(path));
  if (!files.some((path) => path.endsWith(".wasm"))) throw new Error("dist/ holds no build");
  return files.reduce((total, path) => total + encode(readFileSync(`dist/${path}`)).length, 0);
}

const cached = /(?<!\.txt|\.tsv)$/;
const budgets = [
  { name: "HTML, JS, CSS and wasm, gzipped", bytes: weigh(/\.(html|js|css|wasm)$/, gzipSync), most: 300_000 },
  {
    name: "Everything cached for offline, unpacked",
    bytes: weigh(cached, (bytes) => bytes),
    most: 1_500_000,
  },
];
for (const { name, bytes, most } of budgets) {
  console.log(`${name}: ${(bytes / 1000).toFixed(1)} kB of ${most / 1000}`);
  if (bytes > most) process.exitCode = 1;
}
