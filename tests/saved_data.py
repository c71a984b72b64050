"""Data as earlier releases wrote it. The files are never edited: a new format adds a folder."""

import json
from pathlib import Path


def fixture(name, version=1):
    return (Path(__file__).parent / "fixtures" / f"format-{version}" / name).read_text("utf-8")


def stored(version=1):
    """A device's storage, by key."""
    files = {
        "table": "table.txt",
        "pad": "pad.txt",
        "settings": "settings.json",
        "game:game00001": "finished.txt",
        "game:df0da4f79fec036e0": "online-record.txt",
    }
    return {key: fixture(name, version) for key, name in files.items()}


def profile(release, name="storage"):
    """All that a release stored in a browser, by key, less the picture of the table."""
    items = json.loads(fixture(f"{name}.json", f"1-{release}"))
    return {key.removeprefix("farkle:"): text for key, text in items.items()}
