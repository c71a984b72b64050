import pytest

from farkle import __version__
from farkle.tools import site
from farkle.tools.cli import main
from farkle.tools.site.server import SiteServer


@pytest.fixture(autouse=True)
def _small_site(monkeypatch):
    monkeypatch.setattr(site, "current", lambda: {"index.html": b"Farkle"})


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"farkle {__version__}\n"


def test_build_reports_a_refusal_in_one_line(tmp_path, capsys):
    (tmp_path / "thesis.txt").touch()
    assert main(["build", "--out", str(tmp_path)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith(f"farkle build: {tmp_path} is not empty")


def test_serve_names_a_port_in_use(capsys):
    with SiteServer({}, 0) as other:
        assert main(["serve", "--no-browser", "--port", str(other.server_port)]) == 1
    assert f"cannot listen on port {other.server_port}" in capsys.readouterr().err


@pytest.mark.parametrize("port", ["70000", "-1", "http"])
def test_serve_refuses_what_is_not_a_port(port, capsys):
    with pytest.raises(SystemExit):
        main(["serve", "--port", port])
    assert "is not a port" in capsys.readouterr().err
