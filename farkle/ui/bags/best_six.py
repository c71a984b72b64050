"""The sheet that finds the best bag from the player's dice."""

from collections import Counter
from functools import partial

from farkle.engine.dice import Bag
from farkle.engine.rules import Rules
from farkle.play.storage.own_dice import choose_bags, own_dice
from farkle.ui.bags.figures import Figures, best_of, figures_view
from farkle.ui.bags.odds import best_side
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.playing import SPECIAL_DICE
from farkle.ui.core.services import Services
from farkle.ui.parts.dice import still_dice
from farkle.ui.parts.looks import bag_looks, die_name
from farkle.ui.text import listed, say
from farkle.ui.text.phrases import rules_title

_STEPS = 20
"""The progress is drawn only so often, since drawing takes time from the search."""


async def show_best_six(services: Services, rules: Rules, dice: Bag) -> None:
    """Search with a bar of progress, and then offer a game. Closing the sheet stops the search."""
    found: Figures | None = None
    done = 0

    def progress(share: float) -> None:
        nonlocal done
        if int(share * _STEPS) > done:
            done = int(share * _STEPS)
            services.browser.redraw()

    async def search() -> None:
        nonlocal found
        found = await best_of(rules, dice, progress)
        services.browser.guard_taps()
        services.browser.focus("#play-these")
        services.browser.redraw()

    def content() -> list[Node]:
        if found:
            return _result(services, rules, found)
        label = say("bags.searching")
        return [h("p", label), h("progress", value=done, max=_STEPS, aria_label=label)]

    searching = services.tasks.spawn(search())
    try:
        plays = await services.dialogs.answer_to(say(f"bags.best.{rules.dice}"), content)
    finally:
        searching.cancel()
    if plays and found:
        choose_bags(services.settings, [found.bag])
        services.settings.adopt({"rules": rules.to_dict(), SPECIAL_DICE: True})
        services.browser.go("new/dice")


def _result(services: Services, rules: Rules, found: Figures) -> list[Node]:
    own, faces = own_dice(services.settings), tuple(map(best_side, found.bag))
    names = [
        say("bags.so_many", count=count, name=die_name(die, own))
        for die, count in Counter(found.bag).items()
    ]
    play = partial(services.dialogs.close, True)
    return [
        h("div.felt.strip", still_dice(faces, looks=bag_looks(found.bag)), aria_hidden=True),
        h("p", h("strong", listed(names)), id="best-dice"),
        figures_view(found),
        h("small", say("bags.found", rules=rules_title(rules))),
        button(
            "primary.large",
            say("bags.play_these"),
            play,
            id="play-these",
            aria_describedby="best-dice",
        ),
    ]
