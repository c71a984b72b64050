"""The examples in each release's docs/api.md, run against today's code."""

import doctest
import subprocess

import pytest
from soak import soak_only

from farkle.tools.site import CHECKOUT

RELEASES = ["f92b561", "f923f79"]
# Sentences for players are not promised word for word.
REWORDED = {"The 5 adds only 50, and lifts your": "Keeping the 5 too adds only 50, and lifts the"}


@soak_only("it needs the git history")
@pytest.mark.parametrize("commit", RELEASES)
def test_a_releases_examples_still_run(commit):
    page = subprocess.check_output(["git", "show", f"{commit}:docs/api.md"], cwd=CHECKOUT).decode()
    for then, now in REWORDED.items():
        page = page.replace(then, now)
    examples = doctest.DocTestParser().get_doctest(page.replace("```", ""), {}, commit, "api.md", 0)
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted == page.count("\n>>> ") > 20
    assert result.failed == 0
