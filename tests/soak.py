"""What only the long run does. `run.py soak` sets FARKLE_SOAK=1."""

import os

import pytest


def size(check, soak):
    """The first in the ordinary run, and the second in the long one."""
    return soak if os.environ.get("FARKLE_SOAK") == "1" else check


def soak_only(reason):
    """A mark for a test that the ordinary run skips."""
    return pytest.mark.skipif(size(True, False), reason=f"soak only: {reason}")
