import pytest

from bench.size import MOST, weights
from farkle.tools.site import CHECKOUT, assemble


@pytest.mark.slow
def test_a_first_visit_stays_within_its_budgets(python):
    found = weights(assemble.from_source(CHECKOUT, python))
    for what in ("first paint", "everything"):
        assert 0 < found[what] <= MOST[what], what
