// A release that differs from dist/ in its bytes, but in none of its file names.
import { createHash } from "node:crypto";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";

export const isNextRelease = (page) => page.evaluate(() => !!document.querySelector("#next-release"));

/** Its English voice has changed too. */
export function makeNextRelease(folder) {
  cpSync("dist", folder, { recursive: true });
  appendFileSync(`${folder}/index.html`, "<template id=next-release></template>");
  cpSync("dist/voice/en/One.mp3", `${folder}/voice/en/Zero.mp3`);
  const sealed = (_, files) => {
    const bytes = Buffer.concat(JSON.parse(files).map((file) => readFileSync(`${folder}/${file}`)));
    return `files: ${files}, digest: "${createHash("sha256").update(bytes).digest("base64")}"`;
  };
  const worker = readFileSync("dist/sw.js", "utf8");
  writeFileSync(`${folder}/sw.js`, worker.replace(/files: (\[.*?\]), digest: ".*?"/g, sealed));
  return folder;
}
