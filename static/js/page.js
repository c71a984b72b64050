// The page before Python arrives, and the renderer that Python then draws with.
import "./page/double_tap.js";
import { showEarlyTable } from "./page/early.js";
import { routes } from "./page/history.js";
import { onKey, onLink } from "./page/input.js";
import { language } from "./page/language.js";
import "./page/motion.js";
import { onEvent, render } from "./page/renderer.js";
import { storedSettings } from "./page/settings.js";
import { play } from "./page/sound.js";
import { speech } from "./page/speech.js";
import { applyTheme } from "./page/theme.js";
import { fetchUpdate } from "./page/update.js";
import { keepAwake } from "./page/wake_lock.js";

window.farkleRenderer = { render, onEvent, onKey, onLink, applyTheme };
window.farkleRoutes = routes;
window.farkleSound = play;
window.farkleSpeech = speech;
window.farkleKeepAwake = keepAwake;
window.farkleFetchUpdate = fetchUpdate;
window.farkleLanguage = language;
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // farkle/ui/keeping.py offers it at a better moment.
  window.farkleInstallPrompt = event;
});
addEventListener("appinstalled", () => delete window.farkleInstallPrompt);
// For the first paint. Once Python runs, it passes on every change.
applyTheme(storedSettings());
// boot.js reports a language that does not arrive.
if (language.code === "en") showEarlyTable();
else language.loaded.then(showEarlyTable, () => {});
