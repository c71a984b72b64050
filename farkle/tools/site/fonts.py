"""The page's typefaces, copied from the pinned npm packages. static/css/fonts.css names them."""

from pathlib import Path

from farkle.tools.site.files import Files

SOURCES = {
    "fonts/figtree.woff2": "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2",
    "fonts/fraunces.woff2": "@fontsource/fraunces/files/fraunces-latin-700-normal.woff2",
}


def files(packages: Path) -> Files:
    """The font files, from a node_modules folder."""
    return {name: (packages / source).read_bytes() for name, source in SOURCES.items()}
