// Shows a returning player their table before Python has arrived. Python left a picture of it in
// storage (farkle/web/table/glimpse.py); this only copies that picture into the page.
(() => {
  "use strict";

  const byId = (id) => document.getElementById(id);
  const make = (className, ...children) => {
    const node = document.createElement(className === "seat" ? "li" : "span");
    node.className = className;
    node.append(...children);
    return node;
  };
  const styled = (node, variables) => {
    for (const name in variables) node.style.setProperty(`--${name}`, variables[name]);
    return node;
  };
  const pips = (face, className) => {
    const die = make(className);
    die.dataset.pips = face;
    return die;
  };

  function plaque([name, note, total, share, up]) {
    const who = make("who", make("name", name), make("level", note));
    const seat = make("seat", who, make("total", total), make("progress", styled(make(""), { share })));
    if (up) seat.ariaCurrent = "true";
    return seat;
  }

  function paint(glimpse) {
    byId("seats").replaceChildren(...glimpse.seats.map(plaque));
    byId("seats").dataset.count = glimpse.seats.length;
    byId("felt").dataset.dice = glimpse.dice.length;
    byId("felt").toggleAttribute("data-farkled", glimpse.farkled);
    byId("glimpse").append(
      ...glimpse.dice.map(([face, ringed, lie]) => styled(pips(face, ringed ? "die ringed" : "die"), lie)),
    );
    byId("tray").append(
      ...glimpse.tray.map((faces) => make("small-dice", ...faces.map((face) => pips(face, "pips")))),
    );
    for (const [id, text] of Object.entries(glimpse.texts)) byId(id).textContent = text;
    for (const [id, [label, note, enabled]] of Object.entries(glimpse.buttons)) {
      byId(id).firstElementChild.textContent = label;
      byId(id).lastElementChild.textContent = note;
      // Only a tap on Roll is remembered until Python can act on it.
      byId(id).ariaDisabled = !(enabled && id === "roll");
    }
  }

  // A table with no scores is better than a wrong one.
  const unknown = () => byId("table").toggleAttribute("data-unknown", true);

  try {
    const stored = (key) => localStorage.getItem(`farkle:${key}`);
    const [game, glimpse] = [stored("table"), JSON.parse(stored("cache:glimpse"))];
    const route = location.hash.slice(1) || JSON.parse(stored("settings"))?.playing || "table";
    if (route !== "table" || (game && game !== glimpse?.game)) unknown();
    else if (game) paint(glimpse);
  } catch {
    unknown();
  }
})();
