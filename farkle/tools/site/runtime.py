"""PyScript and Pyodide as the site ships them, prepared once for each set of pins."""

import gzip
import json
import shutil
from dataclasses import dataclass
from pathlib import Path

from farkle.tools.site import folder, node, stdlib
from farkle.tools.site.files import Files, fingerprint, read_tree, under, zipped

HERE = Path(__file__).parent
RECIPE = ("files.py", "guest.mjs", "guest.py", "runtime.py", *stdlib.RECIPE)
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# PyScript fetches its plugins even when they are turned off.
PLUGINS = ("deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal")
PYSCRIPT_FILES = ("core.js", *(f"{chunk}-*.js" for chunk in ("core", "toml", *PLUGINS)))


@dataclass(frozen=True)
class Runtime:
    """The browser's Python: its files for the site, and what the build needs to know of it."""

    files: Files
    licenses: bytes
    pyodide: Path
    """A folder from which Node can run this Pyodide."""
    packages: Path
    """The node_modules folder."""
    present: frozenset[str]
    """The modules that it can import."""
    left_out: frozenset[str]
    """The modules cut from its standard library."""
    later: Files
    """The part of the standard library that comes with the second part of the game."""


def prepare(root: Path) -> Runtime:
    """The runtime that a checkout pins, from build/runtime if it has been prepared before."""
    from filelock import FileLock  # Not needed to serve a wheel's ready-made site.

    recipe = {name: (HERE / name).read_bytes() for name in RECIPE}
    recipe["pins"] = (root / "package-lock.json").read_bytes()
    cache = root / "build" / "runtime" / fingerprint(recipe)
    with FileLock(cache.parent / "lock"):
        node.install_packages(root)
        if not cache.is_dir():
            draft = cache.with_name("draft")
            shutil.rmtree(draft, ignore_errors=True)
            folder.write(_make(root), draft)
            draft.rename(cache)
    modules = json.loads((cache / "modules.json").read_bytes())
    return Runtime(
        files=read_tree(cache / "runtime"),
        licenses=(cache / "licenses.txt").read_bytes(),
        pyodide=cache / "node",
        packages=root / "node_modules",
        present=frozenset(modules["present"]),
        left_out=frozenset(modules["left_out"]),
        later=read_tree(cache / "later"),
    )


def _make(root: Path) -> Files:
    """The contents of the runtime's cache folder."""
    source = root / "node_modules" / "pyodide"
    library, modules = stdlib.cut(root / "node_modules")
    later = {name: library.pop(name) for name in modules["later"]}
    # The lock file describes hundreds of packages that the site does not have.
    lock = json.loads((source / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    pyodide = {name: (source / name).read_bytes() for name in PYODIDE_FILES}
    pyodide["python_stdlib.zip.gz"] = zipped(library)
    pyodide["pyodide-lock.json"] = json.dumps(lock).encode()
    pyscript: Files = {}
    for pattern in PYSCRIPT_FILES:
        pyscript |= read_tree(root / "node_modules" / "@pyscript" / "core" / "dist", pattern)
    return {
        **under("runtime/pyodide", pyodide),
        # Node's copy, which has no boot.js to unzip its standard library.
        **under(
            "node",
            {**pyodide, "python_stdlib.zip": gzip.decompress(pyodide["python_stdlib.zip.gz"])},
        ),
        **under("runtime/pyscript", pyscript),
        **under("later", later),
        "modules.json": json.dumps(modules).encode(),
        "licenses.txt": _licenses(root),
    }


def _licenses(root: Path) -> bytes:
    """The licence of every pinned package, since PyScript bundles its dependencies."""
    sections = []
    for path, package in json.loads((root / "package-lock.json").read_bytes())["packages"].items():
        if path and not package.get("dev"):
            name = path.rpartition("node_modules/")[2]
            title = f"==== {name} {package['version']} ({package.get('license', 'see below')})"
            texts = [file.read_bytes() for file in sorted((root / path).glob("LICEN[CS]E*"))]
            sections.append(b"\n\n".join([title.encode(), *texts]))
    return b"\n\n".join(sections)
