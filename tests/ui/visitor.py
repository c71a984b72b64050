"""Uses the page as a person would, with no browser.

The page speaks the pseudo-language, and everything that it ever draws is checked for words that
did not come from the catalogue. Tests read and name things in English all the same.
"""

import asyncio
import json
import re
from collections import deque
from functools import cache, partial
from xml.etree.ElementTree import Element

from cssselect2 import ElementWrapper, compile_selector_list
from fake_browser import SITE, FakeBrowser, FakeFile
from pseudo_language import plain_words, revealed

from farkle import Record
from farkle.play.table.selecting import Picks, best_keep, is_selected
from farkle.strategy.bots import BOTS
from farkle.ui.core.nodes import Encoder, Fixed
from farkle.ui.page import Page
from farkle.ui.table.frames import LATE_DIE, TUMBLE

READ_OUT = ("aria_label", "aria_valuetext", "placeholder", "alt", "title")
CONTROLS = "button, a, summary, input, select, textarea"
INSTANT = 0.001

_compiled = cache(compile_selector_list)


def _element(node, nodes):
    """A view as the renderer would put it in the page."""
    node = node.node if isinstance(node, Fixed) else node
    tag, *classes = node.spec.split(".")
    element = Element(tag, {"class": " ".join(classes)})
    nodes[element] = node
    for key, value in node.attributes.items():
        text = json.dumps(value) if key.startswith("aria_") and isinstance(value, bool) else value
        if text is not None and text is not False and not key.startswith("on_"):
            element.set(
                key.rstrip("_").replace("_", "-"), "" if text is True else revealed(str(text))
            )
    for child in node.children:
        if not isinstance(child, str):
            element.append(_element(child, nodes))
        elif len(element):
            element[-1].tail = (element[-1].tail or "") + revealed(child)
        else:
            element.text = (element.text or "") + revealed(child)
    return element


def _text(found):
    return " ".join("".join(found.etree_element.itertext()).split())


def fewest_taps(game, picks, choice):
    """The shortest way from a selection to a choice's keep, as the ids of what to tap."""
    ways, queue = {picks: []}, deque([picks])
    while not is_selected(game, choice, queue[0].selected):
        now = queue.popleft()
        steps = {f"die-{place}": now.after_tap(game, place) for place in range(len(game.dice))}
        steps["take-all"] = Picks(best_keep(game))
        for control, after in steps.items():
            if after not in ways:
                ways[after] = [*ways[now], control]
                queue.append(after)
    return ways[queue[0]]


class Visitor:
    """One person at one tab. `browser` has the effects that the page has had."""

    def __init__(self, device, route="", *, seed=1):
        self.device = device
        self.own_words = set(plain_words(route))
        """Words on the page that are the player's, and not the catalogue's."""
        self.stray_words = set()
        self._checked = set()
        self._open(route, seed)

    def _open(self, route, seed):
        self._encoder, self._view, self._tree = Encoder(), None, None
        self.browser = FakeBrowser(self.device, route, seed)
        self.page = Page(self.browser)
        self.browser.connect(self.page, self._render)
        self.services = self.page.services
        self.do(self.page.start)

    def _render(self, view):
        self._encoder.encode(view)
        self._view, self._tree = view, None
        self.stray_words |= plain_words(self.page.title)
        self._check_words(view)

    def _check_words(self, view):
        if isinstance(view, str):
            self.stray_words |= plain_words(view)
        elif not isinstance(view, Fixed):
            for part in (*view.children, *filter(None, map(view.attributes.get, READ_OUT))):
                self._check_words(part)
        elif view.serial not in self._checked:
            self._checked.add(view.serial)
            self._check_words(view.node)

    def learn_names(self):
        """Count the names in storage as the player's own words."""
        for key, text in self.device.storage.items.items():
            names = re.findall(r"(?im)^(?:Seats|Rules name):(.*)", text)
            self.own_words |= plain_words(text if key == "farkle:settings" else " ".join(names))

    # Time

    def do(self, handler):
        """Handle an event, and let all that takes no time follow from it."""
        self.device.loop.call_soon(self.services.tasks.run, handler)
        self.browser.redraw()
        self.wait(INSTANT)

    def wait(self, seconds):
        self.device.loop.run_until_complete(asyncio.sleep(seconds))

    def wait_until(self, condition, at_most=600):
        """Let time pass until something is so, and return how many seconds that took."""
        began = self.device.loop.time()
        while not condition():
            waited = self.device.loop.time() - began
            assert waited < at_most, [*self.browser.errors, self.text("main")]
            self.wait(0.05)
        return self.device.loop.time() - began

    # Looking

    def find_all(self, selector):
        if self._tree is None:
            self._nodes, self._found = {}, {}
            self._tree = ElementWrapper.from_html_root(_element(self._view, self._nodes))
            self._elements = list(self._tree.iter_subtree())
        if selector not in self._found:
            tests = [each.test for each in _compiled(selector)]
            self._found[selector] = [e for e in self._elements if any(test(e) for test in tests)]
        return list(self._found[selector])

    def find(self, selector):
        found = self.find_all(selector)
        assert found, [f"nothing matches {selector}", *self.browser.errors]
        return found[0]

    def count(self, selector):
        return len(self.find_all(selector))

    def text(self, selector):
        return _text(self.find(selector))

    def texts(self, selector):
        return [_text(each) for each in self.find_all(selector)]

    def attribute(self, selector, name):
        return self.find(selector).etree_element.get(name)

    def attributes(self, selector, name):
        return [each.etree_element.get(name) for each in self.find_all(selector)]

    def control(self, name, within=""):
        """The first control whose name starts so. Behind an open dialog there are none."""
        within = within or ("dialog" if self.count("dialog") else "#app")
        named = [(self._name(each), each) for each in self.find_all(f"{within} :is({CONTROLS})")]
        found = [each for text, each in named if text == name]
        found += [each for text, each in named if text.startswith(name)]
        assert found, [
            f"no control is named {name}",
            [text for text, _ in named],
            *self.browser.errors,
        ]
        return found[0]

    def _name(self, control):
        element = control.etree_element
        if element.get("aria-label"):
            return element.get("aria-label")
        if element.tag in ("button", "a", "summary"):
            return _text(control)
        labels = [each for each in control.ancestors if each.local_name == "label"]
        labels = labels or self.find_all(f'label[for="{element.get("id")}"]')
        return _text(labels[0]) if labels else ""

    def is_enabled(self, name):
        return self.control(name).etree_element.get("aria-disabled") != "true"

    def is_checked(self, name, within=""):
        return "checked" in self.control(name, within).etree_element.attrib

    def value_of(self, name):
        return self.control(name).etree_element.get("value")

    def heard(self):
        """What has been announced since the last call."""
        heard, self.browser.announced = self.browser.announced, []
        self.stray_words |= plain_words(" ".join(heard))
        return [revealed(line) for line in heard]

    # Acting

    def _fire(self, target, event, *values):
        """Like the browser's, an event bubbles. Returns whether anything handled it."""
        path = [target, *reversed(target.ancestors)]
        enabled = [each for each in path if each.etree_element.get("aria-disabled") != "true"]
        handlers = [self._nodes[each.etree_element].attributes.get(event) for each in enabled]
        for handler in filter(None, handlers):
            self.do(partial(handler, *values))
        return any(handlers)

    def _tap(self, target):
        element = target.etree_element
        if element.get("type") in ("radio", "checkbox"):
            self._fire(target, "on_change")
        elif element.tag == "button" and element.get("type") != "button":
            self._fire(target, "on_submit")
        else:
            self._fire(target, "on_click")
        if element.tag == "a" and element.get("href") != f"#{self.browser.route}":
            self.go(element.get("href").removeprefix("#"))

    def tap(self, selector):
        self._tap(self.find(selector))

    def hold(self, selector):
        target = self.find(selector).etree_element
        self.do(self._nodes[target].attributes["on_hold"])

    def press(self, name, within=""):
        self._tap(self.control(name, within))

    def fill(self, name, text, within=""):
        """Type into a field, choose from a list by an option's value, or move a slider."""
        self.own_words |= plain_words(text)
        assert self._fire(self.control(name, within), "on_input", text)

    def upload(self, data):
        assert self._fire(self.find("input[type=file]"), "on_file", FakeFile(data))

    def type(self, keys):
        for key in keys.split():
            self.do(partial(self.page.key_pressed, key))

    def go(self, route):
        self.own_words |= plain_words(route)
        self.do(partial(self.browser.go, route.removeprefix(f"{SITE}#")))

    def back(self):
        self.do(self.browser.back)

    def open(self, name):
        self.press("Menu")
        self.press(name)

    def reload(self, route=None):
        errors = self.browser.errors
        self.browser.close()
        self._open(self.browser.route if route is None else route, seed=2)
        self.browser.errors[:0] = errors

    # Storage

    def stored(self, key):
        get = self.device.storage.get
        text = get(f"farkle:format-2:{key}") or get(f"farkle:{key}")
        return text and revealed(text)

    def stored_keys(self, start):
        return self.services.shelf.keys(start)

    def record(self, slot="table"):
        return Record.from_text(self.stored(slot))

    # The table

    @property
    def status(self):
        return self.text("#status")

    @property
    def faces(self):
        return "".join(self.attributes("#dice [data-face]", "data-face"))

    @property
    def pressed(self):
        return [each == "true" for each in self.attributes("#dice [data-face]", "aria-pressed")]

    @property
    def totals(self):
        return [int(each.replace(",", "").replace("−", "-")) for each in self.texts(".seat .total")]

    def will_throw(self, *throws):
        self.browser.queued_faces += [int(face) for throw in throws for face in throw]

    def roll(self, *throws):
        """Press Roll, and wait for the first of these throws to settle."""
        self.will_throw(*throws)
        self.tap("#roll")
        if throws:
            self.wait_until(lambda: self.faces == throws[0], at_most=5)
            self.wait(TUMBLE + LATE_DIE if self.count("[data-suspense]") else TUMBLE)

    def select(self, faces):
        """Tap dice until these faces are among the selected ones."""
        for face in faces:
            if self.count(f'[data-face="{face}"][aria-pressed="true"]') < faces.count(face):
                self.tap(f'[data-face="{face}"][aria-pressed="false"]')

    def bank(self, faces=""):
        self.select(faces)
        self.tap("#bank")

    def wait_for_status(self, text):
        self.wait_until(lambda: text in self.status, at_most=60)

    def wait_for_my_move(self):
        """True when there is something to press, False when the game is over."""
        screen = self.page.screen

        def ready():
            return screen.state.result or screen.state.scene.live or screen.state.scene.roll.choice

        self.wait_until(ready)
        return not screen.state.result

    def play_to_the_end(self, level="medium"):
        """Tap through the game on the table, and return it as it is stored."""
        self.tap_to_the_end(level)
        return self.record()

    def tap_to_the_end(self, level="medium"):
        """Tap through the game, choosing as a computer of this level would."""
        while self.wait_for_my_move():
            choice = BOTS[level](self.page.screen.match.game)
            table = self.page.screen.match
            for control in fewest_taps(table.game, table.picks, choice):
                self.tap(f"#{control}")
            self.tap("#bank" if choice.bank or choice.carry else "#roll")
