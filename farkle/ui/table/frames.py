"""The table's animation: the frames that play an event out at a pace that a person can follow."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from farkle.engine.events import Bank, Carry, Event, Keep, Roll
from farkle.engine.game import Game
from farkle.engine.scoring import Faces
from farkle.play.match import places_of
from farkle.ui.table.scene import Banner, Scene, between_turns, scores, still, thrown
from farkle.ui.text import narration, number, say
from farkle.ui.text.phrases import Voice, selection_words

_LONG_ENOUGH_TO_READ = 1.2


class Frame(NamedTuple):
    """A scene, and how it is played."""

    scene: Scene
    seconds: float = 0
    """How long it stays, at the normal speed."""
    at_least: float | None = None
    """For a moment that is worth seeing even in a hurry: how long it stays at any speed."""
    sound: str = ""
    tumbles: bool = False
    announce: str = ""
    """For screen readers, besides what is new in the scene."""


def frames_for(
    before: Game, event: Event, after: Game, shown: Scene, voice: Voice, *, mine: bool
) -> Iterator[Frame]:
    """The frames of one event, which follow `shown`. `mine` if a person at this screen made it."""
    match event:
        case Roll(faces):
            yield from _roll(before, faces, after, voice, mine=mine)
        case Keep(faces):
            yield from _keep(before, faces, after, shown, voice, mine=mine)
        case Bank():
            yield from _bank(before, after, shown._replace(banner=None), voice, mine=mine)
        case Carry():
            news = voice.of(after.seat, "turn.continues", points=after.turn_points)
            yield Frame(still(after, voice)._replace(news=news), 0.3 if mine else 1.3)


def ringing(game: Game, faces: Faces, voice: Voice) -> Frame:
    """The frame that rings the dice which another player is about to keep."""
    selection = next(each for each in game.selections if each.faces == faces)
    words = selection_words(selection)
    scene = thrown(game, voice)._replace(
        selected=places_of(faces, game.dice),
        adds=say("table.adds", points=selection.points),
        news=voice.of(game.seat, "turn.keeps", dice=words, points=selection.points),
    )
    return Frame(scene, 0.9, sound="select")


def _roll(before: Game, faces: Faces, after: Game, voice: Voice, *, mine: bool) -> Iterator[Frame]:
    in_the_air = thrown(replace(before, dice=faces, throws=after.throws), voice)
    if after.turns == before.turns:
        yield Frame(in_the_air, 0 if mine and not after.over else 1.0, sound="throw", tumbles=True)
        return
    yield Frame(in_the_air, 0.8, sound="throw", tumbles=True)
    penalty = after.last_turn.penalty if after.last_turn else 0
    detail = say("table.penalty", points=penalty) if penalty else ""
    farkled = between_turns(after, voice)._replace(
        scores=in_the_air.scores,
        ribbon=in_the_air.ribbon,
        banner=Banner("farkle", say("table.farkle_banner"), detail),
        reminders=(),
    )
    yield Frame(farkled, 1.9, _LONG_ENOUGH_TO_READ, sound="farkle")


def _keep(
    before: Game, faces: Faces, after: Game, shown: Scene, voice: Voice, *, mine: bool
) -> Iterator[Frame]:
    if tuple(sorted(before.dice[place] for place in shown.selected)) != faces:
        yield (ringed := ringing(before, faces, voice))
        shown = ringed.scene
    kept = still(after, voice)._replace(
        dice=before.dice, gone=shown.selected, news=shown.news, roll=still(before, voice).roll
    )
    yield Frame(kept, 0.35 if mine else 0.55)
    if after.hot_dice:
        banner = Banner("hot", say("table.hot_dice"), say("table.hot_dice_detail"))
        # One's own hot dice were announced with the selection.
        announce = "" if mine else banner.title
        yield Frame(kept._replace(banner=banner), 1.1, sound="hot", announce=announce)


def _bank(before: Game, after: Game, shown: Scene, voice: Voice, *, mine: bool) -> Iterator[Frame]:
    if voice.seats[before.seat].level:
        news = narration.why_banked(before, after, voice)
    else:
        news = narration.last_turn(after, voice)
    banked = shown._replace(
        scores=scores(replace(after, seat=before.seat, outcome=None), voice),
        banner=Banner("bank", number(before.turn_points, signed=True), say("table.banked")),
        news=news,
        reminders=(),
    )
    total = voice.of(before.seat, "turn.total", total=after.totals[before.seat])
    yield Frame(banked, 0.9 if mine else 1.7, 0.4, sound="bank", announce=total)
    if after.closer != before.closer and not after.over:
        detail = say("table.last_round_detail", total=max(after.totals))
        banner = Banner("last", say("table.last_round"), detail)
        yield Frame(banked._replace(banner=banner), 2.0, _LONG_ENOUGH_TO_READ, sound="last")
