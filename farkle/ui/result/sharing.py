"""The result as something to send to a friend."""

from collections.abc import Sequence
from itertools import count

from farkle.engine.game import Game
from farkle.engine.record import Seat
from farkle.ui.core.nodes import Node
from farkle.ui.core.services import Services
from farkle.ui.result.race import Race
from farkle.ui.text import listed, number, say
from farkle.ui.text.phrases import Voice


def _site(services: Services) -> str:
    return services.browser.link_to("").removesuffix("#")


def to_a_friend(voice: Voice) -> Voice:
    """The voice for what is shared. It names everybody: "You" becomes "Player 1" or the like."""
    seats = list(voice.seats)
    for place, seat in enumerate(seats):
        if seat.name == say("seats.you"):
            names = (say("seats.player", number=number) for number in count(place + 1))
            free = next(name for name in names if all(name != other.name for other in seats))
            seats[place] = Seat(free, seat.level)
    return Voice(tuple(seats), None, voice.left, teams=voice.teams)


def _name(game: Game, voice: Voice, seat: int) -> str:
    name = voice.seats[seat].name
    return say("result.leaver", name=name) if seat in voice.placings(game).left else name


def share_button(services: Services, game: Game, voice: Voice, picture: object | None) -> Node:
    """Shares the picture, or else the result in words, or else copies those."""
    voice = to_a_friend(voice)
    scores = [
        say("result.share.score", name=_name(game, voice, seat), total=game.totals[seat])
        for seat in voice.placings(game).order
    ]
    text, label = say("result.share.text", scores=listed(scores)), say("result.share.button")
    if game.seats == 1:
        text = say("result.share.alone", total=game.totals[0], count=game.turns)
    return services.clipboard.share_button("share", label, text, _site(services), picture)


def picture_content(
    services: Services,
    game: Game,
    voice: Voice,
    race: Race,
    notes: Sequence[str],
    deciding: int | None,
    verdict: str,
) -> dict[str, object]:
    """What static/js/picture.js paints. `verdict` must be in the voice of `to_a_friend`."""
    voice = to_a_friend(voice)
    rows = [
        {
            "seat": seat,
            "name": _name(game, voice, seat),
            "note": notes[seat],
            "total": number(game.totals[seat]),
            "won": seat in voice.placings(game).winners,
        }
        for seat in voice.placings(game).order
    ]
    return {
        "brand": say("app.name"),
        "headline": voice.headline(game),
        "rows": rows,
        "lines": race.lines,
        "target": {"y": race.target, "label": race.label},
        "ring": None if deciding is None else race.ends[deciding],
        "verdict": verdict,
        "site": _site(services).partition("//")[2].removesuffix("/"),
    }
