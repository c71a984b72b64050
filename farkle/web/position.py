"""The position board: set up any dice and totals, and see every choice ranked."""

from __future__ import annotations

import asyncio
from functools import partial
from typing import TYPE_CHECKING

from farkle.engine.errors import FarkleError
from farkle.engine.game import FARKLES_TO_PENALTY, Game
from farkle.engine.options import PRESETS
from farkle.engine.rules import Rules
from farkle.engine.scoring import DICE, Faces
from farkle.play.house_rules import saved_rules
from farkle.play.rule_links import to_link
from farkle.play.typed import read_points
from farkle.web.controls import card, segments, switch
from farkle.web.dom import Element, button, el, fill, on, set_text
from farkle.web.explaining import hint_sentence, ranking_table
from farkle.web.new_game import MOST_AT_A_TABLE
from farkle.web.phrases import rules_name
from farkle.web.strip import face_keys, still_dice
from farkle.web.tasks import spawn
from farkle.web.thinking import ranking
from farkle.web.wording import say, say_error

if TYPE_CHECKING:
    from farkle.web.app import App


def show(app: App, _argument: str) -> None:
    """Open the screen."""
    PositionBoard(app)


def _numbers(least: int, most: int) -> dict[str, str]:
    return {str(each): str(each) for each in range(least, most + 1)}


def _points(typed: str) -> int:
    typed = typed.strip() or "0"
    return -read_points(typed[1:]) if typed[0] in "-−" else read_points(typed)


class PositionBoard:
    """`_typed` holds every field as it was typed."""

    def __init__(self, app: App) -> None:
        offered = [
            app.rules_in_play,
            *map(Rules.preset, PRESETS),
            *saved_rules(app.settings).values(),
        ]
        self._offered = {to_link(rules): rules for rules in offered}
        self._rules = app.rules_in_play
        self._typed = {"seats": "2", "total_0": "4,000", "total_1": "6,500", "turn": "300"}
        self._faces: Faces = (1, 5, 2, 3, 3)
        self._task: asyncio.Task[None] | None = None
        self._form, self._dice = el("div.stack.tight"), el("div.stack.tight")
        self._verdict, self._ranking = el("p", role="status"), el("div")
        answer = card(say("advice.all"), self._verdict, self._ranking)
        app.show_page(
            "position",
            say("position.title"),
            el(
                "div.columns",
                el("div.card", self._form),
                el("div.stack", el("div.card", self._dice), answer),
            ),
        )
        app.on_leave(self._stop)
        self._draw()

    def _field(self, key: str, label: str) -> Element:
        field = el("input.field", id=key, value=self._typed.get(key, ""), placeholder="0")
        field.inputMode = "text" if self._rules.allow_negative else "numeric"
        on(field, "input", lambda: self._set(key, field.value, redraw=False))
        return el("label.setting", el("span", label), field)

    def _count(self, key: str, options: dict[str, str], default: int) -> Element:
        label, chosen = say(f"position.count.{key}"), self._typed.get(key, str(default))
        return el(
            "div.stack.tight",
            el("span", label),
            segments(key, label, options, chosen, partial(self._set, key)),
        )

    def _draw(self) -> None:
        rules = self._rules
        options = (
            el(
                "option",
                rules_name(each),
                value=link,
                selected=each is rules or link == to_link(rules),
            )
            for link, each in self._offered.items()
        )
        chooser = el("select.field", *options, id="position-rules")
        on(chooser, "change", lambda: self._choose(chooser.value))
        rivals = range(1, int(self._typed["seats"]))
        fill(
            self._form,
            el("label.setting.wide", el("span", say("new.rules")), chooser),
            self._count("seats", _numbers(2, MOST_AT_A_TABLE), 2),
            self._field("total_0", say("position.yours")),
            *(self._field(f"total_{n}", say("position.rival", number=n)) for n in rivals),
            self._field("turn", say("position.turn")),
            self._count("farkles", _numbers(0, FARKLES_TO_PENALTY - 1), 0)
            if rules.farkle_penalty
            else None,
        )
        offer = switch(
            "offer",
            say("position.offer"),
            self._is_offer,
            lambda on: self._set("offer", "yes" * on),
        )
        fill(
            self._dice,
            el("div.felt.strip", still_dice(self._faces, empty=DICE - len(self._faces))),
            face_keys(lambda face: self._throw((*self._faces, face)), live=len(self._faces) < DICE),
            el(
                "div.row",
                button("plain", say("position.clear"), partial(self._throw, ()), id="clear"),
            ),
            None if self._faces else self._count("left", _numbers(1, DICE), DICE),
            None if self._faces or rules.carry_over == "none" else offer,
        )
        self._rank()

    @property
    def _is_offer(self) -> bool:
        return (
            bool(self._typed.get("offer")) and not self._faces and self._rules.carry_over != "none"
        )

    def _choose(self, link: str) -> None:
        self._rules = self._offered[link]
        self._draw()

    def _throw(self, faces: Faces) -> None:
        self._faces = faces
        self._draw()

    def _set(self, key: str, text: str, *, redraw: bool = True) -> None:
        self._typed[key] = text
        (self._draw if redraw else self._rank)()

    def _position(self) -> Game:
        typed = self._typed
        totals = [_points(typed.get(f"total_{n}", "")) for n in range(int(typed["seats"]))]
        farkles = [int(typed.get("farkles", 0)), *[0] * (len(totals) - 1)]
        points, left = _points(typed["turn"]), int(typed.get("left", DICE))
        if self._is_offer:
            return Game.position(self._rules, totals, farkles=farkles, offer=(points, left))
        dice_left = len(self._faces) or left
        return Game.position(
            self._rules, totals, points, self._faces, dice_left=dice_left, farkles=farkles
        )

    def _stop(self) -> None:
        if self._task:
            self._task.cancel()

    def _rank(self) -> None:
        self._stop()
        self._task = spawn(self._show_ranking())

    async def _show_ranking(self) -> None:
        table = None
        try:
            game = self._position()
        except FarkleError as error:
            verdict = say_error(error)
        else:
            if game.turns or game.over:
                verdict = say("position.farkle" if game.turns else "position.over")
            else:
                found = await ranking(game)
                verdict, table = hint_sentence(game, found), ranking_table(game, found)
        set_text(self._verdict, verdict)
        fill(self._ranking, table)
