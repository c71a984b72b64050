"""What every unit test shares."""

import gc


def pytest_collection_finish():
    """Collect garbage seldom: with every module loaded, doing so often slows the whole run."""
    gc.freeze()
    gc.set_threshold(50_000)
