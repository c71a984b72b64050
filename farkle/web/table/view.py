"""What the table shows, worked out from a game. No part of this touches the page."""

from typing import NamedTuple

from farkle.engine.game import Game
from farkle.engine.scoring import Faces
from farkle.play.match import places_of
from farkle.web import narration
from farkle.web.phrases import Voice, verdict
from farkle.web.pictures import spelled
from farkle.web.wording import number, say


class SeatView(NamedTuple):
    """One plaque."""

    name: str
    note: str
    total: str
    share: float
    up: bool
    farkles: int


class ButtonView(NamedTuple):
    """One of the two buttons under the thumb."""

    label: str
    note: str = ""
    enabled: bool = False
    advised: bool = False


class View(NamedTuple):
    """The whole table. Sets of dice are sets of places in `dice`."""

    seats: tuple[SeatView, ...]
    roll: ButtonView
    bank: ButtonView
    throw: int = 0
    dice: Faces = ()
    selected: frozenset[int] = frozenset()
    spoiled: frozenset[int] = frozenset()
    pointed: frozenset[int] = frozenset()
    gone: frozenset[int] = frozenset()
    live: bool = False
    farkled: bool = False
    tray: tuple[Faces, ...] = ()
    points: str = ""
    adds: str = ""
    ribbon: str = ""
    news: str = ""
    prompt: str = ""
    spoken: str = ""
    """For screen readers: what others see at a glance."""
    reminders: tuple[str, ...] = ()
    """Lines that only repeat what has been announced."""


def seat_views(game: Game, voice: Voice) -> tuple[SeatView, ...]:
    """The plaques. The seat that is up is lit, or the winners once it is over."""
    return tuple(
        SeatView(
            name=seat.name,
            note=say(f"seats.level.{seat.level}") if seat.level else "",
            total=number(total),
            share=min(max(total / game.rules.target, 0), 1),
            up=index in game.winners if game.over else index == game.seat,
            farkles=game.farkles[index],
        )
        for index, (seat, total) in enumerate(zip(voice.seats, game.totals, strict=True))
    )


def still(game: Game, voice: Voice) -> View:
    """The table as it lies, with nothing to press and nothing said."""
    mid_turn = bool(game.dice or game.turn_points)
    return View(
        seats=seat_views(game, voice),
        roll=ButtonView(say("table.keep_and_roll" if game.dice else "table.roll")),
        bank=ButtonView(say("table.bank")),
        throw=game.throws,
        dice=game.dice,
        tray=game.tray,
        points=say("table.turn", points=game.turn_points) if mid_turn else "",
        ribbon=narration.ribbon(game),
    )


def thrown(game: Game, voice: Voice) -> View:
    """A throw, as it lands."""
    spoken = voice.of(game.seat, "turn.threw", dice=spelled(game.dice))
    return still(game, voice)._replace(spoken=spoken)


def between_turns(game: Game, voice: Voice) -> View:
    """The start of a turn. A farkle stays on the felt until the next throw."""
    news = narration.last_turn(game, voice)
    view = still(game, voice)._replace(news=news, reminders=(news,))
    end = game.last_turn
    if end is None or end.banked:
        return view
    lost = say("table.lost", points=end.points) if end.points else say("table.farkle")
    return view._replace(dice=end.dice, farkled=True, tray=end.tray, points=lost)


def waiting(game: Game, voice: Voice, selected: frozenset[int], *, mine: bool) -> View:
    """The table while a seat decides. `mine` where that seat is at this screen."""
    if game.over:
        return between_turns(game, voice)._replace(prompt=voice.result(game))
    if game.dice:
        view = thrown(game, voice)._replace(selected=selected)
        return _selecting(view, game) if mine else _mid_turn(view, game, voice)
    if game.turn_points:
        view = _mid_turn(still(game, voice), game, voice)
        return view._replace(roll=_roll_on(game, "table.roll"), bank=_bank(game)) if mine else view
    view = between_turns(game, voice)._replace(prompt=narration.opening(game, voice))
    if not mine:
        return view
    if game.offer is None:
        return view._replace(roll=ButtonView(say("table.roll"), enabled=True))
    label = say("table.continue", points=game.offer.points)
    return view._replace(
        roll=ButtonView(say("table.roll"), say("table.fresh"), enabled=True),
        bank=_roll_on(game.carry(), "table.roll")._replace(label=label),
    )


def _mid_turn(view: View, game: Game, voice: Voice) -> View:
    prompt = voice.of(game.seat, "turn.up")
    return view._replace(prompt=prompt, reminders=(prompt,))


def _selecting(view: View, game: Game) -> View:
    view = view._replace(live=True)
    if not view.selected:
        return view._replace(prompt=say("table.pick"))
    places = sorted(view.selected)
    faces = tuple(game.dice[place] for place in places)
    selection, line = verdict(game, faces)
    if selection is None:
        spoilers = places_of(game.rules.scoring.spoilers(faces), faces)
        return view._replace(news=line, spoiled=frozenset(places[index] for index in spoilers))
    kept = game.keep(faces)
    return view._replace(
        news=line,
        prompt=narration.bank_rule(kept),
        adds=say("table.adds", points=selection.points),
        ribbon=narration.ribbon(kept),
        roll=_roll_on(kept, "table.keep_and_roll"),
        bank=_bank(kept),
    )


def _roll_on(kept: Game, key: str) -> ButtonView:
    if kept.room == 0:
        return ButtonView(say(key))
    dice = say("dice.count", count=kept.dice_left)
    return ButtonView(say(key), say("table.risk", dice=dice, risk=narration.risk(kept)), True)


def _bank(kept: Game) -> ButtonView:
    label = say("table.bank_points", points=kept.turn_points)
    if not kept.can_bank:
        return ButtonView(label)
    banked = kept.bank()
    if banked.winners == (kept.seat,):
        note = say("table.bank_wins")
    elif banked.totals[kept.seat] < kept.best_rival and kept.closer is not None:
        note = say("table.bank_loses")
    else:
        note = say("table.bank_total", total=banked.totals[kept.seat])
    return ButtonView(label, note, enabled=True)
