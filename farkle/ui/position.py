"""The position board: set up any dice and totals, and see every choice ranked."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple
from urllib.parse import unquote

from farkle.engine.dice import Bag
from farkle.engine.errors import FarkleError
from farkle.engine.game import Game
from farkle.engine.options import PRESETS
from farkle.engine.plain import read_points
from farkle.engine.rules import Rules
from farkle.engine.scoring import DICE, FACES, STEP, Faces
from farkle.engine.stakes import FARKLES_TO_PENALTY
from farkle.play.games.modes import MOST_AT_A_TABLE
from farkle.play.positions import position_from_text, position_to_text
from farkle.play.storage.house_rules import saved_rules
from farkle.play.text.rule_links import to_link
from farkle.ui.advice.loading import load_advisor
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.playing import rules_in_play
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.parts.controls import card, drop_down, segments, switch, text_field
from farkle.ui.parts.dice import face_keys, still_dice
from farkle.ui.parts.looks import Looks, bag_looks
from farkle.ui.text import number, say
from farkle.ui.text.errors import say_error
from farkle.ui.text.phrases import rules_name, rules_title, won_at_once

_SET = 3
_EXAMPLE_SHARES = (40, 65)
"""The example's totals, as percentages of the target."""
_ROUND_WORTH = 1000
"""What stands in for the target in a game of rounds, for each round played."""


def open_screen(services: Services, argument: str) -> "PositionBoard":
    """The board, with the position in a link, or else an example under the rules in play."""
    rules = rules_in_play(services)
    state = PositionState(rules, (), number(300)).under(rules)
    if argument:
        try:
            state = _showing(position_from_text(unquote(argument)))
        except FarkleError as error:
            state = state._replace(link_problem=say_error(error))
    return PositionBoard(services, state)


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
    round: str = "1"
    alike: Faces = ()
    """The set that dice may be added to."""
    bags: tuple[Bag, ...] = ()
    """Special dice, which only a link can bring."""
    in_hand: tuple[int, ...] = ()
    """The places in the first bag of the dice that the link left in hand."""
    is_example: bool = True
    """Whether the points are still those that the board chose to suit the rules."""
    linked: Game | None = None
    """A link's position, which may say more than the form can, until the form is changed."""
    link_problem: str = ""
    link: str = ""
    """The address of the position that was ranked."""
    verdict: str = ""
    ranking: Node | None = None

    @property
    def can_offer(self) -> bool:
        """Whether the points and dice could be the previous turn's."""
        return not self.faces and self.rules.carry_over != "none"

    @property
    def dice(self) -> int:
        """How many dice have been rolled, or are to be."""
        return len(self.faces) or self.dice_left

    @property
    def can_add(self) -> bool:
        """Whether the dice that are not in hand could be a set to add to."""
        return self.rules.add_to_set and self.rules.dice - self.dice >= _SET

    @property
    def places(self) -> list[int]:
        """Every place in the bag, those of the link's hand first."""
        return sorted(range(self.rules.dice), key=lambda place: place not in self.in_hand)

    @property
    def looks(self) -> Looks:
        """The looks of the dice that have been rolled."""
        looks = bag_looks(self.bags[0]) if self.bags else ()
        return tuple(looks[at] for at in sorted(self.places[: self.dice]) if looks)

    def game(self) -> Game:
        """The position that the form describes. Raises FarkleError."""
        if self.linked:
            return self.linked
        totals = [_points(typed) for typed in self.totals[: self.seats]]
        farkles = [self.farkles, *[0] * (self.seats - 1)]
        points = _points(self.turn)
        in_round = _points(self.round) if self.rules.ending == "rounds" else 1
        bags = (*self.bags, *[None] * self.seats)[: self.seats]
        position = partial(
            Game.position, self.rules, totals, farkles=farkles, round_number=in_round, bags=bags
        )
        if self.offer and self.can_offer:
            return position(offer=(points, self.dice_left))
        alike = self.alike[: self.rules.dice - self.dice] if self.can_add else ()
        return position(points, self.faces, in_hand=self.places[: self.dice], alike=alike or None)

    def under(self, rules: Rules) -> "PositionState":
        """The form under other rules, with an example that suits them unless points were typed."""
        dice_left = min(self.dice_left, rules.dice)
        state = self._replace(rules=rules, faces=self.faces[: rules.dice], dice_left=dice_left)
        if rules.dice != self.rules.dice:
            state = state._replace(bags=(), in_hand=())
        if not self.is_example:
            return state
        in_round = rules.rounds // 2 + 1
        length = _ROUND_WORTH * (in_round - 1) if rules.ending == "rounds" else rules.target
        totals = (number(length * share // 100 // STEP * STEP) for share in _EXAMPLE_SHARES)
        rest = [""] * (MOST_AT_A_TABLE - len(_EXAMPLE_SHARES))
        return state._replace(totals=(*totals, *rest), round=number(in_round))


def _showing(game: Game) -> PositionState:
    points, dice = game.offer or (game.turn_points, game.dice_left)
    bag = enumerate(game.bag_of(0))
    return PositionState(
        game.rules,
        (*map(number, game.totals), *[""] * (MOST_AT_A_TABLE - game.seats)),
        number(points),
        seats=game.seats,
        farkles=game.farkles[0],
        faces=game.dice,
        dice_left=dice,
        offer=bool(game.offer),
        round=number(game.round_number),
        alike=(game.alike.face,) * game.alike.size if game.alike else (),
        bags=game.bags,
        in_hand=tuple(next(at for at, each in bag if each == die) for die in game.in_hand),
        is_example=False,
        linked=game,
    )


def _points(typed: str) -> int:
    typed = typed.strip() or "0"
    return -read_points(typed[1:]) if typed[0] in "-−" else read_points(typed)


class PositionBoard(Screen[PositionState]):
    """A form whose choices are ranked again at every change."""

    def __init__(self, services: Services, state: PositionState) -> None:
        super().__init__(services, state)
        self.title = say("position.title")
        offered = state.rules, *map(Rules.preset, PRESETS), *saved_rules(services.settings).values()
        self._offered = {to_link(rules): rules for rules in offered}
        names = [rules_name(rules) for rules in self._offered.values()]
        self._names = {
            link: name if names.count(name) == 1 else rules_title(rules)
            for name, (link, rules) in zip(names, self._offered.items(), strict=True)
        }

    def start(self) -> None:
        self.tasks.spawn(self._rank())

    def _change(self, **changes: Any) -> None:
        self.state = self.state._replace(**changes)._replace(linked=None, link_problem="")
        self.tasks.cancel()
        self.tasks.spawn(self._rank())

    def _choose_rules(self, link: str) -> None:
        self._change(**self.state.under(self._offered[link])._asdict())

    def _type_total(self, seat: int, text: str) -> None:
        totals = self.state.totals
        self._change(totals=(*totals[:seat], text, *totals[seat + 1 :]), is_example=False)

    async def _rank(self) -> None:
        verdict, ranking = await self._answer()
        link = ""
        if ranking:
            link = self.services.browser.link_to(f"position/{position_to_text(self.state.game())}")
        self.state = self.state._replace(verdict=verdict, ranking=ranking, link=link)

    async def _answer(self) -> tuple[str, Node | None]:
        try:
            game = self.state.game()
        except FarkleError as error:
            is_the_round = error.details.get("key") == "The round"
            return say(
                "position.bad_round", rounds=self.state.rules.rounds
            ) if is_the_round else say_error(error), None
        if won_at_once(game):
            return say("position.instant_win"), None
        if game.turns or game.over:
            return say("position.farkle" if game.turns else "position.over"), None
        hint = await (await load_advisor(self.services)).hint(game)
        return hint.sentence, hint.table

    def view(self) -> Node:
        verdict = h("p", self.state.verdict, role="status")
        answer = card(say("advice.best"), verdict, h("div", self.state.ranking), self._link())
        right = h("div.stack", h("div.card", self._dice_form()), answer)
        problem = self.state.link_problem
        refusal = h("p.problem", problem, role="alert") if problem else None
        return self.page(
            "position", refusal, h("div.columns", h("div.card", self._score_form()), right)
        )

    def _link(self) -> Node | None:
        link, clipboard = self.state.link, self.services.clipboard
        return clipboard.field("position-link", say("position.link"), link) if link else None

    def _score_form(self) -> Node:
        state = self.state
        chooser = drop_down(
            "position-rules",
            self._names,
            to_link(state.rules),
            self._choose_rules,
        )
        totals = (
            self._points_field(
                f"total_{seat}",
                _total_label(seat, state.seats),
                state.totals[seat],
                partial(self._type_total, seat),
            )
            for seat in range(state.seats)
        )
        in_round = self._points_field(
            "round",
            say("position.round", rounds=state.rules.rounds),
            state.round,
            lambda text: self._change(round=text, is_example=False),
        )
        farkles = _count(
            "farkles", range(FARKLES_TO_PENALTY), state.farkles, lambda n: self._change(farkles=n)
        )
        return h(
            "div.stack.tight",
            h("label.setting.wide", h("span", say("new.rules")), chooser),
            _count(
                "seats", range(1, MOST_AT_A_TABLE + 1), state.seats, lambda n: self._change(seats=n)
            ),
            in_round if state.rules.ending == "rounds" else None,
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
        state, faces, dice = self.state, self.state.faces, self.state.rules.dice
        clear = button("plain", say("position.clear"), partial(self._change, faces=()), id="clear")
        left = _count(
            "left", range(1, dice + 1), state.dice_left, lambda n: self._change(dice_left=n)
        )
        offer = switch(
            "offer", say("position.offer"), state.offer, lambda on: self._change(offer=on)
        )
        ordinary = button("plain", say("position.ordinary"), partial(self._change, bags=()))
        return h(
            "div.stack.tight",
            h("div.felt.strip", still_dice(faces, empty=dice - len(faces), looks=state.looks)),
            face_keys(lambda face: self._change(faces=(*faces, face)), live=len(faces) < dice),
            h("div.row", clear, ordinary if state.bags else None),
            None if faces else left,
            offer if state.can_offer else None,
            self._set_picker() if state.can_add else None,
        )

    def _set_picker(self) -> Node:
        def choose(face: str) -> None:
            self._change(alike=(int(face),) * _SET if face else ())

        label, chosen = say("position.set"), "".join(map(str, self.state.alike[:1]))
        options = {"": say("position.no_set")} | {str(face): number(face) for face in FACES}
        return h(
            "div.stack.tight", h("span", label), segments("set", label, options, chosen, choose)
        )


def _count(name: str, counts: range, chosen: int, choose: Callable[[int], object]) -> Node:
    """A labelled choice among a few small numbers."""
    label = say(f"position.count.{name}")
    options = {str(count): number(count) for count in counts}
    choices = segments(name, label, options, str(chosen), lambda value: choose(int(value)))
    return h("div.stack.tight", h("span", label), choices, key=name)


def _total_label(seat: int, seats: int) -> str:
    if not seat:
        return say("position.yours")
    return say("position.rival", number=seat) if seats > 2 else say("practice.rival")
