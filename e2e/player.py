"""Plays the page as a person would, with dice that the test chooses."""

import json
import re

from playwright.sync_api import expect

from farkle import Record
from farkle.strategy.bots import BOTS

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SIDEWAYS = {"viewport": {"width": 844, "height": 390}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

# Replaces the browser's random source for requests the size of a throw: first the faces that
# the test has queued, then a seeded stream.
LOADED_DICE = """
(() => {
  const real = crypto.getRandomValues.bind(crypto);
  let state = SEED;
  window.queuedFaces = [];
  crypto.getRandomValues = (array) => {
    if (!(array instanceof Uint8Array) || array.length > 6) return real(array);
    for (let i = 0; i < array.length; i++) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      array[i] = queuedFaces.length ? queuedFaces.shift() - 1 : state >>> 24;
    }
    return array;
  };
})()
"""
SEED_STORAGE = """
if (location.protocol === "http:" && !localStorage.getItem("seeded")) {
  localStorage.setItem("seeded", "yes");
  for (const [key, text] of Object.entries(ITEMS)) localStorage.setItem(`farkle:${key}`, text);
}
"""
# For whole games: the page's pauses pass twenty times faster.
HURRY = """
(() => {
  const real = setTimeout;
  window.setTimeout = (f, ms, ...rest) => real(f, ms < 5000 ? ms / 20 : ms, ...rest);
  const now = performance.now.bind(performance);
  performance.now = () => now() * 20;
})()
"""
SIT_DOWN = """(game) => {
  document.querySelector("#table")?.setAttribute("data-left", "");
  localStorage.setItem("farkle:table", game);
  location.hash = `table/${String(Math.random()).slice(2)}`;
}"""


class Player:
    """One person at one page."""

    READY = "html[data-ready]:not([data-partial])"

    def __init__(
        self, page, site, *, game=None, route="", seed=1, hurry=False, stored=None, **settings
    ):
        self.page = page
        self.roll_button = page.locator("#roll")
        self.bank_button = page.locator("#bank")
        self.status = page.locator("#status")
        self.dice = page.locator("#felt button[data-face]")
        self.result = page.locator(".result-card")
        items = {
            "settings": json.dumps({"speed": "fast", "sound": False, "welcomed": True, **settings})
        }
        items |= ({"table": game} if game else {}) | (stored or {})
        page.add_init_script(SEED_STORAGE.replace("ITEMS", json.dumps(items)))
        page.add_init_script(LOADED_DICE.replace("SEED", str(seed)))
        if hurry:
            page.add_init_script(HURRY)
            page.emulate_media(reduced_motion="reduce")
        page.goto(site.url + route)
        self.wait_until_ready()

    def wait_until_ready(self):
        self.page.wait_for_selector(self.READY, state="attached")

    def reload(self):
        self.page.reload()
        self.wait_until_ready()

    def will_throw(self, *throws):
        faces = [int(face) for throw in throws for face in throw]
        self.page.evaluate("faces => queuedFaces.push(...faces)", faces)

    def roll(self, *throws):
        self.will_throw(*throws)
        self.roll_button.click()

    def select(self, faces):
        """Click dice until these faces are among the selected ones."""
        for face in faces:
            dice = f'#felt button[data-face="{face}"][aria-disabled="false"]'
            self.page.locator(dice).first.wait_for()
            if self.page.locator(f'{dice}[aria-pressed="true"]').count() < faces.count(face):
                self.page.locator(f'{dice}[aria-pressed="false"]').first.click()

    def bank(self, faces=""):
        self.select(faces)
        self.bank_button.click()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def go(self, route):
        self.page.evaluate("route => { location.hash = route; }", route)

    def sit_down(self, game):
        """Put another game on the table. That is far quicker than starting a page for it."""
        self.page.evaluate(SIT_DOWN, game)
        self.page.wait_for_selector("#table:not([data-left])")

    def open(self, name):
        self.press("Menu")
        self.page.get_by_role("dialog").get_by_role("link", name=name).click()

    def faces(self):
        return "".join(self.dice.evaluate_all("dice => dice.map(die => die.dataset.face)"))

    def pressed(self):
        return self.dice.evaluate_all("dice => dice.map(die => die.ariaPressed === 'true')")

    def expect_totals(self, *totals):
        expect(self.page.locator("#seats .total")).to_have_text([f"{each:,}" for each in totals])

    def expect_status(self, text):
        expect(self.status).to_contain_text(text)

    def expect_throw(self, faces):
        self.expect_status(re.compile(f"rolled {', '.join(faces)}\\."))
        assert self.faces() == faces

    def stored(self, key):
        return self.page.evaluate("key => localStorage.getItem(`farkle:${key}`)", key)

    def stored_keys(self, start):
        keys = self.page.evaluate("Object.keys(localStorage)")
        return sorted(
            key.removeprefix("farkle:") for key in keys if key.startswith(f"farkle:{start}")
        )

    def record(self, slot="table"):
        return Record.from_text(self.stored(slot))

    def wait_for_my_move(self):
        """True when there is something to press, False when the game is over."""
        ready = '#table[data-over], :is(#roll, [data-face])[aria-disabled="false"]'
        self.page.locator(ready).first.wait_for(state="attached")
        return not self.page.locator("#table[data-over]").count()

    def play_to_the_end(self, level="medium"):
        """Click through the game, choosing as a computer of this level would."""
        while self.wait_for_my_move():
            choice = BOTS[level](self.record().game) if self.stored("table") else None
            self.select(choice.keep if choice else ())
            second = choice and (choice.bank or choice.carry)
            (self.bank_button if second else self.roll_button).click()
        return self.record()

    def bank_daily_turns(self, count):
        """Bank each turn's first roll, until so many turns have been played."""
        while self.wait_for_my_move():
            game = self.record("daily").game if self.stored("daily") else None
            if game and game.turns == count:
                return
            self.select(game.selections[0].faces if game and game.dice else ())
            (self.bank_button if game and game.dice else self.roll_button).click()
