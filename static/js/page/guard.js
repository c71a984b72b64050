// Makes buttons deaf for a moment after they have changed meaning, so that a tap or key meant for
// the old button does not act on the new one. buttons.css turns off their pointer events.
const GUARD_MS = 400;
const html = document.documentElement;
let timer;
let untilQuiet = false;

const isOn = () => html.hasAttribute("data-guarded");

function restart() {
  html.toggleAttribute("data-guarded", true);
  clearTimeout(timer);
  timer = setTimeout(() => html.removeAttribute("data-guarded"), GUARD_MS);
}

// With `waitForQuiet`, every tap that is ignored starts the wait again.
export function guardTaps(waitForQuiet) {
  untilQuiet = waitForQuiet || (isOn() && untilQuiet);
  restart();
}

function ignore(event) {
  if (untilQuiet) restart();
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("pointerdown", ({ target }) => {
  // A tap on a die shows that the player has seen the change.
  if (isOn() && untilQuiet && !target.closest?.(".die, #take-all")) restart();
}, true);
// Enter and Space reach a button as a click. A tap on a dialog itself is on its backdrop, and closes it.
addEventListener("click", (event) => {
  if (isOn() && event.target.matches?.("dialog, :is(main, dialog) :is(.button, .button *)")) ignore(event);
}, true);
addEventListener("keydown", (event) => {
  const { key = "", ctrlKey, metaKey, target } = event;
  const isMove = /^[rbc]$/i.test(key) && !ctrlKey && !metaKey && !target.matches?.("input, textarea");
  if (isOn() && isMove) ignore(event);
}, true);
