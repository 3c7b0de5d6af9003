// Marks the page, or the dialog over it, while it has more below, which a bar at its foot would otherwise disguise.
addEventListener("rendez-vous:downloaded", function () {
  var frame = 0;
  function markSoon() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(function () {
      document.querySelectorAll("html, dialog[open]").forEach(function (box) {
        // The page's own height leaves out the room that a phone gains by hiding its toolbar.
        var height = box.matches("html") ? innerHeight : box.clientHeight;
        var isInFront = !box.querySelector("dialog[open]");
        box.toggleAttribute("data-more", isInFront && box.scrollHeight - box.scrollTop - height > 12);
      });
    });
  }
  // Captured, since neither a dialog's scrolling nor the opening of a section bubbles.
  ["scroll", "resize", "toggle"].forEach(function (change) {
    addEventListener(change, markSoon, true);
  });
  new ResizeObserver(markSoon).observe(document.body);
  // Watch the contents too: a screen of faces can overflow the body without resizing it.
  new MutationObserver(markSoon).observe(document.body, { childList: true, subtree: true });
});
