"""The size of long tests: small in the ordinary run, and full with FARKLE_SOAK=1."""

import os


def size(check, soak):
    return soak if os.environ.get("FARKLE_SOAK") == "1" else check
