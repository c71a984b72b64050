"""A run that is over, as something to send to a friend."""

from farkle.engine.dice import Die, die_text
from farkle.play.tour.run import LIVES, TABLES, Run
from farkle.play.tour.weeks import monday_of
from farkle.ui.bags.odds import best_side
from farkle.ui.core.browser import Browser
from farkle.ui.parts.looks import die_name
from farkle.ui.text import say
from farkle.ui.text.names import animal
from farkle.ui.tour.words import dice_names, tour_name, whereabouts

_HOSTS, _AHEAD = "🐢🐦🐇🦡🦊🦉", "⬜"
_HEART, _BROKEN = "❤️", "💔"


def share_link(browser: Browser, run: Run) -> str:
    """Where a friend plays the same week's Tour, or else one of their own."""
    return browser.link_to(f"tour/{run.seed}" if monday_of(run.seed) else "tour")


def _remarks(run: Run, attempt: int) -> str:
    tried = say("tour.share.attempt", number=attempt) if attempt > 1 else ""
    return " · ".join(filter(None, (tried, say("tour.helped") if run.is_helped else "")))


def share_text(run: Run, attempt: int) -> str:
    """The Tour, how far the run got, and with which dice."""
    lives = _HEART * run.lives + _BROKEN * (LIVES - run.lives)
    lines = (
        say("tour.share.heading", name=tour_name(run)),
        f"{_HOSTS[: run.wins]}{_AHEAD * (TABLES - run.wins)} {lives}",
        whereabouts(run),
        say("tour.share.dice", dice=dice_names(run.prizes)) if run.prizes else "",
        _remarks(run, attempt),
    )
    return "\n".join(filter(None, lines))


def _die(die: Die) -> dict[str, object]:
    return {"id": die_text(die), "name": f"+ {die_name(die, {})}", "face": best_side(die)}


def picture_content(browser: Browser, run: Run, attempt: int) -> dict[str, object]:
    """What static/js/picture.js paints."""
    stops = [
        {
            "level": stop.host,
            "name": animal(stop.host),
            "beaten": place < run.wins,
            "die": _die(run.prizes[place]) if place < len(run.prizes) else None,
        }
        for place, stop in enumerate(run.stops)
    ]
    return {
        "brand": say("app.name"),
        "headline": say("tour.title"),
        "lines": [tour_name(run), whereabouts(run), _remarks(run, attempt)],
        "stops": stops,
        "lives": [place < run.lives for place in range(LIVES)],
        "site": browser.link_to("").partition("//")[2].removesuffix("#").removesuffix("/"),
    }
