// Reads one file of cards, off the page's thread. The reading itself is `src/bin/reader.rs`.

importScripts("reader.js");

/** @typedef {((options: object) => Promise<unknown>) & { read(bytes: Uint8Array, encoding?: string): string }} Reader */

addEventListener("message", async ({ data: [bytes, encoding] }) => {
  // @ts-expect-error -- the script above declares it
  const reader = /** @type {Reader} */ (wasm_bindgen);
  try {
    await reader({ module_or_path: "reader_bg.wasm" });
  } catch {
    return postMessage(null);
  }
  try {
    postMessage(reader.read(bytes, encoding));
  } catch {
    // A workbook whose cells lie very far apart can exhaust the memory.
    postMessage("");
  }
});
