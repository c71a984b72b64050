"""How the build decides which modules Python starts with."""

import re

import pytest

from farkle.tools.site import CHECKOUT, package
from farkle.tools.site.imports import first_part
from farkle.ui.routes import DEFAULT, ROUTES

LATE = "from farkle.more import late"
WAIT = "await services.second_part.arrival()"
ASK = "if not services.second_part.is_here:"


@pytest.mark.parametrize(
    ("lines", "is_first"),
    [
        ([LATE], True),
        (["await import_in_slices('farkle.more.late')"], True),
        ([LATE, WAIT], True),
        ([f"if rare: {WAIT}", LATE], True),
        ([f"if rare: {WAIT}", f"else: {LATE}"], True),
        ([WAIT.removeprefix("await "), LATE], True),
        ([f"{ASK} pass", LATE], True),
        ([ASK, f"  {LATE}", "  return"], True),
        (["if not (rare or services.second_part.is_here): return", LATE], True),
        ([WAIT, LATE], False),
        ([WAIT, f"if rare: {LATE}"], False),
        ([f"{ASK} return", LATE], False),
        ([f"if TYPE_CHECKING: {LATE}"], False),
    ],
)
def test_only_an_import_that_has_made_sure_of_the_second_part_is_left_for_it(lines, is_first):
    more = {
        "farkle/more/__init__.py": "",
        "farkle/more/late.py": "def later(): from . import latest",
        "farkle/more/latest.py": "",
    }
    main = {"farkle/web/main.py": "\n  ".join(["async def start():", *lines])}
    found = first_part(main | more | {"farkle/more/unused.py": ""})
    assert found == set(main | more if is_first else main)


def test_the_table_comes_first_and_hides_no_import_from_the_build():
    sources = package.read_sources(CHECKOUT)
    first = first_part(sources)
    files = {
        name: f"farkle/ui/{route.module.replace('.', '/')}.py" for name, route in ROUTES.items()
    }
    assert [name for name, file in files.items() if file in first] == [DEFAULT]
    # Only these work out a module's name as they run.
    by_name = re.compile(r"import_module|__import__|from farkle import|import farkle\n")
    assert {name for name in first if by_name.search(sources[name])} == {
        "farkle/__init__.py",
        "farkle/ui/core/tasks.py",
        "farkle/ui/page.py",
    }
