"""The browser's Python, which has only a part of the standard library."""

import gzip
import io
import json
import re
import zipfile

from farkle.tools.site import CHECKOUT
from farkle.tools.wording import EnglishFormats

CALLS = [
    "number(-29800, 0, False)",
    "number(1500, 0, True)",
    "number(0, 0, True)",
    "number(607.96, 1, False)",
    "percent(0.5321, 2, False)",
    "percent(0.12, 0, True)",
    "plural(1)",
    "plural(0)",
    "listed(['a', 'b'])",
    "listed(['a', 'b', 'c'])",
    "date('2027-01-05T12:00:00Z')",
    "date('soon')",
]
PROBE = """
import asyncio, importlib, js, json, sys, traceback
sys.path.insert(0, "/tmp/farkle.zip")
from farkle.web.platform.files import load_library
for library in ("second_part", "charset_normalizer", "openskill"):
    await load_library(library)
import charset_normalizer, openskill.models
for module in {modules}:
    importlib.import_module(module)
from farkle.web.platform.language import IntlFormats
formats = IntlFormats("en-US")
found = dict(
    written=[eval("formats." + call) for call in {calls}],
    guessed=str(charset_normalizer.from_bytes("Zoë".encode("utf-16")).best()),
    missing=[name for name in {of_asyncio} if not hasattr(asyncio, name)],
    words=["Zoë".encode(c).decode(c) for c in ["utf-8-sig", "utf-16", "utf-32", "cp1252"]],
)
try:
    sys.path.apend
except AttributeError:
    found["suggestion"] = traceback.format_exc().split()[-1]
js.window.found = json.dumps(found)
"""


def shipped_modules(archive):
    return [
        name.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
        for name in zipfile.ZipFile(io.BytesIO(gzip.decompress(archive))).namelist()
        if name.endswith(".pyc")
    ]


def used_of_asyncio():
    sources = [file for file in CHECKOUT.glob("farkle/**/*.py") if "tools" not in file.parts[-3:]]
    return {
        name for file in sources for name in re.findall(r"asyncio\.(\w+)", file.read_text("utf-8"))
    }


def test_it_has_all_that_the_game_uses_and_writes_english_as_the_unit_tests_do(page, own_site):
    files, used = own_site.files, used_of_asyncio()
    assert "sleep" in used
    ends = ("main.py", "farkle.zip.gz", "second_part.zip.gz")
    main, *parts = (next(name for name in files if name.endswith(end)) for end in ends)
    modules = [module for part in parts for module in shipped_modules(files[part])]
    files[main] = PROBE.format(
        modules=modules, calls=CALLS, of_asyncio=[*used, "BaseEventLoop"]
    ).encode()
    page.goto(own_site.url)
    assert json.loads(page.wait_for_function("() => window.found").json_value()) == {
        "written": [eval(f"formats.{call}", {"formats": EnglishFormats()}) for call in CALLS],
        "guessed": "Zoë",
        "missing": ["BaseEventLoop"],
        "words": ["Zoë"] * 4,
        "suggestion": "'append'?",
    }
