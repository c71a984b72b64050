"""What each stand-in saves: the time and bytes of the modules that start-up imports without it."""

import argparse
import gzip
import re
import subprocess
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench.chromium import load_line
from farkle.tools.site import CHECKOUT, runtime, stdlib
from farkle.tools.site.files import Files, zipped

# Pyodide hides stderr while it makes its own imports, so sitecustomize makes them first. It adds
# what PyScript and the table import, so that a stand-in gets no credit for avoiding those.
SITECUSTOMIZE = b"""
import gc; gc.disable()
import asyncio, dataclasses, html, inspect, json, pathlib, random, traceback
import shutil, tempfile, zipfile
"""

Times = dict[str, float]
"""Milliseconds by module, not counting the modules that it imports."""


def module_name(file: str) -> str:
    return file.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def only(files: Files, modules: set[str]) -> Files:
    return {file: content for file, content in files.items() if module_name(file) in modules}


def import_times(pyodide: Path, library: Path) -> Times:
    """One start of Pyodide under Node. Empty if it cannot start on this library."""
    script = Path(__file__).with_suffix(".mjs")
    command: list[str | Path] = ["node", script, pyodide, library]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        return {}
    lines = re.findall(r"import time: +(\d+) \| +\d+ \| +(\S+)", done.stderr)
    return {module: int(microseconds) / 1000 for microseconds, module in lines}


def measure(pyodide: Path, libraries: dict[str, Files], rounds: int) -> dict[str, list[Times]]:
    """Start on each library in turn, round after round, so that a busy spell slows all alike."""
    with TemporaryDirectory() as folder:
        paths = {name: Path(folder) / f"{name}.zip" for name in libraries}
        for name, path in paths.items():
            files = libraries[name] | {"sitecustomize.py": SITECUSTOMIZE}
            del files["sitecustomize.pyc"]
            path.write_bytes(gzip.decompress(zipped(files)))
        runs = [{name: import_times(pyodide, paths[name]) for name in paths} for _ in range(rounds)]
    return {name: [run[name] for run in runs] for name in libraries}


def main() -> None:
    stand_ins = stdlib.read_stand_ins()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("groups", nargs="*", help="stand-ins to drop, such as zipfile+shutil")
    asked = parser.parse_args()
    python = runtime.prepare(CHECKOUT)
    shipped, _ = stdlib.cut(python.packages)
    real, _ = stdlib.cut(python.packages, use_stand_ins=False)
    dropped = {group: set(group.split("+")) for group in asked.groups or stand_ins}
    libraries = {
        group: real | only(shipped, set(stand_ins) - modules) for group, modules in dropped.items()
    }
    runs = measure(python.pyodide, {"shipped": real | shipped, **libraries}, asked.rounds)
    for group, modules in dropped.items():
        if not all(runs[group]):
            print(f"{group}: Pyodide does not start unless other stand-ins are dropped too")
            continue
        added = modules | (runs[group][0].keys() - runs["shipped"][0].keys())
        costs = [
            sum(without.get(module, 0) - base.get(module, 0) for module in added)
            for without, base in zip(runs[group], runs["shipped"], strict=True)
        ]
        size = len(zipped(shipped | only(real, added))) - len(zipped(shipped))
        spread = f"{min(costs):.0f} to {max(costs):.0f}"
        print(f"{group}: {median(costs):.0f} ms ({spread}), {size:,} bytes, {sorted(added)}")
    print(load_line())


if __name__ == "__main__":
    main()
