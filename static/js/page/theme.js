// Puts the player's theme on the root, for the style sheets. farkle/ui/theme.py has the choices.
const html = document.documentElement;

export function applyTheme({ scheme = "", felt = "", die = "", large_text, size = large_text === true ? "large" : "" }) {
  Object.assign(html.dataset, { scheme, felt, die, size });
  const colour = getComputedStyle(html).getPropertyValue("--felt");
  document.querySelector("meta[name=theme-color]").content = colour;
}

// For the first paint. Once Python runs, it passes on every change.
export function applyStoredTheme() {
  try {
    applyTheme(JSON.parse(localStorage.getItem("farkle:settings")) ?? {});
  } catch {
    // Storage is blocked or damaged, so the usual theme stays.
  }
}
