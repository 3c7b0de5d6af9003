// Marks the page while it has more below, which a bar at its foot would otherwise disguise.
addEventListener("DOMContentLoaded", function () {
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
  // A screen of faces overflows the body instead of resizing it.
  new MutationObserver(markSoon).observe(document.body, { childList: true, subtree: true });
});
