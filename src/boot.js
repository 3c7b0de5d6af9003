// Runs before the app, and when the app cannot. Its syntax is old so that old browsers get a message.
(function () {
  var root = document.documentElement;
  var SLOW_MS = 30000;
  // The style sheets cannot lay out a game without these.
  var STYLES_NEEDED = ["selector(:has(a))", "(container-type: size)", "(width: round(up, 1px, 1px))"];
  var WORDS_MS = 5000;
  /** @typedef {Record<"tag" | "direction", string>} Language */
  /** The first is the one that the page is written in. @type {Language[]} */
  var LANGUAGES = JSON.parse(root.getAttribute("data-languages") || "");

  /** For pt-PT: itself, else pt, else any other Portuguese. @param {unknown} tag */
  function closestLanguage(tag) {
    var wanted = String(tag).toLowerCase() + "-";
    var likeness = function (/** @type {Language} */ language) {
      var ours = language.tag.toLowerCase() + "-";
      return wanted.indexOf(ours) === 0 ? ours.length : Number(ours.split("-")[0] === wanted.split("-")[0]);
    };
    return LANGUAGES.filter(likeness).sort(function (one, other) {
      return likeness(other) - likeness(one);
    })[0];
  }

  function browserLanguage() {
    var tags = Array.prototype.slice.call(navigator.languages || [navigator.language]);
    return tags.map(closestLanguage).filter(Boolean)[0] || LANGUAGES[0];
  }

  function storedLanguage() {
    try {
      var tag = JSON.parse(localStorage.getItem("rendez-vous:settings") || "").data.language;
    } catch (error) {
      // Nothing stored, or storage is blocked.
    }
    return LANGUAGES.filter(function (language) {
      return language.tag === tag;
    })[0];
  }

  /** Puts the page's own words in its language, unless the app has done so first. */
  function translate() {
    var request = new XMLHttpRequest();
    function finish() {
      if (document.readyState === "loading") return addEventListener("DOMContentLoaded", finish);
      if (!root.hasAttribute("data-translating")) return;
      root.removeAttribute("data-translating");
      if (request.status !== 200 || !request.response) return;
      Array.prototype.forEach.call(document.querySelectorAll("[data-phrase]"), function (span) {
        span.textContent = request.response[span.getAttribute("data-phrase")];
        span.removeAttribute("lang");
      });
    }
    root.setAttribute("data-translating", "");
    request.open("GET", root.getAttribute("data-code") + "/locales/" + root.lang + "/home.json");
    request.responseType = "json";
    request.timeout = WORDS_MS;
    request.onloadend = finish;
    request.send();
  }

  function isRecentEnough() {
    try {
      // Safari gained look-behind in 16.4, the first version that runs this WebAssembly.
      var runsTheApp =
        typeof WebAssembly === "object" && !!new RegExp("(?<=a)") && "Segmenter" in window.Intl;
      var drawsIt = STYLES_NEEDED.every(function (condition) {
        return CSS.supports(condition);
      });
      return runsTheApp && drawsIt && "HTMLDialogElement" in window;
    } catch (error) {
      return false;
    }
  }

  /** @param {"old" | "download" | "slow" | "panic"} kind */
  function fail(kind) {
    if (root.hasAttribute("data-fault") && root.getAttribute("data-fault") !== "slow") return;
    root.setAttribute("data-fault", kind);
    // Remove the app from the page, since a secret may be showing.
    var app = document.getElementById("app");
    if (kind !== "slow" && app && app.parentNode) app.parentNode.removeChild(app);
    var heading = document.querySelector("#fault h1");
    // A host may go on typing names while the download is only slow.
    var isTyping = kind === "slow" && document.activeElement instanceof HTMLTextAreaElement;
    if (heading instanceof HTMLElement && !isTyping) heading.focus();
  }

  /** Browsers and their extensions throw into the page too. @param {unknown} error */
  function failIfOurWasmTrapped(error) {
    var isTrap = error instanceof Error && error.name === "RuntimeError";
    if (isTrap && /\/code-[0-9a-f]+\//.test(String(/** @type {Error} */ (error).stack))) fail("panic");
  }

  function showChoice() {
    if (location.hash.length > 2)
      root.setAttribute("data-chosen", location.hash.toLowerCase().split("/")[1] || "");
    else root.removeAttribute("data-chosen");
  }

  var language = storedLanguage() || browserLanguage();
  root.setAttribute("data-browser-language", browserLanguage().tag);
  root.lang = language.tag;
  root.dir = language.direction;
  if (language !== LANGUAGES[0]) translate();
  // From the offline copy the app is a moment away, and may go straight to a game.
  if (navigator.serviceWorker && navigator.serviceWorker.controller) root.setAttribute("data-cached", "");
  showChoice();
  if (!isRecentEnough()) fail("old");

  addEventListener("hashchange", showChoice);
  addEventListener("rendez-vous:panic", function () {
    fail("panic");
  });
  // load.js sends these two, and the app sends the first if it cannot get its phrases.
  addEventListener("rendez-vous:not-downloaded", function () {
    fail("download");
  });
  var slowTimer = setTimeout(fail, SLOW_MS, "slow");
  addEventListener("rendez-vous:downloaded", function () {
    clearTimeout(slowTimer);
    if (root.getAttribute("data-fault") === "slow") root.removeAttribute("data-fault");
  });
  addEventListener("unhandledrejection", function (event) {
    failIfOurWasmTrapped(event.reason);
  });
  addEventListener("error", function (event) {
    failIfOurWasmTrapped(event.error);
  });
  addEventListener("click", function (event) {
    var button = event.target instanceof Element && event.target.closest("#fault button");
    if (!button) return;
    if (button.id === "fault-home") location.hash = "#/";
    location.reload();
  });
})();
