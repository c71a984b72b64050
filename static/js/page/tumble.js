// Throws the dice on the felt. While a die is in the air, a cube takes the place of its picture.
import { expectBounces } from "./sound.js";

// TUMBLE and LATE_DIE in farkle/ui/table/frames.py allow for these.
const LONGEST_MS = 550;
const LATE_MS = 450;
const QUICKEST_PACE = 0.45;
// For each hop: the share of the time at which it lands, and how high it goes.
const HOPS = [[0.36, 0.55], [0.66, 0.2], [0.86, 0.06]];
// The moments that get a keyframe: each landing, and a few between. More would delay the throw.
const MOMENTS = [0, 0.12, 0.24, 0.36, 0.46, 0.56, 0.66, 0.76, 0.86, 1];
const SPIN_DOWN = "cubic-bezier(.3, .48, .65, 1)";
// The four faces round each face, in order. Opposite faces add up to seven.
const RINGS = { 1: [2, 3, 5, 4], 2: [1, 4, 6, 3], 3: [1, 2, 6, 5], 4: [1, 5, 6, 2], 5: [1, 3, 6, 4], 6: [2, 4, 5, 3] };

const between = (least, most) => least + Math.random() * (most - least);
const eitherWay = (size) => (Math.random() < 0.5 ? -size : size);

function part(className, ...children) {
  const node = Object.assign(document.createElement("span"), { className });
  node.append(...children);
  return node;
}

function cubeShowing(face, wildFace) {
  const [ring, turn] = [RINGS[face], Math.floor(between(0, 4))];
  const sides = [face, ...ring.slice(turn), ...ring.slice(0, turn), 7 - face].map((pips) => {
    const side = document.createElement("i");
    side.dataset.pips = pips;
    side.toggleAttribute("data-wild", pips === wildFace);
    return side;
  });
  return part("cube", ...sides);
}

// The die leaves the hand at the top of its first hop.
function height(time) {
  const hop = HOPS.findIndex(([lands]) => time <= lands);
  if (hop < 0) return 0;
  const [lands, peak] = HOPS[hop];
  const rises = hop ? HOPS[hop - 1][0] : -lands;
  return peak * (1 - ((2 * time - rises - lands) / (lands - rises)) ** 2);
}

const turnedBy = (x, y, z) => `rotateZ(${z}deg) rotateX(${x}deg) rotateY(${y}deg)`;

// The cube moves for `settles` milliseconds, and lies still for the rest of `duration`.
function throwDie(die, settles, duration, side, extraTurns) {
  const keyframes = (transformAt, moments = MOMENTS, easing) => [
    ...moments.map((time) => ({ offset: (time * settles) / duration, transform: transformAt(time), easing })),
    { transform: transformAt(1) },
  ];
  const cube = cubeShowing(Number(die.dataset.face), Number(die.dataset.wildFace));
  const flight = part("flight", cube);
  const shadow = part("shadow");
  const [x, y] = [between(-70, 70), side * between(190, 270)];
  const turns = [side * -(between(380, 560) + extraTurns), eitherWay(between(200, 400)), eitherWay(between(40, 160))];
  const left = (time) => (1 - time) ** 2.2;
  const over = (time, lift) => `translate(${x * left(time) + lift * height(time)}%, ${y * left(time) + lift * height(time)}%)`;
  die.append(shadow, flight);
  die.toggleAttribute("data-airborne", true);
  shadow.animate(keyframes((time) => over(time, 35)), duration);
  cube.animate(keyframes((time) => turnedBy(...turns.map((turn) => turn * (1 - time))), [0, 1], SPIN_DOWN), duration);
  // A tilted cube looks larger than one that lies flat, so it is drawn smaller until it settles.
  const size = (time) => 0.72 + 0.28 * time ** 3 + 0.5 * height(time);
  const flying = flight.animate(keyframes((time) => `${over(time, -25)} scale(${size(time)})`), duration);
  flying.onfinish = flying.oncancel = () => {
    flight.remove();
    shadow.remove();
    die.toggleAttribute("data-airborne", Boolean(die.querySelector(".flight")));
  };
}

export function tumble(felt, moves) {
  felt.querySelectorAll(".flight, .shadow").forEach((stale) => stale.remove());
  const dice = [...felt.querySelectorAll("#dice .die")];
  const pace = Math.max(Number(felt.style.getPropertyValue("--pace") || 1), QUICKEST_PACE);
  const now = performance.now();
  const times = dice.map(() => pace * LONGEST_MS * between(0.78, 1));
  // Cubes give way to their pictures together, since each such change costs a frame.
  const allSettled = Math.max(...times);
  expectBounces(dice.flatMap((die, place) => {
    const late = felt.hasAttribute("data-suspense") && place === dice.length - 1;
    const time = late ? pace * (LONGEST_MS + LATE_MS) : times[place];
    if (moves) throwDie(die, time, Math.max(time, allSettled), felt.hasAttribute("data-from-afar") ? -1 : 1, late ? 360 : 0);
    return HOPS.map(([lands, peak]) => [now + lands * time, Math.sqrt(peak)]);
  }));
}
