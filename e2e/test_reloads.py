"""Reloads at random moments of whole games. FARKLE_RELOADS sets how many at each table."""

import json
import os
import random
from collections import Counter

import pytest
from player import HURRY, PHONE, SEED_STORAGE
from soak import size, soak_only
from typed_games import YOU_AND_MEDIUM, saved_game

from farkle import Record, Seat
from farkle.engine.events import Roll

RELOADS = int(os.environ.get("FARKLE_RELOADS") or size(5, 100))
THREE = (Seat("You"), Seat("Ada", "easy"), Seat("Bot", "medium"))
# The dice are the browser's own. Each one drawn, and each throw shown, is noted where a reload
# does not reach.
WITNESS = """
window.realTimeout = setTimeout.bind(window);
(() => {
  const note = (key, text) => sessionStorage.setItem(key, (sessionStorage[key] ?? "") + text);
  const real = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => {
    real(array);
    if (array instanceof Uint8Array && array.length <= 6) {
      note("drawn", [...array].filter((byte) => byte < 252).map((byte) => (byte % 6) + 1).join(""));
    }
    return array;
  };
  new MutationObserver(([{ target }]) => {
    const faces = [...target.querySelectorAll("button[data-face]")].map((die) => die.dataset.face);
    if (target.dataset.tumble) note("shown", ` ${faces.join("")}`);
  }).observe(document, { subtree: true, attributeFilter: ["data-tumble"] });
  window.evidence = () => ({
    drawn: sessionStorage.drawn ?? "",
    shown: sessionStorage.shown ?? "",
    table: localStorage["farkle:table"],
    done: Object.keys(localStorage).filter((key) => key.startsWith("farkle:game:")).sort()
      .map((key) => localStorage[key]),
  });
})();
"""
# Plays until the table has changed so many times or a game has ended, then a moment longer.
PLAY = """([changes, ms]) => new Promise((resolve) => {
  const find = (selector) => document.querySelector(selector);
  const live = (selector) => find(`${selector}[aria-disabled="false"]`);
  const over = () => find("#table[data-over]");
  const rematch = over() && find("#rematch");
  let timer;
  const stop = () => (timer ??= realTimeout(() => resolve({
    ...evidence(),
    moment: over() ? "result"
      : find("#seats > :first-child[aria-current]") === null ? "computer"
      : live("#roll") || live("[data-face]") ? "deciding" : "animation",
  }), ms));
  new MutationObserver(() => (--changes <= 0 || over()) && stop())
    .observe(find("#main"), { subtree: true, attributes: true, childList: true });
  rematch?.click();
  (function move() {
    if (find("#notice-trouble")) return stop();
    if (over()) return realTimeout(move, 20);
    if (live("#bank") && changes % 3) find("#bank").click();
    else if (live("#roll")) find("#roll").click();
    else find("#main").dispatchEvent(new KeyboardEvent("keydown", { key: "a", bubbles: true }));
    realTimeout(move, 20);
  })();
})"""


class Games:
    """Every stored game, oldest first."""

    def __init__(self):
        self._read = {}

    def events(self, evidence):
        texts = [*evidence["done"], evidence["table"]]
        self._read |= {text: Record.from_text(text) for text in texts if text not in self._read}
        games = {self._read[text].notes.get("Id"): self._read[text].game for text in texts}
        return [event for game in games.values() for event in game.events]


@pytest.mark.parametrize(
    ("seed", "rules", "seats"),
    [
        (1, "standard", YOU_AND_MEDIUM),
        pytest.param(2, "greed", THREE, marks=soak_only("a second table")),
    ],
    ids=["standard", "greed"],
)
def test_reloads_lose_and_rethrow_nothing(new_page, site, seed, rules, seats):
    page = new_page(viewport=PHONE["viewport"])  # Less to paint.
    rng, games, moments = random.Random(seed), Games(), Counter()
    first = saved_game(rules=rules, seats=seats, target=2000).replace("\n\n", "\nId: 0\n\n", 1)
    page.add_init_script(WITNESS + HURRY)
    page.add_init_script(SEED_STORAGE.replace("ITEMS", json.dumps({"table": first})))
    page.goto(site.url)
    ready = page.locator("html[data-ready]")
    ready.wait_for(state="attached")

    for _ in range(RELOADS):
        before = page.evaluate(PLAY, [rng.randint(1, 24), rng.randint(0, 40)])
        page.reload(wait_until="commit")
        ready.wait_for(state="attached")
        after = page.evaluate("evidence()")
        moments[before["moment"]] += 1

        earlier, events = games.events(before), games.events(after)
        assert events[: len(earlier)] == earlier
        throws = ["".join(map(str, each.faces)) for each in events if isinstance(each, Roll)]
        assert "".join(throws) == after["drawn"], "a throw was made and is not in the record"
        unmatched = iter(throws)
        assert all(throw in unmatched for throw in after["shown"].split())

    print(dict(moments), len(after["done"]), "games,", len(throws), "throws")
    assert after["shown"]
    if RELOADS >= 100:
        assert set(moments) == {"result", "computer", "deciding", "animation"}
        assert len(after["done"]) >= 2
