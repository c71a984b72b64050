import os

import pytest
from play.online.network import Network
from soak import size


@pytest.fixture
def net():
    with Network() as network:
        yield network


def pytest_generate_tests(metafunc):
    """Three seeds cover tables of two, three and four. FARKLE_SEEDS=500 sets any other number."""
    if "seed" in metafunc.fixturenames:
        metafunc.parametrize("seed", range(int(os.environ.get("FARKLE_SEEDS", size("3", "12")))))
