// Marks the page while it has more below, which a bar at its foot would otherwise disguise.
addEventListener("rendez-vous:downloaded", function () {
  var page = document.documentElement;
  var frame = 0;
  function markSoon() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(function () {
      page.toggleAttribute("data-more", page.scrollHeight - page.scrollTop - innerHeight > 12);
    });
  }
  addEventListener("scroll", markSoon);
  addEventListener("resize", markSoon);
  new ResizeObserver(markSoon).observe(document.body);
  // Watch the contents too: a screen of faces can overflow the body without resizing it.
  new MutationObserver(markSoon).observe(document.body, { childList: true, subtree: true });
});
