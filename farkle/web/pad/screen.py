"""The score pad's controller."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from farkle.engine.errors import FarkleError
from farkle.engine.game import SEATS
from farkle.engine.record import Record, Seat
from farkle.engine.rules import Rules
from farkle.play.pad import Pad, new_pad_record
from farkle.play.standing import PAD
from farkle.play.store import SupersededError
from farkle.play.turns import turns_of
from farkle.strategy.choice import Choice
from farkle.web.assistant import Assistant
from farkle.web.awake import keep_awake
from farkle.web.controls import card, segments
from farkle.web.dom import Element, button, by_id, el, fill, flag, put, set_text
from farkle.web.leaving import may_replace
from farkle.web.new_game import show_set_up
from farkle.web.pad.entry import dice_entry, points_entry
from farkle.web.pad.sheet import score_sheet
from farkle.web.phrases import Voice, review_link, rules_title
from farkle.web.pictures import spelled
from farkle.web.seating import Seating
from farkle.web.table import sheets, view
from farkle.web.table.board import plaque
from farkle.web.table.result import result_card
from farkle.web.tasks import spawn
from farkle.web.wording import say, say_error

if TYPE_CHECKING:
    from farkle.web.app import App


def show(app: App, argument: str) -> None:
    """Open the pad on its game, or on the set-up of a new one."""
    record = None if argument == "new" else app.store.load(PAD)
    if record:
        PadScreen(app, record)
        return
    app.set_up_route = "pad/new"
    seating = Seating(app.settings.seats("pad_seats"), most=SEATS[-1], computers=False)
    lead = el("p.lead", say("pad.lead"))
    show_set_up(app, say("pad.title"), seating, "pad_seats", partial(_start, app), lead)


async def _start(app: App, rules: Rules, seats: tuple[Seat, ...]) -> None:
    if await may_replace(app, PAD):
        app.store.begin(PAD, new_pad_record(rules, seats, time.time()))
        app.go(PAD)


class PadScreen:
    """The totals, the entry of a turn, and the score sheet."""

    def __init__(self, app: App, record: Record) -> None:
        self._app = app
        self._pad = Pad(record, partial(app.store.save, PAD))
        self._sheet_turns = -1
        self._following = False
        helper = el("div.assistant")
        self._assistant = Assistant(app.settings, helper, self._act, "pad-first")
        self._seats = el("ol.totals", aria_label=say("table.scores"))
        self._news, self._prompt = el("span.news"), el("span")
        self._ribbon = el("p.ribbon")
        self._problem = el("p.problem", role="alert")
        self._tools, self._entry, self._sheet = el("div.tools"), el("div"), el("div")
        self._spoken = el("span.unseen")
        lines = self._spoken, " ", self._news, " ", self._prompt
        status = el("p.status", *lines, role="status", aria_atomic="false")
        rules = button(
            "plain", rules_title(record.game.rules), lambda: sheets.show_rules(self._pad.game.rules)
        )
        more = el("div.row", rules, el("a.button", say("new.title"), href="#pad/new"))
        app.show_page(
            "pad",
            say("pad.title"),
            self._seats,
            el(
                "div.card.entry",
                self._ribbon,
                status,
                self._problem,
                self._entry,
                helper,
                self._tools,
            ),
            card(say("pad.sheet"), self._sheet, more),
        )
        app.playing(PAD, record.game.rules)
        app.on_key = self._key
        app.on_stored = self._follow
        app.on_settings = self._draw
        app.on_leave(partial(self._assistant.attend, None))
        app.on_leave(partial(keep_awake, self, False))
        self._draw()

    @property
    def _by_dice(self) -> bool:
        game = self._pad.game
        begun = game.dice or game.tray or self._pad.entering
        return bool(begun) or self._app.settings.get("pad_entry", "points") == "dice"

    def _act(self, entry: Callable[[Pad], object]) -> None:
        try:
            entry(self._pad)
        except SupersededError:
            self._follow()
        except FarkleError as error:
            set_text(self._problem, say_error(error))
        else:
            self._following = False
            self._draw()

    def _follow(self) -> None:
        store = self._app.store
        if store.is_superseded(PAD) and (record := store.load(PAD)):
            self._pad.record, self._sheet_turns = record, -1
            self._following = True
            self._draw()
            set_text(self._problem, say("pad.other_tab"))

    def _key(self, key: str) -> None:
        game = self._pad.game
        if key in ("u", "backspace"):
            self._act(Pad.undo)
        elif game.over or not self._by_dice:
            return
        elif key in tuple("123456"):
            face = int(key)
            self._act(lambda pad: pad.toggle(face - 1) if game.dice else pad.enter_face(face))
        elif key == "a":
            self._act(Pad.select_best)
        elif key == "h":
            spawn(self._assistant.hint())
        elif key == "b" or (key == "r" and game.dice):
            self._choose(Choice(self._pad.selected_faces, bank=key == "b"))

    def _choose(self, choice: Choice) -> None:
        try:
            choice.apply(self._pad.game)
        except FarkleError as error:
            set_text(self._problem, say_error(error))
        else:
            self._assistant.vet(choice, lambda choice: self._act(lambda pad: pad.play(choice)))

    def _draw(self) -> None:
        pad, game = self._pad, self._pad.game
        voice = Voice(pad.seats, None)
        # Help marks the record, which is for the tab that is being played in to do.
        helped = self._by_dice and not self._following
        self._assistant.attend(pad if helped else None, game, deciding=True)
        plain = view.waiting(game, voice, pad.selected, mine=True)
        shown = self._assistant.dress(plain)
        keep_awake(self, not game.over)
        fill(self._seats, *map(plaque, shown.seats))
        put(self._seats, data_count=game.seats)
        set_text(self._ribbon, shown.ribbon)
        set_text(self._spoken, shown.spoken or spelled(pad.entering))
        set_text(self._news, shown.news)
        prompt = shown.prompt
        if self._by_dice and game.turn_points and not game.dice and shown is plain:
            prompt = say("pad.throw", name=pad.seats[game.seat].name, count=game.dice_left)
        set_text(self._prompt, prompt)
        set_text(self._problem, "")
        if game.over:
            fill(self._entry, self._result(voice))
        else:
            fill(
                self._entry,
                dice_entry(pad, shown, self._act, self._choose)
                if self._by_dice
                else points_entry(self._act),
            )
        self._draw_tools()
        if self._sheet_turns != game.turns:
            self._sheet_turns = game.turns
            turns = [turn for turn in turns_of(game) if turn.end]
            fill(
                self._sheet,
                score_sheet(pad.record, turns) if turns else el("p.empty", say("pad.empty")),
            )

    def _result(self, voice: Voice) -> Element:
        again = partial(_start, self._app, self._pad.game.rules, self._pad.seats)
        return el(
            "div.stack.tight",
            el("div.felt.strip", result_card(self._pad.game, voice)),
            el(
                "div.thumb",
                button("primary", say("table.rematch"), again, id="pad-first"),
                review_link(self._pad.record),
            ),
        )

    def _draw_tools(self) -> None:
        pad = self._pad
        ways = {way: say(f"pad.by.{way}") for way in ("points", "dice")}
        chosen = "dice" if self._by_dice else "points"
        nothing_yet = not (pad.game.events or pad.entering)
        fill(
            self._tools,
            None
            if pad.game.over
            else segments("way", say("pad.way"), ways, chosen, self._enter_by),
            button(
                "plain",
                say("pad.undo"),
                partial(self._act, Pad.undo),
                id="pad-undo",
                aria_disabled=flag(nothing_yet),
            ),
        )

    def _enter_by(self, way: str) -> None:
        self._app.settings.set(pad_entry=way)
        self._draw()
        if way == "points" and self._by_dice:
            set_text(self._problem, say("pad.finish_with_dice"))
            by_id("way-dice").focus()
