"""A solution as the bytes that `farkle.strategy.win_table` reads.

A file is one zlib stream. Integers are little-endian, and a chance is stored as its log-odds times
4,096, rounded. The residuals are the differences that `encode` describes. In order, it holds:

1. `FKW1`, the rules' key as 16 hex digits, and as uint32 the chase's length and the number of
   residuals that are too large for a byte.
2. Those large residuals, as int32: the distance of each from the one before, then their values.
3. The grid: an int8 for each of the seat's totals, and within that for each of the rival's.
4. The last round's chase: an int8 for each gap from 0. Longer gaps are extrapolated.
"""

import zlib

import numpy as np
from numpy.typing import NDArray

from farkle.strategy.win_table import HEADER, MAGIC, SCALE, rules_key
from farkle.tools.solver.game import Solution
from farkle.tools.solver.plan import Floats

_FAINTEST = 1e-8
"""The closest to 0 or 1 that a stored chance gets. Closer is lost in the solver's rounding."""


def _stored(chances: Floats) -> NDArray[np.int64]:
    chances = chances.clip(_FAINTEST, 1 - _FAINTEST)
    return np.asarray(np.rint(np.log(chances / (1 - chances)) * SCALE), np.int64)


def encode(solution: Solution) -> bytes:
    """The bytes of a solution's table file.

    The log-odds `v` are stored as `v[i,j] - v[i-1,j] - v[i,j-1] + v[i-1,j-1]`, and those of the
    chase as second differences. These are small, so they compress well.
    """
    cells = np.diff(np.diff(_stored(solution.start), axis=0, prepend=0), axis=1, prepend=0)
    chase = _stored(solution.chase[solution.chase > _FAINTEST])
    residuals = np.concatenate([cells.ravel(), np.diff(chase, n=2, prepend=[0, 0])])
    large = np.flatnonzero(abs(residuals) > np.iinfo(np.int8).max)
    patches = np.concatenate([np.diff(large, prepend=0), residuals[large]])
    residuals[large] = 0
    header = HEADER.pack(MAGIC, rules_key(solution.rules).encode(), len(chase), len(large))
    body = header + patches.astype("<i4").tobytes() + residuals.astype(np.int8).tobytes()
    return min((_deflate(body, way) for way in (zlib.Z_FILTERED, zlib.Z_HUFFMAN_ONLY)), key=len)


def _deflate(body: bytes, strategy: int) -> bytes:
    packer = zlib.compressobj(9, strategy=strategy)
    return packer.compress(body) + packer.flush()
