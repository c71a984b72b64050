"""The farkle package as the browser gets it: bytecode in two zips."""

import ast
from pathlib import Path

from farkle.tools import ToolError
from farkle.tools.site import libraries, node
from farkle.tools.site.files import Files, read_tree, under, zipped
from farkle.tools.site.imports import first_part, imports
from farkle.tools.site.runtime import Runtime

LANGUAGES = "farkle/ui/text/languages"
HOST_ONLY = ("farkle/tools/", "farkle/__main__.py", "farkle/strategy/reasons/english.py")
PROVIDED = ("farkle", "js", "pyodide_js", "pyscript", "polyscript", *libraries.NAMES)


def read_sources(root: Path) -> dict[str, str]:
    """The source of each file that the browser gets."""
    return {
        name: content.decode()
        for name, content in under("farkle", read_tree(root / "farkle", "*.py")).items()
        if not name.startswith(HOST_ONLY)
    }


def archives(root: Path, runtime: Runtime) -> Files:
    """farkle.zip.gz, which Python starts with, and second_part.zip.gz, with all the rest."""
    sources = read_sources(root)
    for name, source in sources.items():
        check_imports(name, source, runtime)
    rest, first = node.compiled(runtime.pyodide, sources) | runtime.later, Files()
    for name in first_part(sources):
        check_imports(name, sources[name], runtime, is_first=True)
        first[f"{name}c"] = rest.pop(f"{name}c")
    return {"farkle.zip.gz": zipped(first), "second_part.zip.gz": zipped(rest)}


def check_imports(name: str, source: str, runtime: Runtime, *, is_first: bool = False) -> None:
    """Refuse an import that would fail only once a player reached it."""
    try:
        tree = ast.parse(source, name)
    except SyntaxError as error:
        raise ToolError(f"{name}:{error.lineno}: {error.msg}") from error
    for line, module in imports(name, tree):
        top = module.partition(".")[0]
        if f"{module}.".startswith("farkle.tools."):
            raise ToolError(f"{name}:{line} imports {module}, but the browser gets no tools")
        if is_first and f"{top}.pyc" in runtime.later:
            raise ToolError(f"{name}:{line} imports {module}, which comes with the second part")
        if module in runtime.left_out or not (top in PROVIDED or top in runtime.present):
            raise ToolError(
                f"{name}:{line} imports {module}, which the browser does not get. "
                "If it is in the standard library, add it to farkle/tools/site/stdlib.txt."
            )
