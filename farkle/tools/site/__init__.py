"""The static site: built from a checkout, or carried ready-made by the wheel."""

from pathlib import Path

from farkle.tools import ToolError
from farkle.tools.site import assemble, folder
from farkle.tools.site.files import Files

BUNDLED = Path(__file__).parent / "bundled"
CHECKOUT = Path(__file__).parents[3]


def current() -> Files:
    """The site of this copy of Farkle."""
    if BUNDLED.is_dir():
        return folder.read(BUNDLED)
    if not (CHECKOUT / "pyscript.toml").is_file():
        raise ToolError("this copy of Farkle has neither a built site nor its source: reinstall it")
    return assemble.from_source(CHECKOUT)
