"""Long work as a generator that yields between slices, so that a page need never freeze."""

from collections.abc import Callable, Generator, Hashable
from functools import wraps
from typing import TypeVar, cast

T = TypeVar("T")
Sliced = Generator[None, None, T]
"""A generator that yields after every few milliseconds of work, and returns its result."""

F = TypeVar("F", bound=Callable[..., Sliced[object]])


def finish(work: Sliced[T]) -> T:
    """Run sliced work to its end, and return its result."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        return cast(T, end.value)


def remembered(most: int) -> Callable[[F], F]:
    """An `lru_cache` for sliced work. Only finished results are kept, so work may be abandoned."""

    def decorate(work: F) -> F:
        results: dict[Hashable, object] = {}

        @wraps(work)
        def recall(*key: Hashable) -> Sliced[object]:
            try:
                result = results.pop(key)
            except KeyError:
                result = yield from work(*key)
            results[key] = result
            if len(results) > most:
                del results[next(iter(results))]
            return result

        return cast(F, recall)

    return decorate
