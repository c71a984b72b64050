import doctest
import re
from pathlib import Path

from farkle import Record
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
    texts = re.findall(r"```text\n(Farkle 1.*?)```", read("record.md"), re.DOTALL)
    assert [Record.from_text(text).game.totals for text in texts] == [(900, 0), (500, 600, 1500)]


def test_every_option_preset_and_error_is_documented():
    assert [key for key in (*OPTIONS, *PRESETS) if f"`{key}`" not in read("rules.md")] == []
    assert [code for code in MESSAGES if f"`{code}`" not in read("api.md")] == []
