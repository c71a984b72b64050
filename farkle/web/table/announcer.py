"""What a screen reader hears of the table: each thing once, as it happens."""

from farkle.web.dom import Element, el
from farkle.web.table.view import View

# Lines are added, not replaced, so that a quick game does not cut one short.
_LINES_KEPT = 6


class Announcer:
    """Writes to a live region."""

    def __init__(self, region: Element) -> None:
        self._region = region

    def follow(self, old: View | None, new: View) -> None:
        """Say what is new in a view."""
        thrown = old is None or (old.throw, old.spoken) != (new.throw, new.spoken)
        # Every tap on a die gets an answer, even the same one.
        selected = old is not None and new.live and old.selected != new.selected
        lines = (
            new.news if old is None or selected or old.news != new.news else "",
            new.spoken if thrown else "",
            new.prompt if old is None or old.prompt != new.prompt else "",
        )
        self.say(*(line for line in lines if line not in new.reminders))

    def say(self, *lines: str) -> None:
        """Have these read out, after whatever is being read."""
        for line in filter(None, lines):
            self._region.append(el("p", line))
            if self._region.childElementCount > _LINES_KEPT:
                self._region.firstElementChild.remove()
