// Synthesised sound, and vibration. Dice are shaped noise, and moments are short tunes.
import { storedSettings } from "./settings.js";

const VOLUME = 0.09;
const TOO_LATE_MS = 400;
// Each note is [starts after, hertz, lasts], in seconds.
const SCALE = [523, 587, 659, 784, 880, 1047];
// A rising note for each die that is counted, and then a chord, a note at a time.
const counting = (dice, ...chord) => [
  "sine",
  ...SCALE.slice(0, dice).map((hertz, beat) => [beat * 0.1, hertz, 0.14]),
  ...chord.map((hertz, beat) => [dice * 0.1 + beat * 0.09, hertz, 0.3 * chord.length]),
];
const TUNES = {
  combination_0: counting(3),
  combination_1: counting(4, 1047),
  combination_2: counting(5, 1047, 1319),
  combination_3: counting(6, 784, 1047, 1319, 1568, 2093),
  star: ["sine", [0.75, 1568, 0.15], [0.83, 2093, 0.7]],
  champion: counting(6, 523, 784, 1047, 1319, 1568, 2093),
  bank: ["sine", [0, 784, 0.12], [0.08, 1175, 0.35]],
  lead: ["sine", [0, 784, 0.12], [0.08, 988, 0.12], [0.16, 1319, 0.5]],
  farkle_light: ["triangle", [0, 262, 0.12], [0.1, 220, 0.25]],
  farkle: ["triangle", [0, 247, 0.2], [0.16, 175, 0.45]],
  farkle_heavy: ["triangle", [0, 233, 0.25], [0.22, 220, 0.25], [0.44, 208, 0.25], [0.66, 147, 0.9]],
  heartbreak: ["triangle", [0.5, 392, 0.3], [0.8, 330, 0.3], [1.1, 262, 0.9]],
  hot: ["sine", [0, 587, 0.1], [0.08, 740, 0.1], [0.16, 880, 0.1], [0.24, 1175, 0.35]],
  last: ["sine", [0, 440, 0.3], [0.28, 440, 0.6]],
  call: ["sine", [0, 880, 0.25], [0.22, 659, 0.25], [0.6, 880, 0.25], [0.82, 659, 0.5]],
  win: ["sine", [0, 523, 0.2], [0.14, 659, 0.2], [0.28, 784, 0.2], [0.42, 1047, 0.8]],
};
const BUZZES = { combination_3: [30, 70, 30, 70, 30, 70, 30, 70, 30, 70, 200], throw: 12, farkle: 70, farkle_heavy: [90, 50, 160], hot: [25, 40, 25], call: [120, 80, 120], win: [40, 50, 40, 50, 90] };

const html = document.documentElement;
let audio;
let noise;
let bounces = [];

// The bounces of the latest roll: when each is due, by performance.now(), and how hard it is.
export function expectBounces(coming) {
  bounces = coming;
}

function fadingOut(source, start, loudness, lasts) {
  const gain = audio.createGain();
  gain.gain.setValueAtTime(loudness, start);
  gain.gain.exponentialRampToValueAtTime(0.0001, start + lasts);
  source.connect(gain).connect(audio.destination);
}

function note(wave, after, hertz, lasts) {
  const start = audio.currentTime + after;
  const tone = new OscillatorNode(audio, { type: wave, frequency: hertz });
  fadingOut(tone, start, VOLUME, lasts);
  tone.start(start);
  tone.stop(start + lasts);
}

// One die meeting the table: the bright click of the die over the dull thud of the felt.
function knock(after, force) {
  const start = audio.currentTime + after;
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  for (const [hertz, Q, loudness, lasts] of [[2700, 7, 1.5, 0.045], [380, 1.5, 0.9, 0.07]]) {
    const frequency = hertz * (0.8 + Math.random() * 0.5);
    const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q });
    fadingOut(source.connect(filter), start, loudness * force, lasts);
  }
  source.start(start, Math.random() * 0.1, 0.08);
}

function createAudio() {
  audio = new AudioContext();
  noise = audio.createBuffer(1, audio.sampleRate / 5, audio.sampleRate);
  noise.getChannelData(0).forEach((_, at, samples) => (samples[at] = Math.random() * 2 - 1));
}

async function openSpeakers() {
  if (!audio) createAudio();
  if (audio.state !== "running") await audio.resume();
}

const isMuted = () => storedSettings().sound === false;
const needsSpeakers = () => "ready" in html.dataset && window.AudioContext && audio?.state !== "running" && !isMuted();

function sound(name) {
  if (name === "select") return knock(0, 0.45);
  if (name === "throw") {
    const now = performance.now();
    return bounces.forEach(([due, force]) => due > now && knock((due - now) / 1000, force));
  }
  const [wave, ...notes] = TUNES[name];
  notes.forEach((each) => note(wave, ...each));
}

// Sounds given to closed speakers would all play at once when they open, so those are skipped.
function soundIfOpen(name) {
  const due = performance.now();
  openSpeakers().then(() => performance.now() - due < TOO_LATE_MS && sound(name), () => {});
}

export function play(name) {
  // Browsers allow neither until the player has touched the page.
  if (navigator.userActivation?.hasBeenActive === false) return;
  if (BUZZES[name]) navigator.vibrate?.(BUZZES[name]);
  if (!window.AudioContext) return;
  // A hidden page has no frames, so it plays only the call that brings its player back.
  if (document.hidden) return name === "call" ? soundIfOpen(name) : undefined;
  // The picture must not wait for the sound.
  requestAnimationFrame(() => setTimeout(soundIfOpen, 0, name));
}

// Creating the audio is slow, so it is done before any tap has to wait for it.
new MutationObserver(() => {
  requestAnimationFrame(() => setTimeout(() => !audio && needsSpeakers() && createAudio()));
}).observe(html, { attributeFilter: ["data-ready"] });
// WebKit opens the speakers only within a tap, and a sound may be due long after the last one.
for (const type of ["click", "keydown"]) {
  addEventListener(type, () => needsSpeakers() && openSpeakers().catch(() => {}));
}
