"""The browser's standard library: only what the page needs, as bytecode."""

import shutil
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from farkle.tools.site import node
from farkle.tools.site.files import Files, read_tree, under

HERE = Path(__file__).parent
RECIPE = ("stdlib.py", "stdlib.txt", "stand_ins.toml", "startup.py")
_LATER = ("statistics", "uuid")
"""The modules that only the advice and the rating need."""
_ARCHIVE = "python_stdlib.zip"
_UNUSED_PYSCRIPT = ("fs.py", "media.py", "web.py")


def read_stand_ins() -> dict[str, str]:
    """The source of each stand-in, by the name of the module that it replaces."""
    return tomllib.loads((HERE / "stand_ins.toml").read_text(encoding="utf-8"))


def cut(packages: Path, *, use_stand_ins: bool = True) -> tuple[Files, dict[str, list[str]]]:
    """The standard library's files, and the names of the modules `present` and `left_out`.

    `later` names the files that starting can do without.
    """
    lines = (HERE / "stdlib.txt").read_text(encoding="utf-8").splitlines()
    wanted = [line for line in lines if line and not line.startswith("#")]
    stand_ins = read_stand_ins() if use_stand_ins else {}
    sources = _sources(packages, stand_ins)
    with TemporaryDirectory() as folder:
        pyodide = Path(shutil.copytree(packages / "pyodide", Path(folder) / "pyodide"))
        with ZipFile(pyodide / _ARCHIVE, "w") as archive:
            for name, source in sources.items():
                archive.writestr(name, source)
        startup = (HERE / "startup.py").read_text(encoding="utf-8")
        asked = {"wanted": wanted, "files": list(sources), "startup": startup}
        asked["later"] = _LATER
        found = node.in_pyodide(pyodide, "cut_stdlib", asked)
    found["modules"]["left_out"] += stand_ins
    return node.decoded(found["files"]), found["modules"]


def _sources(packages: Path, stand_ins: dict[str, str]) -> Files:
    with ZipFile(packages / "pyodide" / _ARCHIVE) as whole:
        sources = {name: whole.read(name) for name in whole.namelist() if name.endswith(".py")}
    for module, source in stand_ins.items():
        path = module.replace(".", "/")
        sources[f"{path}.py" if f"{path}.py" in sources else f"{path}/__init__.py"] = (
            source.encode()
        )
    # PyScript would compile its own package at every start.
    pyscript = read_tree(packages / "@pyscript" / "core" / "src" / "stdlib" / "pyscript", "*.py")
    used = {name: source for name, source in pyscript.items() if name not in _UNUSED_PYSCRIPT}
    return sources | under("pyscript", used)
