"""Choosing the dice of one bag."""

import asyncio
from collections.abc import Callable, Mapping
from functools import partial

from farkle.engine.dice import Bag, Die, die_text
from farkle.engine.rules import Rules
from farkle.play.storage.own_dice import own_dice
from farkle.ui.bags.figures import Figures, figures_of, figures_view
from farkle.ui.bags.odds import about, best_side, every_die, look_alone, picture
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import Tasks
from farkle.ui.parts.looks import bag_looks, die_name
from farkle.ui.text import say

_PAUSE = 0.25
"""Seconds after a tap before the figures are worked out, since another tap often follows."""


class BagChooser:
    """A bag with one place ringed, its figures, and the dice that can go in that place.

    It is a part of a screen or a sheet, and works in that screen's `tasks`. `held` is how many of
    each die there are to choose from: by default, plenty of every die. `changed` is told each bag.
    """

    def __init__(
        self,
        services: Services,
        tasks: Tasks,
        rules: Rules,
        bag: Bag,
        changed: Callable[[Bag], object],
        held: Mapping[Die, int] | None = None,
    ) -> None:
        self._services, self._tasks, self._rules, self._changed = services, tasks, rules, changed
        self._own, self._held = own_dice(services.settings), held
        self.bag = bag
        self._place = 0
        self.figures: Figures | None = None
        """The bag's, once they have been worked out."""
        self._working: asyncio.Future[None] = tasks.spawn(self._work_out(0))

    def show(self, title: str) -> None:
        """Open it as a sheet."""
        dialogs = self._services.dialogs
        done = button("primary.large", say("bags.done"), dialogs.close)
        dialogs.show(title, lambda: [self.view(), h("div.sheet-footer", done)])

    def view(self) -> Node:
        """The bag over the dice on offer."""
        offered = every_die(self._own) if self._held is None else self._held
        places = h("div.dice", *map(self._slot, range(len(self.bag))), role="group")
        return h(
            "div.bag-chooser",
            h("div.chosen-bag", h("div.felt.strip", places), figures_view(self.figures)),
            h("small", say("bags.how_to_choose")),
            h("div.die-offers", *map(self._offer, offered)),
        )

    def _slot(self, place: int) -> Node:
        look = bag_looks(self.bag)[place]
        return h(
            "button.die",
            type="button",
            id=f"bag-place-{place}",
            data_pips=best_side(look.die),
            aria_label=say("bags.place", place=place + 1, name=die_name(look.die, self._own)),
            aria_pressed=place == self._place,
            on_click=partial(self._ring, place),
            **look.marks(best_side(look.die)),
        )

    def _offer(self, die: Die) -> Node:
        spare = None if self._held is None else self._held[die] - self.bag.count(die)
        return h(
            "button.button.die-offer",
            picture(look_alone(die)),
            h("strong", die_name(die, self._own), dir="auto"),
            " ",
            h("small", about(die)),
            None if spare is None else h("small", say("bags.spare", count=spare)),
            type="button",
            id=f"offer-{die_text(die)}",
            aria_disabled=spare == 0 and die != self.bag[self._place],
            on_click=partial(self._put, die),
        )

    def _ring(self, place: int) -> None:
        self._place = place
        self._services.browser.redraw()

    def _put(self, die: Die) -> None:
        place, name = self._place, die_name(die, self._own)
        self._services.browser.announce(say("bags.place", place=place + 1, name=name))
        self._ring((place + 1) % len(self.bag))
        if die != self.bag[place]:
            self.bag, self.figures = (*self.bag[:place], die, *self.bag[place + 1 :]), None
            self._working.cancel()
            self._working = self._tasks.spawn(self._work_out(_PAUSE))
            self._changed(self.bag)

    async def _work_out(self, pause: float) -> None:
        await asyncio.sleep(pause)
        self.figures = await figures_of(self._rules, self.bag)
        self._services.browser.redraw()
