"""How a language writes numbers, lists and dates."""

from collections.abc import Sequence
from typing import Protocol


class Formats(Protocol):
    """The page gets these from the browser's `Intl`."""

    def number(self, value: float, digits: int, signed: bool) -> str:
        """A number with so many decimals. If `signed`, a positive one has a plus."""

    def percent(self, share: float, digits: int, signed: bool) -> str:
        """A share of 1 as a percentage."""

    def plural(self, count: int) -> str:
        """The plural form for a count: zero, one, two, few, many or other."""

    def listed(self, parts: Sequence[str]) -> str:
        """Several things joined by "and"."""

    def date(self, timestamp: str) -> str:
        """The local day of an ISO 8601 time, or nothing if the text is not one."""
