"""What the page's modules import, read from their source, and so which of them it starts with."""

import ast
from collections.abc import Iterator, Mapping
from importlib.util import resolve_name

from farkle.ui.routes import DEFAULT, ROUTES

_STARTING = ("farkle.web.main", f"farkle.ui.{ROUTES[DEFAULT].module}")


def imports(name: str, tree: ast.AST) -> Iterator[tuple[int, str]]:
    """Every name that may be a module imported at run time by the file `name`, with its line."""
    match tree:
        case ast.Import():
            yield from ((tree.lineno, alias.name) for alias in tree.names)
        case ast.ImportFrom():
            package = name.rpartition("/")[0].replace("/", ".")
            module = resolve_name("." * tree.level + (tree.module or ""), package)
            yield tree.lineno, module
            yield from ((tree.lineno, f"{module}.{alias.name}") for alias in tree.names)
        case ast.Constant(value=str(text)) if text.startswith("farkle."):  # For import_module.
            yield tree.lineno, text
        case ast.If(test=ast.Name(id="TYPE_CHECKING")):
            for statement in tree.orelse:
                yield from imports(name, statement)
        case _:
            for child in ast.iter_child_nodes(tree):
                yield from imports(name, child)


def first_part(sources: Mapping[str, str]) -> set[str]:
    """The files that the shell and the table can import without waiting for the second part."""
    files = {
        name.removesuffix(".py").removesuffix("/__init__").replace("/", "."): name
        for name in sources
    }
    found, modules = set(), list(_STARTING)
    while modules:
        module = modules.pop()
        if (name := files.get(module)) and name not in found:
            found.add(name)
            modules.append(module.rpartition(".")[0])
            modules += (each for _, each in imports(name, _before_waiting(sources[name])))
    return found


def _before_waiting(source: str) -> ast.AST:
    """A module, less the rest of each block that has made sure of the second part."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        for _, block in ast.iter_fields(node):
            if isinstance(block, list) and any(sure := list(map(_makes_sure, block))):
                del block[sure.index(True) + 1 :]
    return tree


def _makes_sure(statement: object) -> bool:
    """Whether only a page that has the second part gets past this."""
    match statement:
        case ast.Expr(ast.Await(call)):
            return ast.unparse(call).endswith(".second_part.arrival()")
        case ast.If(ast.UnaryOp(ast.Not(), asked), [*_, ast.Return()]):
            return isinstance(asked, ast.Attribute) and ast.unparse(asked).endswith(
                ".second_part.is_here"
            )
    return False
