// Patches the page to match a view from farkle/ui/core/nodes.py. A string only ever becomes text.
import { attributesModule, eventListenersModule, h, init, styleModule, thunk } from "snabbdom";
import { guardTaps } from "./guard.js";
import { addSheetEntry } from "./history.js";
import "./hold.js";

const LINES_KEPT = 6;

const EVENTS = {
  on_click: ["click", () => {}],
  on_hold: ["hold", () => {}],
  on_change: ["change", () => {}],
  on_input: ["input", ({ target }) => target.value],
  on_submit: ["submit", (event) => event.preventDefault()],
  on_close: ["cancel", () => {}],
  on_file: ["change", takeFile],
};

const COMMANDS = {
  focus(node, onlyFrom) {
    if (onlyFrom && !document.activeElement?.matches(onlyFrom)) return;
    // Scrolling to a die would chase it through the air.
    node.focus({ preventScroll: node.matches(".die") });
  },
  scroll: (node) => (node === document.documentElement ? scrollTo(0, 0) : node.scrollIntoView()),
  click: (node) => node.click(),
  guard: (_, untilQuiet) => guardTaps(Boolean(untilQuiet)),
  // Lines are added, not replaced, so that a quick game does not cut one short.
  announce(region, line) {
    region.append(Object.assign(document.createElement("p"), { textContent: line }));
    if (region.childElementCount > LINES_KEPT) region.firstElementChild.remove();
  },
};

// What the player can change by hand, and a view must be able to change back.
function syncControl(_, { elm, data: { control } }) {
  for (const name in control) if (elm[name] !== control[name]) elm[name] = control[name];
}

const patch = init([attributesModule, styleModule, eventListenersModule]);
let drawn;
let fixedViews = new Map();
let tellPython = () => {};

function takeFile({ target }) {
  const [file] = target.files;
  target.value = ""; // Or the same file could not be chosen twice.
  return file;
}

function listener(index, valueOf) {
  return (event, { elm }) => {
    const isDisabled = elm.getAttribute("aria-disabled") === "true" && event.type !== "hold";
    if (isDisabled || !elm.isConnected) return;
    const value = valueOf(event);
    if (value !== undefined || valueOf !== takeFile) tellPython(index, value);
  };
}

// A die in the tray starts where it lay on the felt.
function flyIn({ elm }) {
  const from = document.getElementById(elm.dataset.fliesFrom).getBoundingClientRect();
  const to = elm.getBoundingClientRect();
  elm.style.setProperty("--dx", `${from.x + from.width / 2 - to.x - to.width / 2}px`);
  elm.style.setProperty("--dy", `${from.y + from.height / 2 - to.y - to.height / 2}px`);
  elm.style.setProperty("--grow", from.width / 1.15 / (to.width || 1));
}

function openSheet({ elm }) {
  elm.showModal();
  addSheetEntry();
}

function hooksFor(tag, attributes, data) {
  if (tag === "dialog") return { insert: openSheet, destroy: ({ elm }) => elm.close() };
  if (attributes.data_flies_from) return { insert: flyIn };
  if (data.control) return { create: syncControl, postpatch: syncControl };
}

// Always the same function, or snabbdom would build a fixed view again at every drawing.
const fixedVnode = (node) => toVnode(node, fixedViews);

function toVnode(view, nextFixed) {
  if (typeof view === "string") return view;
  if (!Array.isArray(view)) {
    const node = view.node ?? fixedViews.get(view.serial);
    nextFixed.set(view.serial, node);
    return thunk(node[0], `fixed ${view.serial}`, fixedVnode, [node]);
  }
  const [spec, attributes, children] = view;
  const tag = spec.split(".", 1)[0];
  const data = { attrs: {}, on: {}, key: attributes.key ?? attributes.id };
  for (const [key, value] of Object.entries(attributes)) {
    if (value === null || key === "key") continue;
    if (key in EVENTS) {
      const [type, valueOf] = EVENTS[key];
      data.on[type] = listener(value, valueOf);
      if (type === "hold") data.attrs["data-holds"] = true;
    } else if (key === "style") {
      data.style = Object.fromEntries(Object.entries(value).map(([name, each]) => [`--${name}`, `${each}`]));
    } else if (key === "checked" || (key === "value" && ["input", "select", "textarea"].includes(tag))) {
      data.control = { ...data.control, [key]: key === "value" ? `${value}` : value };
    } else {
      data.attrs[key.replace(/_$/, "").replaceAll("_", "-")] = key.startsWith("aria_") ? `${value}` : value;
    }
  }
  data.hook = hooksFor(tag, attributes, data);
  const onlyText = children.length === 1 && typeof children[0] === "string";
  if (onlyText) return h(spec, data, children[0] || []);
  return h(spec, data, children.filter(Boolean).map((child) => toVnode(child, nextFixed)));
}

const canFocus = (node) => node?.isConnected && node.getClientRects().length > 0;

// If the focused element has gone, the focus goes to its twin, or to what its surroundings name.
function keepFocus(focused, ancestors) {
  if (!ancestors.length || document.activeElement !== document.body) return;
  const named = [focused.id, ...ancestors.map((node) => node.dataset.fallbackFocus)];
  let next = named.map((id) => id && document.getElementById(id)).find(canFocus);
  if (!next && (next = ancestors.find(canFocus)) && next.tabIndex < 0) next.tabIndex = -1;
  next?.focus({ preventScroll: true });
}

export function render(viewJson, commandsJson = "[]") {
  const focused = document.activeElement;
  const ancestors = [];
  for (let node = focused?.parentElement; node?.closest("#app"); node = node.parentElement) ancestors.push(node);
  const nextFixed = new Map();
  const previous = drawn ?? emptyRoot();
  const next = toVnode(JSON.parse(viewJson), nextFixed);
  fixedViews = nextFixed;
  drawn = undefined; // If patching fails half way, the next drawing starts from nothing.
  drawn = patch(previous, next);
  for (const [command, selector, ...rest] of JSON.parse(commandsJson)) {
    const node = document.querySelector(selector);
    if (node) COMMANDS[command](node, ...rest);
  }
  keepFocus(focused, ancestors);
}

function emptyRoot() {
  const root = document.getElementById("app");
  root.replaceChildren();
  return root;
}

// `tell` is given a handler's index in the view, and any text or file.
export function onEvent(tell) {
  tellPython = tell;
}
