"""Names that people give to seats and rule sets."""

import re

LONGEST_NAME = 40

# What would break a line of a record, or could not be stored as text.
_UNWRITABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def tidy_name(typed: str) -> str:
    """A typed name on one line, with single spaces."""
    return " ".join(_UNWRITABLE.sub(" ", typed).split())


def is_name(name: object) -> bool:
    """Whether a record can hold this name exactly."""
    return (
        isinstance(name, str)
        and bool(name.strip())
        and len(name) <= LONGEST_NAME
        and not _UNWRITABLE.search(name)
    )
