"""Themes and their colours."""

import re

import pytest

from farkle.tools.site import CHECKOUT
from farkle.ui.theme import CHOICES
from farkle.ui.tour.map import FELTS

SHEETS = {path.name: path.read_text("utf-8") for path in CHECKOUT.glob("static/css/*.css")}
USUAL = {"scheme": "system", "felt": "green", "die": "ivory", "size": "usual"}


def tokens(selector):
    css = SHEETS["tokens.css"] + SHEETS["themes.css"]
    block = re.search(re.escape(selector) + r" \{(.*?)\}", css, re.DOTALL)[1]
    return dict(re.findall(r"--([\w-]+): ([^;]+);", block))


def luminance(colour):
    digits = colour[1:] if len(colour) == 7 else "".join(2 * each for each in colour[1:])
    shares = [each / 255 for each in bytes.fromhex(digits)]
    linear = [x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in shares]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(light, dark):
    return (luminance(light) + 0.05) / (luminance(dark) + 0.05)


@pytest.mark.parametrize("felt", sorted({*CHOICES["felt"], *FELTS.values()}))
def test_words_and_dice_stand_out_on_the_lightest_part_of_every_felt(felt):
    colours = tokens(f'[data-felt="{felt}"]')
    assert colours.keys() == tokens('[data-felt="green"]').keys()
    lightest = max((colours[each] for each in colours if each.startswith("felt")), key=luminance)
    for ink in ("ivory", "felt-gold"):
        assert contrast(tokens(":root")[ink], lightest) >= 4.5
    for die in CHOICES["die"]:
        colours = tokens(f'[data-die="{die}"]')
        assert colours.keys() == tokens('[data-die="ivory"]').keys()
        assert contrast(colours["die-face"], lightest) >= 3
        assert contrast(colours["die-dark"], colours["die-pip"]) >= 4.5


def test_the_dark_scheme_is_the_same_whoever_asks_for_it():
    assert tokens('[data-scheme="dark"]') == tokens(':not([data-scheme="light"])')
    assert [name for name in SHEETS if "prefers-color-scheme" in SHEETS[name]] == ["tokens.css"]


def test_a_theme_applies_at_once_in_every_tab_and_is_remembered(visit):
    you = visit()
    other = visit("guide", beside=you)
    assert you.browser.theme == USUAL
    for name in ("Menu", "Dark", "Wine", "Ice", "Huge"):
        you.press(name)
    theme = {"scheme": "dark", "felt": "wine", "die": "ice", "size": "huge"}
    assert you.browser.theme == other.browser.theme == theme
    you.reload()
    assert you.browser.theme == theme


def test_large_text_from_an_earlier_release_keeps_its_size_until_another_is_chosen(visit):
    you = visit(large_text=True)
    assert you.browser.theme["size"] == "large"
    you.press("Menu")
    you.press("Usual")
    assert you.browser.theme == USUAL


def test_an_unknown_theme_is_the_usual_one(visit):
    assert visit(scheme=3, felt="tartan", large_text="yes").browser.theme == USUAL
