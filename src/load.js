// Downloads and starts the app, or the phone's page if the address is a link for a phone.
(() => {
  const isForPhone = () => /^#\/hand/i.test(location.hash);
  const wasForPhone = isForPhone();
  const { code, cached } = document.documentElement.dataset;
  // The app can show a hand too, so the offline copy does without the phone's smaller program.
  const program = wasForPhone && cached === undefined ? "phone" : "rendez-vous";

  const parsed = new Promise((settle) => addEventListener("DOMContentLoaded", settle));
  // An observer first reports just after the next frame has been drawn.
  const nextFrame = () =>
    new Promise((settle) => {
      const observer = new IntersectionObserver(() => settle(observer.disconnect()));
      observer.observe(document.body);
    });

  function loadStyles() {
    const template = /** @type {HTMLTemplateElement} */ (document.getElementById("app-styles"));
    const link = document.head.appendChild(template.content.children[0]);
    return new Promise((loaded, failed) => {
      link.addEventListener("load", loaded);
      link.addEventListener("error", failed);
    });
  }

  /** The app would ask for them only once it runs. A phone's language is in its link, which only it reads. */
  function preloadPhrases() {
    const href = `${code}/locales/${document.documentElement.lang}/phrases.tsv`;
    const link = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href };
    document.head.append(Object.assign(document.createElement("link"), link));
  }

  async function start() {
    // The wasm takes longest, so it is asked for at once.
    const download = fetch(`${code}/${program}_bg.wasm`);
    // Its failure is reported below.
    download.catch(() => {});
    // The rest would delay the home screen. The offline copy shows none first, and a hidden page draws nothing.
    if (cached === undefined && !document.hidden) await parsed.then(nextFrame);
    // From the offline copy the fonts can be there first, so that the first screen is laid out only once.
    if (cached !== undefined)
      parsed.then(() => document.fonts.forEach((font) => font.load().catch(() => {})));
    if (!wasForPhone) preloadPhrases();
    const [wasm, glue] = await Promise.all([
      WebAssembly.compileStreaming(download),
      import(`./${code}/${program}.js`),
      parsed.then(loadStyles),
      // The app's script would ask for this only after arriving itself. A debug build has no such file.
      cached !== undefined && import(`./${code}/parts.js`),
    ]);
    await glue.default({ module_or_path: wasm });
  }

  // A camera may open a link, or the next round's, in a tab that is already open.
  addEventListener("hashchange", () => {
    if (wasForPhone || isForPhone()) location.reload();
  });

  // boot.js cannot tell a failed download from somebody else's error, so it is told the outcome.
  start()
    .then(
      () => "downloaded",
      () => "not-downloaded"
    )
    .then((outcome) => dispatchEvent(new Event(`rendez-vous:${outcome}`)));
})();
