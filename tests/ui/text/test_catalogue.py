"""The wording against the source: nothing is missing, and nothing is left over."""

import ast
import re
from itertools import product

import pytest

from farkle import Rules, Seat
from farkle.engine.errors import MESSAGES
from farkle.engine.options import GROUPS, OPTIONS, PRESETS
from farkle.engine.record import LEVELS
from farkle.play.table.lesson import Lesson, step_at
from farkle.tools.site import CHECKOUT
from farkle.tools.wording import PLACEHOLDER, catalogue, catalogues
from farkle.ui.table.tempo import SPEEDS

PLURALS = re.compile(r"\.(zero|one|two|few|many|other)$")
VOICES = re.compile(r"\.(you|named)$")


def blanks_by_entry(words, *forms):
    """The blanks of each entry, with its forms taken together."""
    found = {}
    for key, text in words.items():
        entry = key
        for form in forms:
            entry = form.sub("", entry)
        found.setdefault(entry, set()).update(re.findall(r"\{(\w+)\}", str(text)))
    return found


ENTRIES = blanks_by_entry(catalogue(), PLURALS, VOICES)
FILES = "|".join({key.partition(".")[0] for key in ENTRIES})
TREES = {path: ast.parse(path.read_bytes()) for path in CHECKOUT.glob("farkle/**/*.py")}
PAGE = [
    node
    for path, tree in TREES.items()
    if {"ui", "languages.py", "telling.py"} & set(path.parts)
    for node in ast.walk(tree)
]
CALLS = [node for node in PAGE if isinstance(node, ast.Call) and node.args]


def called(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", None)


def templates():
    """Each string in the page that is shaped like a key, with {} for an f-string's blanks."""
    # These only look like keys: "table.grid" is an element, and "table.local" a module.
    others = [call.args[0] for call in CALLS if called(call) in ("h", "page", "Route")]
    skipped = {part for node in others for part in ast.walk(node)}
    skipped |= {part for node in PAGE if isinstance(node, ast.JoinedStr) for part in node.values}
    for node in set(PAGE) - skipped:
        if isinstance(node, ast.JoinedStr):
            text = "".join(p.value if isinstance(p, ast.Constant) else "{}" for p in node.values)
        else:
            text = node.value if isinstance(node, ast.Constant) else None
        if isinstance(text, str) and re.fullmatch(rf"({FILES})(\.[\w{{}}-]+)+", text):
            yield VOICES.sub("", text)


def placeholders():
    """The keys that the build fills into the files that are shown before Python runs."""
    paths = [CHECKOUT / "index.html", *CHECKOUT.glob("static/**/*.js")]
    for path in [*paths, *CHECKOUT.glob("static/*.webmanifest")]:
        yield from PLACEHOLDER.findall(path.read_text("utf-8"))


TEMPLATES = {*templates(), *placeholders()}
KINDS = {
    combination.kind
    for preset in PRESETS
    for combination in Rules.preset(preset).scoring.combinations
}
# The keys that must exist because a list elsewhere has a member.
FAMILIES = {
    "errors.code.{}": [MESSAGES],
    "editor.option.{}": [OPTIONS],
    "editor.note.{}": [OPTIONS],
    "editor.group.{}": [GROUPS],
    **{
        f"editor.{{}}.{key}.{{}}": [("choice", "meaning"), values]
        for key, values in OPTIONS.items()
        if type(values) is tuple
    },
    "rules.name.{}": [PRESETS],
    "rules.about.{}": [PRESETS],
    "seats.level.{}": [LEVELS],
    "seats.animal.{}": [LEVELS],
    "seats.style.{}": [LEVELS],
    "remarks.{}.{}": [
        LEVELS,
        ("hello", "habit", "bank", "farkle", "praise", "comfort", "won", "lost"),
    ],
    "menu.speeds.{}": [SPEEDS],
    "scoring.kind.{}": [KINDS],
    "scoring.ending.{}": [OPTIONS["ending"]],
    "scoring.tie.{}": [OPTIONS["tie"]],
    "table.ended.{}": [OPTIONS["ending"]],
}


def matching(template):
    """The entries that a template can name, with the values that its blanks would have."""
    pattern = re.compile(re.escape(template).replace(r"\{\}", r"([\w-]+)"))
    return {key: found.groups() for key in ENTRIES if (found := pattern.fullmatch(key))}


def test_no_key_is_missing():
    assert {template for template in TEMPLATES if not matching(template)} == set()
    needed = {key.format(*each) for key, lists in FAMILIES.items() for each in product(*lists)}
    assert needed - ENTRIES.keys() == set()


def test_no_key_is_unused():
    """A blank in a key can only be filled by a number or by a word that is in the source."""
    nodes = [node for tree in TREES.values() for node in ast.walk(tree)]
    words = {node.value for node in nodes if isinstance(node, ast.Constant)} | set(OPTIONS)
    lesson = Lesson("Lesson", (Seat("Ann"), Seat("Bo")))
    lesson.skip_to(100)
    words |= {step_at(before) for before, _, _ in lesson.game.replay()}
    used = {
        key
        for template in TEMPLATES
        for key, values in matching(template).items()
        if all(value in words or value.isdigit() for value in values)
    }
    assert ENTRIES.keys() - used == set()


def test_say_is_given_every_blank():
    lacking = {
        (call.args[0].value, blank)
        for call in CALLS
        if called(call) == "say" and isinstance(call.args[0], ast.Constant)
        for blank in ENTRIES.get(call.args[0].value, ())
        if not {blank, None} & {keyword.arg for keyword in call.keywords}
    }
    assert lacking == set()


@pytest.mark.parametrize("language", catalogues())
def test_a_language_has_the_keys_and_blanks_of_english(language):
    words = catalogues()[language]
    assert words["app.language"] == language
    assert blanks_by_entry(words, PLURALS) == blanks_by_entry(catalogue(), PLURALS)
    plurals = {PLURALS.sub("", key) for key in words if PLURALS.search(key)}
    assert {key for key in plurals if f"{key}.other" not in words} == set()
