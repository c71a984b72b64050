import pytest
from site_size import BUDGETS, weights

from farkle.tools.site import CHECKOUT, assemble


@pytest.mark.slow
def test_a_first_visit_stays_within_its_budgets(python):
    found = weights(assemble.from_source(CHECKOUT, python))
    for what, most in BUDGETS.items():
        assert 0 < found[what] <= most, what
