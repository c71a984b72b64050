"""The picture of a finished pad game, for Share."""

from farkle.play.games.turns import PlayedTurn
from farkle.play.pad.match import Pad
from farkle.ui.core.services import Services
from farkle.ui.result.card import why_it_ended
from farkle.ui.result.race import race_of
from farkle.ui.result.sharing import picture_content
from farkle.ui.text import say
from farkle.ui.text.phrases import Voice


async def paint(services: Services, pad: Pad) -> object | None:
    """The table's picture, if this device can share one."""
    game = pad.game
    if not services.browser.can_share:
        return None
    turns, best = [], [0] * game.seats
    for entry in pad.ledger.entries:
        if end := entry.end:
            turns.append(
                PlayedTurn(end.seat, round=entry.round, end=end, total=entry.after.totals[end.seat])
            )
            best[end.seat] = max(best[end.seat], end.points if end.banked else 0)
    notes = [say("result.best_turn", points=p) if p else say("result.no_bank") for p in best]
    voice, race = Voice(pad.seats, None, teams=pad.teams), race_of(game, turns)
    content = picture_content(services, game, voice, race, notes, None, why_it_ended(game))
    return await services.browser.paint_result(content)
