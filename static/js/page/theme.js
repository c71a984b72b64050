// Puts the player's theme on the root, for the style sheets. farkle/ui/theme.py has the choices.
const html = document.documentElement;

export function applyTheme({ scheme = "", felt = "", die = "", large_text, size = large_text === true ? "large" : "" }) {
  Object.assign(html.dataset, { scheme, felt, die, size });
  const colour = getComputedStyle(html).getPropertyValue("--felt");
  document.querySelector("meta[name=theme-color]").content = colour;
}
