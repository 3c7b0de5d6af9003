// Lets the host begin the guest list while the app downloads. platform/early_names.rs takes it over.
(function () {
  var KEY = "rendez-vous:early-names";
  var root = document.documentElement;
  var field = /** @type {HTMLTextAreaElement} */ (document.getElementById("early-names"));
  var heading = /** @type {HTMLElement} */ (document.getElementById("early-game"));
  var picture = /** @type {HTMLImageElement} */ (document.getElementById("early-picture"));

  function showIfAGameIsChosen() {
    var box = Array.from(document.querySelectorAll(".box")).find(function (box) {
      return box.getAttribute("href") === location.hash;
    });
    var game = box && box.querySelector("strong");
    var hasRoster = false;
    try {
      // A reload, such as the second try at a download, empties the field.
      if (game && !field.value) field.value = sessionStorage.getItem(KEY) || "";
      // An empty field would make a host think that their list was lost.
      hasRoster = !!game && localStorage.getItem("rendez-vous:roster") !== null;
    } catch (error) {
      // Storage is blocked: the field works all the same.
    }
    heading.textContent = game ? game.textContent : "";
    var art = box && box.querySelector("img");
    if (art) picture.src = art.src;
    root.toggleAttribute("data-early-list", !!game && !hasRoster);
  }

  field.addEventListener("input", function () {
    try {
      if (field.value) sessionStorage.setItem(KEY, field.value);
      else sessionStorage.removeItem(KEY);
    } catch (error) {
      // Storage is blocked or full: the field still has the names.
    }
  });
  addEventListener("hashchange", showIfAGameIsChosen);
  showIfAGameIsChosen();
})();
