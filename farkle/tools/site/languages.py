"""Each language's file for the site: its catalogue, and what is shown before Python runs."""

import json
import re
from collections.abc import Iterable

from farkle.tools.site.files import Files
from farkle.tools.wording import PLACEHOLDER, Catalogue, EnglishFormats
from farkle.ui.table.early import picture_of
from farkle.ui.table.local import first_game
from farkle.ui.text import use_language


class _MarkedNumbers(EnglishFormats):
    """Leaves numbers for static/js/page/language.js to write."""

    def number(self, value: float, digits: int, signed: bool) -> str:
        return f"⟦{value}⟧"


def first_view(words: Catalogue) -> str:
    """The table of a first visit, as JSON that is safe inside a script element."""
    use_language(words, _MarkedNumbers())
    serials: dict[str, int] = {}

    def renumbered(found: re.Match[str]) -> str:
        """A serial depends on what this process has drawn before, and the site must not."""
        return f'"serial":{serials.setdefault(found[1], len(serials))}'

    view = re.sub(r'"serial":(\d+)', renumbered, picture_of(first_game(0)))
    return view.replace("<", "\\u003c").replace("\\u27e6", "⟦").replace("\\u27e7", "⟧")


def names(catalogues: dict[str, Catalogue]) -> str:
    """Each language's own name for itself, by its code, as JSON."""
    return _compact({code: words["app.language_name"] for code, words in catalogues.items()})


def files(catalogues: dict[str, Catalogue], scripts: Iterable[str]) -> Files:
    """languages/CODE.json for each language. `scripts` are the sources that have wording."""
    keys = sorted({key for script in scripts for key in PLACEHOLDER.findall(script)})
    english = catalogues["en"]
    return {
        f"languages/{code}.json": _compact(
            {
                "catalogue": _compact(words),
                # The page itself holds English's.
                **({} if code == "en" else {"firstView": first_view(words)}),
                "phrases": {english[key]: words[key] for key in keys},
            }
        ).encode()
        for code, words in catalogues.items()
    }


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
