"""The page as it was left, with all that the script needs to play on from there."""

import json
from typing import Any

from farkle.engine.game.state import replace
from farkle.engine.record import Record
from farkle.engine.rules import Rules
from farkle.play.games.headers import your_seat
from farkle.play.games.teams import Teams
from farkle.play.storage.keys import fingerprint
from farkle.play.storage.shelf import EARLY_PICTURE, EARLY_THROWS
from farkle.play.storage.store import TABLE, in_progress
from farkle.play.table.match import Match
from farkle.ui.core.nodes import Encoder
from farkle.ui.core.playing import playing_route
from farkle.ui.core.services import Services
from farkle.ui.parts.avatars import PLAIN, avatars_of
from farkle.ui.parts.frame import frame
from farkle.ui.table.combinations import RAREST
from farkle.ui.table.early.stakes import has_tables, stakes_table
from farkle.ui.table.early.throws import throws_table
from farkle.ui.table.felt import dice_on_felt, sparks_view, stake_view, take_all_button
from farkle.ui.table.local import lesson_offer
from farkle.ui.table.log import Log
from farkle.ui.table.scene import at_risk, still, thrown, waiting
from farkle.ui.table.state import TableState, Taps
from farkle.ui.table.view import table_view, toolbar_view
from farkle.ui.text import language, narration, say
from farkle.ui.text.phrases import Voice, rules_title, spelled

_TURNS_PICTURED = 10


def picture_of(record: Record, avatars: tuple[str, ...] = ()) -> dict[str, Any]:
    """The `view` of a game on the table and, if the script can play it, the `turn`."""
    match, game = Match(record, lambda record: None, lambda dice: ()), record.game
    avatars = avatars or tuple("" if seat.level else PLAIN for seat in match.seats)
    voice = Voice(match.seats, match.you, avatars=avatars, teams=Teams.of(record))
    log = Log(game, voice.teams)
    for _ in log.writing(game):
        pass
    plays = match.my_turn and has_tables(game)
    scene = waiting(game, voice, match.selected, mine=match.my_turn)
    if not plays:
        idle = still(game, voice)
        scene = scene._replace(live=False, roll=idle.roll, bank=idle.bank)
        scene = scene._replace(prompt=say("boot.waiting"))
    state = TableState(game, scene, log=log.entries[:_TURNS_PICTURED])
    table = table_view(state, Taps(), [lesson_offer()] * (not game.events))
    page = frame(table, toolbar_view(rules_title(game.rules), Taps()), fills_window=True)
    return {
        "begun": in_progress(record),
        "view": json.loads(Encoder().encode(page)),
        "turn": _turn(match, voice) if plays else None,
    }


def _turn(match: Match, voice: Voice) -> dict[str, Any]:
    game, picks = match.game, match.picks
    landed = thrown(replace(game, dice=(1,) * game.rules.dice), voice)
    return {
        "seat": game.seat,
        "throws": game.throws,
        "dice": game.dice,
        "hand": game.dice_left,
        "points": game.turn_points,
        "tray": game.tray,
        "selected": sorted(picks.selected),
        "tapped": sorted(picks.tapped),
        "parts": {
            "dice": dice_on_felt(TableState(game, landed._replace(live=True)), Taps()),
            "stake": stake_view(landed._replace(stake=at_risk(0))),
            "sparks": [*map(sparks_view, range(RAREST + 1))],
            "takeAll": take_all_button(None),
        },
        "words": {
            "dice": [say("table.die", face="{face}", place=n + 1) for n in range(len(landed.dice))],
            "threw": landed.spoken.replace(spelled(landed.dice), "{dice}"),
            "goal": narration.goal(game),
            "pick": say("table.pick"),
            "spoiled": say("dice.keep_all" if game.rules.must_keep_all else "boot.spoiled"),
            "roll": landed.roll.label,
            "bank": landed.bank.label,
            "lost": say("table.lost"),
            "banked": say("table.banked"),
        },
        **stakes_table(game, voice),
    }


def leave_picture(services: Services) -> None:
    """Cache the table for the next start, labelled with all that it is a picture of.

    Its throws are cached apart, since they outlast a game. A first visit's need no cache.
    """
    shelf, settings = services.shelf, services.settings
    if playing_route(settings) != TABLE or not (record := services.store.peek(TABLE)):
        return
    rules, avatars = record.game.rules, avatars_of(settings, record.seats, your_seat(record))
    maker = {"release": services.browser.release, "language": language()}
    is_own = has_tables(record.game) and rules.scoring != Rules().scoring
    throws = fingerprint(f"{maker} {vars(rules.scoring.options)}") if is_own else ""
    label = json.dumps({**maker, "game": shelf.get(TABLE), "faces": avatars, "throws": throws})
    if not (shelf.get_cache(EARLY_PICTURE) or "").startswith(label):
        shelf.set_cache(EARLY_PICTURE, f"{label}\n{compact(picture_of(record, avatars))}")
    if not (shelf.get_cache(EARLY_THROWS) or "").startswith(throws):
        shelf.set_cache(EARLY_THROWS, f"{throws}\n{compact(throws_table(rules))}")


def compact(value: object) -> str:
    """JSON with no spaces."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
