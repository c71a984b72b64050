"""Rolling one die each for who starts."""

import asyncio

from farkle.engine.record import Seat
from farkle.play.table.starting import RollOffRound, roll_for_start, starting_with
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.core.services import Services
from farkle.ui.parts.dice import small_dice
from farkle.ui.text import listed, say

_SECONDS_A_ROUND = 1.3


async def roll_off(services: Services, seats: tuple[Seat, ...]) -> tuple[Seat, ...] | None:
    """Roll in view, and give the seats in playing order. None if the player closes the sheet."""
    rounds = roll_for_start(len(seats), services.dice)
    (first,) = rounds[-1].highest
    shown = 1

    def content() -> list[Child]:
        is_settled = shown == len(rounds)
        names = listed([seats[seat].name for seat in rounds[shown - 1].highest])
        line = say("new.start_goes_to" if is_settled else "new.roll_again", names=names)
        go = button(
            "primary.large",
            say("new.play"),
            lambda: services.dialogs.close(True),
            aria_disabled=not is_settled,
            autofocus=True,
        )
        return [h("div.stack", _dice(seats, rounds[:shown]), h("p.lead", line, role="status"), go)]

    async def reveal() -> None:
        nonlocal shown
        for count in range(1, len(rounds) + 1):
            await asyncio.sleep(_SECONDS_A_ROUND if count > 1 else 0)
            shown = count
            services.browser.redraw()
            if services.settings.get("sound", True):
                services.browser.play_sound("throw")

    revealing = services.tasks.spawn(reveal())
    try:
        agreed = await services.dialogs.answer_to(say("new.who_starts"), content)
    finally:
        revealing.cancel()
    return starting_with(first, seats) if agreed else None


def _dice(seats: tuple[Seat, ...], rounds: list[RollOffRound]) -> Node:
    rows = (
        h(
            "li",
            h("bdi.name", player.name),
            *(small_dice((each.faces[seat],)) for each in rounds if seat in each.faces),
            data_out=seat not in rounds[-1].highest,
        )
        for seat, player in enumerate(seats)
    )
    return h("ol.felt.strip.roll-off", *rows)
