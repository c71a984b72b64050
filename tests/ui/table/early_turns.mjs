// Plays turns with the page's own scripts, for test_early_tables.py, and gives each view.
import { afterPress, standing } from "../../../static/js/page/turn.js";
import { turnView } from "../../../static/js/page/turn_view.js";

const [tables, quick, turns, stored] = JSON.parse((await process.stdin.setEncoding("utf8").toArray()).join(""));
const played = turns.map((presses) => {
  let early = stored;
  return presses.map(([id, faces]) => {
    early = afterPress(tables, early, id, (count) => faces.slice(0, count), quick) ?? early;
    const [view] = turnView(tables.view, tables.turn, standing(tables, early), { quick, waiting: "Wait" });
    return [early, view];
  });
});
process.stdout.write(JSON.stringify(played));
