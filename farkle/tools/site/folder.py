"""Writes a site to a folder, touching no file that a build did not put there."""

import json
from contextlib import suppress
from pathlib import Path

from farkle.tools import ToolError
from farkle.tools.site.files import Files

INVENTORY = "farkle-site.json"
ENTRY_POINTS = ("index.html", "sw.js")


def read(folder: Path) -> Files:
    """The site that a build wrote to a folder."""
    return {name: (folder / name).read_bytes() for name in _inventory(folder)}


def write(files: Files, folder: Path) -> None:
    """Write a site, replacing an earlier one and keeping what the host added, such as CNAME."""
    if folder.exists() and not folder.is_dir():
        raise ToolError(f"{folder} is a file, not a folder")
    earlier = _inventory(folder) if folder.exists() and any(folder.iterdir()) else []
    folder.mkdir(parents=True, exist_ok=True)
    # Listed first, so that an interrupted build can be run again.
    _write_inventory(folder, sorted({*earlier, *files}))
    # The entry points go last: the folder may be being served.
    for name in sorted(files, key=lambda name: name in ENTRY_POINTS):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
    for name in set(earlier) - set(files):
        (folder / name).unlink(missing_ok=True)
        for parent in Path(name).parents[:-1]:
            with suppress(OSError):  # Not empty.
                (folder / parent).rmdir()
    _write_inventory(folder, sorted(files))


def _write_inventory(folder: Path, names: list[str]) -> None:
    (folder / INVENTORY).write_text(json.dumps({"files": names}, indent=1), encoding="utf-8")


def _inventory(folder: Path) -> list[str]:
    with suppress(FileNotFoundError, ValueError, KeyError, TypeError):
        names = json.loads((folder / INVENTORY).read_bytes())["files"]
        if isinstance(names, list) and all(
            folder.resolve() in (folder / name).resolve().parents for name in names
        ):
            return names
    raise ToolError(
        f"{folder} is not empty and is not a Farkle site (it has no valid {INVENTORY}). "
        "Choose a new or empty folder."
    )
