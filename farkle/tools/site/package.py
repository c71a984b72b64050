"""The farkle package as the browser gets it: bytecode in a zip."""

import ast
import json
from collections.abc import Iterator
from importlib.util import resolve_name
from pathlib import Path

from farkle.tools import ToolError
from farkle.tools.site import libraries, node
from farkle.tools.site.files import read_tree, under, zipped
from farkle.tools.site.runtime import Runtime
from farkle.tools.wording import Catalogue

LANGUAGES = "farkle/ui/text/languages"
HOST_ONLY = ("farkle/tools/", "farkle/__main__.py", "farkle/strategy/reasons/english.py")
PROVIDED = ("farkle", "js", "pyodide_js", "pyscript", "polyscript", *libraries.NAMES)


def archive(root: Path, runtime: Runtime, wording: Catalogue | None = None) -> bytes:
    """farkle.zip.gz, and in it any `wording`. The site keeps its wording in files of its own."""
    sources = {
        name: content.decode()
        for name, content in under("farkle", read_tree(root / "farkle", "*.py")).items()
        if not name.startswith(HOST_ONLY)
    }
    for name, source in sources.items():
        check_imports(name, source, runtime)
    files = node.compiled(runtime.pyodide, sources)
    if wording is not None:
        files["farkle/ui/text/en.json"] = json.dumps(wording).encode()
    return zipped(files)


def check_imports(name: str, source: str, runtime: Runtime) -> None:
    """Refuse an import that would fail only once a player reached it."""
    try:
        tree = ast.parse(source, name)
    except SyntaxError as error:
        raise ToolError(f"{name}:{error.lineno}: {error.msg}") from error
    for line, module in _imports(tree, name.rpartition("/")[0].replace("/", ".")):
        top = module.partition(".")[0]
        if f"{module}.".startswith("farkle.tools."):
            raise ToolError(f"{name}:{line} imports {module}, but the browser gets no tools")
        if module in runtime.left_out or not (top in PROVIDED or top in runtime.present):
            raise ToolError(
                f"{name}:{line} imports {module}, which the browser does not get. "
                "If it is in the standard library, add it to farkle/tools/site/stdlib.txt."
            )


def _imports(tree: ast.AST, package: str) -> Iterator[tuple[int, str]]:
    """Every name that may be a module imported at run time, with its line."""
    match tree:
        case ast.Import():
            yield from ((tree.lineno, alias.name) for alias in tree.names)
        case ast.ImportFrom():
            module = resolve_name("." * tree.level + (tree.module or ""), package)
            yield tree.lineno, module
            yield from ((tree.lineno, f"{module}.{alias.name}") for alias in tree.names)
        case ast.If(test=ast.Name(id="TYPE_CHECKING")):
            for statement in tree.orelse:
                yield from _imports(statement, package)
        case _:
            for child in ast.iter_child_nodes(tree):
                yield from _imports(child, package)
