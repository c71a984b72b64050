"""Names that people give to seats and rule sets."""

LONGEST_NAME = 40


def _is_writable(letter: str) -> bool:
    """Whether a character is safe in a record: not a control, a line break or a surrogate."""
    control = letter < " " or "\x7f" <= letter <= "\x9f" or letter in "\u2028\u2029"
    return not (control or "\ud800" <= letter <= "\udfff")


def tidy_name(typed: str) -> str:
    """A typed name on one line, with single spaces."""
    return " ".join("".join(each if _is_writable(each) else " " for each in typed).split())


def is_name(name: object) -> bool:
    """Whether a record can hold this name exactly."""
    return (
        isinstance(name, str)
        and bool(name.strip())
        and len(name) <= LONGEST_NAME
        and all(map(_is_writable, name))
    )
