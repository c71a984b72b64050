import doctest
import re
from pathlib import Path

import pytest
from engine.refusals import REFUSALS

from farkle import FarkleError, Record
from farkle.engine.errors import MESSAGES
from farkle.engine.options import OPTIONS, PRESETS

DOCS = Path(__file__).parents[2] / "docs"


def read(page):
    return (DOCS / page).read_text(encoding="utf-8")


def test_the_api_examples_run():
    examples = doctest.DocTestParser().get_doctest(
        read("api.md").replace("```", ""), {}, "api", "", 0
    )
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted > 20
    assert result.failed == 0


def test_the_example_records_replay():
    texts = re.findall(r"```text\n(Farkle \d.*?)```", read("formats.md"), re.DOTALL)
    assert [Record.from_text(text).game.totals for text in texts] == [
        (900, 0),
        (500, 600, 1500),
        (500, 0, 300),
        (500, 0),
    ]


def test_every_option_and_preset_is_documented():
    assert [key for key in (*OPTIONS, *PRESETS) if f"`{key}`" not in read("players/rules.md")] == []


def test_the_table_of_errors_gives_each_code_the_class_that_is_raised():
    section = read("api.md").partition("## Errors")[2].partition("## ")[0]
    rows = re.findall(r"^\| `(\w+)` \|.*\|(.*)\|$", section, re.MULTILINE)
    documented = {(name, code) for name, codes in rows for code in re.findall(r"`(\w+)`", codes)}
    raised = set()
    for call in REFUSALS:
        with pytest.raises(FarkleError) as caught:
            call()
        raised.add((caught.type.__name__, caught.value.code))
    assert documented == raised
    assert {code for _, code in raised} == set(MESSAGES)
