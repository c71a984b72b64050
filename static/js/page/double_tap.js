// The second tap of a double tap counts only on a control that was in that place for the first.
// So it cannot close the sheet that the first opened, or press what has moved under the finger.
const SOON_MS = 500;
const NEAR_PX = 48;
const CONTROLS = "a, button, input, label, select, summary, textarea";
const html = document.documentElement;
let first;
let isStray = false;
let timer;

// The renderer may make an element afresh, but its id stays.
const identity = (control) => control.id || control;

function placesOfControls() {
  const controls = (document.querySelector("dialog[open]") ?? document).querySelectorAll(CONTROLS);
  return new Map([...controls].map((each) => [identity(each), each.getBoundingClientRect()]));
}

function wasThere(control, x, y) {
  const box = first.places.get(identity(control));
  // A touch reaches a control from a little outside it, so the one tapped first always counts.
  return identity(control) === first.tapped || (x >= box?.left && x <= box.right && y >= box.top && y <= box.bottom);
}

function expectSecondTap() {
  html.toggleAttribute("data-tapped", true);
  clearTimeout(timer);
  timer = setTimeout(() => html.removeAttribute("data-tapped"), SOON_MS);
}

addEventListener("pointerdown", ({ target, clientX: x, clientY: y }) => {
  const control = target.closest?.(`${CONTROLS}, dialog`);
  const isSecond = html.hasAttribute("data-tapped") && first && Math.hypot(x - first.x, y - first.y) < NEAR_PX;
  isStray = Boolean(isSecond && control && !wasThere(control, x, y));
  if (!isStray) first = { x, y, tapped: control && identity(control), places: placesOfControls() };
}, true);
// Or it would still move the focus, and bring up a phone's keyboard.
addEventListener("mousedown", (event) => isStray && event.preventDefault(), true);
// A click that comes from a key has no `detail`.
addEventListener("click", (event) => {
  if (!isStray || !event.detail) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  expectSecondTap();
}, true);
// This runs after the tap's own handler, so a slow one does not use up the time.
addEventListener("click", ({ detail }) => detail && expectSecondTap());
