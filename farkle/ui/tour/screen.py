"""The Tour between its games: the map, and whatever the run asks of the player next."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from farkle.engine.dice import Bag, Die
from farkle.engine.scoring import DICE
from farkle.play.storage.own_dice import held_dice, hold
from farkle.play.storage.store import TABLE, SupersededError
from farkle.play.table.match import timestamp
from farkle.play.tour.hosts import HARDEST, Stop
from farkle.play.tour.progress import attempt, collection
from farkle.play.tour.run import Run
from farkle.play.tour.saved import Runs
from farkle.play.tour.weeks import monday_of
from farkle.ui.bags.chooser import BagChooser
from farkle.ui.bags.figures import figures_of, figures_view
from farkle.ui.bags.odds import bag_picture, bags_odds
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.core.playing import playing_route, remember_playing
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.parts.looks import die_name
from farkle.ui.text import say
from farkle.ui.text.names import animal
from farkle.ui.tour import sharing
from farkle.ui.tour.choosing import GAME, open_in_place, run_named, run_route
from farkle.ui.tour.ending import ending_view
from farkle.ui.tour.map import felt_of, hearts, road, speaking, terms
from farkle.ui.tour.others import begin_new, other_tours
from farkle.ui.tour.prize import offers_view, won_view
from farkle.ui.tour.table import TourTable
from farkle.ui.tour.words import level_name, tour_name

_LINK_NOTICE = "tour-link"
_RUN_ID = re.compile("[0-9a-f]{12,}")
_OFFER_KEYS = {"1": 0, "2": 1, "3": 2}


def open_screen(services: Services, argument: str) -> "TourMap | TourTable":
    """The map of the run that `run_named` finds, or with `ID/game` its table."""
    name, _, tail = argument.partition("/")
    runs = Runs(services.shelf)
    run = run_named(services.browser, runs, name)
    if tail == GAME and run.game and run.id == name:
        return TourTable(services, runs, run, run.game)
    # A run that has made way for another may still be in an address, through no fault of a link.
    if name not in ("", run.id) and not (monday_of(name.upper()) or _RUN_ID.fullmatch(name)):
        services.notices.show(_LINK_NOTICE, say("tour.no_such_week"))
    return TourMap(services, runs, run)


class MapState(NamedTuple):
    """The run, and what has not been stored of it."""

    run: Run
    runs: list[Run]
    """All that are stored."""
    picked: Die | None = None
    """The die on offer that is ringed."""
    means: tuple[float, float] | None = None
    """The mean turn at the next table without that die and with it, once they are worked out."""
    shows_prize: bool = False
    """Whether the die that was just chosen is having its moment."""
    picture: object | None = None


class TourMap(Screen[MapState]):
    """A run is ready for a game, has a die to choose, or is over."""

    def __init__(self, services: Services, runs: Runs, run: Run) -> None:
        super().__init__(services, MapState(run, runs.all()))
        self.title = say("tour.title")
        self._runs = runs
        self._chooser: BagChooser | None = None

    def start(self) -> None:
        if not (self.state.runs or monday_of(self.state.run.seed)):
            self._change(lambda run: run)  # Or a reload would bring other hosts.
        run, settings = self.state.run, self.services.settings
        if run in self.state.runs:
            self.services.browser.replace_route(run_route(run))
            # Or Back, and the next visit, would lead to the table that the player has left.
            if playing_route(settings).startswith("tour/") and not run.is_over:
                remember_playing(settings, run_route(run))
        self._prepare()

    def close(self) -> None:
        self.services.notices.dismiss(_LINK_NOTICE)
        super().close()

    def other_tab_acted(self) -> None:
        if self._runs.is_superseded(self.state.run.id):
            self.services.browser.go(self.services.browser.route)

    def _prepare(self) -> None:
        """Start what the run's present step has to work out."""
        services, run = self.services, self.state.run
        if run.is_over and services.browser.can_share:
            self.tasks.spawn(self._paint())
        elif run.prizes and not (run.is_over or run.offers or run.is_mid_game):
            self._chooser = BagChooser(
                services, self.tasks, run.stop.rules, run.bag, self._set_bag, run.held
            )

    async def _paint(self) -> None:
        """Have the picture ready, because WebKit shares only from within a tap."""
        browser, run = self.services.browser, self.state.run
        content = sharing.picture_content(browser, run, attempt(run, self.state.runs))
        picture = await browser.paint_result(content)
        self.state = self.state._replace(picture=picture)

    # What the player does

    def _change(self, change: Callable[[Run], Run]) -> bool:
        """Change the run and store it. False if another tab had changed it first."""
        run = change(self.state.run)._replace(played=timestamp(self.services.browser.now()))
        try:
            self._runs.save(run)
        except SupersededError:
            self.other_tab_acted()
            return False
        others = [each for each in self.state.runs if each.id != run.id]
        self.state = self.state._replace(run=run, runs=[run, *others])
        return True

    def key_pressed(self, key: str) -> object:
        if self.state.run.offers and key in _OFFER_KEYS:
            self._pick(self.state.run.offers[_OFFER_KEYS[key]])
            self.services.browser.focus(f"#prize-{_OFFER_KEYS[key]}")
        return None

    def _play(self) -> None:
        browser, run = self.services.browser, self.state.run
        names = say("seats.you"), animal(run.stop.host)
        if run.game or self._change(lambda run: run.with_next_game(*names, browser.now())):
            open_in_place(browser, f"{run_route(run)}/{GAME}")

    def _set_bag(self, bag: Bag) -> None:
        self._change(lambda run: run._replace(bag=bag, game=None))

    def _pick(self, die: Die) -> None:
        self.state = self.state._replace(picked=die, means=None)
        self._sound("select")
        self.tasks.cancel()
        if not self.state.run.is_finished:
            self.tasks.spawn(self._try_out(die))

    async def _try_out(self, die: Die) -> None:
        run = self.state.run
        after = run.with_prize(die)
        now, then = [await figures_of(after.stop.rules, bag) for bag in (run.bag, after.bag)]
        self.state = self.state._replace(means=(now.mean_turn, then.mean_turn))

    def _take(self) -> None:
        die, settings = self.state.picked, self.services.settings
        if die is None or not self._change(lambda run: run.with_prize(die)):
            return
        hold(settings, die, min(DICE, held_dice(settings).get(die, 0) + 1))
        remember_playing(settings, TABLE if self.state.run.is_over else run_route(self.state.run))
        self.state = self.state._replace(picked=None, shows_prize=True)
        self._step_taken("star", "#die-won")

    def _travel_on(self) -> None:
        self.state = self.state._replace(shows_prize=False)
        self._prepare()
        self._step_taken("champion" if self.state.run.is_over else "", "#tour-stage h2")

    def _step_taken(self, sound: str, focus: str) -> None:
        """The gold button has a new meaning, and what is above it has changed."""
        browser = self.services.browser
        browser.guard_taps(until_quiet=True)
        browser.scroll_to("html")
        browser.focus(focus)
        self._sound(sound)

    def _sound(self, name: str) -> None:
        if name and self.services.settings.get("sound", True):
            self.services.browser.play_sound(name)

    def _show_stop(self, stop: Stop) -> None:
        name = animal(stop.host)
        greeting = speaking(stop.host, "happy", say(f"tour.host.{stop.host}.greeting"))
        content = (
            felt_of(stop.host, "welcome", greeting, terms(stop)),
            bags_odds([name], [stop.bag], {}),
        )
        self.services.dialogs.show(name, lambda: content)

    # The view

    def view(self) -> Node:
        run, runs, picked, means, shows_prize, _ = self.state
        stage: list[Node]
        if shows_prize:
            stage = [won_view(run, is_new=collection(runs)[run.prizes[-1]] == 1)]
        elif run.offers:
            stage = offers_view(run, picked, means, self._pick)
        else:
            stage = ending_view(run) if run.is_over else self._table_ahead()
        is_busy = shows_prize or run.offers
        which = " · ".join(filter(None, (tour_name(run), say("tour.helped") * run.is_helped)))
        content = (
            h(
                "header.tour-head",
                h("h1", self.title, tabindex=-1),
                h("p", which),
                hearts(run.lives),
            ),
            road(run, self._show_stop),
            h("div.tour-stage", *stage, id="tour-stage"),
            None if is_busy else other_tours(self.services.browser, self._runs, runs, run),
            h("div.footer", *self._buttons()),
        )
        return h("div", h("div.tour", *content), id="page")

    def _table_ahead(self) -> list[Node]:
        run, host = self.state.run, self.state.run.stop.host
        has_lost_here = run.results and not run.results[-1].won
        words = say(f"tour.host.{host}.{'again' if has_lost_here else 'greeting'}")
        return [
            felt_of(host, "welcome", speaking(host, "happy", words), terms(run.stop)),
            h("section.card.my-bag", *self._own_dice()),
        ]

    def _own_dice(self) -> list[Child]:
        run, chooser = self.state.run, self._chooser
        dice = bag_picture(run.bag, {})
        if chooser is None:
            lead = h("p", say("tour.lead")) if not run.prizes else None
            return [h("p.bag-row", h("span", say("tour.your_dice")), " ", dice), lead]
        change = h(
            "button.button.bag-button",
            h("span", say("tour.change_dice")),
            dice,
            h("span.icon.right"),
            type="button",
            id="change-dice",
            on_click=partial(chooser.show, say("tour.your_dice")),
        )
        return [change, figures_view(chooser.figures)]

    def _buttons(self) -> list[Node]:
        run, runs, picked, _, shows_prize, picture = self.state
        browser, name = self.services.browser, animal(run.stop.host)
        gold = partial(button, "primary.large", id="tour-next")
        if shows_prize:
            words = say("tour.to_the_end") if run.is_over else say("tour.on_to", name=name)
            return [gold(words, self._travel_on)]
        if run.offers:
            words = say("tour.take", name=die_name(picked, {})) if picked else say("tour.choose")
            return [gold(words, self._take, aria_disabled=picked is None)]
        if not run.is_over:
            return [
                gold(say("tour.resume" if run.is_mid_game else "tour.play", name=name), self._play)
            ]
        level = min(HARDEST, run.level + run.is_finished)
        words = level_name(level) if level > run.level else say("tour.new")
        again = partial(begin_new, browser, self._runs, level)
        text, link = sharing.share_text(run, attempt(run, runs)), sharing.share_link(browser, run)
        share = partial(self.services.clipboard.share_button, label=say("result.share.button"))
        # A week's Tour is played to be compared.
        colours = ("primary", "ivory") if monday_of(run.seed) else ("ivory", "primary")
        return [
            share(f"{colours[0]}.large", text=text, url=link, picture=picture),
            button(f"{colours[1]}.large", words, again, id="new-tour"),
        ]
