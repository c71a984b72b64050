"""A solution as the bytes that `farkle.strategy.win_table` reads."""

import zlib

import numpy as np

from farkle.strategy.win_table import HEADER, MAGIC, SCALE, rules_key
from farkle.tools.solver.game import Solution

_FAINTEST = 1e-6
"""The chase is stored until its chance falls below this."""


def encode(solution: Solution) -> bytes:
    """The table's file. Each number is stored as its difference from what its neighbours predict."""
    grid = np.rint(solution.start * SCALE).astype(np.int64)
    cells = np.diff(np.diff(grid, axis=0, prepend=0), axis=1, prepend=0)
    chase = solution.chase
    gaps = int(np.argmax(chase < _FAINTEST)) + 1 if chase.any() else 0
    # Logarithms keep a long shot's chance in proportion, so a chase is played well at any gap.
    logs = np.rint(-np.log(chase[:gaps]) * SCALE).astype(np.int64)
    residuals = np.concatenate([cells.ravel(), np.diff(logs, n=2, prepend=[0, 0])])
    large = np.flatnonzero(abs(residuals) > np.iinfo(np.int8).max)
    patches = np.concatenate([np.diff(large, prepend=0), residuals[large]])
    residuals[large] = 0
    header = HEADER.pack(MAGIC, rules_key(solution.rules).encode(), gaps, len(large))
    body = header + patches.astype("<i4").tobytes() + residuals.astype(np.int8).tobytes()
    return min((_deflate(body, way) for way in (zlib.Z_FILTERED, zlib.Z_HUFFMAN_ONLY)), key=len)


def _deflate(body: bytes, strategy: int) -> bytes:
    packer = zlib.compressobj(9, strategy=strategy)
    return packer.compress(body) + packer.flush()
