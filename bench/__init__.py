"""Benchmarks. Run one as `python -m bench.NAME`.

They may import the tests' helpers, from the same folders as pytest. No test imports a benchmark.
"""

import sys
import tomllib
from pathlib import Path

_ROOT = Path(__file__).parents[1]
_PYTEST = tomllib.loads((_ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["pytest"]
sys.path += [str(_ROOT / folder) for folder in _PYTEST["ini_options"]["pythonpath"]]
