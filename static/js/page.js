// The page before Python arrives, and the renderer that Python then draws with.
import { showGlimpse } from "./page/glimpse.js";
import { onKey, onLink } from "./page/input.js";
import { onEvent, render } from "./page/renderer.js";
import { applyStoredTheme, applyTheme } from "./page/theme.js";

window.farkleRenderer = { render, onEvent, onKey, onLink, applyTheme };
applyStoredTheme();
showGlimpse();
// The first use of Intl loads its data. Now, that overlaps the download of Python.
setTimeout(() => new Intl.NumberFormat().format(0));
