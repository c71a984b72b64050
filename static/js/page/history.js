// The browser's history. Each screen has an entry, and a sheet adds one for Back to take away.
//
// A sheet that is closed in another way leaves its entry spare, since removing an entry takes a
// while and would race with whatever comes next. The next sheet or screen uses a spare entry, and
// Back passes over it.
//
// An entry's state outlasts a reload:
//   fromScreen  Another of our screens lies behind this one.
//   forSheet    A sheet added it.
//   pair        On a sheet's entry and the one beneath, the address that they had then.
const state = () => history.state ?? {};
let current;
let tell = () => {};

const remember = () => (current = { ...state(), url: location.href });

function write(method, entry, url) {
  history[method](entry, "", url);
  remember();
}

export function addSheetEntry() {
  const { fromScreen, forSheet } = state();
  if (forSheet) return;
  write("replaceState", { fromScreen, pair: location.href });
  write("pushState", { fromScreen, pair: location.href, forSheet: true });
}

export const routes = {
  push(route) {
    // If the address has changed since, only the sheet's entry can lead back to this screen.
    const isSpare = state().forSheet && state().pair === location.href;
    write(isSpare ? "replaceState" : "pushState", { fromScreen: true }, `#${route}`);
  },
  replace: (route) => write("replaceState", history.state, `#${route}`),
  canGoBack: () => Boolean(state().fromScreen),
  // `listener` is called when the player, and not the page, has changed the address.
  onChange(listener) {
    tell = listener;
  },
};

remember();
addEventListener("popstate", () => {
  const left = current;
  const sheet = document.querySelector("dialog[open]");
  const isBeneath = left.forSheet && !state().forSheet && state().pair === left.pair;
  if (isBeneath) write("replaceState", { fromScreen: left.fromScreen }, left.url);
  else remember();
  // The browser has yet to jump to the address's #, which would take the new screen's focus away.
  if (current.url !== left.url) setTimeout(tell);
  else if (sheet) sheet.dispatchEvent(new Event("cancel"));
  else if (isBeneath) history.back();
});
