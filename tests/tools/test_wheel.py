import os
import re
import subprocess
import sys
import venv
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from farkle.tools.site import CHECKOUT, folder


@pytest.mark.slow
def test_an_installed_wheel_builds_and_serves_without_node(tmp_path):
    python = [sys.executable, "-m"]
    subprocess.run(
        [*python, "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=CHECKOUT, check=True
    )
    (wheel,) = tmp_path.glob("farkle-*.whl")
    home = tmp_path / "venv"
    venv.create(home, symlinks=os.name != "nt")
    offline = ["--no-index", "--no-deps"]
    subprocess.run([*python, "pip", "--python", home, "install", *offline, wheel], check=True)
    scripts = home / ("Scripts" if os.name == "nt" else "bin")
    elsewhere = {"cwd": tmp_path, "env": os.environ | {"PATH": str(scripts), "PYTHONPATH": ""}}

    subprocess.run([scripts / "farkle", "build", "--out", "site"], check=True, **elsewhere)
    site = folder.read(tmp_path / "site")
    wasm = next(name for name in site if name.endswith(".wasm"))

    serve = [scripts / "farkle", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, **elsewhere) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            get = build_opener(ProxyHandler({})).open
            assert get(url).read() == site["index.html"]
            assert get(url + wasm).headers["Content-Type"] == "application/wasm"
            with pytest.raises(HTTPError, match="404"):
                get(url + "missing")
        finally:
            server.terminate()
