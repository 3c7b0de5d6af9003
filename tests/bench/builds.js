// The builds to measure: this one, and any whose folder the command line gives.
import { existsSync } from "node:fs";

/** Exits with a message unless each of `others` holds a built site. */
export function buildsWith(others) {
  for (const folder of others.filter((folder) => !existsSync(`${folder}/index.html`))) {
    console.error(`${folder} is not a built site: it has no index.html.`);
    process.exit(1);
  }
  return ["dist", ...others];
}
