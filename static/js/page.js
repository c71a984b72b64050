// The page before Python arrives, and the renderer that Python then draws with.
import { showGlimpse } from "./page/glimpse.js";
import { onKey, onLink } from "./page/input.js";
import { language } from "./page/language.js";
import "./page/motion.js";
import { onEvent, render } from "./page/renderer.js";
import { play } from "./page/sound.js";
import { applyStoredTheme, applyTheme } from "./page/theme.js";

window.farkleRenderer = { render, onEvent, onKey, onLink, applyTheme };
window.farkleSound = play;
window.farkleLanguage = language;
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // farkle/ui/keeping.py offers it at a better moment.
  window.farkleInstallPrompt = event;
});
applyStoredTheme();
// boot.js reports a language that does not arrive.
if (language.code === "en") showGlimpse();
else language.loaded.then(showGlimpse, () => {});
