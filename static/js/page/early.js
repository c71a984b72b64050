// The table before Python has arrived. It draws a picture from farkle/ui/table/early.py: a first
// visit's, which the build put in the page, or the player's own, which is in storage.
// The player can roll, tap dice and press a button. That is saved for farkle/play/table/early.py.
import { firstView, language } from "./language.js";
import { render } from "./renderer.js";

// 256 is not a multiple of six: the four highest bytes would favour the low faces.
const FAIR_BELOW = 252;
const html = document.documentElement;
const stored = (key) => localStorage.getItem(`farkle:${key}`);
const isLive = () => "ready" in html.dataset;
// In place of a table, where another screen may open.
const ELSEWHERE = {};
let shown;

function isLaterDay() {
  const now = new Date();
  const today = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return (stored("cache:last-day") ?? today) < today;
}

// The picture of this stored game, if there is a true one.
function pictureOf(game) {
  if (game === null) return firstView();
  const [label, ...picture] = stored("cache:early-picture").split("\n");
  const pictured = JSON.parse(label);
  const isCurrent = pictured.game === game && pictured.language === language.code;
  if (isCurrent && html.dataset.static.endsWith(`/${pictured.release}/`)) return picture;
}

// The table as storage has it now, since another tab may have changed it.
// As `opening_route` in farkle/ui/core/playing.py has it, a later day opens only a game that goes on.
function read() {
  let mayOpenElsewhere = false;
  try {
    const route = location.hash.slice(1) || JSON.parse(stored("settings"))?.playing || "table";
    if (route !== "table") return ELSEWHERE;
    mayOpenElsewhere = !location.hash.slice(1) && isLaterDay();
    const game = stored("format-2:table") ?? stored("table");
    const [facts, asLeft, choosing] = pictureOf(game);
    const saved = JSON.parse(stored("early"));
    const early = saved?.game === game ? saved : { game };
    const table = { ...JSON.parse(facts), asLeft, choosing, early };
    return mayOpenElsewhere && !table.begun && !early.faces ? ELSEWHERE : table;
  } catch {
    // Storage is blocked, or the picture is missing, stale or damaged.
    return mayOpenElsewhere ? ELSEWHERE : undefined;
  }
}

// A view with more attributes on some elements. `changes` has them by id.
function filled(view, changes) {
  return JSON.stringify(JSON.parse(view), (_, value) =>
    value?.id in changes ? { ...value, ...changes[value.id] } : value,
  );
}

function draw(table, commands = []) {
  const { asLeft, choosing, rolls, labels, early } = table;
  const { faces, selected, tapped = [], press } = early;
  const changes = { roll: { data_instant: rolls && !faces && !press }, bank: {} };
  labels.forEach((label, place) => {
    const die = (changes[`die-${place}`] = {});
    if (faces) Object.assign(die, { data_face: faces[place], aria_label: label.replace("{face}", faces[place]) });
    if (selected) Object.assign(die, { aria_pressed: selected.includes(place), data_tapped: tapped.includes(place) });
    if (press) die.aria_disabled = true;
  });
  for (const id of ["roll", "bank"]) {
    if (selected) changes[id].aria_disabled = !selected.length;
    if (press) Object.assign(changes[id], { aria_disabled: id !== press, aria_busy: id === press });
  }
  render(filled(faces || selected ? choosing : asLeft, changes), JSON.stringify(commands));
  shown = table;
}

function show() {
  const table = read();
  const before = shown;
  shown = undefined;
  try {
    if (table?.asLeft) {
      // The second view only names the side panels, which the first one holds.
      if (table.asLeft !== before?.asLeft) render(table.asLeft);
      draw(table);
    }
  } catch {
    // The picture is damaged.
  }
  // A table with no scores is better than a wrong one.
  if (!shown) render(firstView()[1]);
  html.toggleAttribute("data-unknown", !shown);
  html.toggleAttribute("data-elsewhere", table === ELSEWHERE);
}

function fairFaces(count) {
  const faces = [];
  while (faces.length < count) {
    const bytes = crypto.getRandomValues(new Uint8Array(count - faces.length));
    for (const byte of bytes) if (byte < FAIR_BELOW) faces.push((byte % 6) + 1);
  }
  return faces;
}

// What a tap on this button adds to the early moves, and what a screen reader hears of it.
function move({ rolls, labels, spoken, early, selected, tapped }, id) {
  if (id === "roll" && rolls && !early.faces) {
    const faces = fairFaces(labels.length);
    return [{ faces, selected: [] }, spoken.replace("{dice}", faces.join(", "))];
  }
  if (!id.startsWith("die-")) return [{ press: id }, language.translated("{{boot.waiting}}")];
  // As in farkle/play/table/selecting.py, a die's first tap keeps it, even if it is selected already.
  const place = Number(id.slice(4));
  const before = early.selected ? { tapped: [], ...early } : { selected, tapped };
  const after = (places) => places.filter((each) => each !== place).concat(before.tapped.includes(place) ? [] : place);
  return [{ selected: after(before.selected), tapped: after(before.tapped) }];
}

function onClick({ target }) {
  const button = target.closest('#roll, #bank, #dice [id^="die-"]');
  if (isLive() || !shown || button?.getAttribute("aria-disabled") !== "false") return;
  const table = read();
  if (JSON.stringify(table?.early) !== JSON.stringify(shown.early)) return show();
  if (table.early.press) return;
  const [change, line] = move(table, button.id);
  const early = { ...table.early, ...change };
  try {
    localStorage.setItem("farkle:early", JSON.stringify(early));
  } catch {
    // What cannot be saved is not shown. The buttons wait for Python, which can make room.
    return draw({ ...table, rolls: false });
  }
  const commands = line ? [["announce", "#announcer", line]] : [];
  if (change.faces) commands.push(["focus", "#die-0", ":focus-visible"]);
  draw({ ...shown, early }, commands);
}

export function showEarlyTable() {
  show();
  document.addEventListener("click", onClick);
  addEventListener("storage", () => isLive() || show());
}
