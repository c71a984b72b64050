// Starts the table's animations when the attributes that ask for them change.
import { language } from "./language.js";
import { storedSettings } from "./settings.js";
import { play } from "./sound.js";
import { tumble } from "./tumble.js";

const COUNT_MS = 260;
// A die of a combination is counted in this time, as in felt.css.
const BEAT_MS = 100;
const FLIGHT_MS = 420;
const html = document.documentElement;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

// The true figure stays in the text, for screen readers. The style sheet shows `data-counting`.
function countUp(node, from) {
  const to = Number(node.dataset.figure);
  if (from === null || to <= from) return node.removeAttribute("data-counting");
  const numbers = new Intl.NumberFormat(language.locale);
  // A total waits for the points that are flying to it.
  const begins = performance.now() + (node.closest("#seats") ? FLIGHT_MS * 0.7 : 0);
  const felt = (name) => node.closest("#felt")?.style.getPropertyValue(name);
  const lasts = felt("--beats") > 0 ? (felt("--beats") - 1) * felt("--pace") * BEAT_MS || 1 : COUNT_MS;
  (function step() {
    if (Number(node.dataset.figure) !== to) return;
    const share = Math.max(performance.now() - begins, 0) / lasts;
    if (share >= 1) return node.removeAttribute("data-counting");
    node.dataset.counting = numbers.format(Math.round((Number(from) + (to - from) * share) / 10) * 10);
    requestAnimationFrame(step);
  })();
}

function flyToTotal(points) {
  const total = document.querySelectorAll("#seats .total")[points.dataset.bankedBy];
  if (!total) return;
  const [from, to] = [points, total].map((node) => node.getBoundingClientRect());
  const copy = Object.assign(document.createElement("span"), { className: "flying-points", ariaHidden: "true" });
  copy.textContent = points.textContent;
  copy.style.fontSize = getComputedStyle(points).fontSize;
  document.body.append(copy);
  const at = (x, y, scale) => `translate(${x}px, ${y}px) scale(${scale})`;
  const path = [
    { transform: at(from.x, from.y, 1) },
    { opacity: 1, offset: 0.8 },
    { transform: at(to.x, to.y, to.height / from.height), opacity: 0 },
  ];
  copy.animate(path, { duration: FLIGHT_MS, easing: "cubic-bezier(.5, 0, .6, 1)" }).onfinish = () => copy.remove();
}

new MutationObserver((changes) => {
  for (const { target, attributeName, oldValue } of changes) {
    if (attributeName === "data-tumble" && target.dataset.tumble) {
      tumble(target, !calm.matches);
      // Before Python has arrived, nothing else can ask for the clatter.
      if (!("ready" in html.dataset) && storedSettings().sound !== false) play("throw");
    } else if (calm.matches) continue;
    else if (attributeName === "data-figure") countUp(target, oldValue);
    else if (target.dataset.bankedBy) flyToTotal(target);
  }
}).observe(document, {
  subtree: true,
  attributeOldValue: true,
  attributeFilter: ["data-tumble", "data-figure", "data-banked-by"],
});
