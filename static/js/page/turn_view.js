// The view of a turn before Python has arrived: the stored view, with what `standing` in turn.js
// gives filled in. A node is [spec, attributes, children], as in farkle/ui/core/nodes.py.
import { placesOf } from "./turn.js";

const copy = (node) => JSON.parse(JSON.stringify(node));

function find(node, isWanted) {
  if (!Array.isArray(node)) return undefined;
  return isWanted(node) ? node : node[2].reduce((found, child) => found ?? find(child, isWanted), undefined);
}

function fill(node, attributes, children = node[2]) {
  Object.assign(node[1], attributes);
  node[2] = children.filter((child) => child !== undefined);
  return node;
}

const fillFigure = (node, value, text) => fill(node, { data_figure: value, style: { length: text.length } }, [text]);

function fillButton(node, label, note = null) {
  const [words, , small] = fill(node, { aria_disabled: note === null })[2];
  fill(words, { style: { length: Math.max(...label.split(/\s/).map((word) => word.length)) } }, [label]);
  fill(small, {}, [note ?? ""]);
}

function trayRow(faces) {
  const dice = faces.map((face) => ["span.pips", { data_pips: face }, []]);
  return ["span.small-dice", { role: "img", aria_label: faces.join(", ") }, dice];
}

// As `die_offset` in farkle/ui/table/felt.py, so that no die shifts as Python arrives.
function dieOffset(thrown, place) {
  const mix = Math.floor((thrown * 7919 + place * 104_729 + 13) ** 2 / 17);
  return { tilt: (mix % 25) - 12, x: (Math.floor(mix / 25) % 13) - 6, y: (Math.floor(mix / 325) % 15) - 7 };
}

// What the felt and the line under it say. While the dice are in the air, it gives nothing away.
function sceneOf({ words, farkles }, now, isLanding, waiting) {
  const { keep, keptRow, offer, row, points } = now;
  const plain = { stake: [points, row[0]], ribbon: row[1], selected: now.selected, counted: [], news: "", prompt: words.pick };
  if (isLanding) return { ...plain, selected: [], prompt: "" };
  if (now.isFarkle) return { ...plain, caption: words.lost, news: row[5][0], prompt: waiting, banner: farkles[row[5][1]][0] };
  if (now.isOver && !now.isBanked) return { ...plain, prompt: waiting };
  if (!keep) return now.selected.length ? { ...plain, news: words.spoiled, prompt: "" } : plain;
  if (!offer) return { ...plain, news: keep.news, prompt: waiting };
  const kept = { ...plain, stake: [points + keep.points, keptRow[0]] };
  if (now.isBanked) return { ...kept, selected: [], caption: words.banked, news: keptRow[6][0], prompt: waiting };
  const [banner, rarity, ribbon] = keep.banner ?? [];
  const counted = placesOf(now.dice, keep.counted, now.selected).sort((a, b) => now.dice[a] - now.dice[b]);
  return { ...kept, news: keep.news, prompt: offer[0], ribbon: keptRow[1] || ribbon, banner, rarity, counted, isOffered: true };
}

// The view without the elements that have these ids.
export function without(view, ...ids) {
  return JSON.parse(JSON.stringify(view), (_, value) => (Array.isArray(value) ? value.filter((each) => !ids.includes(each?.[1]?.id)) : value));
}

// `waiting` is what to say once only Python can go on.
export function turnView(stored, turn, now, { isLanding, quick, waiting }) {
  const view = without(stored, "lesson-offer", "take-all");
  const at = (id) => find(view, ([, attributes]) => attributes.id === id);
  const [words, parts] = [turn.words, copy(turn.parts)];
  const scene = sceneOf(turn, now, isLanding, waiting);
  const isLive = isLanding || !now.isOver;
  const scoring = now.entry?.keeps.map(({ faces }) => faces).join("") ?? "";

  const dice = now.dice.map((face, place) => {
    const isSelected = scene.selected.includes(place);
    return fill(parts.dice[place], {
      data_face: face,
      data_tapped: isSelected && now.tapped.includes(place),
      data_spoiled: isSelected && !scoring.includes(face),
      data_counted: scene.counted.includes(place),
      style: { ...dieOffset(turn.throws + now.throws, place), beat: Math.max(scene.counted.indexOf(place), 0) },
      data_gone: now.isBanked && now.selected.includes(place),
      aria_label: words.dice[place].replace("{face}", face),
      aria_pressed: isSelected,
      aria_disabled: !isLive,
    });
  });
  fill(at("dice"), {}, dice);
  const thrown = find(view, ([spec]) => spec === "div.throw");
  fill(thrown, {}, [...thrown[2].filter((child) => child?.[0] !== "div.sparks"), parts.sparks[scene.rarity] ?? undefined]);
  fill(at("felt"), {
    data_dice: dice.length,
    data_farkled: now.isFarkle && !isLanding,
    data_suspense: isLanding && now.row[2],
    data_tumble: now.throws ? "ab"[now.throws % 2] : null,
    data_rarity: scene.rarity ?? null,
    style: { ...at("felt")[1].style, beats: scene.counted.length },
  });
  fill(at("ribbon"), { data_urgent: Boolean(scene.ribbon) }, [scene.ribbon || words.goal]);
  fill(at("banner"), {}, [scene.banner]);

  const [figure, , caption] = fill(at("stake"), { data_empty: !scene.stake[0] }, parts.stake[2])[2];
  fillFigure(figure, ...scene.stake);
  if (scene.caption) fill(caption, {}, [scene.caption]);
  const tray = now.isBanked ? [...now.tray, [...now.keep.faces].map(Number)] : now.tray;
  fill(at("tray"), {}, tray.map(trayRow));
  if (quick && !isLanding && !now.isOver && now.keep !== now.entry.keeps[0]) {
    find(view, ([spec]) => spec === "div.rail")[2].push(parts.takeAll);
  }

  fill(at("spoken"), {}, [words.threw.replace("{dice}", now.dice.join(", "))]);
  fill(at("news"), {}, [scene.news]);
  fill(at("prompt"), {}, [scene.prompt]);
  fillButton(at("roll"), words.roll, scene.isOffered ? now.keep.risk : null);
  fillButton(at("bank"), ...(scene.isOffered ? [now.keptRow[3], now.offer[1]] : [words.bank]));

  if (now.isBanked) {
    const [, total, text, share] = now.keptRow[6];
    const part = (spec) => find(at("seats")[2][turn.seat], ([each]) => each === spec);
    fill(figure, { data_banked_by: turn.seat });
    fillFigure(part("span.total"), total, text);
    fill(part("span.progress")[2][0], { style: { share } });
  }
  return [view, scene];
}
