"""Installs the pinned npm packages, and runs the browser's own Python under Node."""

import base64
import json
import shutil
import subprocess
from functools import lru_cache
from pathlib import Path
from typing import Any

from farkle.tools import ToolError
from farkle.tools.site.files import Files

HERE = Path(__file__).parent
OLDEST_NODE = 20


def install_packages(root: Path) -> None:
    """Make node_modules match the lock file."""
    lock = (root / "package-lock.json").read_bytes()
    installed = root / "node_modules" / ".installed-lock.json"
    if installed.is_file() and installed.read_bytes() == lock:
        return
    version = _run("node", "--version").strip()
    if int(version.lstrip("v").partition(".")[0]) < OLDEST_NODE:
        raise ToolError(f"building the site needs Node {OLDEST_NODE} or later, not {version}")
    _run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", cwd=root)
    installed.write_bytes(lock)


def minified(packages: Path, files: Files) -> Files:
    """Our scripts and style sheets made small, each with all that it imports.

    A script in a subfolder of js/ is only ever imported, so it is not returned by itself.
    """
    sources = json.dumps({name: content.decode() for name, content in files.items()})
    small = json.loads(_run("node", HERE / "minify.cjs", packages, stdin=sources))
    return {name: text.encode() for name, text in small.items()}


def in_pyodide(pyodide: Path, task: str, argument: object) -> Any:
    """Call a function of guest.py in the Pyodide in that folder. Both ways carry JSON."""
    request = json.dumps({"task": task, "argument": argument})
    reply = json.loads(_run("node", HERE / "guest.mjs", pyodide.resolve(), stdin=request))
    if "error" in reply:
        raise ToolError(reply["error"])
    return reply["result"]


def compiled(pyodide: Path, sources: dict[str, str]) -> Files:
    """The browser's bytecode for each source. Starting Pyodide is slow, so it is remembered."""
    return dict(_compiled(pyodide, tuple(sources.items())))


@lru_cache(maxsize=8)
def _compiled(pyodide: Path, sources: tuple[tuple[str, str], ...]) -> Files:
    return decoded(in_pyodide(pyodide, "compile_sources", dict(sources)))


def decoded(files: dict[str, str]) -> Files:
    """Files as guest.py sends them."""
    return {name: base64.b64decode(content) for name, content in files.items()}


def _run(program: str, *arguments: str | Path, cwd: Path | None = None, stdin: str = "") -> str:
    path = shutil.which(program)
    if path is None:
        raise ToolError(
            f"building the site needs Node {OLDEST_NODE} or later (https://nodejs.org), "
            f"but {program} is not on PATH"
        )
    done = subprocess.run(
        [path, *arguments], cwd=cwd, input=stdin, capture_output=True, encoding="utf-8", check=False
    )
    if done.returncode:
        raise ToolError(f"{program} {arguments[0]} failed:\n{done.stderr.strip()[-2000:]}")
    return done.stdout
