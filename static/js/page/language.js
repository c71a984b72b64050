// Chooses the page's language, and fetches its file, which farkle/tools/site/languages.py made.
import { storedSettings } from "./settings.js";

const html = document.documentElement;
const primary = (tag) => tag.split("-")[0].toLowerCase();
// Some systems add a suffix that Intl refuses, as in "en-US@posix".
const wanted = () => navigator.languages.map((tag) => tag.split("@")[0]);
const names = JSON.parse(html.dataset.languages || "{}");
const codeFor = (tag) => Object.keys(names).find((code) => primary(code) === primary(tag));

function preferred() {
  const { language } = storedSettings();
  if (Object.hasOwn(names, language)) return language;
  return wanted().map(codeFor).find(Boolean) ?? "en";
}

// Numbers and dates follow the browser's own region, if it has one for the language.
const localeFor = (code) => wanted().find((tag) => codeFor(tag) === code) ?? code;

async function load(code) {
  const response = await fetch(`${html.dataset.static}languages/${code}.json`);
  if (!response.ok) throw new Error(`${code}.json answered ${response.status}`);
  Object.assign(language, await response.json(), { code, locale: localeFor(code) });
  html.lang = code;
}

export const language = {
  names: JSON.stringify(names),
  code: preferred(),
  load,
  // The page holds English's first view, so that it is drawn without waiting for any file.
  firstView: document.getElementById("first-view").textContent,
  phrases: {},
  // For a script's own words, which the build fills in as English.
  translated: (english) => language.phrases[english] ?? english,
};
language.locale = localeFor(language.code);
language.loaded = load(language.code);

// The build marks a number as ⟦1500⟧, a chance as ⟦0.25%⟧ and a list as ⟪a⁞b⟫, since only the browser
// knows how to write them.
function written(json) {
  const [numbers, chances] = [{}, { style: "percent" }].map((style) => new Intl.NumberFormat(language.locale, style));
  const lists = new Intl.ListFormat(language.locale);
  return json
    .replace(/⟦([\d.]+)(%?)⟧/g, (_, value, isChance) => (isChance ? chances : numbers).format(value))
    .replace(/⟪(.*?)⟫/g, (_, parts) => lists.format(parts.split("⁞")));
}

let first;

// A first visit's picture and tables. What each throw allows is in the page, for every language.
export function firstView() {
  first ??= { ...JSON.parse(document.getElementById("first-throws").textContent), ...JSON.parse(written(language.firstView)) };
  return first;
}
