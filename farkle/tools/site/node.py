"""Installs the pinned npm packages, and runs the browser's own Python under Node."""

import base64
import json
import shutil
import subprocess
from pathlib import Path
from typing import Any

from farkle.tools import ToolError
from farkle.tools.site.files import Files, fingerprint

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
    """Our scripts and style sheets, minified and bundled with all that they import.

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
    """The browser's bytecode for the source files of one package.

    Compiling takes seconds, so each package's last result is kept in the `pyodide` folder.
    """
    from filelock import FileLock  # Not needed to serve a wheel's ready-made site.

    package = min(sources, default="").partition("/")[0]
    cache = pyodide / "bytecode" / package
    key = fingerprint({name: source.encode() for name, source in sources.items()})
    with FileLock(pyodide / "bytecode.lock"):
        if not (cache / key).is_file():
            result = in_pyodide(pyodide, "compile_sources", sources)
            shutil.rmtree(cache, ignore_errors=True)
            cache.mkdir(parents=True)
            (cache / "draft").write_text(json.dumps(result), encoding="utf-8")
            (cache / "draft").rename(cache / key)
        return decoded(json.loads((cache / key).read_bytes()))


def decoded(files: dict[str, str]) -> Files:
    """The bytes of the files that guest.py sends in base 64."""
    return {name: base64.b64decode(content) for name, content in files.items()}


def _run(program: str, *arguments: str | Path, cwd: Path | None = None, stdin: str = "") -> str:
    """The output of node or npm. Raises ToolError if it is missing or fails."""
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
