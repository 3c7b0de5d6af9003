// A static host that behaves like GitHub Pages: a sub-path, gzip, ten minutes of caching.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const BASE = "/party/games/";
/** @type {Record<string, string>} */
const COMPRESSED_TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".md": "text/markdown; charset=utf-8",
  ".tsv": "text/tab-separated-values; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** @type {Map<string, Buffer>} */
const bodies = new Map();

/** Change `root` to deploy another build, `missing` to lose some of its files, and `hanging` to never answer for some. */
export async function serve(root = "dist") {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const path = pathname.slice(BASE.length) || "index.html";
    const [file, type] = [join(site.root, path), COMPRESSED_TYPES[extname(path)]];
    site.requested.push(path);
    if (site.hanging?.test(path)) return;
    try {
      if (!pathname.startsWith(BASE) || site.missing?.test(path)) throw new Error("not here");
      const body = bodies.get(file) ?? (type ? gzipSync(await readFile(file)) : await readFile(file));
      bodies.set(file, body);
      site.bytesSent += body.length;
      const encoding = type ? { "Content-Type": type, "Content-Encoding": "gzip" } : {};
      response.writeHead(200, { "Cache-Control": "max-age=600", ...encoding }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const site = {
    root,
    requested: /** @type {string[]} */ ([]),
    bytesSent: 0,
    missing: /** @type {RegExp | null} */ (null),
    hanging: /** @type {RegExp | null} */ (null),
    url: `http://127.0.0.1:${port}${BASE}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
