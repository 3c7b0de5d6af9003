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
    for (const name in packs) {
      const list = `${folder}/packs/${name}.json`;
      const files = JSON.parse(readFileSync(list, "utf8"));
      for (const path in files)
        files[path] = digest(readFileSync(`${folder}/${path}`)).slice(0, files[path].length);
      writeFileSync(list, JSON.stringify(files));
      packs[name] = digest(readFileSync(list));
    }
    return `const PACKS = ${JSON.stringify(packs)};`;
  };
  writeFileSync(`${folder}/sw.js`, readFileSync("dist/sw.js", "utf8").replace(/const PACKS = (.*);/, reseal));
  return folder;
}
