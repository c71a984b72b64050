// The page before Python arrives, and the renderer that Python then draws with.
import { showGlimpse } from "./page/glimpse.js";
import { onKey, onLink } from "./page/input.js";
import "./page/motion.js";
import { onEvent, render } from "./page/renderer.js";
import { play } from "./page/sound.js";
import { applyStoredTheme, applyTheme } from "./page/theme.js";

window.farkleRenderer = { render, onEvent, onKey, onLink, applyTheme };
window.farkleSound = play;
applyStoredTheme();
showGlimpse();
// The first use of Intl loads its data. Now, that overlaps the download of Python.
setTimeout(() => new Intl.NumberFormat().format(0));
