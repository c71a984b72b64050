// The page before Python has arrived. It draws a picture from farkle/ui/table/early: a first
// visit's, which the build put in the page, or the player's own, which is in storage.
// The player can play the turn out, and each move is saved for farkle/play/table/early.py.
import { guardTaps } from "./guard.js";
import { firstView, language } from "./language.js";
import { render } from "./renderer.js";
import { play } from "./sound.js";
import { afterPress, standing } from "./turn.js";
import { turnView, without } from "./turn_view.js";

// 256 is not a multiple of six: the four highest bytes would favour the low faces.
const FAIR_BELOW = 252;
// As TUMBLE and LATE_DIE in farkle/ui/table/frames.py.
const TUMBLE_MS = 550;
const LATE_MS = 450;
const KEYS = { r: "roll", b: "bank", a: "take-all", 1: "die-0", 2: "die-1", 3: "die-2", 4: "die-3", 5: "die-4", 6: "die-5" };
const OPENING = { learn: "{{boot.opening.learn}}", online: "{{boot.opening.online}}", daily: "{{boot.opening.daily}}", tour: "{{boot.opening.tour}}", tv: "{{boot.opening.tv}}" };
const html = document.documentElement;
const stored = (key) => localStorage.getItem(`farkle:${key}`);
const isLive = () => "ready" in html.dataset;
let shown;
let landing;
// A button that was pressed and needs Python, which presses it again on arriving.
let asked;

function land() {
  clearTimeout(landing);
  landing = undefined;
}

function isLaterDay() {
  const now = new Date();
  const today = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return (stored("cache:last-day") ?? today) < today;
}

// The picture of this stored game with the table of its throws, if there is a true one.
function pictureOf(game) {
  const first = firstView();
  if (game === null) return first;
  const [label, picture] = stored("cache:early-picture").split("\n").map((line) => JSON.parse(line));
  const isCurrent = label.game === game && label.language === language.code;
  if (!isCurrent || !html.dataset.static.endsWith(`/${label.release}/`)) throw new Error("out of date");
  if (!label.throws) return { ...first, ...picture };
  const [name, throws] = (stored("cache:early-throws") ?? "").split("\n");
  const [allows, words] = name === label.throws ? JSON.parse(throws) : [];
  return { ...picture, allows, words, turn: allows && picture.turn };
}

// The table as storage has it now, since another tab may have changed it, or else the screen that
// may open `elsewhere`. As `opening_route` in farkle/ui/core/playing.py has it, a later day opens
// only a game that goes on.
function read() {
  let mayOpenHome = false;
  try {
    const settings = JSON.parse(stored("settings")) ?? {};
    const route = location.hash.slice(1) || settings.playing || "table";
    if (route !== "table") return { elsewhere: route };
    mayOpenHome = !location.hash.slice(1) && isLaterDay();
    const game = stored("format-2:table") ?? stored("table");
    const saved = JSON.parse(stored("early"));
    const table = { ...pictureOf(game), settings, early: saved?.game === game ? saved : { game } };
    return mayOpenHome && !table.begun && !table.early.faces ? { elsewhere: "home" } : table;
  } catch {
    // Storage is blocked, or the picture is missing, stale or damaged.
    return mayOpenHome ? { elsewhere: "home" } : {};
  }
}

const announcing = (line) => ["announce", "#announcer", line];
const hasChanged = ({ early }) => JSON.stringify(early) !== JSON.stringify(shown?.early);
const isMove = (button) => Object.values(KEYS).includes(button?.id);
const isQuick = ({ settings }) => settings.shortcuts !== false;

// `commands` gives the renderer's commands for the scene.
function draw(table, commands = () => []) {
  const now = table.turn && standing(table, table.early);
  const waiting = language.translated("{{boot.waiting}}");
  let [view, scene] = [table.settings.welcomed ? without(table.view, "lesson-offer") : table.view, {}];
  if (now?.dice.length) [view, scene] = turnView(view, table.turn, now, { isLanding: Boolean(landing), quick: isQuick(table), waiting });
  render(JSON.stringify(view), JSON.stringify(commands(scene)));
  html.toggleAttribute("data-waiting", Boolean(asked) || !table.turn || scene.prompt === waiting);
  shown = table;
  return [now, scene];
}

function show() {
  const table = read();
  // A move that was meant for other dice must not be made.
  if (isMove(asked) && hasChanged(table)) asked = undefined;
  shown = undefined;
  land();
  try {
    if (table.view) draw(table);
  } catch {
    // The picture or the moves are damaged.
  }
  // A table with no scores is better than a wrong one.
  if (!shown) render(JSON.stringify(without(firstView().view, "lesson-offer")));
  if (!shown) html.toggleAttribute("data-waiting", !table.elsewhere);
  html.toggleAttribute("data-unknown", !shown);
  html.toggleAttribute("data-elsewhere", Boolean(table.elsewhere));
  const [name] = (table.elsewhere ?? "").split("/");
  document.getElementById("loading-title").textContent = Object.hasOwn(OPENING, name) ? language.translated(OPENING[name]) : "";
}

function fairFaces(count) {
  const faces = [];
  while (faces.length < count) {
    const bytes = crypto.getRandomValues(new Uint8Array(count - faces.length));
    for (const byte of bytes) if (byte < FAIR_BELOW) faces.push((byte % 6) + 1);
  }
  return faces;
}

// Draws the table once its dice are down, and has that heard.
function settle(table, wasTapped) {
  land();
  const [now, { rarity }] = draw(table, ({ news, prompt }) => [news, prompt].filter(Boolean).map(announcing));
  const ending = now.isFarkle ? table.turn.farkles[now.row[5][1]][1] : now.isBanked && "bank";
  const sound = ending || (rarity === undefined ? wasTapped && "select" : `combination_${rarity}`);
  if (sound && table.settings.sound !== false) play(sound);
}

function toss(table) {
  const { dice, row } = standing(table, table.early);
  landing = setTimeout(() => isLive() || settle(shown), TUMBLE_MS + row[2] * LATE_MS);
  const threw = table.turn.words.threw.replace("{dice}", dice.join(", "));
  draw(table, () => [announcing(threw), ["focus", "#die-0", ".playing :focus-visible"]]);
  guardTaps(true);
}

function ask(button) {
  asked = button;
  html.toggleAttribute("data-waiting", true);
}

function press(button) {
  const [{ id }, table] = [button, read()];
  if (hasChanged(table)) return show();
  if (!table.turn) return ask(button);
  const early = afterPress(table, table.early, id, fairFaces, isQuick(table));
  // With no dice to keep, as when it offers to continue a turn, the second button is in no table.
  if (!early) return id === "bank" ? ask(button) : undefined;
  // The coach must see a choice before it is made.
  if (table.settings.coach === true && (early.press || early.then !== table.early.then)) return ask(button);
  try {
    localStorage.setItem("farkle:early", JSON.stringify(early));
  } catch {
    return ask(button); // What cannot be saved is not shown. Python can make room.
  }
  asked = undefined;
  if (id === "roll") toss({ ...table, early });
  else settle({ ...table, early }, true);
}

function onClick({ target }) {
  const button = target.closest("#app button");
  if (isLive() || !button || button.getAttribute("aria-disabled") === "true") return;
  if (!isMove(button)) ask(button);
  else if (shown) press(button);
}

function onKey({ key = "", ctrlKey, metaKey, altKey, repeat }) {
  const isPlain = !(isLive() || ctrlKey || metaKey || altKey || repeat) && shown?.settings.keys !== false;
  if (isPlain && Object.hasOwn(KEYS, key.toLowerCase())) document.getElementById(KEYS[key.toLowerCase()])?.click();
}

function onReady() {
  html.removeAttribute("data-waiting");
  if (asked) (document.getElementById(asked.id) ?? asked).click();
}

export function showEarlyTable() {
  show();
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", onKey);
  addEventListener("storage", () => isLive() || show());
  addEventListener("hashchange", () => {
    asked = undefined;
    if (!isLive()) show();
  });
  new MutationObserver(onReady).observe(html, { attributeFilter: ["data-ready"] });
}
