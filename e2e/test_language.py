"""The browser's `Intl` against the English formats that the build and the unit tests use."""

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


def test_intl_writes_english_as_the_unit_tests_do(new_page, own_site):
    main = next(name for name in own_site.files if name.endswith("main.py"))
    own_site.files[main] = f"""
import js, sys
sys.path.insert(0, "/tmp/farkle.zip")
from farkle.web.platform.language import IntlFormats
formats = IntlFormats("en-US")
js.window.written = "|".join(eval("formats." + call) for call in {CALLS})
""".encode()
    page = new_page()
    page.goto(own_site.url)
    written = page.wait_for_function("() => window.written").json_value().split("|")
    assert written == [eval(f"formats.{call}", {"formats": EnglishFormats()}) for call in CALLS]
