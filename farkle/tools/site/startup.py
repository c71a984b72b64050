"""The first of our code that the browser's Python runs. The build names it `sitecustomize`.

Starting imports some 250 modules from two zips. For each, `zipimport` opens the zip twice and loads
the bytecode twice, and in a browser that is slow. This reads each zip once.
"""

import gc
import marshal
import sys
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

_PYC_HEADER = 16
_ZIP_HEADER = 30


class ZipModules:
    """Finds and loads the bytecode in a zip that the build made, which is not compressed."""

    def __init__(self, archive: str) -> None:
        self._archive = archive
        self._files: dict[str, memoryview] = {}
        with open(archive, "rb") as file:  # noqa: PTH123  pathlib is in the zip.
            rest = memoryview(file.read())
        while bytes(rest[:4]) == b"PK\x03\x04":
            name_ends = _ZIP_HEADER + int.from_bytes(rest[26:28], "little")
            starts = name_ends + int.from_bytes(rest[28:30], "little")
            ends = starts + int.from_bytes(rest[18:22], "little")
            self._files[f"{archive}/{str(rest[_ZIP_HEADER:name_ends], 'utf-8')}"] = rest[
                starts:ends
            ]
            rest = rest[ends:]

    def find_spec(self, name: str, _path: object, _target: object = None) -> ModuleSpec | None:
        """Where a module is, if it is in this zip."""
        stem = f"{self._archive}/{name.replace('.', '/')}"
        for origin, folders in ((f"{stem}.pyc", None), (f"{stem}/__init__.pyc", [stem])):
            if origin in self._files:
                spec = ModuleSpec(name, self, origin=origin)  # type: ignore[arg-type]
                spec.submodule_search_locations, spec.has_location = folders, True
                return spec
        return None

    def create_module(self, _spec: ModuleSpec) -> None:
        """Leave it to Python to make the module."""

    def exec_module(self, module: ModuleType) -> None:
        """Run a module's code."""
        exec(marshal.loads(self._files[str(module.__file__)][_PYC_HEADER:]), vars(module))

    def get_data(self, path: str) -> bytes:
        """Any file of the zip. Raises OSError."""
        if path not in self._files:
            raise FileNotFoundError(path)
        return bytes(self._files[path])


def import_from(archive: str) -> None:
    """Look for modules in this zip before looking along `sys.path`."""
    sys.meta_path.insert(sys.meta_path.index(PathFinder), ZipModules(archive))


if __name__ == "sitecustomize":
    # Starting makes many objects and next to no garbage. The page turns the collector on again.
    gc.disable()
    import_from(next(path for path in sys.path if path.endswith(".zip")))
