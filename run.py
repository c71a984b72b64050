"""Play or check Farkle from a fresh clone. Each command installs what it needs.

python3 run.py play [--port N] [--no-browser]
python3 run.py check
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")


def run(*command: "str | Path") -> None:
    """Run a command in the checkout, and stop if it fails."""
    print("\n$", Path(command[0]).name, *command[1:], flush=True)
    if status := subprocess.call(command, cwd=ROOT):
        sys.exit(status)


def install_tools() -> None:
    """Make .venv hold the pinned tools and this project, unless it already does."""
    inputs = ("requirements-dev.txt", "pyproject.toml")
    wanted = b"\0".join([bytes(ROOT), *((ROOT / name).read_bytes() for name in inputs)])
    stamp = VENV / "installed"
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    if not (PYTHON.exists() and shutil.which("pip", path=SCRIPTS)):
        run(sys.executable, "-m", "venv", VENV)
    pip = (str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    run(*pip, "--requirement", "requirements-dev.txt")
    run(*pip, "--no-build-isolation", "--editable", ".")
    stamp.write_bytes(wanted)


def install_browser() -> None:
    """Use the system's Chromium where there is or can be one, and else Playwright's."""
    if shutil.which("chromium"):
        return
    release = Path("/etc/os-release")
    debian = release.exists() and "ID=debian" in release.read_text().splitlines()
    if debian and os.geteuid() == 0:
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-qq", "--yes", "--no-install-recommends", "chromium")
    else:
        # Its system libraries need sudo, which only a CI machine grants without asking.
        libraries = ["--with-deps"] if os.environ.get("CI") else []
        run(PYTHON, "-m", "playwright", "install", "--no-shell", *libraries, "chromium")


def check() -> None:
    install_tools()
    install_browser()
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


def play(options: "list[str]") -> int:
    # Playing needs no Python package, and the build installs its npm packages itself.
    from farkle.tools.cli import main

    print("Building the game. The first time takes about half a minute.", flush=True)
    return main(["serve", *options])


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
        sys.exit(play(arguments.options))
    if arguments.options:
        parser.error("check takes no options")
    check()


if __name__ == "__main__":
    main()
