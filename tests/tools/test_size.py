import pytest

from bench.size import MOST, weights
from farkle.tools.site import CHECKOUT, assemble


@pytest.mark.slow
def test_the_site_stays_within_its_budgets(python):
    found = weights(assemble.from_source(CHECKOUT, python))
    assert {what: size for what, size in found.items() if not 0 < size <= MOST[what]} == {}
