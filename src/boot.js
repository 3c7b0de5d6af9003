// Runs before the app, and when the app cannot. Its syntax is old so that old browsers get a message.
(function () {
  var root = document.documentElement;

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
      return typeof WebAssembly === "object" && "HTMLDialogElement" in window && !!new RegExp("(?<=a)");
    } catch (error) {
      return false;
    }
  }

  /** @param {"old" | "download" | "panic"} kind */
  function fail(kind) {
    if (root.hasAttribute("data-fault")) return;
    root.setAttribute("data-fault", kind);
    // A secret may have been showing.
    var app = document.getElementById("app");
    if (app && app.parentNode) app.parentNode.removeChild(app);
    var heading = document.querySelector("#fault h1");
    if (heading instanceof HTMLElement) heading.focus();
  }

  function hasStarted() {
    return root.hasAttribute("data-page");
  }

  function showChoice() {
    if (location.hash.length > 2) root.setAttribute("data-chosen", location.hash.split("/")[1] || "");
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
  addEventListener("unhandledrejection", function (event) {
    if (!hasStarted()) fail("download");
    else if (event.reason instanceof WebAssembly.RuntimeError) fail("panic");
  });
  addEventListener(
    "error",
    function (event) {
      var isOurs = event.target instanceof HTMLScriptElement || event instanceof ErrorEvent;
      if (!hasStarted() && isOurs) fail("download");
      else if (event.error && event.error.name === "RuntimeError") fail("panic");
    },
    true
  );
  addEventListener("click", function (event) {
    var button = event.target instanceof Element && event.target.closest("#fault button");
    if (!button) return;
    if (button.id === "fault-home") location.hash = "#/";
    location.reload();
  });
})();
