// Marks the page while it has more below, which a bar at its foot would otherwise disguise.
addEventListener("DOMContentLoaded", function () {
  var end = document.getElementById("end");
  if (!end) return;
  new IntersectionObserver(
    function (changes) {
      document.documentElement.toggleAttribute("data-more", !changes[changes.length - 1].isIntersecting);
    },
    { rootMargin: "12px" }
  ).observe(end);
});
