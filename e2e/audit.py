"""A player without a mouse, and the checks that every place they reach must pass."""

import pytest
from player import Player

from farkle.tools.site import CHECKOUT, node
from farkle.ui.theme import CHOICES

STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
EVERY_RULE = {"type": "tag", "values": [*STANDARDS, "experimental"]}
COLOUR_RULES = {"type": "rule", "values": ["color-contrast", "link-in-text-block"]}
RUN_AXE = """async (runOnly) => {
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""
# The narrowest phone, 1280 × 800 at 200% zoom, and a phone with its text half as large again.
TIGHT_SPOTS = [(320, 568, "100%"), (640, 400, "100%"), (360, 640, "150%")]
OVERFLOW = """(size) => {
  document.documentElement.style.fontSize = size;
  const boxes = document.querySelectorAll("html, dialog[open] > .content, .button, .seat, .card");
  const spills = (box) => box.scrollWidth > box.clientWidth + 1
    || (box.matches(".button") && box.scrollHeight > box.clientHeight + 2);
  const right = (node) => node.getBoundingClientRect().right;
  const name = (node) => `${node.localName}#${node.id}.${node.className}`;
  const furthest = (box) =>
    [...box.querySelectorAll("*")].reduce((a, b) => (right(b) > right(a) ? b : a), box);
  const found = [...boxes].filter(spills).map((box) => `${name(box)}, by ${name(furthest(box))}`);
  document.documentElement.style.fontSize = "";
  return found;
}"""
SET_SIZE = "(size) => { document.documentElement.dataset.size = size; }"
# Each name as the eye reads it.
NAMES_SEEN = """
(within) => [...document.querySelectorAll(`${within ?? ".seat"} .name`)].map((name) => {
  if (name.getBoundingClientRect().right > innerWidth) return "cut";
  const [whole, standIn] = name.firstElementChild?.children ?? [name];
  if (whole.getBoundingClientRect().top < name.getBoundingClientRect().bottom - 1) {
    return name.scrollWidth > name.clientWidth ? "cut" : name.textContent;
  }
  return standIn.scrollWidth > name.clientWidth ? "cut" : standIn.dataset.standIn;
})
"""
# Notes what a screen reader is given to say, and each frame in which the focus is nowhere.
LISTEN = """
window.heard = [];
const lostFocus = new Set();
new MutationObserver((changes) => {
  const live = "[aria-live], [role=status], [role=alert], [role=log]";
  for (const { target, addedNodes } of changes) {
    if (!target.closest?.(live)) continue;
    heard.push(...[...addedNodes].map((node) => node.textContent).filter((text) => text.trim()));
  }
}).observe(document, { subtree: true, childList: true });
let lastFocused;
addEventListener("focusin", ({ target }) => (lastFocused = target));
const watchFocus = () => {
  const focused = document.activeElement;
  const lost = focused === document.body || !focused?.checkVisibility({ visibilityProperty: true });
  if (lost && lastFocused) lostFocus.add(lastFocused.outerHTML.slice(0, 160));
};
window.checkFocus = () => (watchFocus(), [...lostFocus].filter((node) => lostFocus.delete(node)));
const eachFrame = () => (watchFocus(), requestAnimationFrame(eachFrame));
eachFrame();
"""


class Auditor:
    """Collects what is wrong with the places that it is shown."""

    def __init__(self):
        node.install_packages(CHECKOUT)
        self._axe = (CHECKOUT / "node_modules" / "axe-core" / "axe.min.js").read_text()
        self.findings = []

    def _give_axe(self, page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(self._axe)

    def check_themes(self, page, place):
        """Colours alone, with each felt and each kind of die, light and dark."""
        self._give_axe(page)
        for felt, die in zip(CHOICES["felt"], CHOICES["die"], strict=True):
            for scheme in ("light", "dark"):
                theme = {"felt": felt, "die": die, "scheme": scheme}
                page.evaluate("theme => farkleRenderer.applyTheme(theme)", theme)
                found = page.evaluate(RUN_AXE, COLOUR_RULES)
                self.findings += [f"{place} in {theme}: {each}" for each in found]

    def check(self, page, place):
        self._give_axe(page)
        size, found = page.viewport_size, page.evaluate(RUN_AXE, EVERY_RULE)
        page.emulate_media(color_scheme="dark")
        found += [f"dark: {each}" for each in page.evaluate(RUN_AXE, COLOUR_RULES)]
        page.emulate_media(color_scheme="light")
        for width, height, text in TIGHT_SPOTS:
            page.set_viewport_size({"width": width, "height": height})
            found += [f"spills at {width}: {box}" for box in page.evaluate(OVERFLOW, text)]
        page.set_viewport_size(size)
        found += [f"focus lost from {node}" for node in page.evaluate("checkFocus()")]
        self.findings += [f"{place}: {each}" for each in found]

    def expect_nothing(self, *pages):
        """Fail on any finding, or if the focus has been lost on these pages since."""
        for page in pages:
            self.findings += [f"focus lost from {node}" for node in page.evaluate("checkFocus()")]
        if self.findings:
            pytest.fail("\n".join(self.findings), pytrace=False)


class Typist(Player):
    """Uses the keyboard for everything."""

    def __init__(self, page, site, **options):
        page.add_init_script(LISTEN)
        super().__init__(page, site, **options)

    def type(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def use(self, role, name, key="Enter"):
        within = self.page.locator("dialog[open]")
        within = within if within.count() else self.page
        within.get_by_role(role, name=name).first.press(key)

    def press(self, name):
        self.use("button", name)

    def open(self, name):
        self.press("Menu")
        self.use("link", name)
        self.page.wait_for_function("() => document.activeElement.id !== 'menu'")

    def heard(self):
        """What has been announced since the last call."""
        return self.page.evaluate("heard.splice(0)")

    def lost_focus(self):
        """The controls from which the focus has gone nowhere."""
        return self.page.evaluate("checkFocus()")
