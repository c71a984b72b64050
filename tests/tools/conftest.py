import pytest

from farkle.tools.site import CHECKOUT, runtime


@pytest.fixture(scope="session")
def python():
    """The browser's Python."""
    return runtime.prepare(CHECKOUT)
