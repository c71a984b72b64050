import gzip
import io
import json
import shutil
import zipfile

import pytest

from farkle.tools import ToolError
from farkle.tools.site import CHECKOUT, assemble, node, package


@pytest.fixture
def root(tmp_path):
    for name in ("farkle", "static"):
        shutil.copytree(CHECKOUT / name, tmp_path / name)
    for name in ("index.html", "pyscript.toml", "pyproject.toml"):
        shutil.copy(CHECKOUT / name, tmp_path)
    return tmp_path


@pytest.mark.slow
def test_the_site_is_repeatable_and_holds_only_what_the_browser_needs(root, python):
    tables = root / "farkle" / "strategy" / "tables"
    tables.mkdir(exist_ok=True)
    (tables / "trial.bin").write_bytes(b"\0\1")
    site = assemble.from_source(root, python)
    assert site == assemble.from_source(root, python)

    static = next(name for name in site if name.endswith("/main.py")).removesuffix("main.py")
    assert site[f"{static}tables/trial.bin"] == b"\0\1"
    assert f'data-static="./{static}"' in site["index.html"].decode()
    assert b"@import" not in site[f"{static}css/app.css"]
    assert b"Apache License" in site["licenses/packages.txt"]
    assert "preview.jpg" in site
    assert b"preview.jpg" not in site["sw.js"] + site["index.html"]

    first, second = (
        set(zipfile.ZipFile(io.BytesIO(gzip.decompress(site[f"{static}{name}.zip.gz"]))).namelist())
        for name in ("farkle", "second_part")
    )
    names = [name for name in (*first, *second) if name.startswith("farkle/")]
    assert sorted(names) == sorted(f"{name}c" for name in package.read_sources(root))
    assert {"statistics.pyc", "uuid.pyc"} <= second - first
    assert "boot.retry" in json.loads(site[f"{static}languages/en.json"])["catalogue"]
    assert "farkle/engine/__init__.pyc" in first
    assert {name for name in names if not name.endswith(".pyc")} == set()
    assert not [name for name in names if "/tools/" in name or "__main__" in name]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "module"),
    [
        ("import sched", "sched"),
        ("def late():\n    from calendar import month", "calendar"),
        ("from urllib import request", "urllib.request"),
        ("import statistics", "statistics"),  # It comes with the second part.
        ("import numpy", "numpy"),
        ("from .. import tools", "farkle.tools"),
    ],
)
def test_an_import_that_the_browser_lacks_stops_the_build(python, source, module):
    with pytest.raises(ToolError, match=rf"farkle/web/x.py:\d imports {module},"):
        package.check_imports("farkle/web/x.py", source, python, is_first=True)


@pytest.mark.slow
def test_only_imports_that_run_are_checked(python):
    source = "import os.path, js, math\nif TYPE_CHECKING:\n    import sched\nimport csv"
    with pytest.raises(ToolError, match=":4 imports csv"):
        package.check_imports("farkle/web/x.py", source, python)


def test_style_sheets_are_inlined_in_order():
    sheets = {"css/app.css": b'@import "a.css";\n@import "b.css";', "css/a.css": b"a{}"}
    with pytest.raises(ToolError, match=r"static/css/b\.css is missing"):
        assemble.inline_css("css/app.css", sheets)
    assert assemble.inline_css("css/app.css", sheets | {"css/b.css": b"b{}"}) == "a{}\nb{}"


def test_without_node_the_error_says_what_to_install(tmp_path, monkeypatch):
    (tmp_path / "package-lock.json").write_text("{}")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(ToolError, match="needs Node 20 or later"):
        node.install_packages(tmp_path)
