"""The pure-Python libraries that the page fetches when a screen needs them."""

import tomllib
from importlib import metadata
from pathlib import Path

from farkle.tools import ToolError
from farkle.tools.site import node
from farkle.tools.site.files import Files, zipped
from farkle.tools.site.runtime import Runtime

NAMES = ("charset_normalizer", "openskill")


def _installed(root: Path, name: str) -> metadata.Distribution:
    build = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))["build-system"]
    project = name.replace("_", "-")
    pin = next(each for each in build["requires"] if each.startswith(f"{project}=="))
    found = next(iter(metadata.distributions(name=name)), None)
    if found is None or pin != f"{project}=={found.version}":
        raise ToolError(f"building the site needs {pin}: pip install {pin}")
    return found


def archives(root: Path, runtime: Runtime) -> tuple[Files, bytes]:
    """A zip of bytecode for each library, and their licences."""
    zips, licenses = {}, b""
    for name in NAMES:
        library = _installed(root, name)
        files = library.files or []
        wanted = (f for f in files if f.suffix == ".py" and "cli" not in f.parts)
        sources = {f.as_posix(): f.read_text("utf-8") for f in wanted}
        zips[f"{name}.zip.gz"] = zipped(node.compiled(runtime.pyodide, sources))
        texts = [f.read_binary() for f in files if f.name.startswith("LICENSE")]
        licenses += b"\n\n".join([f"\n\n==== {name} {library.version}".encode(), *texts])
    return zips, licenses
