// A turn before Python has arrived. It knows no rule: what a throw allows and what that is worth
// are looked up in the tables from farkle/ui/table/early, whose docstrings give their form.
//
// `early` is what the player has done, as farkle/play/table/early.py reads it.
const sorted = (faces) => [...faces].sort().join("");
const facesAt = (dice, places) => sorted(places.map((place) => dice[place]));
const union = (...lists) => [...new Set(lists.flat())].sort();
const isSame = (places, others) => `${union(places)}` === `${union(others)}`;

// How many of the `wanted` faces are not among `faces`.
const lacking = (faces, wanted) => [...faces].reduce((left, face) => left.replace(face, ""), wanted).length;
const least = (things, cost) => things.reduce((best, each) => (cost(each) < cost(best) ? each : best), things[0]);

// Where some faces lie. Of equal dice, those among `first` are taken.
export function placesOf(dice, faces = "", first = []) {
  const order = [...first, ...[...dice.keys()].filter((place) => !first.includes(place))];
  let left = faces;
  return union(order.filter((place) => left !== (left = left.replace(dice[place], ""))));
}

// What a roll allows. Nothing, if only Python can say.
function entryFor({ allows, words }, dice) {
  const [options, picks] = allows.entries[allows.throws[sorted(dice)]] ?? [];
  const keeps = options?.map(([keep, hand]) => {
    const [[faces, points], [news, banner, counted]] = [allows.keeps[keep], words.keeps[keep]];
    const [left, kind] = allows.hands[hand];
    return { faces, points, news, banner: words.banners[banner], counted, left, kind, risk: words.hands[hand] };
  });
  return keeps && { keeps, picks };
}

const keepOf = (entry, dice, places) => entry?.keeps.find(({ faces }) => faces === facesAt(dice, places));

// Where the turn stands. It throws if the moves do not fit the tables.
export function standing(tables, early) {
  const { turn } = tables;
  let { points, tray } = turn;
  let dice = early.faces ?? turn.dice;
  for (const [places, faces] of early.then ?? []) {
    const kept = keepOf(entryFor(tables, dice), dice, places);
    [points, tray, dice] = [points + kept.points, [...tray, [...kept.faces].map(Number)], faces];
  }
  const { selected, tapped = [] } = early.selected ? early : turn;
  const entry = entryFor(tables, dice);
  const keep = keepOf(entry, dice, selected);
  const [row, keptRow] = [turn.rows[points], keep && turn.rows[points + keep.points]];
  const offer = keptRow?.[4][keep.kind];
  const isBanked = early.press === "bank" && Boolean(offer) && offer[1] !== null;
  const isFarkle = entry?.keeps.length === 0;
  const isOver = isBanked || isFarkle || (dice.length > 0 && !entry);
  const throws = Boolean(early.faces) + (early.then?.length ?? 0);
  return { dice, points, tray, selected, tapped, entry, keep, row, keptRow, offer, isBanked, isFarkle, isOver, throws };
}

// As `Picks.after_tap` in farkle/play/table/selecting.py, which says why.
function afterTap({ dice, entry, selected, tapped }, place, quick) {
  const bestPart = (places) => {
    const inside = entry.keeps.filter(({ faces }) => !lacking(facesAt(dice, places), faces));
    return placesOf(dice, least(inside, ({ faces }) => -faces.length)?.faces, places);
  };
  if (tapped.includes(place)) {
    const others = selected.filter((each) => each !== place);
    const rest = quick ? bestPart(others) : others;
    return { selected: rest, tapped: tapped.filter((each) => rest.includes(each)) };
  }
  const now = { selected: union(selected, place), tapped: union(tapped, place) };
  if (selected.includes(place) || !quick) return now;
  now.selected = union(now.selected, placesOf(dice, entry.picks[dice[place] - 1], now.selected));
  if (isSame(bestPart(now.selected), now.selected)) return now;
  const nearest = least(entry.keeps, ({ faces }) => 10 * lacking(faces, facesAt(dice, now.tapped)) + faces.length);
  const fitting = placesOf(dice, nearest.faces, now.tapped);
  return now.tapped.every((each) => fitting.includes(each)) ? { ...now, selected: fitting } : now;
}

// The moves after a press of the control with an id, or nothing if it does nothing now.
// `roll` gives so many fair faces, and `quick` is the setting Quick picking.
export function afterPress(tables, before, id, roll, quick) {
  const now = standing(tables, before);
  // An earlier release stored any press, even one that was not allowed.
  const { press, ...early } = before;
  const { dice, entry, selected } = now;
  const rolled = (count) => {
    const faces = roll(count);
    const { keeps = [] } = entryFor(tables, faces) ?? {};
    return [faces, { selected: quick && keeps.length === 1 ? placesOf(faces, keeps[0].faces) : [], tapped: [] }];
  };
  if (now.isOver) return undefined;
  if (id === "roll" && !dice.length) {
    const [faces, picks] = rolled(tables.turn.hand);
    return { ...early, faces, ...picks };
  }
  if (id === "roll" && now.offer) {
    const [faces, picks] = rolled(now.keep.left);
    return { ...early, then: [...(early.then ?? []), [selected, faces]], ...picks };
  }
  if (id === "bank" && now.offer && now.offer[1] !== null) return { ...early, selected, press: "bank" };
  if (id === "take-all" && entry) return { ...early, selected: placesOf(dice, entry.keeps[0].faces), tapped: [] };
  const place = Number(id.match(/^die-(\d)$/)?.[1]);
  return place < dice.length ? { ...early, ...afterTap(now, place, quick) } : undefined;
}
