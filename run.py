"""Play or check Farkle from a fresh clone. Each command installs what it needs.

python3 run.py play [--port N] [--no-browser]
python3 run.py check
"""

import argparse
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
# By Playwright's name for each browser: the programs that the tests run, and Debian's packages.
BROWSERS = {
    "chromium": {"chromium": "chromium", "chromium-headless-shell": "chromium-headless-shell"},
    "firefox": {"firefox-esr": "firefox-esr"},
    "webkit": {"WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"},
}


def run(*command: "str | Path") -> None:
    """Run a command in the checkout, and stop if it fails."""
    print("\n$", Path(command[0]).name, *command[1:], flush=True)
    if status := subprocess.call(command, cwd=ROOT):
        sys.exit(status)


def install(stamp_name: str, *what: str) -> None:
    """Have pip put something in .venv, unless it has since the pins last changed."""
    inputs = ("requirements-dev.txt", "pyproject.toml")
    wanted = b"\0".join([bytes(ROOT), *((ROOT / name).read_bytes() for name in inputs)])
    stamp = VENV / stamp_name
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    if not (PYTHON.exists() and shutil.which("pip", path=SCRIPTS)):
        run(sys.executable, "-m", "venv", VENV)
    run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *what)
    stamp.write_bytes(wanted)


def install_browsers() -> None:
    """Use the system's browsers where there are or can be some, and else Playwright's."""
    missing = [name for name, needs in BROWSERS.items() if not all(map(shutil.which, needs))]
    if not missing:
        return
    release = Path("/etc/os-release")
    debian = release.exists() and "ID=debian" in release.read_text().splitlines()
    if debian and os.geteuid() == 0:
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        packages = [package for name in missing for package in BROWSERS[name].values()]
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-qq", "--yes", "--no-install-recommends", *packages)
    else:
        # Their system libraries need sudo, which only a CI machine grants without asking.
        libraries = ["--with-deps"] if os.environ.get("CI") else []
        run(PYTHON, "-m", "playwright", "install", *libraries, *missing)


def check() -> None:
    install("has-tools", "--requirement", "requirements-dev.txt")
    install("has-farkle", "--no-build-isolation", "--editable", ".")
    install_browsers()
    run(SCRIPTS / "ruff", "check", ".")
    run(SCRIPTS / "ruff", "format", "--check", ".")
    run(PYTHON, "-m", "mypy")
    run(SCRIPTS / "lint-imports")
    pytest = (str(PYTHON), "-m", "pytest", "-q", "-n", "2")
    with TemporaryDirectory() as site:
        run(PYTHON, "-m", "farkle", "build", "--out", site)
        os.environ["FARKLE_SITE"] = site
        run(*pytest, "tests")
        run(*pytest, "e2e")
    print("\nAll checks passed.")


def play(options: "list[str]") -> None:
    print("Building the game. The first time takes about a minute.", flush=True)
    install("has-farkle", "--editable", ".")
    with suppress(KeyboardInterrupt):
        run(PYTHON, "-m", "farkle", "serve", *options)


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Farkle needs Python 3.11 or later, not {sys.version.split()[0]}.")
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("command", choices=["play", "check"])
    parser.add_argument("options", nargs=argparse.REMAINDER, help="passed on by play")
    arguments = parser.parse_args()
    if arguments.command == "play":
        play(arguments.options)
    elif arguments.options:
        parser.error("check takes no options")
    else:
        check()


if __name__ == "__main__":
    main()
