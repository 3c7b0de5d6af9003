// Runs before the app, and when the app cannot. Its syntax is old so that old browsers get a message.
(function () {
  var root = document.documentElement;
  var SLOW_MS = 30000;
  // The style sheets cannot lay out a game without these.
  var STYLES_NEEDED = ["selector(:has(a))", "(container-type: size)", "(width: round(up, 1px, 1px))"];

  function language() {
    var tags = Array.prototype.slice.call(navigator.languages || [navigator.language]);
    try {
      tags.unshift(JSON.parse(localStorage.getItem("rendez-vous:settings") || "").data.language);
    } catch (error) {
      // Nothing stored, or storage is blocked: the browser's languages decide.
    }
    var ours = (root.getAttribute("data-languages") || "").split(",");
    var spoken = tags
      .map(function (tag) {
        return ours.indexOf(tag) >= 0 ? tag : String(tag).split("-")[0];
      })
      .filter(function (tag) {
        return ours.indexOf(tag) >= 0;
      });
    return spoken[0] || root.lang;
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

  root.lang = language();
  // From the offline copy the app is a moment away, and may go straight to a game.
  if (navigator.serviceWorker && navigator.serviceWorker.controller) root.setAttribute("data-cached", "");
  showChoice();
  if (!isRecentEnough()) fail("old");

  addEventListener("hashchange", showChoice);
  addEventListener("rendez-vous:panic", function () {
    fail("panic");
  });
  // load.js sends these two.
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
