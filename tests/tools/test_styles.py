import re

from farkle.tools.site import CHECKOUT

SHEETS = {path.name: path.read_text("utf-8") for path in CHECKOUT.glob("static/css/**/*.css")}
SHADING = re.compile(r"#(000|888|fff)[0-9a-f]?")


def test_colours_are_named_only_in_the_tokens():
    loose = {
        (name, colour)
        for name, text in SHEETS.items()
        for declared in re.findall(r"\{[^{}]*\}", text)
        for colour in re.findall(r"#[0-9a-f]{3,8}\b|\b(?:rgb|hsl)a?\(", declared)
        if name not in ("tokens.css", "themes.css") and not SHADING.fullmatch(colour)
    }
    assert not loose


def test_every_token_is_used():
    tokens = set(re.findall(r"(--[\w-]+):", SHEETS["tokens.css"]))
    assert tokens - set(re.findall(r"var\((--[\w-]+)", "".join(SHEETS.values()))) == set()


def test_no_rule_has_the_whole_table_restyled_whenever_a_part_of_it_changes():
    """Chromium does that for a large element whose `:has()` decides the style of one within it."""
    rules = re.sub(r"/\*.*?\*/", "", "".join(SHEETS.values()))
    assert not re.findall(r"(?:main|#app|#table|[#.]felt):has\([^(){]*\) [^{]", rules)
