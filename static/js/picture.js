// Paints a game's result, This week or a Tour, for sharing. In farkle/ui, result/sharing.py,
// daily/friends/table.py and tour/sharing.py say what is in them.
const WIDTH = 1080;
const HEIGHT = 1350;
const LEFT = 90;
const RIGHT = WIDTH - LEFT;
const ROW = 112;
const WEEK_ROW = 148;
// A colour's token, a dash pattern and a width. The first four are as in result.css.
const RUNNERS = [
  ["felt-gold", [], 9], ["ivory", [20, 18], 9], ["felt-good", [0, 18], 9], ["warning", [], 5],
  ["felt-good", [], 5], ["warning", [20, 18], 9], ["felt-gold", [0, 18], 9], ["ivory", [], 4],
];
// A face's pips, as places in a square of nine.
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];
const HEART = "M12 22C-9 9 4-4 12 6c8-10 21 3 0 16z";

const token = (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`);

function write(pen, text, x, y, { size, weight = 650, colour = "ivory", align = "center", family, most = RIGHT - LEFT }) {
  pen.font = `${weight} ${size}px ${family ?? getComputedStyle(document.body).fontFamily}`;
  Object.assign(pen, { fillStyle: token(colour), textAlign: align, textBaseline: "middle" });
  pen.fillText(text, x, y, most);
}

function box(pen, x, y, width, height, fill, radius = 26) {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fillStyle = fill;
  pen.fill();
}

function stroke(pen, points, [colour, dashes, lineWidth]) {
  Object.assign(pen, { strokeStyle: token(colour), lineWidth, lineCap: "round", lineJoin: "round" });
  pen.setLineDash(dashes);
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
  pen.stroke();
  pen.setLineDash([]);
}

function table(pen, height) {
  box(pen, 0, 0, WIDTH, height, token("wood"), 0);
  const felt = pen.createRadialGradient(WIDTH / 2, 400, 0, WIDTH / 2, 400, height * 0.7);
  felt.addColorStop(0, token("felt"));
  felt.addColorStop(1, token("felt-dark"));
  box(pen, 24, 24, WIDTH - 48, height - 48, felt, 56);
}

function standing(pen, { seat, name, note, total, won }, top) {
  const colour = won ? "on-accent" : "ivory";
  box(pen, LEFT, top, RIGHT - LEFT, ROW - 10, won ? token("accent") : "#0004");
  box(pen, LEFT + 22, top + 35, 96, 32, token("felt-dark"), 16);
  stroke(pen, [[LEFT + 40, top + 51], [LEFT + 100, top + 51]], RUNNERS[seat]);
  write(pen, name, LEFT + 140, top + 35, { size: 42, colour, align: "left", most: 480 });
  write(pen, note, LEFT + 140, top + 76, { size: 28, weight: 500, colour, align: "left" });
  write(pen, total, RIGHT - 30, top + 53, { size: 58, weight: 750, colour, align: "right" });
}

function race(pen, { lines, target, ring }, top, bottom) {
  const at = ([x, y]) => [LEFT + 44 + (x / 100) * (RIGHT - LEFT - 88), top + 44 + (y / 100) * (bottom - top - 88)];
  box(pen, LEFT, top, RIGHT - LEFT, bottom - top, "#0004");
  const [x, y] = at([0, target.y]);
  stroke(pen, [[x, y], at([100, target.y])], ["ivory", [], 1]);
  write(pen, target.label, x, y + 26, { size: 28, weight: 500, align: "left" });
  lines.forEach((line, seat) => stroke(pen, line.map(at), RUNNERS[seat]));
  if (!ring) return;
  Object.assign(pen, { strokeStyle: "#fff", lineWidth: 8 });
  pen.beginPath();
  pen.arc(...at(ring), 24, 0, 2 * Math.PI);
  pen.stroke();
}

// Two lines of about the same length.
function halves(sentence) {
  const cut = sentence.indexOf(" ", sentence.length / 2 - 3);
  return cut < 0 ? [sentence] : [sentence.slice(0, cut), sentence.slice(cut + 1)];
}

function game(pen, result, height) {
  result.rows.forEach((row, place) => standing(pen, row, 285 + place * ROW));
  race(pen, result, 300 + result.rows.length * ROW, height - 260);
  halves(result.verdict).forEach((line, index) => write(pen, line, WIDTH / 2, height - 202 + index * 52, { size: 42 }));
}

function week(pen, { days, rows, verdict }) {
  const column = (RIGHT - LEFT) / days.length;
  const middle = (day) => LEFT + (day + 0.5) * column;
  const lines = verdict.length > 44 ? halves(verdict) : [verdict];
  lines.forEach((line, index) => write(pen, line, WIDTH / 2, 321 + (index - lines.length / 2) * 44, { size: 40 }));
  days.forEach((name, day) => write(pen, name, middle(day), 385, { size: 32, most: column - 12 }));
  rows.forEach(({ name, note, totals, won }, place) => {
    const top = 420 + place * WEEK_ROW;
    write(pen, name, LEFT + 6, top + 28, { size: 40, align: "left", most: 600 });
    write(pen, note, RIGHT - 6, top + 30, { size: 32, colour: "felt-gold", align: "right", most: 270 });
    totals.forEach((total, day) => {
      box(pen, LEFT + day * column + 4, top + 58, column - 8, 72, won[day] ? token("accent") : "#0004", 16);
      const look = won[day] ? { weight: 800, colour: "on-accent" } : { weight: 500 };
      write(pen, total, middle(day), top + 96, { size: 34, most: column - 20, ...look });
    });
  });
}

// What the style sheets give an element with these attributes.
function styled(className, dataset, ...properties) {
  const probe = Object.assign(document.createElement("span"), { className, hidden: true });
  Object.assign(document.body.appendChild(probe).dataset, dataset);
  const style = getComputedStyle(probe);
  const values = properties.map((name) => style.getPropertyValue(name));
  probe.remove();
  return values;
}

async function image(cssUrl) {
  const picture = Object.assign(new Image(), { src: cssUrl.match(/"(.*)"/)[1] });
  await picture.decode();
  return picture;
}

function shape(pen, outline, x, y, size, fill) {
  pen.save();
  pen.translate(x - size / 2, y - size / 2);
  pen.scale(size / 24, size / 24);
  pen.fillStyle = fill;
  pen.fill(new Path2D(outline));
  pen.restore();
}

function die(pen, { id, face }, x, y, size) {
  const [colour, ink, pip] = styled("pips", { material: id, shape: id }, "--die-face", "--die-pip", "--pip");
  box(pen, x - size / 2 - 3, y - size / 2 - 3, size + 6, size + 12, "#0008", size / 5);
  box(pen, x - size / 2, y - size / 2, size, size, colour, size / 5);
  for (const place of PIPS[face - 1]) {
    const [across, down] = [(place % 3) - 1, Math.floor(place / 3) - 1];
    shape(pen, pip.match(/ d='(.*?)'/)[1], x + across * size * 0.27, y + down * size * 0.27, size * (face > 1 ? 0.25 : 0.42), ink);
  }
}

async function tour(pen, { lines, stops, lives }) {
  write(pen, lines[0], WIDTH / 2, 295, { size: 44 });
  for (const [place, stop] of stops.entries()) {
    const [x, y] = [WIDTH / 2 + ((place % 3) - 1) * 310, 455 + Math.floor(place / 3) * 330];
    const moods = await image(styled("portrait", { level: stop.level }, "background-image")[0]);
    pen.save();
    pen.globalAlpha = stop.beaten ? 1 : 0.35;
    box(pen, x - 108, y - 108, 216, 216, token(stop.beaten ? "accent" : "felt-dark"), 108);
    box(pen, x - 100, y - 100, 200, 200, "#0000", 100);
    pen.clip();
    pen.drawImage(moods, x - (stop.beaten ? 300 : 100), y - 100, 800, 200);
    pen.restore();
    if (stop.die) die(pen, stop.die, x + 84, y + 66, 96);
    write(pen, stop.name, x, y + 144, { size: 34, most: 290 });
    write(pen, stop.die?.name ?? "", x, y + 182, { size: 30, colour: "felt-gold", most: 290 });
  }
  lives.forEach((isLeft, place) => shape(pen, HEART, WIDTH / 2 + (place - 1) * 96, 1050, 84, isLeft ? token("warning") : "#0005"));
  write(pen, lines[1], WIDTH / 2, 1140, { size: 46 });
  write(pen, lines[2], WIDTH / 2, 1202, { size: 34, weight: 500 });
}

// A PNG file, or nothing if this device cannot share one.
export async function paint(json) {
  const asFile = (parts) => new File(parts, "farkle.png", { type: "image/png" });
  if (!navigator.canShare?.({ files: [asFile([])] })) return undefined;
  await document.fonts.ready;
  const result = JSON.parse(json);
  const height = result.days ? 550 + result.rows.length * WEEK_ROW : HEIGHT + Math.max((result.rows?.length ?? 0) - 4, 0) * ROW;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = canvas.getContext("2d");
  const family = token("display");
  table(pen, height);
  write(pen, result.brand, WIDTH / 2, 96, { size: 48, weight: 700, family });
  const size = Math.min(108, Math.round(2200 / result.headline.length)); // A team's is long.
  write(pen, result.headline, WIDTH / 2, 195, { size, weight: 700, colour: "felt-gold", family });
  await (result.days ? week : result.stops ? tour : game)(pen, result, height);
  write(pen, result.site, WIDTH / 2, height - 76, { size: 30, weight: 500, colour: "felt-gold" });
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  return blob ? asFile([blob]) : undefined;
}
