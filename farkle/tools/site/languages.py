"""Each language's file for the site: its catalogue, and what is shown before Python runs."""

import re
from collections.abc import Iterable, Sequence

from farkle.tools.site.files import Files
from farkle.tools.wording import PLACEHOLDER, Catalogue, EnglishFormats
from farkle.ui.table.early.picture import compact, picture_of
from farkle.ui.table.early.throws import throws_table
from farkle.ui.table.local import first_game
from farkle.ui.text import use_language


class _Marked(EnglishFormats):
    """Leaves numbers and lists for static/js/page/language.js to write."""

    def number(self, value: float, digits: int, signed: bool) -> str:
        return f"⟦{value}⟧"

    def percent(self, share: float, digits: int, signed: bool) -> str:
        return f"⟦{share:.2f}%⟧"

    def listed(self, parts: Sequence[str]) -> str:
        return f"⟪{'⁞'.join(parts)}⟫"


def first_view(words: Catalogue) -> str:
    """A first visit's table and its throws' words, as JSON that is safe in a script element."""
    use_language(words, _Marked())
    record, serials = first_game(0), dict[str, int]()

    def renumbered(found: re.Match[str]) -> str:
        """A serial depends on what this process has drawn before, and the site must not."""
        return f'"serial":{serials.setdefault(found[1], len(serials))}'

    view = compact({**picture_of(record), "words": throws_table(record.game.rules)[1]})
    # A mark has taken the capital of each sentence that begins with a list.
    view = re.sub(r'(?<="⟪).', lambda found: found[0].upper(), view)
    return re.sub(r'"serial":(\d+)', renumbered, view).replace("<", "\\u003c")


def first_throws() -> str:
    """What each throw of a first visit allows, as JSON."""
    return compact({"allows": throws_table(first_game(0).game.rules)[0]})


def names(catalogues: dict[str, Catalogue]) -> str:
    """Each language's own name for itself, by its code, as JSON."""
    return compact({code: words["app.language_name"] for code, words in catalogues.items()})


def files(catalogues: dict[str, Catalogue], scripts: Iterable[str]) -> Files:
    """languages/CODE.json for each language. `scripts` are the sources that have wording."""
    keys = sorted({key for script in scripts for key in PLACEHOLDER.findall(script)})
    english = catalogues["en"]
    return {
        f"languages/{code}.json": compact(
            {
                "catalogue": compact(words),
                # The page itself holds English's.
                **({} if code == "en" else {"firstView": first_view(words)}),
                "phrases": {english[key]: words[key] for key in keys},
            }
        ).encode()
        for code, words in catalogues.items()
    }
