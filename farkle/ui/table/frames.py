"""The table's animation: the frames that play an event out at a pace that a person can follow."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from farkle.engine.events import Bank, Carry, Event, Keep, Roll
from farkle.engine.game import Game
from farkle.engine.rules import Rules
from farkle.engine.scoring import Faces
from farkle.play.table.selecting import is_selected, places_kept
from farkle.strategy.choice import Choice
from farkle.ui.table.combinations import RAREST
from farkle.ui.table.scene import (
    Banner,
    Scene,
    at_risk,
    between_turns,
    called_out,
    scores,
    starts_play_off,
    still,
    thrown,
)
from farkle.ui.text import narration, say
from farkle.ui.text.phrases import Voice, selection_words, won_at_once

TUMBLE = 0.55
"""Seconds from a roll until its dice lie still. static/js/page/tumble.js agrees."""
LATE_DIE = 0.45
"""How much longer the last die takes when the stake is big."""
_COMBINATION_SECONDS = (0.6, 0.9, 1.3, 2.6)
_BIG_SHARE = 0.08
_SMALL_LOSS = 300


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
        case Keep(faces, places):
            choice = Choice(faces, places=places)
            yield from _keep(before, choice, after, shown, voice, mine=mine)
        case Bank():
            yield from _bank(before, after, shown, voice, mine=mine)
        case Carry():
            news = voice.of_thrower(after, "turn.continues", points=after.turn_points)
            yield Frame(still(after, voice)._replace(news=news), 0.3 if mine else 1.1)
    if banner := _new_stage(before, after):
        scene = between_turns(after, voice)._replace(banner=banner)
        yield Frame(scene, 1.8, 1.2, sound="last", announce=banner.title)


def _new_stage(before: Game, after: Game) -> Banner | None:
    """The banner for a play-off, or for the last of a set number of rounds, as it begins."""
    if starts_play_off(before, after):
        detail = say("table.play_off_detail", total=after.totals[after.seat])
        return Banner("last", say("table.play_off"), detail)
    if after.rules.ending == "rounds" and after.is_last_turn and not before.is_last_turn:
        detail = say("table.last_round_each") if after.seats > 1 else ""
        return Banner("last", say("table.last_round"), detail)
    return None


def ringing(game: Game, choice: Choice, voice: Voice) -> Frame:
    """The frame that rings the dice which another player is about to keep."""
    places = places_kept(game, choice)
    selection = game.selection_at(places)
    assert selection
    words = selection_words(selection)
    scene = thrown(game, voice)._replace(
        selected=places,
        stake=at_risk(game.turn_points + selection.points),
        news=voice.of_thrower(game, "turn.keeps", dice=words, points=selection.points),
    )
    scene = called_out(scene, selection, game)
    if count := scene.counted:
        at_least = 1.2 if count.rarity == RAREST else None
        return Frame(scene, _COMBINATION_SECONDS[count.rarity], at_least, sound=count.sound)
    return Frame(scene, 0.4, sound="select")


def is_big(game: Game, points: int) -> bool:
    """Whether so many points are a lot to lose."""
    target = Rules.target if game.rules.ending == "rounds" else game.rules.target
    return points >= max(2 * _SMALL_LOSS, _BIG_SHARE * target)


def _roll(before: Game, faces: Faces, after: Game, voice: Voice, *, mine: bool) -> Iterator[Frame]:
    # Until the dice are down, nothing may depend on what they show.
    late = is_big(before, before.turn_points)
    in_the_air = thrown(replace(before, dice=faces, throws=after.throws), voice)
    in_the_air = in_the_air._replace(suspense=late, from_afar=not mine)
    if not mine:
        whose = voice.of_thrower(before, "turn.up")
        in_the_air = in_the_air._replace(prompt=whose, reminders=(whose,))
    yield Frame(in_the_air, TUMBLE + late * LATE_DIE, sound="throw", tumbles=True)
    if after.turns == before.turns or after.last_turn is None:
        if won_at_once(after):
            banner, every = (
                Banner("last", say("table.instant_win")),
                frozenset(range(len(faces))),
            )
            won = in_the_air._replace(banner=banner, selected=every)
            yield Frame(won, 2.4, 1.6, sound="hot", announce=banner.title)
        elif after.over:  # The roll cap has ended the game, on dice that must still be seen.
            yield Frame(in_the_air, 1.0)
        return
    penalty = after.last_turn.penalty
    loss = before.turn_points + penalty
    weight = 2 if is_big(before, loss) else int(loss >= _SMALL_LOSS)
    detail = say("table.penalty", points=penalty) if penalty else ""
    farkled = between_turns(after, voice)._replace(
        scores=in_the_air.scores,
        ribbon=in_the_air.ribbon,
        banner=Banner(f"farkle.weight-{weight}", say("table.farkle_banner"), detail),
        reminders=(),
    )
    # Another player's farkle stays on the felt until the next roll, so it needs less time here.
    seconds, at_least = (1.2, 1.2) if mine else (0.7, 0.3)
    sound = ("farkle_light", "farkle", "farkle_heavy")[weight]
    yield Frame(farkled, seconds + 0.3 * weight, at_least, sound=sound)


def _keep(
    before: Game, choice: Choice, after: Game, shown: Scene, voice: Voice, *, mine: bool
) -> Iterator[Frame]:
    if not is_selected(before, choice, shown.selected):
        yield (ringed := ringing(before, choice, voice))
        shown = ringed.scene
    kept = still(after, voice)._replace(
        dice=before.dice,
        looks=shown.looks,
        die_names=shown.die_names,
        gone=shown.selected,
        news=shown.news,
        banner=shown.banner,
        roll=still(before, voice).roll,
    )
    yield Frame(kept, 0.2)
    if after.hot_dice:
        banner = Banner("hot", say("table.hot_dice"))
        # One's own hot dice were announced with the selection.
        announce = "" if mine else banner.title
        yield Frame(kept._replace(banner=banner), 0.65, sound="hot", announce=announce)


def _bank(before: Game, after: Game, shown: Scene, voice: Voice, *, mine: bool) -> Iterator[Frame]:
    seat = before.seat
    if voice.seats[seat].level:
        news = narration.why_banked(before, after, voice)
    else:
        news = narration.last_turn(after, voice)
    overtakes = before.totals[seat] < before.best_rival < after.totals[seat]
    overtakes = overtakes and before.seats > 1 and not after.over
    banked = shown._replace(
        scores=scores(replace(after, seat=seat, outcome=None), voice),
        stake=at_risk(before.turn_points)._replace(caption=say("table.banked"), banked_by=seat),
        banner=Banner("lead", voice.of(seat, "turn.leads")) if overtakes else None,
        news=news,
        reminders=(),
    )
    total = voice.of(seat, "turn.total", total=after.totals[seat])
    seconds = (0.55 if mine else 0.7) + 0.45 * overtakes
    yield Frame(banked, seconds, 0.2, sound="lead" if overtakes else "bank", announce=total)
    if after.closer != before.closer and not (after.over or after.play_off):
        detail = say("table.last_round_detail", total=max(after.totals))
        banner = Banner("last", say("table.last_round"), detail)
        yield Frame(banked._replace(banner=banner), 1.8, 1.2, sound="last")
