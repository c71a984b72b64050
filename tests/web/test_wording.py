"""The page's code and its catalogue agree."""

import re
from pathlib import Path

import farkle
from farkle.engine.errors import MESSAGES
from farkle.tools.wording import catalogue

PACKAGE = Path(farkle.__file__).parent
WORDS = catalogue()
SECTIONS = "|".join({key.partition(".")[0] for key in WORDS})
CODE = "\n".join(path.read_text() for path in (PACKAGE / "web").rglob("*.py"))


def test_every_key_that_the_code_asks_for_is_in_the_catalogue():
    asked = set(re.findall(r'\bsay(?:_all)?\(\s*"([\w.-]+)"', CODE))
    voiced = set(re.findall(r'\.of\([^"()]*"([\w.-]+)"', CODE))
    assert len(asked) > 50
    asked |= {f"{key}.{form}" for key in voiced for form in ("you", "other")}
    assert asked - set(WORDS) == set()


def test_every_key_in_the_catalogue_is_used():
    static = PACKAGE.parent / "static"
    templates = [
        PACKAGE.parent / "index.html",
        *static.rglob("*.js"),
        *static.glob("*.webmanifest"),
    ]
    used = CODE + "".join(path.read_text() for path in templates)
    starts = tuple(re.findall(rf'f"((?:{SECTIONS})\.[\w.]*)\{{', CODE))
    stems = {
        re.sub(r"(_one|\.you|\.other)$", "", key) for key in WORDS if not key.startswith(starts)
    }
    assert {stem for stem in stems if not re.search(re.escape(stem) + r"['\"}]", used)} == set()


def test_reworded_errors_are_errors_that_the_engine_raises():
    codes = {key.removeprefix("errors.") for key in WORDS if key.startswith("errors.")}
    assert codes - set(MESSAGES) == {"on_line"}
