from importlib.util import find_spec

import pytest

from farkle.tools.site import CHECKOUT, runtime


@pytest.fixture(scope="session")
def python():
    """The browser's Python."""
    return runtime.prepare(CHECKOUT)


# Numba has no build for Intel Macs.
collect_ignore = [] if find_spec("numba") else ["test_solver.py", "test_solve_command.py"]
