// A long press on an element with `data-holds` is a "hold" event, and not a click. So is asking
// for its context menu, which a right click and a keyboard can do.
const HOLD_MS = 450;
const SLIP_PX = 12;
let timer;
let start;
let hasHeld = false;

function hold(element) {
  clearTimeout(timer);
  if (!hasHeld) element.dispatchEvent(new Event("hold"));
  hasHeld = true;
}

addEventListener("pointerdown", ({ target, clientX: x, clientY: y }) => {
  const element = target.closest?.("[data-holds]");
  clearTimeout(timer);
  [start, hasHeld] = [{ x, y }, false];
  if (element) timer = setTimeout(hold, HOLD_MS, element);
}, true);
addEventListener("pointermove", ({ clientX: x, clientY: y }) => {
  if (start && Math.hypot(x - start.x, y - start.y) > SLIP_PX) clearTimeout(timer);
});
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => clearTimeout(timer), true);
addEventListener("keydown", () => (hasHeld = false), true);
addEventListener("contextmenu", (event) => {
  const element = event.target.closest?.("[data-holds]");
  if (element || hasHeld) event.preventDefault();
  if (element) hold(element);
});
// Lifting the finger would select the die, or close the sheet that has opened under it.
addEventListener("click", (event) => {
  if (!hasHeld || !event.detail) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}, true);
