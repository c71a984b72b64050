"""Pictures of the table, which static/js/page/early.js shows while Python is loading."""

import json
from dataclasses import replace

from farkle.engine.game import Game
from farkle.engine.record import Record
from farkle.engine.scoring import Faces
from farkle.play.games.teams import Teams
from farkle.play.storage.store import in_progress
from farkle.play.table.match import Match
from farkle.ui.core.nodes import Encoder, Fixed
from farkle.ui.parts.avatars import PLAIN
from farkle.ui.parts.frame import frame
from farkle.ui.table.scene import Scene, thrown, waiting
from farkle.ui.table.state import TableState, Taps
from farkle.ui.table.view import table_view, toolbar_view
from farkle.ui.text import say
from farkle.ui.text.phrases import Voice, rules_title, spelled

_TURNS_PICTURED = 10


def landed(game: Game, faces: Faces, voice: Voice) -> Scene:
    """The table with these faces just rolled, and nothing to show what they are worth."""
    return thrown(replace(game, dice=faces, throws=game.throws + 1), voice)


def picture_of(record: Record, log: tuple[Fixed, ...] = (), avatars: tuple[str, ...] = ()) -> str:
    """The whole page with this game on the table, as lines of JSON.

    They are what the script needs to know, the view as it was left and, if a person is up, the
    view for choosing dice. The script fills that one's faces and selection in.
    """
    match, game = Match(record, lambda record: None, lambda dice: ()), record.game
    avatars = avatars or tuple("" if seat.level else PLAIN for seat in match.seats)
    voice = Voice(match.seats, match.you, avatars=avatars, teams=Teams.of(record))
    encoder = Encoder()
    toolbar = toolbar_view(rules_title(game.rules), Taps())

    def page(scene: Scene, tumbles: int = 0) -> str:
        state = TableState(game, scene, tumbles=tumbles, log=log[:_TURNS_PICTURED])
        return encoder.encode(frame(table_view(state, Taps()), toolbar, fills_window=True))

    as_left = waiting(game, voice, match.selected, mine=match.my_turn)
    # The script knows only fair dice, so with special dice Roll waits for Python.
    rolls = not (game.dice or game.bags) and as_left.roll.choice is not None
    scene = landed(game, (1,) * game.dice_left, voice) if rolls else thrown(game, voice)
    places = range(len(scene.dice))
    facts = {
        "begun": in_progress(record),
        "rolls": rolls,
        "selected": sorted(match.selected),
        "tapped": sorted(match.picks.tapped),
        "labels": [say("table.die", face="{face}", place=place + 1) for place in places],
        "spoken": scene.spoken.replace(spelled(scene.dice), "{dice}") if rolls else "",
    }
    lines = [json.dumps(facts), page(as_left)]
    if match.my_turn:
        choosing = scene._replace(live=True, spoken="", prompt=say("table.pick"))
        lines.append(page(choosing, tumbles=int(rolls)))
    return "\n".join(lines)
