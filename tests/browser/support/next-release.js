// A release that differs from dist/ in its bytes, but in none of its file names.
import { createHash } from "node:crypto";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";

export const isNextRelease = (page) => page.evaluate(() => !!document.querySelector("#next-release"));

/** Its English voice has changed too. */
export function makeNextRelease(folder) {
  cpSync("dist", folder, { recursive: true });
  appendFileSync(`${folder}/index.html`, "<template id=next-release></template>");
  cpSync("dist/voice/en/One.mp3", `${folder}/voice/en/Zero.mp3`);
  const digest = (bytes) => createHash("sha256").update(bytes).digest("base64");
  const reseal = (_, json) => {
    const packs = JSON.parse(json);
    for (const pack of Object.values(packs)) {
      for (const path in pack.files) pack.files[path] = digest(readFileSync(`${folder}/${path}`));
      pack.digest = digest(JSON.stringify(pack.files));
    }
    return `const PACKS = ${JSON.stringify(packs)};`;
  };
  writeFileSync(`${folder}/sw.js`, readFileSync("dist/sw.js", "utf8").replace(/const PACKS = (.*);/, reseal));
  return folder;
}
