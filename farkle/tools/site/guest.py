"""The bytecode compiler for the site.

It runs inside Pyodide, because bytecode must come from the Python that will load it.
"""

import ast
import base64
import importlib
import importlib.util
import json
import marshal
import sys
from importlib.machinery import FrozenImporter
from typing import Any
from zipimport import zipimporter

UNCHECKED_HASH_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def strip_annotations(tree: ast.AST) -> None:
    """Remove the annotations of functions, which would cost a code object for each function.

    Those of a class stay, because they declare its fields.
    """
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None


def stub_docstrings(tree: ast.AST) -> None:
    """Give each decorated class a docstring, or `dataclass` would spend time on making one."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef) and node.decorator_list:
            node.body += ast.parse("__doc__ = '-'").body


def strip_columns(tree: ast.AST) -> None:
    """Keep only line numbers. Columns underline source in a traceback, and the page has none."""
    for node in ast.walk(tree):
        if hasattr(node, "col_offset"):
            vars(node).update(col_offset=-1, end_col_offset=-1)


def bytecode(name: str, source: str | bytes, optimize: int = 0) -> str:
    """A sourceless .pyc file, in base 64."""
    tree = ast.parse(source, name)
    if optimize:
        strip_annotations(tree)
        stub_docstrings(tree)
    strip_columns(tree)
    code = compile(tree, name, "exec", dont_inherit=True, optimize=optimize)
    return base64.b64encode(UNCHECKED_HASH_HEADER + marshal.dumps(code)).decode()


def compile_sources(sources: dict[str, str]) -> dict[str, str]:
    """A .pyc for each .py, without docstrings."""
    return {f"{name}c": bytecode(name, source, optimize=2) for name, source in sources.items()}


def cut_stdlib(asked: dict[str, Any]) -> dict[str, Any]:
    """Bytecode for the `files` that Pyodide or the `wanted` modules import, and module lists."""
    for module in asked["wanted"]:
        importlib.import_module(module)
    loaded = set(sys.modules)
    for module in asked["later"]:
        importlib.import_module(module)
    files, frozen, left_out, later = {}, [], [], []
    stdlib = zipimporter(next(path for path in sys.path if path.endswith(".zip")))
    for name in asked["files"]:
        module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        # The interpreter has its own copy of these.
        if FrozenImporter.find_spec(module) or module.startswith("importlib._bootstrap"):
            frozen.append(module)
        elif module in sys.modules or name.startswith("pyscript/"):
            # Pyodide reads its own docstrings as it starts.
            optimize = 0 if "pyodide" in name else 2
            files[f"{name}c"] = bytecode(name, stdlib.get_data(name), optimize)
            if module in sys.modules.keys() - loaded:
                later.append(f"{name}c")
        else:
            left_out.append(module)
    files["sitecustomize.pyc"] = bytecode("sitecustomize.py", asked["startup"], optimize=2)
    present = {"sitecustomize", *sys.modules, *sys.builtin_module_names, *frozen} - {"__main__"}
    modules = {"present": sorted(present), "left_out": left_out, "later": later}
    return {"files": files, "modules": modules}


def answer(request: str) -> str:
    """Carry out one request from the host."""
    asked = json.loads(request)
    try:
        return json.dumps({"result": globals()[asked["task"]](asked["argument"])})
    except (SyntaxError, ImportError) as error:
        return json.dumps({"error": f"the browser's Python says: {error}"})
