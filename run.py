"""Play or check Farkle from a fresh clone. Each command installs what it needs.

python3 run.py play [--port N] [--no-browser]
python3 run.py check [--quick]
python3 run.py soak
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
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
CORES = 2
HAS_NUMBA = (sys.platform, platform.machine()) != ("darwin", "x86_64")
WITHOUT_NUMBA = [
    "--ignore-missing-imports",
    "--allow-untyped-decorators",
    "--no-warn-unused-ignores",
]
# The slowest comes first, so that the others can run beside it.
LINTERS = {
    "Types": [str(PYTHON), "-m", "mypy", *([] if HAS_NUMBA else WITHOUT_NUMBA)],
    "Lint": [str(SCRIPTS / "ruff"), "check", "."],
    "Format": [str(SCRIPTS / "ruff"), "format", "--check", "."],
    "Import contracts": [str(SCRIPTS / "lint-imports")],
}
# With worksteal, a worker that has finished takes tests that were queued for the other.
PYTEST = [str(PYTHON), "-m", "pytest", "-q", "-n", str(CORES), "--dist", "worksteal"]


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


def install_tools() -> None:
    install("has-tools", "--requirement", "requirements-dev.txt")
    if not HAS_NUMBA:
        print("Numba has no build for Intel Macs, so the solver's tests will be skipped.")
    install("has-farkle", "--no-build-isolation", "--editable", ".")


def step(name: str, command: "list[str]", *, quiet: bool = False) -> bool:
    """Run one step of a check, and print its time. A quiet step shows output only on failure."""
    print(f"{name}...\n", end="", flush=True)
    started = time.monotonic()
    output = subprocess.PIPE if quiet else None
    done = subprocess.run(command, cwd=ROOT, stdout=output, stderr=subprocess.STDOUT, check=False)
    passed = done.returncode == 0
    details = done.stdout.decode(errors="replace") if quiet and not passed else ""
    result = f"{name}: {'passed' if passed else 'FAILED'} in {time.monotonic() - started:.1f} s"
    print(f"{details}{result}\n", end="", flush=True)  # One write, as steps may end together.
    return passed


def run_steps(side_by_side: "dict[str, list[str]]", in_turn: "dict[str, list[str]]") -> None:
    """Run the steps that use one core each, then those that use all. Stop after a failure."""
    started = time.monotonic()
    with ThreadPoolExecutor(CORES) as pool:
        results = list(pool.map(lambda each: step(*each, quiet=True), side_by_side.items()))
    passed = all(results) and all(step(name, command) for name, command in in_turn.items())
    minutes, seconds = divmod(round(time.monotonic() - started), 60)
    verdict = "All checks passed" if passed else "Checks FAILED"
    print(f"\n{verdict} in {minutes} min {seconds} s, not counting installs.")
    if not passed:
        sys.exit(1)


def test_built_site(linters: "dict[str, list[str]]") -> None:
    """Build the site once, beside any linters, and run every test on it."""
    install_browsers()
    with TemporaryDirectory() as site:
        os.environ["FARKLE_SITE"] = site
        run_steps(
            {"Site build": [str(PYTHON), "-m", "farkle", "build", "--out", site], **linters},
            {"Unit tests": [*PYTEST, "tests"], "Browser tests": [*PYTEST, "e2e"]},
        )


def check(quick: bool = False) -> None:
    install_tools()
    if quick:
        run_steps(LINTERS, {"Quick unit tests": [*PYTEST, "-m", "not slow", "tests"]})
    else:
        test_built_site(LINTERS)


def soak() -> None:
    install_tools()
    os.environ["FARKLE_SOAK"] = "1"
    test_built_site(linters={})


def play(options: "list[str]") -> None:
    print("Building the game. The first time takes about a minute.", flush=True)
    install("has-farkle", "--constraint", "requirements-dev.txt", "--editable", ".")
    with suppress(KeyboardInterrupt):
        run(PYTHON, "-m", "farkle", "serve", *options)


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Farkle needs Python 3.11 or later, not {sys.version.split()[0]}.")
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("play", add_help=False, help="build, serve and open the game")
    checker = commands.add_parser("check", help="lint, types, unit tests and browser tests")
    checker.add_argument("--quick", action="store_true", help="no browser, build or slow test")
    commands.add_parser("soak", help="every test, with many more seeds and reloads")
    arguments, options = parser.parse_known_args()
    if arguments.command == "play":
        play(options)
    elif options:
        parser.error(f"{arguments.command} does not take {options[0]}")
    elif arguments.command == "check":
        check(arguments.quick)
    else:
        soak()


if __name__ == "__main__":
    main()
