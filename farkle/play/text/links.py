"""Links as they arrive after mail, chat apps and trackers have handled them."""

import re
from urllib.parse import unquote

_LONGEST_ROUTE, _MOST_MARKS = 100_000, 4_000
"""A link may carry a whole online game."""
_ENTITY = r"(?i)&(?:amp;|amp%3B|#0*38;)+"
_TRACKER = (
    r"(?i)[?&](?:utm_\w*|\w*clid|[gw]braid|igsh\w*|mc_[ce]id|mkt_tok|_hs\w+|_g[al]|mibextid"
    r"|ref(?:_\w+)?|s|si|t|source|feature|usp|usg|sa|ust)=[^&]*"
)
# Spaces and invisible marks, as a browser escapes them.
_BLANK = r"%20|%0[9AD]|%C2%A0|%E2%80%(?:8[BEF]|A[A-F])|%E2%81%A[06-9]|%EF%BB%BF"
# Closing quotes and brackets, an ellipsis and a wide full stop, as a browser escapes them.
_ESCAPED_MARK = r"%22|%27|%29|%3E|%5D|%60|%C2%BB|%E2%80%(?:9[9D]|A6)|%E3%80%82"
_MARKS = ".,;:!?)]}>'\"*_~`/\\ \t\r\n\xa0\u200b\u200e\u200f”’»…。"


def without_extras(tail: str) -> str:
    """What follows a link's `#name/`, without the parameters that trackers append."""
    tail = re.sub(_TRACKER, "", re.sub(_ENTITY, "&", tail))
    return re.split(r"#|:~:|\?(?=\w+=)", tail, maxsplit=1)[0]


def without_marks(tail: str) -> str:
    """A link's end without the punctuation of the sentence that it stood in."""
    start, end = tail[:-_MOST_MARKS], tail[-_MOST_MARKS:]
    while True:
        shorter = re.sub(rf"(?i)(?:{_BLANK}|{_ESCAPED_MARK})$", "", end.rstrip(_MARKS))
        if shorter == end:
            return start + end
        end = shorter


def escaped_text(tail: str) -> str:
    """A link's end that is escaped text, without the punctuation that escaping never leaves."""
    end = tail[len(tail.rstrip(_MARKS)) :]
    # A name may end in these. A bracket that was typed into the link is closed, too.
    kept = re.match(r"[._~]*\)?" if "(" in tail else r"[._~]*", end)
    return tail.removesuffix(end) + (kept[0] if kept else "")


def unescaped(tail: str, sign: str) -> str:
    """A link that was escaped as a whole, once or twice, so that it lost its `sign`."""
    for _ in range(2):
        if sign not in without_extras(tail) and re.search(f"(?i)%(25)?{ord(sign):X}", tail):
            tail = unquote(tail)
    return tail


def split_route(route: str) -> tuple[str, str]:
    """The screen's name and its argument in what follows a link's #."""
    route = unescaped(route[:_LONGEST_ROUTE].lstrip("#!/"), "/")
    name, _, argument = without_extras(route).partition("/")
    return without_marks(name.partition("&")[0]).lower(), argument
