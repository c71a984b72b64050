"""The solved two-seat game: each seat's chance at the start of a turn, read from a small file.

`farkle solve` writes the files, and `decode` reads them.
"""

import struct
import sys
import zlib
from array import array
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from math import exp
from operator import add

from farkle.engine.options import OPTIONS, PRESETS, Value, stated
from farkle.engine.rules import Rules
from farkle.engine.scoring import STEP

MAGIC = b"FKW1"
HEADER = struct.Struct("<4s16sII")
"""A file's first fields: MAGIC, `rules_key`, the length of `chase`, and a count.

A residual is a stored value's difference from what its neighbours predict. Most fit one byte, and
the last field counts those that do not.
"""

SCALE = 4096
"""The stored units in one unit of log-odds.

A chance is then off by at most 1 / (8 * SCALE), and by far less near 0 or 1, so a game that is
nearly decided is still played well.
"""


class WinTable:
    """A table of chances to win under the best play by both seats. A draw counts half.

    `rows` holds scaled log-odds by both totals, and `chase` holds them for a last turn by the gap
    to make up, all in steps of 50 points.

    A higher total can be worse: near an exact target, and where it would begin the last round. A
    turn played from this table must weigh every selection, not only those that score most.
    """

    def __init__(self, rows: Sequence[Sequence[int]], chase: Sequence[int]) -> None:
        self._rows = rows
        self._chase = chase

    def start(self, mine: int, theirs: int) -> float:
        """The chance of the seat about to begin a turn with `mine`, which is below the target.

        `theirs` may be at or past the target. A seat with points has entered.
        """
        row, chase = self._rows[mine // STEP], self._chase
        gap, last = (theirs - mine) // STEP, len(chase) - 1
        stored: float
        if theirs // STEP < len(row):
            stored = row[theirs // STEP]
        elif not chase:
            return 0.0
        elif gap <= last:
            stored = chase[gap]
        else:
            # Past the stored gaps the chance is tiny, and falls at a steady rate.
            half = last // 2
            stored = chase[last] + (gap - last) * (chase[last] - chase[last - half]) / half
        odds = exp(stored / SCALE)
        return odds / (1 + odds)

    def lowered(self, target: int) -> "WinTable":
        """The table for a lower target. Without an entry, only the distances to it matter."""
        size = target // STEP
        return WinTable([row[-size:] for row in self._rows[-size:]], self._chase)


def _unsolvable_option(options: Mapping[str, Value]) -> str | None:
    ending = options["ending"]
    if options["farkle_penalty"]:
        return "farkle_penalty"
    if options["carry_over"] != "none":
        return "carry_over"
    if ending in ("equal_turns", "rounds"):
        return "ending"
    # A play-off goes in seat order, so it matters which seat is which.
    return "tie" if ending == "last_round" and options["tie"] == "play_off" else None


def unsolvable_option(rules: Rules) -> str | None:
    """The key of an option that makes a game's state more than its two totals, or None."""
    return _unsolvable_option(rules.options())


def solvable(rules: Rules) -> bool:
    """Whether a table can be solved: between turns, the two totals are the game's whole state."""
    return unsolvable_option(rules) is None


def _key(options: Mapping[str, Value]) -> str:
    options, ignored = stated(options), {"roll_cap"}
    if not options["farkle_penalty"]:
        ignored.add("allow_negative")
    if options["ending"] in ("first_to_bank", "exact"):
        ignored.add("tie")
    if options["ending"] != "rounds":
        ignored.add("rounds")
    text = ",".join(f"{key}={options[key]}" for key in sorted(options.keys() - ignored))
    # FNV-1a, which spares the browser the import of hashlib.
    digest = 0xCBF29CE484222325
    for byte in text.encode():
        digest = (digest ^ byte) * 0x100000001B3 % 2**64
    return f"{digest:016x}"


@lru_cache(maxsize=32)
def rules_key(rules: Rules) -> str:
    """The hash that ties a table to its rules. It omits labels, the cap and unused options."""
    return _key(rules.options())


@lru_cache(maxsize=32)
def _serving(rules: Rules) -> Rules | None:
    """The preset whose shipped table serves these rules, if there is one.

    It plays alike, but for a target that may be higher if there is no entry.
    """
    if not solvable(rules):
        return None
    standard, options = {key: getattr(Rules, key) for key in OPTIONS}, rules.options()
    for name, changes in PRESETS.items():
        preset = standard | changes
        target = rules.target if rules.entry else max(rules.target, int(preset["target"]))
        if _key(options | {"target": target}) == _key(preset):
            return Rules.preset(name)
    return None


def table_name(rules: Rules) -> str | None:
    """The file in tables/ that serves these rules, if there is one."""
    preset = _serving(rules)
    return f"{preset.base}.bin" if preset else None


def decode(rules: Rules, data: bytes) -> WinTable | None:
    """The table in a file's bytes, or None if they are damaged or belong to other rules."""
    size = rules.target // STEP
    try:
        body = zlib.decompress(data)
        magic, key, gaps, large = HEADER.unpack_from(body)
        if magic != MAGIC or key != rules_key(rules).encode():
            return None
        small = HEADER.size + 8 * large
        patches = struct.unpack_from(f"<{2 * large}i", body, HEADER.size)
        residuals = array("b", body[small:]).tolist()
        if len(residuals) != size * size + gaps:
            return None
        for place, residual in zip(accumulate(patches[:large]), patches[large:], strict=True):
            residuals[place] = residual
        rows, row = [], [0] * size
        for first in range(0, size * size, size):
            row = list(map(add, row, accumulate(residuals[first : first + size])))
            rows.append(array("i", row))
        return WinTable(rows, array("i", accumulate(accumulate(residuals[size * size :]))))
    except (zlib.error, struct.error, IndexError, OverflowError):
        return None


_tables: dict[str, WinTable | None] = {}


def install(rules: Rules, data: bytes) -> bool:
    """Make `table_for` return the table in `data`. Returns False if it is not for these rules."""
    for each in (rules, _serving(rules)):
        if each and (table := decode(each, data)):
            _tables[rules_key(each)] = table
            return True
    return False


def _read(rules: Rules, name: str) -> WinTable | None:
    from pathlib import Path

    try:
        return decode(rules, (Path(__file__).parent / "tables" / name).read_bytes())
    except OSError:
        return None


def table_for(rules: Rules) -> WinTable | None:
    """The table for these rules, or None if it is missing, damaged or made for other rules.

    The browser has only what the page has fetched and passed to `install`.
    """
    key = rules_key(rules)
    if key not in _tables and (preset := _serving(rules)):
        if preset.target > rules.target:
            if table := table_for(preset):
                _tables[key] = table.lowered(rules.target)
        elif sys.platform != "emscripten":
            _tables[key] = _read(preset, f"{preset.base}.bin")
    return _tables.get(key)
