// Spoken scores. Lines hold names, so only a voice that is on the device may say them.
import { language } from "./language.js";
import { storedSettings } from "./settings.js";

const LONGEST_MS = 15_000; // Some engines never report the end of a line.
const AFTER_CANCEL_MS = 100; // Chrome drops a line that comes straight after a cancel.

let current;
let waiting = "";
let timer;
let isOpen = false;
let voicesChanged = () => {};

// Android writes en_US.
const tagOf = ({ lang }) => lang.toLowerCase().replaceAll("_", "-");
const primary = (tag) => tag.split("-")[0];

function bestVoice() {
  const synthesis = window.speechSynthesis;
  if (!synthesis) return;
  synthesis.onvoiceschanged = () => voicesChanged(); // The list may be empty until then.
  const [code, locale] = [language.code, language.locale].map((tag) => tag.toLowerCase());
  const merit = (voice) => 4 * (tagOf(voice) === locale) + 2 * (tagOf(voice) === code) + voice.default;
  return synthesis.getVoices()
    .filter((voice) => voice.localService && primary(tagOf(voice)) === primary(code))
    .sort((one, other) => merit(other) - merit(one))[0];
}

// Android ignores the voice unless the language is set as well.
const utterance = (line, voice) => Object.assign(new SpeechSynthesisUtterance(line), { voice, lang: voice.lang });

function sayWaiting() {
  clearTimeout(timer);
  const voice = waiting && bestVoice();
  current = voice && utterance(waiting, voice);
  waiting = "";
  if (!current) return;
  current.onend = current.onerror = sayWaiting;
  timer = setTimeout(cutShort, LONGEST_MS);
  speechSynthesis.speak(current);
}

function cutShort() {
  clearTimeout(timer);
  current.onend = current.onerror = null;
  speechSynthesis.cancel();
  timer = setTimeout(sayWaiting, AFTER_CANCEL_MS);
}

export const speech = {
  // Only the newest line waits, so the voice never falls behind a quick game.
  speak(line) {
    waiting = line;
    if (!current) sayWaiting();
    else if (!line) cutShort();
  },
  hasVoice: () => Boolean(bestVoice()),
  onVoices: (tell) => (voicesChanged = tell),
};

const isWanted = () => storedSettings().speech === true;

if (isWanted()) bestVoice(); // Asking starts the list loading.
// iOS speaks only once a line has been given within a tap, and an empty one will do.
for (const type of ["click", "keydown"]) {
  addEventListener(type, () => {
    const voice = !isOpen && isWanted() && bestVoice();
    if (!voice) return;
    speechSynthesis.speak(utterance("", voice));
    isOpen = type === "click"; // Not every key counts as the player's doing.
  });
}
