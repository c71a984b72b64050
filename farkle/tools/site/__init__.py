"""The static site: built from a checkout, or carried ready-made by the wheel.

What each source becomes:

- farkle/, less tools/: bytecode without docstrings or function annotations. What the table opens
  with is in farkle.zip.gz, and the rest in second_part.zip.gz.
- Each language's TOML files: languages/CODE.json, with its catalogue and its first view.
- {{file.key}} in index.html, scripts and the manifest: that wording, escaped. In a script, put it
  inside double quotes.
- static/css/app.css and screens.css: minified, with their imports inlined. Only the first holds up
  the first paint.
- static/js/online.js: a bundle with nostr-tools and uqr, imported when a board is opened.
- The solved tables, openskill and charset-normalizer: separate files, fetched when needed.
- "static/…" and "runtime/…" in index.html and pyscript.toml: paths in the hashed folders.

build/runtime/ caches the runtime and the bytecode, and is safe to delete.
"""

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
