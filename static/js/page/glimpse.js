// Shows the table before Python has arrived: a first visit's, which the build put in the page, or
// the player's own, of which farkle/ui/table/local.py left a picture in storage.
import { render } from "./renderer.js";

const html = document.documentElement;
const stored = (key) => localStorage.getItem(`farkle:${key}`);
const firstVisit = () => document.getElementById("first-view").textContent;

// The picture of what the player is coming back to, if there is a true one.
function picture() {
  const route = location.hash.slice(1) || JSON.parse(stored("settings"))?.playing || "table";
  if (route !== "table") return undefined;
  if (!stored("table")) return firstVisit();
  const [label, view] = stored("cache:glimpse").split("\n");
  const { release, game } = JSON.parse(label);
  return game === stored("table") && html.dataset.static.endsWith(`/${release}/`) ? view : undefined;
}

export function showGlimpse() {
  try {
    const view = picture();
    if (view) return render(view);
  } catch {
    // Storage is blocked, or its picture is missing or damaged.
  }
  // A table with no scores is better than a wrong one.
  html.toggleAttribute("data-unknown", true);
  render(firstVisit());
}
