"""The position board: set up any dice and totals, and see every choice ranked."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from farkle.engine.errors import FarkleError
from farkle.engine.game import FARKLES_TO_PENALTY, Game
from farkle.engine.options import PRESETS
from farkle.engine.rules import Rules
from farkle.engine.scoring import DICE, Faces
from farkle.play.house_rules import saved_rules
from farkle.play.rule_links import to_link
from farkle.play.typed import read_points
from farkle.ui.advice.loading import load_advisor
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.playing import rules_in_play
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.parts.controls import card, drop_down, segments, switch, text_field
from farkle.ui.parts.dice import face_keys, still_dice
from farkle.ui.text import number, say
from farkle.ui.text.errors import say_error
from farkle.ui.text.phrases import rules_name

_MOST_SEATS = 4


def open_screen(services: Services, _argument: str) -> "PositionBoard":
    """The board, with an example under the rules in play."""
    return PositionBoard(services)


class PositionState(NamedTuple):
    """The form, with its points as they were typed, and the latest answer."""

    rules: Rules
    totals: tuple[str, ...]
    turn: str
    seats: int = 2
    farkles: int = 0
    faces: Faces = (1, 5, 2, 3, 3)
    dice_left: int = DICE
    offer: bool = False
    verdict: str = ""
    ranking: Node | None = None

    @property
    def can_offer(self) -> bool:
        """Whether the points and dice could be the previous turn's."""
        return not self.faces and self.rules.carry_over != "none"

    def game(self) -> Game:
        """The position that the form describes. Raises FarkleError."""
        totals = [_points(typed) for typed in self.totals[: self.seats]]
        farkles = [self.farkles, *[0] * (self.seats - 1)]
        points = _points(self.turn)
        if self.offer and self.can_offer:
            offer = points, self.dice_left
            return Game.position(self.rules, totals, farkles=farkles, offer=offer)
        left = len(self.faces) or self.dice_left
        return Game.position(
            self.rules, totals, points, self.faces, dice_left=left, farkles=farkles
        )


def _points(typed: str) -> int:
    typed = typed.strip() or "0"
    return -read_points(typed[1:]) if typed[0] in "-−" else read_points(typed)


class PositionBoard(Screen[PositionState]):
    """A form whose choices are ranked again at every change."""

    def __init__(self, services: Services) -> None:
        in_play = rules_in_play(services)
        totals = number(4000), number(6500), *[""] * (_MOST_SEATS - 2)
        super().__init__(services, PositionState(in_play, totals, number(300)))
        self.title = say("position.title")
        offered = in_play, *map(Rules.preset, PRESETS), *saved_rules(services.settings).values()
        self._offered = {to_link(rules): rules for rules in offered}
        self._names = {link: rules_name(rules) for link, rules in self._offered.items()}

    def start(self) -> None:
        self.tasks.spawn(self._rank())

    def _change(self, **changes: Any) -> None:
        self.state = self.state._replace(**changes)
        self.tasks.cancel()
        self.tasks.spawn(self._rank())

    def _type_total(self, seat: int, text: str) -> None:
        totals = self.state.totals
        self._change(totals=(*totals[:seat], text, *totals[seat + 1 :]))

    async def _rank(self) -> None:
        verdict, ranking = await self._answer()
        self.state = self.state._replace(verdict=verdict, ranking=ranking)

    async def _answer(self) -> tuple[str, Node | None]:
        try:
            game = self.state.game()
        except FarkleError as error:
            return say_error(error), None
        if game.turns or game.over:
            return say("position.farkle" if game.turns else "position.over"), None
        hint = await (await load_advisor(self.services)).hint(game)
        return hint.sentence, hint.table

    def view(self) -> Node:
        verdict = h("p", self.state.verdict, role="status")
        answer = card(say("advice.all"), verdict, h("div", self.state.ranking))
        right = h("div.stack", h("div.card", self._dice_form()), answer)
        return self.page("position", h("div.columns", h("div.card", self._score_form()), right))

    def _score_form(self) -> Node:
        state = self.state
        chooser = drop_down(
            "position-rules",
            self._names,
            to_link(state.rules),
            lambda link: self._change(rules=self._offered[link]),
        )
        totals = (
            self._points_field(
                f"total_{seat}",
                say("position.rival", number=seat) if seat else say("position.yours"),
                state.totals[seat],
                partial(self._type_total, seat),
            )
            for seat in range(state.seats)
        )
        farkles = _count(
            "farkles", range(FARKLES_TO_PENALTY), state.farkles, lambda n: self._change(farkles=n)
        )
        return h(
            "div.stack.tight",
            h("label.setting.wide", h("span", say("new.rules")), chooser),
            _count(
                "seats", range(2, _MOST_SEATS + 1), state.seats, lambda n: self._change(seats=n)
            ),
            *totals,
            self._points_field(
                "turn", say("position.turn"), state.turn, lambda text: self._change(turn=text)
            ),
            farkles if state.rules.farkle_penalty else None,
        )

    def _points_field(
        self, name: str, label: str, text: str, typed: Callable[[str], object]
    ) -> Node:
        # A phone's numeric keyboard has no minus sign.
        keyboard = "text" if self.state.rules.allow_negative else "numeric"
        field = text_field(name, text, typed, placeholder=number(0), inputmode=keyboard)
        return h("label.setting", h("span", label), field, key=name)

    def _dice_form(self) -> Node:
        state, faces = self.state, self.state.faces
        clear = button("plain", say("position.clear"), partial(self._change, faces=()), id="clear")
        left = _count(
            "left", range(1, DICE + 1), state.dice_left, lambda n: self._change(dice_left=n)
        )
        offer = switch(
            "offer", say("position.offer"), state.offer, lambda on: self._change(offer=on)
        )
        return h(
            "div.stack.tight",
            h("div.felt.strip", still_dice(faces, empty=DICE - len(faces))),
            face_keys(lambda face: self._change(faces=(*faces, face)), live=len(faces) < DICE),
            h("div.row", clear),
            None if faces else left,
            offer if state.can_offer else None,
        )


def _count(name: str, counts: range, chosen: int, choose: Callable[[int], object]) -> Node:
    """A labelled choice among a few small numbers."""
    label = say(f"position.count.{name}")
    options = {str(count): number(count) for count in counts}
    choices = segments(name, label, options, str(chosen), lambda value: choose(int(value)))
    return h("div.stack.tight", h("span", label), choices, key=name)
