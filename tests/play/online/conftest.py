import os

import pytest
from play.online.network import Network


@pytest.fixture
def net():
    with Network() as network:
        yield network


def pytest_generate_tests(metafunc):
    """FARKLE_SEEDS=500 runs the randomised tests for longer."""
    if "seed" in metafunc.fixturenames:
        metafunc.parametrize("seed", range(int(os.environ.get("FARKLE_SEEDS", "12"))))
